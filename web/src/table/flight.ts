// Cards travel between the places where they really lie, by transforms alone.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatNumber } from "../protocol";

export const MIDDLE = ".pile";
export const cardsOf = (seat: SeatNumber) => (seat ? `.portrait.of-${seat}` : ".hand, .own-cards");

const moving = matchMedia("(prefers-reduced-motion: no-preference)");

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Brings each element from the place that the selector names, `apart` milliseconds after the one before. */
export function flyFrom(origin: string, elements: Element[], apart = 0, shape = "scale(0.55)"): void {
  const source = moving.matches && elements[0]?.closest("dialog, main")?.querySelector(origin);
  if (!source) return;
  const [x, y] = centre(source);
  const ends = elements.map(centre);
  for (const [place, [endX, endY]] of ends.entries()) {
    const start = { transform: `translate(${x - endX}px, ${y - endY}px) ${shape}`, opacity: 0 };
    const timing = {
      duration: 300,
      delay: place * apart,
      easing: "cubic-bezier(.2,.7,.3,1)",
      fill: "backwards",
    } as const;
    elements[place]?.animate([start, { opacity: 1, offset: 0.2 }, { transform: "none", opacity: 1 }], timing);
  }
}

/** For an element whose cards fly in when it appears: one after another for a run, and otherwise together. */
export function useFlight(origin: string) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pile = element.current as HTMLElement;
    const runs = pile.matches(".run");
    const cards = [...pile.querySelectorAll(runs ? ".face" : ".fan")];
    flyFrom(origin, cards, runs ? 38 : 0, origin === MIDDLE ? "scale(2)" : undefined);
  }, []);
  return element;
}
