// The view that a search starts from: the public position, with one seat's hand and the others empty.

import { forgetClues, noteMove } from "./clues";
import { Position } from "./position";

export const root = changetype<Position>(memory.data(offsetof<Position>(), 8));
export let seat = 0;
/** The seat known to hold the 3♥, or -1. */
export let opener = -1;

export function sit(viewer: i32, hand: u64, first: i32, firstHoldsOpeningCard: bool): void {
  seat = viewer;
  opener = firstHoldsOpeningCard ? first : -1;
  root.start(first);
  root.setHand(seat, hand);
  forgetClues();
}

export function watch(move: i32): void {
  noteMove(root, move);
  root.observe(move);
}
