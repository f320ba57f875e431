// The view that a search starts from: the public position, with one seat's hand and the others empty.

import { LONGEST_GAME, Position } from "../game/position";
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

export function startRoot(seat: i32, hand: u64, first: i32, rules: i32, firstHoldsOpeningCard: bool): void {
  viewer = seat;
  opener = firstHoldsOpeningCard ? first : -1;
  root.start(first, rules);
  root.setHand(seat, hand);
  movesMade = 0;
  forgetMoves();
}

export function replay(move: i32): void {
  positionAt(movesMade).copy(root);
  store<u8>(MOVES_MADE + movesMade++, move);
  noteMove(root, move);
  root.observe(move);
}
