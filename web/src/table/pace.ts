// When the next computer move is shown. The wait depends only on what has been seen, never on the move to come.

import { useEffect, useState } from "preact/hooks";
import type { Command, Settings, Table } from "../protocol";

const PAUSES = { calm: 1400, steady: 800, quick: 330 };

function pause({ log, least_pause }: Table, speed: Settings["speed"]): number {
  const last = log[log.length - 1];
  const share = !last
    ? 1.4
    : last.reveals === "red"
      ? 2.2
      : last.play?.kind.startsWith("bomb")
        ? 1.4
        : last.play
          ? 1
          : 0.75;
  return Math.max(least_pause, PAUSES.quick, PAUSES[speed] * share);
}

function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const listener = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
  return hidden;
}

export function usePace(
  table: Table,
  speed: Settings["speed"],
  paused: boolean,
  starts: number,
  send: (command: Command) => void,
) {
  const running = !useHidden() && !paused && table.moves_by_itself && !table.needs_kernel;
  const wait = pause(table, speed);
  useEffect(() => {
    if (!running) return;
    // It repeats in case another tab's save replaced the position that was asked to advance.
    const timer = setInterval(() => send({ type: "advance", stamp: table.stamp }), wait);
    return () => clearInterval(timer);
  }, [running, table.stamp, wait, starts, send]);
}
