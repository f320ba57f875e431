import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, LessonName, Settings } from "../protocol";
import type { Texts } from "../texts/en";
import type { Connection } from "./connection";

export type DialogName =
  | "learn"
  | "today"
  | `lesson ${LessonName}`
  | "menu"
  | "guide"
  | "settings"
  | "game"
  | "match"
  | "log"
  | "statistics"
  | "backup"
  | "deal"
  | "reading"
  | "why"
  | "share";

/** What every part of the page may use. */
export interface Shell {
  /** Its two letters. */
  language: string;
  t: Texts;
  settings: Settings;
  connection: Connection;
  send(command: Command): void;
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  show(dialog: DialogName | null): void;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  return useContext(ShellContext) as Shell;
}

/** Whether the hand runs from high to low. */
export function isFalling({ t, settings }: Shell): boolean {
  return settings.order === "auto" ? t.falling : settings.order === "falling";
}
