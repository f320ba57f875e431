// The view that a search starts from: the public position, with one seat's hand and the others empty.

import { forgetClues, noteMove } from "./clues";
import { LONGEST_GAME, Position } from "./position";

export const root = changetype<Position>(memory.data(offsetof<Position>(), 8));
export let seat = 0;
/** The seat known to hold the 3♥, or -1. */
export let opener = -1;

const POSITIONS = memory.data(LONGEST_GAME * offsetof<Position>(), 8);
const MOVES_MADE = memory.data(LONGEST_GAME);
/** The number of moves made so far. */
export let watched = 0;

/** The position before a move. */
export function positionAt(index: i32): Position {
  return changetype<Position>(POSITIONS + index * offsetof<Position>());
}

export function moveAt(index: i32): i32 {
  return load<u8>(MOVES_MADE + index);
}

export function sit(viewer: i32, hand: u64, first: i32, rules: i32, firstHoldsOpeningCard: bool): void {
  seat = viewer;
  opener = firstHoldsOpeningCard ? first : -1;
  root.start(first, rules);
  root.setHand(seat, hand);
  watched = 0;
  forgetClues();
}

export function watch(move: i32): void {
  positionAt(watched).copy(root);
  store<u8>(MOVES_MADE + watched++, move);
  noteMove(root, move);
  root.observe(move);
}
