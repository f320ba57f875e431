// The view that a search starts from: one hand, and the public position before each move so far.

import { Position } from "./position";

const LONGEST_GAME = 4 * 52;
const PAST = memory.data((LONGEST_GAME + 1) * offsetof<Position>(), 8);
const MOVES_MADE = memory.data(LONGEST_GAME);

export let seat = 0;
export let hand: u64 = 0;
export let movesMade = 0;
/** The seat known to hold the 3♥, or -1. */
export let opener = -1;

export function positionBefore(move: i32): Position {
  return changetype<Position>(PAST + move * offsetof<Position>());
}

export function moveMade(move: i32): i32 {
  return load<u8>(MOVES_MADE + move);
}

export function present(): Position {
  return positionBefore(movesMade);
}

export function sit(viewer: i32, cards: u64, first: i32, firstHoldsOpeningCard: bool): void {
  seat = viewer;
  hand = cards;
  opener = firstHoldsOpeningCard ? first : -1;
  movesMade = 0;
  present().start(first);
}

export function watch(move: i32): void {
  store<u8>(MOVES_MADE + movesMade++, move);
  present().copy(positionBefore(movesMade - 1));
  present().observe(move);
}

/** The most moves that the game can still take: three passes for each card. */
export function longestFuture(): i32 {
  return 4 * (present().left(0) + present().left(1) + present().left(2) + present().left(3));
}
