// What a set of rules allows, whose turn it is, and how games end. `rules` is the set's number, by which all but the
// order of turns is looked up in what write_rules.py makes from the Python rules.

import {
  affordedWord,
  allowedWord,
  answersWord,
  cardsOf,
  HouseRule,
  payoffAt,
  scoringOf,
  WORDS,
} from "../generated/rules";
import { count, FACES } from "./cards";

/** The most legal moves that a hand can have. */
export const MOST_MOVES = 128;
const GUARDS: u64 = 0x88888888888888;

export function hasRule(rules: i32, rule: HouseRule): bool {
  return ((rules >> rule) & 1) !== 0;
}

export function holds(cards: u64, move: i32): bool {
  return (((cards | GUARDS) - cardsOf(move)) & GUARDS) === GUARDS;
}

/** Any play beats PASS. */
export function beats(play: i32, top: i32): bool {
  return ((answersWord(top * WORDS + (play >> 6)) >> u64(play & 63)) & 1) !== 0;
}

/** Whether `cards` can make this play under these rules. */
export function canPlay(rules: i32, cards: u64, move: i32): bool {
  return ((allowedWord(rules * WORDS + (move >> 6)) >> u64(move & 63)) & 1) !== 0 && holds(cards, move);
}

/** Writes the legal moves of `hand` on `top` (PASS for a lead) as bytes, and returns how many. */
export function legalMoves(rules: i32, hand: u64, top: i32, out: usize): i32 {
  if (WORDS !== 4) ERROR("a set of moves is taken to be four words");
  let a = answersWord(top * WORDS) & allowedWord(rules * WORDS);
  let b = answersWord(top * WORDS + 1) & allowedWord(rules * WORDS + 1);
  let c = answersWord(top * WORDS + 2) & allowedWord(rules * WORDS + 2);
  let d = answersWord(top * WORDS + 3) & allowedWord(rules * WORDS + 3);
  for (let face = 0; face < FACES; face++) {
    const row = (face * 5 + count(hand, face)) * WORDS;
    a &= affordedWord(row);
    b &= affordedWord(row + 1);
    c &= affordedWord(row + 2);
    d &= affordedWord(row + 3);
  }
  let end = out;
  for (; a; a &= a - 1) store<u8>(end++, ctz(a));
  for (; b; b &= b - 1) store<u8>(end++, 64 + ctz(b));
  for (; c; c &= c - 1) store<u8>(end++, 128 + ctz(c));
  for (; d; d &= d - 1) store<u8>(end++, 192 + ctz(d));
  return i32(end - out);
}

/** Added to a seat by `turnAfter` when the trick is over, so that the seat leads. */
export const LEADS = 4;

/**
 * The seat that moves after `mover`, where `owner` made the play to beat and the seats in `out` hold no cards.
 * `openRed` has the red seats if a partner would take over the lead, and is 0 otherwise.
 */
export function turnAfter(mover: i32, owner: i32, out: i32, openRed: i32 = 0): i32 {
  let turn = mover;
  let leads = 0;
  let skipped = out;
  do {
    turn = (turn + 1) & 3;
    if (turn !== owner) continue;
    leads = LEADS;
    skipped |= (openRed >> owner) & 1 ? ~openRed : openRed;
  } while ((skipped >> turn) & 1);
  return turn + leads;
}

/** A black seat's least or most points from here, at a stake of 1. They are equal once the game is over. */
export function blackBound(rules: i32, red: i32, out: i32, firstOut: i32, most: bool): i32 {
  return payoffAt((((((scoringOf(rules) << 4) + red) << 4) + out) * 4 + firstOut) * 2 + i32(most));
}
