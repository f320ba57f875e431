// What a set of rules allows, whose turn it is, and how games end. `rules` is the set's number, by which all but the
// order of turns is looked up in what write_rules.py makes from the Python rules.

import { allowedWord, answersWord, cardsOf, HouseRule, payoffAt, scoringOf, WORDS } from "../generated/rules";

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
  let found = 0;
  for (let word = 0; word < WORDS; word++) {
    for (let bits = answersWord(top * WORDS + word) & allowedWord(rules * WORDS + word); bits; bits &= bits - 1) {
      const move = (word << 6) + i32(ctz(bits));
      store<u8>(out + found, move);
      found += i32(holds(hand, move));
    }
  }
  return found;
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
