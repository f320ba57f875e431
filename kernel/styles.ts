// The styles in which the other seats may play, and the one that each has in the deal being imagined.

import { count } from "./cards";
import { below } from "./chance";

/** A network, and how moves follow its chances. `Habits` in src/redten/kernel/search.py explains the other fields. */
@unmanaged
export class Style {
  slot: i32;
  sharpness: f32;
  epsilon: f32;
  cutoff: f32;
  floor: f32;
}

const MOST_STYLES = 3;
const STYLES = memory.data(MOST_STYLES * offsetof<Style>(), 4);
export let styles = 0;
/** The number of each seat's style, four bits a seat. */
export let casting = 0;

function styleAt(index: i32): Style {
  return changetype<Style>(STYLES + index * offsetof<Style>());
}

export function forgetStyles(): void {
  styles = casting = 0;
}

/** One more style, to be filled in. Before any move is seen, all are equally likely. */
export function addStyle(): Style {
  if (styles === MOST_STYLES) unreachable();
  return styleAt(styles++);
}

export function styleNumber(seat: i32): i32 {
  return count(casting, seat);
}

export function styleOf(seat: i32): Style {
  return styleAt(styleNumber(seat));
}

export function cast(chosen: i32): void {
  casting = chosen;
}

export function drawStyle(seat: i32): void {
  if (styles > 1) casting += (below(styles) - styleNumber(seat)) << (seat << 2);
}

export function drawStyles(): void {
  for (let seat = 0; seat < 4; seat++) drawStyle(seat);
}

/** Each seat's network, four bits a seat. The viewer's is Hard's. */
export function slotsAround(viewer: i32): i32 {
  let slots = 0;
  for (let seat = 0; seat < 4; seat++) if (seat !== viewer) slots |= styleOf(seat).slot << (seat << 2);
  return slots;
}
