// The ways in which the red tens that a seat cannot see may lie, by counting cards alone.

import { count, one, RED_TEN } from "./cards";
import { Position } from "./position";

@unmanaged
export class Placing {
  /** How many of the hidden red tens each seat holds, four bits a seat. */
  tens: u64;
  red: i32;
  /** The number of ways to choose their places among those seats' unknown cards. */
  ways: i32;
}

export const MOST_PLACINGS = 6;

export function placingAt(list: usize, index: i32): Placing {
  return changetype<Placing>(list + index * offsetof<Placing>());
}

/**
 * Lists the placings under which the game goes on, for seat `me` holding `hand`, and returns how many there are.
 * `unknown` has each other seat's number of unknown cards, four bits a seat. No other hand is read.
 */
export function listPlacings(position: Position, me: i32, hand: u64, unknown: u64, list: usize): i32 {
  let hidden = count(position.unseen(hand), RED_TEN);
  let known = i32(count(hand, RED_TEN) > 0) << me;
  let room = unknown & ~(one(me) * 15);
  for (let seat = 0; seat < 4; seat++) {
    known |= i32(position.tensShown(seat) > 0) << seat;
    if (seat === me || !((position.cleared >> seat) & 1)) continue;
    hidden -= position.tensKept(seat);
    room &= ~(one(seat) * 15);
  }
  let found = 0;
  for (let a = 0; a < (hidden > 0 ? 4 : 1); a++) {
    for (let b = 0; b <= (hidden > 1 ? a : 0); b++) {
      const forA = hidden > 0 ? count(room, a) : 1;
      const ways = hidden < 2 ? forA : a === b ? (forA * (forA - 1)) >> 1 : forA * count(room, b);
      const red = known | (i32(hidden > 0) << a) | (i32(hidden > 1) << b);
      if (ways === 0 || position.overWith(red)) continue;
      const placing = placingAt(list, found++);
      placing.tens = one(a) * u64(hidden > 0) + one(b) * u64(hidden > 1);
      placing.red = red;
      placing.ways = ways;
    }
  }
  return found;
}
