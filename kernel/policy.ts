// A network's opinion of the options: each scores its own output plus the outputs of its traits.

import { MOST_MOVES } from "./cards";
import { uniform } from "./chance";
import { describeDecision } from "./features";
import { MOVES } from "./generated/rules";
import { evaluate, output } from "./network";
import { optionAt, options, TRAITS, traitsAt } from "./options";
import { Position } from "./position";

const SCORES = memory.data(MOST_MOVES * 4, 4);
const TRAIT_SCORES = memory.data(TRAITS * 4, 4);

export function scoreAt(index: i32): f32 {
  return load<f32>(SCORES + (index << 2));
}

/** Scores the listed options for the mover holding `hand`, and returns the index of the best. */
export function rate(slot: i32, position: Position, hand: u64): i32 {
  describeDecision(position, hand);
  return score(slot);
}

/** As `rate`, for options and inputs that are already described. */
export function score(slot: i32): i32 {
  evaluate(slot);
  let used: u32 = 0;
  for (let index = 0; index < options; index++) used |= traitsAt(index);
  for (; used; used &= used - 1) store<f32>(TRAIT_SCORES + (ctz(used) << 2), output(slot, MOVES + ctz(used)));
  let best = 0;
  for (let index = 0; index < options; index++) {
    let sum = output(slot, optionAt(index));
    for (let bits = traitsAt(index); bits; bits &= bits - 1) sum += load<f32>(TRAIT_SCORES + (ctz(bits) << 2));
    store<f32>(SCORES + (index << 2), sum);
    if (sum > scoreAt(best)) best = index;
  }
  return best;
}

/** Turns the scores into chances, in place. `best` is the index of the highest. */
export function softmax(best: i32, sharpness: f32): void {
  const highest = scoreAt(best);
  let total: f32 = 0;
  for (let index = 0; index < options; index++) {
    store<f32>(SCORES + (index << 2), Mathf.exp((scoreAt(index) - highest) * sharpness));
    total += scoreAt(index);
  }
  for (let index = 0; index < options; index++) store<f32>(SCORES + (index << 2), scoreAt(index) / total);
}

/** An option's index, drawn by the chances that `softmax` left. */
export function draw(): i32 {
  let rest = f32(uniform());
  let index = 0;
  while (index < options - 1 && rest >= scoreAt(index)) rest -= scoreAt(index++);
  return index;
}
