// The opponent models that the other seats may follow, and the one that each follows in the determinization in hand.

import { count } from "../game/cards";
import { below } from "../game/rng";
import { take, unread } from "../mailbox";
import { viewer } from "./root";

/** A policy's slot, and its calibration. `Calibration` in src/redten/kernel/models.py explains the fields. */
@unmanaged
export class Model {
  slot: i32;
  sharpness: f32;
  epsilon: f32;
  cutoff: f32;
  floor: f32;
}

const MOST_MODELS = 3;
const MODELS = memory.data(MOST_MODELS * offsetof<Model>(), 4);
export let models = 0;
/** The number of each seat's model, four bits a seat. */
export let assignment = 0;

/** Reads the rest of the request as models. Before any move is seen, all are equally likely. */
export function takeModels(): void {
  for (models = assignment = 0; unread(); models++) {
    if (models === MOST_MODELS) unreachable();
    const model = changetype<Model>(MODELS + models * offsetof<Model>());
    model.slot = take();
    model.sharpness = f32(take()) / 1e6;
    model.epsilon = f32(take()) / 1e6;
    model.cutoff = f32(take()) / 1e6;
    model.floor = f32(take()) / 1e6;
  }
}

export function modelOf(seat: i32): Model {
  return changetype<Model>(MODELS + count(assignment, seat) * offsetof<Model>());
}

export function assign(chosen: i32): void {
  assignment = chosen;
}

export function drawModel(seat: i32): void {
  if (models > 1) assignment += (below(models) - count(assignment, seat)) << (seat << 2);
}

export function drawModels(): void {
  for (let seat = 0; seat < 4; seat++) drawModel(seat);
}

/** Each seat's slot, four bits a seat. The viewer's is POLICY, which is 0. */
export function modelledSeating(): i32 {
  let seating = 0;
  for (let seat = 0; seat < 4; seat++) if (seat !== viewer) seating |= modelOf(seat).slot << (seat << 2);
  return seating;
}
