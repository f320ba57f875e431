import type { Table } from "../protocol";

/** What the seats and the middle need, in a game or in its review. */
export type Scene = Pick<Table, "game" | "seats" | "log" | "top" | "role"> &
  Partial<Pick<Table, "to_beat" | "result" | "guesses" | "reading" | "open_hands">>;
