// What a hand is good for: how many turns it needs, and which of its plays others can beat.

import { Kind, kindOf, lengthOf, lowOf, Move, shortestStraight, widthOf } from "../generated/rules";
import { atLeast, BELOW_TWO, byRank, count, one, RED_TEN, runStarts } from "./cards";
import { canPlay } from "./rules";

/** Whether the red tens among these cards make a play above the 2. */
function tensLifted(rules: i32, cards: u64): bool {
  return count(cards, RED_TEN) > 0 && (canPlay(rules, cards, Move.TOP_TEN) || canPlay(rules, cards, Move.TENS_BOMB));
}

/** Runs are tried in one order only: straights and then pair runs, each from its lowest start among `from`. */
function fewestPlays(ranks: u64, straight: i32, firstWidth: i32, from: u64): i32 {
  let best = i32(popcnt(atLeast(ranks, 1) & ~atLeast(ranks, 3) & BELOW_TWO));
  for (let width = firstWidth; width <= 2 && best > 1; width++) {
    const held = atLeast(ranks, width) & BELOW_TWO;
    const length = width === 1 ? straight : 3;
    const shortest = BELOW_TWO >> u64((12 - length) << 2);
    const open = width === firstWidth ? from : BELOW_TWO;
    for (let starts = runStarts(held, length) & open; starts; starts &= starts - 1) {
      for (let span = shortest << ctz(starts); (held & span) === span; span |= span << 4) {
        best = min(best, 1 + fewestPlays(ranks - span * u64(width), straight, width, starts));
      }
    }
  }
  return best;
}

/** The fewest plays that shed a hand, not counting bombs, 2s and lifted red tens, which win their own turns. */
export function turnsNeeded(rules: i32, hand: u64): i32 {
  const straight = shortestStraight(rules);
  const turns = fewestPlays(byRank(hand), straight, 1, BELOW_TWO);
  return tensLifted(rules, hand) ? min(turns, fewestPlays(hand & (one(RED_TEN) - 1), straight, 1, BELOW_TWO)) : turns;
}

/** One bit for each higher play of the same kind and length that `cards` hold. */
export function higher(rules: i32, cards: u64, move: i32): u64 {
  let held = atLeast(byRank(cards), widthOf(move));
  if (lengthOf(move) > 1) held = runStarts(held & BELOW_TWO, lengthOf(move));
  else if (kindOf(move) === Kind.SINGLE && canPlay(rules, cards, Move.TOP_TEN)) held |= one(RED_TEN);
  return held >> u64((lowOf(move) + 1) << 2);
}

/** Every rank below the highest of these marks. */
function beneath(marks: u64): u64 {
  return marks ? (u64(1) << (63 - clz(marks))) - 1 : 0;
}

/** One bit for each single and pair of `hand` that the unseen cards can beat in kind. Runs are not looked for. */
export function losers(rules: i32, hand: u64, unseen: u64): u64 {
  const ranks = tensLifted(rules, hand) ? hand & (one(RED_TEN) - 1) : byRank(hand);
  const singles = atLeast(ranks, 1) & ~atLeast(ranks, 2) & beneath(atLeast(unseen, 1));
  return singles | (atLeast(ranks, 2) & ~atLeast(ranks, 3) & beneath(atLeast(unseen, 2)));
}
