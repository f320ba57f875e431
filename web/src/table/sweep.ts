// Taps and sweeps on the hand.

import { useRef, useState } from "preact/hooks";
import type { Card } from "../protocol";

const SLOP = 12; // pixels that a tap may slide
const CLICK_FOLLOWS = 600; // milliseconds

function cardOf(element: EventTarget | null): Card | undefined {
  return (element as Element | null)?.closest<HTMLElement>("[data-card]")?.dataset.card;
}

export function useSweep(cards: Card[], tap: (card: Card) => void, sweep: (cards: Card[]) => void) {
  const [crossed, setCrossed] = useState<Card[]>([]);
  const touch = useRef<{ id: number; first: Card; last: Card; x: number; y: number } | null>(null);
  const lifted = useRef(-Infinity);

  const between = ({ first, last }: { first: Card; last: Card }) => {
    const ends = [cards.indexOf(first), cards.indexOf(last)];
    return cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  };
  const end = () => {
    touch.current = null;
    setCrossed([]);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      const card = cardOf(event.target);
      if (!card || event.button !== 0 || !event.isPrimary) return;
      touch.current = { id: event.pointerId, first: card, last: card, x: event.clientX, y: event.clientY };
      (event.target as Element).setPointerCapture(event.pointerId);
      setCrossed([card]);
    },
    onPointerMove({ pointerId, clientX, clientY }: PointerEvent) {
      const held = touch.current;
      if (held?.id !== pointerId) return;
      const near = Math.hypot(clientX - held.x, clientY - held.y) < SLOP;
      held.last = near ? held.first : (cardOf(document.elementFromPoint(clientX, clientY)) ?? held.last);
      setCrossed(between(held));
    },
    onPointerUp(event: PointerEvent) {
      const held = touch.current;
      if (held?.id !== event.pointerId) return;
      if (held.first === held.last) tap(held.first);
      else sweep(between(held));
      lifted.current = event.timeStamp;
      end();
    },
    onPointerCancel: end,
    /** Screen readers click without a pointer. */
    onClick(event: MouseEvent) {
      const card = cardOf(event.target);
      if (card && (event.detail === 0 || event.timeStamp - lifted.current > CLICK_FOLLOWS)) tap(card);
    },
  };
  return { crossed, handlers };
}
