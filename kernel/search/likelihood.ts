// How likely a seat was to make the moves that it made, had it held a given hand and followed its model.

import { count } from "../game/cards";
import { cardsOf } from "../generated/rules";
import { actions, indexOfAction, listActions } from "../network/actions";
import { rate, scoreAt, softmax } from "../network/policy";
import { assignment, Model, modelOf } from "./models";
import { moveAt, movesMade, positionAt } from "./root";

// The same hands come up again and again, so the latest answers are kept, by a hash of seat, model and hand.
const KEPT_BITS = 14;
const KEYS = memory.data(8 << KEPT_BITS, 8);
const KNOWN = memory.data(8 << KEPT_BITS, 8);

export function forgetLikelihoods(): void {
  memory.fill(KEYS, 0, 8 << KEPT_BITS);
}

function weight(model: Model, chance: f32): f32 {
  return model.floor + (chance < model.cutoff ? 0 : Mathf.pow(chance, model.sharpness) + model.epsilon);
}

/** The chance of the move at this place in the history, had its player held `hand` before it. */
export function chanceOfMove(index: i32, hand: u64): f32 {
  const position = positionAt(index);
  if (listActions(position, hand) === 1) return 1;
  const model = modelOf(position.turn);
  softmax(rate(model.slot, position, hand), 1);
  let total: f32 = 0;
  for (let action = 0; action < actions; action++) total += weight(model, scoreAt(action));
  return weight(model, scoreAt(indexOfAction(moveAt(index)))) / total;
}

/** For `holder` with `held` left now. It gives up, with 0, once the answer is sure to be below `needed`. */
export function likelihood(holder: i32, held: u64, needed: f64): f64 {
  const key = held | (u64(holder + 1) << 56) | (u64(count(assignment, holder)) << 60);
  const at = usize((key * 0x9e3779b97f4a7c15) >> (64 - KEPT_BITS)) << 3;
  if (load<u64>(KEYS + at) === key) return load<f64>(KNOWN + at);
  let product = 1.0;
  let hand = held;
  for (let index = movesMade - 1; index >= 0; index--) {
    if (positionAt(index).turn !== holder) continue;
    hand += cardsOf(moveAt(index));
    product *= chanceOfMove(index, hand);
    if (product < needed) return 0;
  }
  store<u64>(KEYS + at, key);
  store<f64>(KNOWN + at, product);
  return product;
}
