// A policy's scores for the actions: each has an output of its own, plus the outputs of its features.

import { Position } from "../game/position";
import { uniform } from "../game/rng";
import { MOST_MOVES } from "../game/rules";
import { ACTION_FEATURES, MOVES } from "../generated/rules";
import { actionAt, actions, featuresAt } from "./actions";
import { encodeDecision } from "./features";
import { evaluate, output } from "./network";

const SCORES = memory.data(MOST_MOVES * 4, 4);
const FEATURE_SCORES = memory.data(ACTION_FEATURES * 4, 4);

export function scoreAt(index: i32): f32 {
  return load<f32>(SCORES + (index << 2));
}

/** Scores the listed actions for the mover holding `hand`, and returns the index of the best. */
export function rate(slot: i32, position: Position, hand: u64): i32 {
  encodeDecision(position, hand);
  return score(slot);
}

/** As `rate`, for actions and inputs that are already encoded. */
export function score(slot: i32): i32 {
  evaluate(slot);
  let used: u32 = 0;
  for (let index = 0; index < actions; index++) used |= featuresAt(index);
  for (; used; used &= used - 1) store<f32>(FEATURE_SCORES + (ctz(used) << 2), output(slot, MOVES + ctz(used)));
  let best = 0;
  for (let index = 0; index < actions; index++) {
    let sum = output(slot, actionAt(index));
    for (let bits = featuresAt(index); bits; bits &= bits - 1) sum += load<f32>(FEATURE_SCORES + (ctz(bits) << 2));
    store<f32>(SCORES + (index << 2), sum);
    if (sum > scoreAt(best)) best = index;
  }
  return best;
}

/** Turns the scores into chances, in place. `best` is the index of the highest. */
export function softmax(best: i32, sharpness: f32): void {
  const highest = scoreAt(best);
  let total: f32 = 0;
  for (let index = 0; index < actions; index++) {
    store<f32>(SCORES + (index << 2), Mathf.exp((scoreAt(index) - highest) * sharpness));
    total += scoreAt(index);
  }
  for (let index = 0; index < actions; index++) store<f32>(SCORES + (index << 2), scoreAt(index) / total);
}

/** The index of one of the listed actions, drawn by a policy's chances, which are left as the scores. */
export function sampleAction(slot: i32, game: Position, sharpness: f32): i32 {
  softmax(rate(slot, game, game.hand(game.turn)), sharpness);
  let rest = f32(uniform());
  let index = 0;
  while (index < actions - 1 && rest >= scoreAt(index)) rest -= scoreAt(index++);
  return index;
}
