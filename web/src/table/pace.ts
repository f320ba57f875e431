// Asks for the next computer move, once the pause that the screen names has passed.

import { useEffect, useState } from "preact/hooks";
import type { Command, Table } from "../protocol";

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const listener = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
  return hidden;
}

export function usePace(table: Table, paused: boolean, starts: number, send: (command: Command) => void) {
  const running = !useHidden() && !paused && table.pause !== null;
  const wait = table.pause ?? 0;
  useEffect(() => {
    if (!running) return;
    // It repeats in case another tab's save replaced the position that was asked to advance.
    const timer = setInterval(() => send({ type: "advance", stamp: table.stamp }), wait);
    return () => clearInterval(timer);
  }, [running, table.stamp, wait, starts, send]);
}
