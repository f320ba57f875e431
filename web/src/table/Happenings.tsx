// What marks each new move, once: its words for screen readers, its sound, and any effect.

import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogEntry, Score, TableShown } from "../protocol";
import { useShell } from "../shell/context";
import { sound } from "../sound/sounds";
import { Confetti, Dealing, MoveEffect } from "./Effects";
import { useRoom } from "./room";
import { passesByItself, turnText } from "./Status";

const LINES_KEPT = 150;

export function Happenings({ table, score }: { table: TableShown; score?: Score | null }) {
  const { t, settings } = useShell();
  const seen = useRef({ game: "", moves: 0, lines: 0 });
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  const [effect, setEffect] = useState<ComponentChild>(null);
  const [celebrated, setCelebrated] = useState("");

  const makeHeard = (move: LogEntry) => {
    sound(move.event, move.cards.length);
    if (move.reveals === "red" && move.play?.is_bomb) sound("reveal");
    if (table.result) sound(table.result.outcome === "won" ? "won" : "lost");
    else if (move.nearly_out || move.place) sound(move.place ? "out" : "alarm");
    else if (move.heir !== null) sound("inherited");
    else if (move.phase === "playing" && !table.to_beat) sound("taken");
  };

  useLayoutEffect(() => {
    if (table.state === "loading") return;
    const { game, log, result } = table;
    const before = seen.current;
    const fresh = game === before.game ? log.slice(before.moves) : [];
    const opening =
      game !== before.game ? !result?.shared && t.dealt(table.role ?? "black") : !fresh.length && t.undone;
    const closing = result
      ? t.ended(result)
      : (table.state === "your-turn" || passesByItself(table)) && turnText(t, table);
    const last = game !== before.game && !result && Boolean(score && score.game === score.of) && t.lastGame;
    const heard = fresh.filter((move) => !move.silent);
    const said = [opening, last, ...heard.map(t.happened), closing].filter((text) => text !== false);
    seen.current = { game, moves: log.length, lines: before.lines + said.length };
    const added = said.map((text, place) => ({ key: before.lines + place, text }));
    setLines((old) => [...(game === before.game ? old : []), ...added].slice(-LINES_KEPT));

    const move = fresh[fresh.length - 1];
    const dealing = game !== before.game && !log.length;
    if (!move) setEffect(dealing && <Dealing key={game} news={last} />);
    else if (move.event !== "pass" || move.heir !== null)
      setEffect(<MoveEffect key={table.position} move={move} ends={Boolean(result)} />);
    if (move && result?.outcome === "won") setCelebrated(game);
    if (settings.sound && move && !move.silent) makeHeard(move);
    if (settings.sound && dealing) sound("deal");
  }, [table.position]);

  return (
    <>
      <div class="effects" aria-hidden="true" ref={useRoom()}>
        {effect}
      </div>
      {table.result && celebrated === table.game && <Confetti />}
      <div class="unseen" role="log" aria-live="polite" aria-label={t.log}>
        {lines.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}
