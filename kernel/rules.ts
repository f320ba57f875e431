// What a set of rules allows, and how its games end. `rules` is its number, and all of it is looked up in the tables
// that write_rules.py makes from the Python rules.

import { atLeast, BELOW_TWO, byRank, cardsOf, count, one, RED_TEN, runStarts } from "./cards";
import {
  ALLOWED,
  ANSWERS,
  ENDING,
  PROSPECTS,
  SHORTEST_STRAIGHT,
  SPEAKERS,
  TENS_BOMB,
  TOP_TEN,
  WORDS,
} from "./generated/rules";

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

/** How many seats declare or hold before the first lead. */
export function speakers(rules: i32): i32 {
  return load<u8>(SPEAKERS + rules);
}

/** Where a black seat's least and most points lie, at a stake of 1. They are the same once the game is over. */
export function prospects(rules: i32, red: i32, out: i32, firstOut: i32): usize {
  return PROSPECTS + (((((i32(load<u8>(ENDING + rules)) << 4) + red) << 4) + out) * 4 + firstOut) * 2;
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
