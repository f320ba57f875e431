// What marks the table's moments for the eye. It follows from the public log and the result alone.

import { useLayoutEffect, useRef } from "preact/hooks";
import { type LogEntry, SEATS } from "../protocol";
import { useShell } from "../shell/context";
import { cardsOf } from "./flight";

const ROUNDS_SHOWN = 6;
const CONFETTI = 36;

export function MoveEffect({ move, ends }: { move: LogEntry; ends: boolean }) {
  const { t } = useShell();
  const red = move.reveals === "red";
  const challenges = move.event === "challenge";
  const cry = challenges ? t.call("challenge", 0) : t.bomb;
  const news =
    (move.heir !== null && t.inherits(move.heir)) ||
    (move.play ? (red ? t.revealed(move.seat, "red") : move.place > 0 && t.wentOut(move)) : t.spoke(move));
  return (
    <>
      {red && <div class="rays" />}
      {move.event === "run" && <div class="streak" />}
      {(move.play?.is_bomb || challenges) && (
        <div class={`blast ${move.event}`} style={{ "--letters": cry.length }}>
          <b>{cry}</b>
        </div>
      )}
      {news && !ends && <p class={red ? "ribbon reveal" : "ribbon"}>{news}</p>}
    </>
  );
}

/** The deck, and the cards on their way to the three computers. The hand flies its own in. */
export function Dealing({ news }: { news: string | false }) {
  const deck = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cards = [...(deck.current?.children ?? [])] as HTMLElement[];
    const from = (deck.current as HTMLElement).getBoundingClientRect();
    const seats = SEATS.slice(1).map((seat) => document.querySelector(cardsOf(seat))?.getBoundingClientRect() ?? from);
    for (const [place, card] of cards.entries()) {
      const to = seats[place % seats.length] ?? from;
      card.style.setProperty("--to", `${to.x + to.width / 2 - from.x}px, ${to.y - from.y}px`);
      card.style.setProperty("--place", String(cards.length - place));
    }
  }, []);
  return (
    <>
      <div class="deck" ref={deck}>
        {Array.from({ length: ROUNDS_SHOWN * 3 }, (_, place) => (
          <i key={place} />
        ))}
      </div>
      {news && <p class="ribbon">{news}</p>}
    </>
  );
}

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--across": ((piece * 37) % 100) / 100, "--late": ((piece * 61) % 100) / 100 }} />
      ))}
    </div>
  );
}
