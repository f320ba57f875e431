// How well a hand explains the moves that a seat has made. A seat's moves depend on no other hand,
// so a deal's likelihood is the product over its seats, and each hand's can be remembered.

import { mix } from "./chance";
import { indexOfOption, listOptions, options } from "./options";
import { judge, scoreAt, softmax } from "./policy";
import { moveMade, movesMade, positionBefore, present } from "./root";

const REMEMBERED = 4096;
const MEMORY = memory.data(REMEMBERED * 16, 8);

let model = 0;
let sharpness: f32 = 1;
let slip: f64 = 0;

/** Others are taken to play like network `slot` at this sharpness, but at random with chance `slipChance`. */
export function assumeModel(slot: i32, modelSharpness: f32, slipChance: f64): void {
  model = slot;
  sharpness = modelSharpness;
  slip = slipChance;
  memory.fill(MEMORY, 0, REMEMBERED * 16);
}

/** The chance of the seat's moves if it now holds `hand`, or 0 as soon as that falls below `floor`. */
export function likelihood(seat: i32, hand: u64, floor: f64): f64 {
  const key = hand | (u64(seat + 1) << 56);
  const entry = MEMORY + (i32(mix(key) & (REMEMBERED - 1)) << 4);
  if (load<u64>(entry) === key) return load<f64>(entry, 8);
  const dealt = hand + present().played(seat);
  let chance = 1.0;
  for (let move = movesMade - 1; move >= 0; move--) {
    const position = positionBefore(move);
    if (position.turn !== seat) continue;
    const held = dealt - position.played(seat);
    if (listOptions(position, held) === 1) continue;
    if (chance < floor) return 0;
    softmax(judge(model, position, held), sharpness);
    chance *= (1 - slip) * scoreAt(indexOfOption(moveMade(move))) + slip / options;
  }
  store<u64>(entry, key);
  store<f64>(entry, chance, 8);
  return chance;
}
