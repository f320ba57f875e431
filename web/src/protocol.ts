// What the page and its worker say to each other. The screens and commands are declared in src/redten/protocol/.

import type {
  Command,
  Fault,
  Figures,
  GameKind,
  ImportReport,
  ListedGame,
  Read,
  Screen,
  Syllabus,
} from "./generated/protocol.ts";

export * from "./generated/protocol.ts";

export type Card = string;
export const SEATS = [0, 1, 2, 3] as const;

export type Answer<Value> = { value: Value } | { fault: Fault };

/** What the page can ask of the history. Rules are given by their letters. */
export interface Requests {
  statistics(rules: string): Promise<Answer<Read<Figures>>>;
  latest(rules: string, kind: GameKind, count: number): Promise<Answer<Read<ListedGame[]>>>;
  syllabus(): Promise<Answer<Syllabus>>;
  game(id: string): Promise<Answer<unknown>>;
  exportAll(partial: boolean): Promise<Answer<{ blob: Blob; games: number }>>;
  importAll(file: Blob, salvage: boolean): Promise<Answer<ImportReport>>;
}

export interface Download {
  state: "loading" | "retrying" | "ready";
  progress: number;
}

export type ToWorker =
  | { type: "command"; serial: number; command: Command }
  | { type: "request"; serial: number; name: keyof Requests; given: unknown[] }
  | { type: "ping" };

export type ToPage =
  | { type: "screen"; screen: Screen; answered: number }
  | { type: "answer"; serial: number; value: unknown }
  | { type: "download"; download: Download }
  | { type: "importing"; progress: number }
  | { type: "alive" }
  | { type: "crashed"; error: string };
