// The view that a search starts from: the public position, with one seat's hand and the others empty.

import { LONGEST_GAME, Position } from "../game/position";
import { take, takeCards, unread } from "../mailbox";
import { forgetMoves, noteMove } from "../network/belief-features";

export const root = changetype<Position>(memory.data(offsetof<Position>(), 8));
export let viewer = 0;
/** The seat known to hold the 3♥, or -1. */
export let opener = -1;

const POSITIONS = memory.data(LONGEST_GAME * offsetof<Position>(), 8);
const MOVES_MADE = memory.data(LONGEST_GAME);
/** The number of moves made so far. */
export let movesMade = 0;

/** The position before a move. */
export function positionAt(index: i32): Position {
  return changetype<Position>(POSITIONS + index * offsetof<Position>());
}

export function moveAt(index: i32): i32 {
  return load<u8>(MOVES_MADE + index);
}

/** Reads a view from the request: seat, hand, first seat, rules, whether that seat still holds the 3♥, and the moves. */
export function takeView(): void {
  viewer = take();
  const hand = takeCards();
  root.start(take(), take());
  root.setHand(viewer, hand);
  opener = take() ? root.turn : -1;
  forgetMoves();
  for (movesMade = 0; unread(); movesMade++) {
    positionAt(movesMade).copy(root);
    store<u8>(MOVES_MADE + movesMade, take());
    noteMove(root, moveAt(movesMade));
    root.observe(moveAt(movesMade));
  }
}
