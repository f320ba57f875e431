// Back closes the topmost dialog. While one is open, the browser's history ends in an entry of ours for Back to take.

import { useLayoutEffect, useRef } from "preact/hooks";

const MARK = "dialog";
const open: { current: () => void }[] = [];
let marked = history.state === MARK;

function mark(): void {
  if (history.state !== MARK) history.pushState(MARK, "");
  marked = true;
}

addEventListener("popstate", () => {
  const leftTheMark = marked && history.state !== MARK && !location.hash;
  marked = history.state === MARK;
  if (!leftTheMark) return;
  const topmost = open[open.length - 1];
  if (!topmost) return history.back(); // the mark was left by a dialog that has closed since
  mark();
  topmost.current();
});

export function useBack(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    open.push(latest);
    mark();
    return () => void open.splice(open.indexOf(latest), 1);
  }, []);
}
