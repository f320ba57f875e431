// Where the hand's cards lie. Each keeps a strip of at least 24 px to itself, on two rows where need be.

import type { Card } from "../protocol";

const NARROWEST_STRIP = 24;
const FULL_HAND = 13;
const ASPECT = 100 / 70;
const RAISE = { oneRow: 0.17, twoRows: 0.12 }; // of a card's height
const WIDEST_STEP = 0.72; // of a card's width
const LARGE_ART = 0.6; // of a card's width: a narrower strip would show only an edge of it
const UPPER_ROW = 0.62; // the share of a card's height that shows above the lower row

export interface Spot {
  card: Card;
  x: number;
  y: number;
  /** The part that no other card covers. */
  width: number;
  height: number;
  covered: boolean;
}

/** `showing` is the share of a card's height that is in view. The rest lies below the screen's edge. */
export function layOut(groups: Card[][], { width, height, showing }: Record<"width" | "height" | "showing", number>) {
  const cards = groups.flatMap((group, index) =>
    group.map((card, place) => ({ card, apart: index > 0 && place === 0 })),
  );
  const fitted = (heights: number) => Math.floor(height / heights / ASPECT);
  const roomInOneRow = width - NARROWEST_STRIP * (FULL_HAND - 1);
  const twoRows = roomInOneRow < 54;
  const raise = twoRows ? RAISE.twoRows : RAISE.oneRow;
  const cardWidth = twoRows
    ? Math.min(fitted(1 + raise + UPPER_ROW), width / 3.6)
    : Math.min(fitted(showing + raise), roomInOneRow, width / 5.4);
  const cardHeight = cardWidth * ASPECT;
  const split = cardWidth + NARROWEST_STRIP * (cards.length - 1) > width ? Math.ceil(cards.length / 2) : 0;
  const spots = [cards.slice(0, split), cards.slice(split)].flatMap((row, lower): Spot[] => {
    const gaps = row.filter(({ apart }, place) => apart && place > 0).length;
    const steps = Math.max(1, row.length - 1);
    const spare = Math.max(0, width - cardWidth - NARROWEST_STRIP * steps);
    const gap = gaps ? Math.min(cardWidth * 0.3, spare / gaps) : 0;
    const step = Math.max(
      NARROWEST_STRIP,
      Math.min(cardWidth * (twoRows ? 0.9 : WIDEST_STEP), (width - cardWidth - gap * gaps) / steps),
    );
    let x = (width - cardWidth - step * (row.length - 1) - gap * gaps) / 2;
    return row.map(({ card }, place) => {
      const next = row[place + 1];
      const strip = next ? step + (next.apart ? gap : 0) : cardWidth;
      const y = height - cardHeight * (lower ? showing : 1 + UPPER_ROW);
      const shown = cardHeight * (lower ? showing : UPPER_ROW);
      const spot = { card, x, y, width: strip, height: shown, covered: strip < cardWidth * LARGE_ART || !lower };
      x += strip;
      return spot;
    });
  });
  return { spots, cardWidth, raise: cardHeight * raise };
}
