// What a set of rules allows, whose turn it is, and how games end. `rules` is the set's number, by which all but the
// order of turns is looked up in the arrays that write_rules.py makes from the Python rules.

import {
  ALLOWED,
  ANSWERS,
  ENDING,
  PAYOFF_BOUNDS,
  SHORTEST_STRAIGHT,
  TENS_BOMB,
  TOP_TEN,
  WORDS,
} from "../generated/rules";
import { atLeast, BELOW_TWO, byRank, cardsOf, count, one, RED_TEN, runStarts } from "./cards";

const GUARDS: u64 = 0x88888888888888;

export function holds(cards: u64, move: i32): bool {
  return (((cards | GUARDS) - cardsOf(move)) & GUARDS) === GUARDS;
}

/** Any play beats PASS. */
export function beats(play: i32, top: i32): bool {
  return ((load<u64>(ANSWERS + ((top * WORDS + (play >> 6)) << 3)) >> u64(play & 63)) & 1) !== 0;
}

/** Whether `cards` can make this play under these rules. */
export function canPlay(rules: i32, cards: u64, move: i32): bool {
  const allowed = (load<u64>(ALLOWED + ((rules * WORDS + (move >> 6)) << 3)) >> u64(move & 63)) & 1;
  return allowed !== 0 && holds(cards, move);
}

/** Writes the legal moves of `hand` on `top` (PASS for a lead) as bytes, and returns how many. */
export function legalMoves(rules: i32, hand: u64, top: i32, out: usize): i32 {
  let found = 0;
  for (let word = 0; word < WORDS; word++) {
    let bits = load<u64>(ANSWERS + ((top * WORDS + word) << 3)) & load<u64>(ALLOWED + ((rules * WORDS + word) << 3));
    for (; bits; bits &= bits - 1) {
      const move = (word << 6) + i32(ctz(bits));
      store<u8>(out + found, move);
      found += i32(holds(hand, move));
    }
  }
  return found;
}

/** Added to a seat by `turnAfter` when the trick is over, so that the seat leads. */
export const LEADS = 4;

/** The seat that moves after `mover`, where `owner` made the play to beat and the seats in `out` hold no cards. */
export function turnAfter(mover: i32, owner: i32, out: i32): i32 {
  let turn = mover;
  let leads = 0;
  do {
    turn = (turn + 1) & 3;
    if (turn === owner) leads = LEADS;
  } while ((out >> turn) & 1);
  return turn + leads;
}

/** The address of a black seat's least and most points, at a stake of 1. They are equal once the game is over. */
export function payoffBounds(rules: i32, red: i32, out: i32, firstOut: i32): usize {
  return PAYOFF_BOUNDS + (((((i32(load<u8>(ENDING + rules)) << 4) + red) << 4) + out) * 4 + firstOut) * 2;
}

/** Whether the red tens among these cards make a play above the 2. */
export function tensLifted(rules: i32, cards: u64): bool {
  return count(cards, RED_TEN) > 0 && (canPlay(rules, cards, TOP_TEN) || canPlay(rules, cards, TENS_BOMB));
}

/** Runs are tried in one order only: straights and then pair runs, each from its lowest start among `from`. */
function fewestPlays(ranks: u64, straight: i32, firstWidth: i32, from: u64): i32 {
  let best = i32(popcnt(atLeast(ranks, 1) & ~atLeast(ranks, 3) & BELOW_TWO));
  for (let width = firstWidth; width <= 2 && best > 1; width++) {
    const held = atLeast(ranks, width) & BELOW_TWO;
    const length = width === 1 ? straight : 3;
    const shortest = BELOW_TWO >> u64((12 - length) << 2);
    for (
      let starts = runStarts(held, length) & (width === firstWidth ? from : BELOW_TWO);
      starts;
      starts &= starts - 1
    ) {
      for (let span = shortest << ctz(starts); (held & span) === span; span |= span << 4) {
        best = min(best, 1 + fewestPlays(ranks - span * u64(width), straight, width, starts));
      }
    }
  }
  return best;
}

/** The fewest plays that shed a hand, not counting bombs, 2s and lifted red tens, which win their own turns. */
export function turnsNeeded(rules: i32, hand: u64): i32 {
  const straight: i32 = load<u8>(SHORTEST_STRAIGHT + rules);
  const turns = fewestPlays(byRank(hand), straight, 1, BELOW_TWO);
  return tensLifted(rules, hand) ? min(turns, fewestPlays(hand & (one(RED_TEN) - 1), straight, 1, BELOW_TWO)) : turns;
}
