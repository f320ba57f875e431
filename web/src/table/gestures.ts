// Taps and sweeps on the hand, and pushing the raised cards up onto the table.

import { useRef, useState } from "preact/hooks";
import type { Card } from "../protocol";
import type { Spot } from "./layout";

const SLOP = 12; // pixels that a tap may slide
const PUSH = 44; // pixels upwards that play the raised cards
const OTHER_ROW = 0.8; // of the distance between two rows: a sweep that drifts less stays in its own
const CLICK_FOLLOWS = 600; // milliseconds

interface Gestures {
  pick(card: Card, how?: "tap"): void;
  sweep(cards: Card[]): void;
  push(): void;
}

interface Touch {
  id: number;
  first: Card;
  last: Card;
  x: number;
  y: number;
  /** It is settled when the touch first leaves its spot. */
  kind: "tap" | "sweep" | "push";
}

function cardOf(element: EventTarget | null): Card | undefined {
  return (element as Element | null)?.closest<HTMLElement>("[data-card]")?.dataset.card;
}

/** The card that a sweep has reached, `x` pixels across the hand and `down` pixels below where it began. */
function reached(spots: Spot[], first: Card, x: number, down: number): Card {
  const own = spots.find(({ card }) => card === first)?.y ?? 0;
  const other = spots.find(({ y }) => y !== own && down / (y - own) >= OTHER_ROW)?.y;
  const row = spots.filter(({ y }) => y === (other ?? own));
  return (row.filter((spot) => spot.x <= x).pop() ?? row[0])?.card ?? first;
}

export function useGestures(spots: Spot[], raised: Set<Card>, { pick, sweep, push }: Gestures) {
  const cards = spots.map(({ card }) => card);
  const [crossed, setCrossed] = useState<Card[]>([]);
  const [dragged, setDragged] = useState(0);
  const touch = useRef<Touch | null>(null);
  const lifted = useRef(-Infinity);

  const between = ({ first, last }: Touch) => {
    const ends = [cards.indexOf(first), cards.indexOf(last)];
    return cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  };
  const end = () => {
    touch.current = null;
    setCrossed([]);
    setDragged(0);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const card = cardOf(event.target);
      if (!card || event.button !== 0 || !event.isPrimary) return;
      touch.current = { id: event.pointerId, first: card, last: card, x: event.clientX, y: event.clientY, kind: "tap" };
      (event.target as Element).setPointerCapture(event.pointerId);
      setCrossed([card]);
    },
    onPointerMove({ pointerId, clientX, clientY, currentTarget }: PointerEvent) {
      const held = touch.current;
      if (held?.id !== pointerId) return;
      const [across, up] = [Math.abs(clientX - held.x), held.y - clientY];
      const near = Math.hypot(across, up) < SLOP;
      if (held.kind === "tap" && !near) held.kind = up > across && raised.has(held.first) ? "push" : "sweep";
      const { left } = (currentTarget as Element).getBoundingClientRect();
      if (held.kind === "push") setDragged(Math.max(0, up));
      else held.last = near ? held.first : reached(spots, held.first, clientX - left, -up);
      setCrossed(held.kind === "push" ? [] : between(held));
    },
    onPointerUp(event: PointerEvent) {
      const held = touch.current;
      if (held?.id !== event.pointerId) return;
      if (held.kind === "push") {
        if (held.y - event.clientY >= PUSH) push();
      } else if (held.first === held.last) pick(held.first, "tap");
      else sweep(between(held));
      lifted.current = event.timeStamp;
      end();
    },
    onPointerCancel: end,
    /** Or Chromium takes a quick sweep for a fling, and spends the next tap on stopping it. */
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    /** Screen readers click without a pointer. */
    onClick(event: MouseEvent) {
      const card = cardOf(event.target);
      if (card && (event.detail === 0 || event.timeStamp - lifted.current > CLICK_FOLLOWS)) pick(card);
    },
  };
  return { crossed, dragged, handlers };
}
