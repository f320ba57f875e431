import type { GameShown, TableShown } from "../protocol";

/** What the seats and the middle need, in a game or in its review. */
export type Scene = Pick<TableShown, "game" | "seats" | "log" | "top" | "role"> &
  Partial<Pick<TableShown, "to_beat" | "result" | "guesses" | "reading" | "open_hands">> &
  Partial<Pick<GameShown, "score" | "company">>;
