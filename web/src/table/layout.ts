// Where the hand's cards lie. Each keeps a strip of at least 24 px to itself, on two rows where need be.

import type { Card } from "../protocol";

const NARROWEST_STRIP = 24;
const FULL_HAND = 13;
const ASPECT = 100 / 70;
const RAISE = 0.17; // of a card's height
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

export function layOut(groups: Card[][], width: number, height: number) {
  const cards = groups.flatMap((group, index) =>
    group.map((card, place) => ({ card, apart: index > 0 && place === 0 })),
  );
  const fitted = (heights: number) => Math.floor(height / heights / ASPECT);
  const roomInOneRow = width - NARROWEST_STRIP * (FULL_HAND - 1);
  const twoRows = roomInOneRow < 54;
  const cardWidth = twoRows ? fitted(1 + RAISE + UPPER_ROW) : Math.min(fitted(1 + RAISE), roomInOneRow, width / 5.8);
  const cardHeight = cardWidth * ASPECT;
  const split = cardWidth + NARROWEST_STRIP * (cards.length - 1) > width ? Math.ceil(cards.length / 2) : 0;
  const spots = [cards.slice(0, split), cards.slice(split)].flatMap((row, lower): Spot[] => {
    const gaps = row.filter(({ apart }, place) => apart && place > 0).length;
    const steps = Math.max(1, row.length - 1);
    const spare = Math.max(0, width - cardWidth - NARROWEST_STRIP * steps);
    const gap = gaps ? Math.min(cardWidth * 0.3, spare / gaps) : 0;
    const step = Math.max(
      NARROWEST_STRIP,
      Math.min(cardWidth * (twoRows ? 0.8 : 0.56), (width - cardWidth - gap * gaps) / steps),
    );
    let x = (width - cardWidth - step * (row.length - 1) - gap * gaps) / 2;
    return row.map(({ card }, place) => {
      const next = row[place + 1];
      const strip = next ? step + (next.apart ? gap : 0) : cardWidth;
      const y = height - cardHeight * (lower ? 1 : 1 + UPPER_ROW);
      const shown = lower ? cardHeight : cardHeight * (UPPER_ROW - RAISE);
      const spot = { card, x, y, width: strip, height: shown, covered: Boolean(next) || !lower };
      x += strip;
      return spot;
    });
  });
  return { spots, cardWidth, raise: cardHeight * RAISE };
}
