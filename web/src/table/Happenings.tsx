// What marks each new move, once: its words for screen readers, its sound, and any effect.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isRedTen } from "../art/cards";
import { Face } from "../art/Fan";
import type { LogEntry, Table } from "../protocol";
import { useShell } from "../shell/context";
import { turnText } from "./Status";
import { sound } from "./sounds";

const LINES_KEPT = 150;

function isBomb({ play }: LogEntry): boolean {
  return play?.kind === "bomb3" || play?.kind === "bomb4";
}

function Effect({ move }: { move: LogEntry }) {
  const { t } = useShell();
  if (move.reveals !== "red") return isBomb(move) && <div class="blast">{t.bomb}</div>;
  return (
    <div class="reveal">
      <Face card={move.cards.find(isRedTen)} />
      <strong>{t.revealed(move.seat, "red")}</strong>
    </div>
  );
}

export function Happenings({ table }: { table: Table }) {
  const { t, settings } = useShell();
  const seen = useRef({ game: "", moves: 0, lines: 0 });
  const [lines, setLines] = useState<{ key: number; text: string }[]>([]);
  const [effect, setEffect] = useState<{ key: string; move: LogEntry } | null>(null);

  useLayoutEffect(() => {
    if (table.state === "loading") return;
    const { game, log, result } = table;
    const before = seen.current;
    const fresh = game === before.game ? log.slice(before.moves) : [];
    const opening =
      game !== before.game
        ? !result?.shared && t.dealt(table.alone ? "alone" : (table.seats[0].side ?? "black"))
        : !fresh.length && t.undone;
    const closing = result ? t.ended(result) : table.state === "your-turn" && turnText(t, table);
    const said = [opening, ...fresh.map(t.happened), closing].filter((text) => text !== false);
    seen.current = { game, moves: log.length, lines: before.lines + said.length };
    setLines((old) => [...old, ...said.map((text, place) => ({ key: before.lines + place, text }))].slice(-LINES_KEPT));

    const move = fresh[fresh.length - 1];
    if (!move) setEffect(null);
    else if (move.reveals === "red" || isBomb(move)) setEffect({ key: table.stamp, move });
    if (move && settings.sound) {
      sound(move.reveals === "red" ? "reveal" : isBomb(move) ? "bomb" : move.play ? "play" : "pass");
      if (result) sound(result.won ? "won" : "lost");
    }
  }, [table.stamp]);

  return (
    <>
      <div
        class="effects"
        aria-hidden="true"
        onAnimationEnd={({ animationName }) => animationName === "linger" && setEffect(null)}
      >
        {effect && <Effect key={effect.key} move={effect.move} />}
      </div>
      <div class="unseen" role="log" aria-live="polite" aria-label={t.log}>
        {lines.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </>
  );
}
