// Asks for the next computer move, once the pause that the screen names has passed.

import { useEffect, useState } from "preact/hooks";
import type { Command, TableShown } from "../protocol";

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const listener = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
  return hidden;
}

export function usePace(table: TableShown, paused: boolean, starts: number, send: (command: Command) => void) {
  const running = !useHidden() && !paused && table.pause !== null;
  const wait = table.pause ?? 0;
  useEffect(() => {
    if (!running) return;
    // It repeats in case another tab's save replaced the position that was asked to advance.
    const timer = setInterval(() => send({ type: "advance", about: table.position }), wait);
    return () => clearInterval(timer);
  }, [running, table.position, wait, starts, send]);
}
