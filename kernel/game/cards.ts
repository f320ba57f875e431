// A set of cards is a u64 with four bits for each of 14 faces: the thirteen ranks, then the red tens.

import { Rank } from "../generated/rules";

export const RED_TEN = 13;
export const FACES = 14;

const EACH_RANK: u64 = 0x1111111111111;
export const BELOW_TWO: u64 = 0x111111111111;

export function one(face: i32): u64 {
  return u64(1) << u64(face << 2);
}

export function count(cards: u64, face: i32): i32 {
  return i32(cards >> u64(face << 2)) & 15;
}

/** The cards with the red tens counted among the tens. */
export function byRank(cards: u64): u64 {
  return (cards & (EACH_RANK * 15)) + one(Rank.TEN) * u64(count(cards, RED_TEN));
}

/** One bit for each rank of which `ranks` holds at least `least`. */
export function atLeast(ranks: u64, least: i32): u64 {
  return ((ranks + EACH_RANK * u64(8 - least)) >> 3) & EACH_RANK;
}

/** Whether there are three or four of a kind, red tens aside. */
export function hasBomb(cards: u64): bool {
  return atLeast(cards, 3) !== 0;
}

/** One bit for each rank at which `length` marked ranks in a row begin. */
export function runStarts(marks: u64, length: i32): u64 {
  let starts = marks;
  for (let step = 1; step < length; step++) starts &= starts >> 4;
  return starts;
}
