// What the seats say. This code, and then the voices, are downloaded once the game has all else that it needs.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry, Remark } from "../protocol";
import { type Shell, useShell } from "../shell/context";
import type { CompanyTexts } from "../texts/company/en";
import { fileOf } from "../texts/languages";
import { fetchVoices, hush, speak } from "./voices";

const FILES = import.meta.glob<CompanyTexts>("../texts/company/??.ts", { import: "company", eager: true });
const AFTER_THE_CALL = 0.8; // seconds

const textsOf = (language: string) => FILES[fileOf(`company/${language}`)] as CompanyTexts;
const aloud = ({ settings }: Shell) => settings.sound && settings.calls;

function call({ t, language }: Shell, move: LogEntry): string {
  if (!move.play) return t.call(move.said ?? "pass", move.wording);
  return move.nearly_out || move.place ? t.lastCall(move.left, move.seat) : textsOf(language).call(move.play, move);
}

/** Calls each new move of the game that is on the table. */
export function Calls({ game, log }: { game: string; log: LogEntry[] }) {
  const shell = useShell();
  const [on, { language }] = [aloud(shell), shell];
  const seen = useRef({ game, moves: log.length });
  useEffect(() => void (on && fetchVoices(language)), [on, language, game]);
  useEffect(() => hush, [on, language]);
  useLayoutEffect(() => {
    const move = game === seen.current.game && log.length > seen.current.moves && log[log.length - 1];
    seen.current = { game, moves: log.length };
    if (!move) hush();
    else if (on && !move.silent) speak("call", language, move.seat, call(shell, move));
  }, [game, log.length]);
  return null;
}

/** It is spoken as it appears, if it is `fresh`. */
export function Said({
  remark: { seat, code, wording },
  fresh,
  by = "",
}: {
  remark: Remark;
  fresh: boolean;
  by?: string;
}) {
  const shell = useShell();
  const ways = textsOf(shell.language).remarks[code][seat - 1] ?? [];
  const words = ways[wording % ways.length] ?? "";
  useEffect(() => void (fresh && aloud(shell) && speak("remark", shell.language, seat, words, AFTER_THE_CALL)), []);
  return <p class="said remark">{by + words}</p>;
}
