// The requests that players and the coach make. src/redten/kernel/search.py is their other half.

import { count, FACES, MOST_MOVES } from "./cards";
import { seedChance } from "./chance";
import { imagine, startChains } from "./imagine";
import { assumeModel } from "./likelihood";
import { open, put, take, takeCards, unread, written } from "./mailbox";
import { evaluations, loadWeights, resetEvaluations } from "./network";
import { listOptions, optionAt, options } from "./options";
import { judge, scoreAt, softmax } from "./policy";
import { Position } from "./position";
import { rollout } from "./rollout";
import { hand, longestFuture, movesMade, present, seat, sit, watch } from "./root";

const deal = changetype<Position>(memory.data(offsetof<Position>(), 8));
const TRIED = memory.data(MOST_MOVES * 2, 2);
let file: usize = 0;
let fileRoom = 0;
let model = 0;

/** length → the address at which to write a weights file. */
export function reserve(length: i32): i32 {
  open(length);
  const bytes = take();
  if (bytes > fileRoom) {
    file = heap.alloc(bytes);
    fileRoom = bytes;
  }
  put(i32(file));
  return written;
}

/** length, first slot → 1 if the file was loaded. */
export function install(length: i32): i32 {
  open(length);
  put(i32(loadWeights(file, take(), take())));
  return written;
}

/** seat, hand, first seat, whether it still holds the 3♥, moves… → nothing. Work is counted from here. */
export function look(length: i32): i32 {
  open(length);
  sit(take(), takeCards(), take(), take() !== 0);
  while (unread()) watch(take());
  resetEvaluations();
  return written;
}

/** slot → each legal move, and its chance in millionths. */
export function policy(length: i32): i32 {
  open(length);
  listOptions(present(), hand);
  softmax(judge(take(), present(), hand), 1);
  for (let index = 0; index < options; index++) {
    put(optionAt(index));
    put(i32(scoreAt(index) * 1e6));
  }
  return written;
}

/** seed, the others' slot, their sharpness and slip in thousandths, a work limit → the work so far. */
export function suppose(length: i32): i32 {
  open(length);
  seedChance(take());
  model = take();
  assumeModel(model, f32(take()) / 1000, f64(take()) / 1000);
  startChains(take());
  put(evaluations);
  return written;
}

/** deals, steps, a work limit, moves… → for each deal its red seats and each move's points; then the work. */
export function explore(length: i32): i32 {
  open(length);
  const deals = take();
  const steps = take();
  const workLimit = take();
  const moves = unread();
  for (let index = 0; index < moves; index++) store<i16>(TRIED + (index << 1), take());
  const costliestDeal = steps * movesMade + moves * longestFuture();
  for (let done = 0; done < deals && evaluations + costliestDeal <= workLimit; done++) {
    imagine(deal, steps);
    put(deal.red());
    for (let index = 0; index < moves; index++) put(rollout(deal, seat, load<i16>(TRIED + (index << 1)), model));
  }
  put(evaluations);
  return written;
}

/** steps → the four hands of the next imagined deal, so that they can be checked. */
export function reveal(length: i32): i32 {
  open(length);
  imagine(deal, take());
  for (let place = 0; place < 4 * FACES; place++) put(count(deal.hand(place / FACES), place % FACES));
  return written;
}
