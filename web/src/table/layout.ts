// Where the hand's cards lie. Each keeps a strip of at least 24 px to itself, on two rows where need be.

import type { Card } from "../protocol";
import type { Room } from "./room";

const NARROWEST_STRIP = 24;
const FULL_HAND = 13;
const NARROWEST_CARD = 54; // in a hand of one row
const GAPS = 96; // pixels that a hand in one row needs between its plays, for them to be told apart
const ASPECT = 100 / 70;
const RAISE = { oneRow: 0.17, twoRows: 0.12 }; // of a card's height
const WIDEST_STEP = 0.75; // of a card's width
const STEP_IN_A_PLAY = 0.42;
const INDEX_STRIP = 0.36; // of a card's width: enough to show its rank and suit
const LARGE_ART = 0.6; // of a card's width: a narrower strip would show only an edge of it
const UPPER_ROW = 0.68; // the share of a card's height that shows above the lower row

export interface Spot {
  card: Card;
  x: number;
  y: number;
  /** The part that no other card covers. */
  width: number;
  height: number;
  covered: boolean;
}

type Placed = { card: Card; apart: boolean };

/** Where the upper row ends: between two plays, if that leaves neither row too long. */
function upperRow(cards: Placed[], most: number): number {
  const half = cards.length / 2;
  const breaks = cards.map((_, place) => place).filter((place) => cards[place]?.apart);
  const fitting = breaks.filter((place) => Math.max(place, cards.length - place) <= most);
  return fitting.sort((one, other) => Math.abs(one - half) - Math.abs(other - half))[0] ?? Math.ceil(half);
}

/** The cards' size depends on the room alone, so it stays the same as they are played. */
export function layOut(groups: Card[][], { width, height }: Room, grouped: boolean) {
  const cards = groups.flatMap((group, index) =>
    group.map((card, place) => ({ card, apart: index > 0 && place === 0 })),
  );
  const fitted = (heights: number) => Math.floor(height / heights / ASPECT);
  const roomInOneRow = width - NARROWEST_STRIP * (FULL_HAND - 1) - (grouped ? GAPS : 0);
  const twoRows = roomInOneRow < NARROWEST_CARD;
  const raise = twoRows ? RAISE.twoRows : RAISE.oneRow;
  const cardWidth = twoRows
    ? Math.min(fitted(1 + raise + UPPER_ROW), width / 3.6)
    : Math.min(fitted(1 + raise), roomInOneRow, width / (grouped ? 7.5 : 5.4));
  const cardHeight = cardWidth * ASPECT;
  const gaps = grouped ? (GAPS * cards.length) / FULL_HAND : 0;
  const most = Math.floor((width - cardWidth - gaps) / NARROWEST_STRIP) + 1;
  const split = twoRows && cards.length > most ? upperRow(cards, most) : 0;
  const spots = [cards.slice(0, split), cards.slice(split)].flatMap((row, lower): Spot[] => {
    // Room goes first to the gaps between plays, until the felt shows in them, and then to the cards within each.
    const breaks = row.filter(({ apart }, place) => apart && place > 0).length;
    const within = row.length - 1 - breaks;
    const across = width - cardWidth;
    const least = Math.max(NARROWEST_STRIP, Math.min(cardWidth * INDEX_STRIP, across / row.length));
    const leap = breaks && Math.min(cardWidth + 4, (across - least * within) / breaks);
    const widest = cardWidth * (breaks ? STEP_IN_A_PLAY : twoRows ? 0.9 : WIDEST_STEP);
    const step = Math.max(least, Math.min(widest, (across - leap * breaks) / Math.max(1, within)));
    let x = (across - step * within - leap * breaks) / 2;
    return row.map(({ card }, place) => {
      const next = row[place + 1];
      const strip = next ? (next.apart ? leap : step) : cardWidth;
      const y = height - cardHeight * (lower ? 1 : 1 + UPPER_ROW);
      const shown = cardHeight * (lower ? 1 : UPPER_ROW);
      const spot = { card, x, y, width: strip, height: shown, covered: strip < cardWidth * LARGE_ART || !lower };
      x += strip;
      return spot;
    });
  });
  return { spots, cardWidth, raise: cardHeight * raise };
}

/** Whether an open hand's cards are larger in two rows than in one. */
export function fitsBetterHalved(cards: number, { width, height }: Room): boolean {
  const widest = (inRow: number, heights: number) =>
    Math.min(width / (1 + INDEX_STRIP * (inRow - 1)), height / heights / ASPECT);
  return widest(Math.ceil(cards / 2), 1.6) > widest(cards, 1);
}
