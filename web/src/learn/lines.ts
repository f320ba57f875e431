// The sentence for what the teacher has to say.

import type { LogEntry, MoveShown, SeatNumber, TableShown, Teaching } from "../protocol";
import type { Words } from "./texts";

/** What the guided game's sentences are about: the `last` move, the `top` play, and the play that this has `beaten`. */
export interface Occasion {
  last: LogEntry;
  top: LogEntry;
  beaten: LogEntry;
  turn: SeatNumber;
  partner: SeatNumber;
  opponents: SeatNumber[];
  suggested?: MoveShown;
}

function occasionOf({ log, seats }: TableShown, { partner, suggested }: Teaching): Occasion {
  const plays = log.filter(({ play }) => play);
  return {
    last: log[log.length - 1],
    top: plays.pop(),
    beaten: plays.pop(),
    turn: seats.findIndex(({ on_turn }) => on_turn),
    partner,
    opponents: [1, 2, 3].filter((seat) => seat !== partner),
    suggested,
  } as Occasion;
}

function lessonLine(words: Words, { line, lesson, place = 1, answer = "" }: Teaching): string | undefined {
  const position = lesson && words.lessons[lesson].positions[place - 1];
  if (!position) return undefined;
  if (line === "ask") return position.ask;
  if (line === "right") return words.right(position.right);
  if (line === "playing_out") return words.playingOut;
  return Object.entries(position.wrong).find(([moves]) => moves.split(" ").includes(answer))?.[1];
}

const isIn = <Lines extends object>(lines: Lines, line: PropertyKey): line is keyof Lines => line in lines;

export function teacherLine(words: Words, teaching: Teaching, table: TableShown): string | undefined {
  const { line } = teaching;
  if (isIn(words.guidedLines, line)) return words.guidedLines[line](occasionOf(table, teaching));
  return isIn(words.puzzleLines, line) ? words.puzzleLines[line] : lessonLine(words, teaching);
}
