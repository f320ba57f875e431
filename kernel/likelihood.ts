// How likely a seat was to make the moves that it made, had it held a given hand and played in its style.

import { cardsOf } from "./cards";
import { indexOfOption, listOptions, options } from "./options";
import { rate, scoreAt, softmax } from "./policy";
import { moveAt, positionAt, watched } from "./root";
import { Style, styleNumber, styleOf } from "./styles";

// The same hands come up again and again, so the latest answers are kept, by a hash of seat, style and hand.
const KEPT_BITS = 14;
const KEYS = memory.data(8 << KEPT_BITS, 8);
const ANSWERS = memory.data(8 << KEPT_BITS, 8);

export function forgetLikelihoods(): void {
  memory.fill(KEYS, 0, 8 << KEPT_BITS);
}

function weight(style: Style, chance: f32): f32 {
  return style.floor + (chance < style.cutoff ? 0 : Mathf.pow(chance, style.sharpness) + style.epsilon);
}

/** The chance of the move at this place in the history, had its player held `hand` before it. */
export function chanceOfMove(index: i32, hand: u64): f32 {
  const position = positionAt(index);
  if (listOptions(position, hand) === 1) return 1;
  const style = styleOf(position.turn);
  softmax(rate(style.slot, position, hand), 1);
  let total: f32 = 0;
  for (let option = 0; option < options; option++) total += weight(style, scoreAt(option));
  return weight(style, scoreAt(indexOfOption(moveAt(index)))) / total;
}

/** For `holder` with `held` left now. It gives up, with 0, once the answer is sure to be below `needed`. */
export function likelihood(holder: i32, held: u64, needed: f64): f64 {
  const key = held | (u64(holder + 1) << 56) | (u64(styleNumber(holder)) << 60);
  const at = usize((key * 0x9e3779b97f4a7c15) >> (64 - KEPT_BITS)) << 3;
  if (load<u64>(KEYS + at) === key) return load<f64>(ANSWERS + at);
  let product = 1.0;
  let hand = held;
  for (let index = watched - 1; index >= 0; index--) {
    if (positionAt(index).turn !== holder) continue;
    hand += cardsOf(moveAt(index));
    product *= chanceOfMove(index, hand);
    if (product < needed) return 0;
  }
  store<u64>(KEYS + at, key);
  store<f64>(ANSWERS + at, product);
  return product;
}
