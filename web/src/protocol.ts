// What the page and its worker say to each other. Screens, commands and queries are declared in src/redten/protocol/.

import type {
  Command,
  Common,
  DataFault,
  LearnScreen,
  ModeScreen,
  PlayScreen,
  PromptKind,
  Queries,
} from "./generated/protocol.ts";

export * from "./generated/protocol.ts";

export type Card = string;
export const SEATS = [0, 1, 2, 3] as const;

export type Screen = Common & ModeScreen;
/** The mode whose table is drawn. A review lies over it. */
export type Seated = Common & (PlayScreen | LearnScreen);
export const seatedIn = (screen: Screen): Seated =>
  screen.mode === "review" ? { ...screen, ...screen.beneath } : screen;

export const isQuestion = (kind?: PromptKind) => kind === "give_up" || kind === "undo" || kind === "auto_play";

/** `file` is one that was written on the way. */
export type Answer<Value> = { value: Value; file?: Blob } | { fault: DataFault };

export interface Download {
  state: "loading" | "retrying" | "ready";
  progress: number;
}

export type ToWorker =
  | { type: "command"; serial: number; command: Command }
  | { type: "query"; serial: number; name: keyof Queries; given: Parameters<Queries[keyof Queries]>; file?: Blob }
  | { type: "ping" };

export type ToPage =
  | { type: "screen"; screen: Screen; answered: number }
  | { type: "answer"; serial: number; value: unknown }
  | { type: "download"; download: Download }
  | { type: "importing"; progress: number }
  | { type: "alive" }
  | { type: "crashed"; error: string };
