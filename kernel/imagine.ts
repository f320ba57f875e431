// Deals of the unseen cards, weighted by the play so far. The reader first places the red tens, and then
// scores how many of each rank each seat holds, given those sides. Every deal fits the cards left, the 3♥,
// the declarations and the fact that the game is not over.

import { count, FACES, one, RED_TEN } from "./cards";
import { below, shuffleBytes, swapBytes, uniform } from "./chance";
import { BELIEFS, describeClues } from "./clues";
import { evaluate, output, READER } from "./network";
import { Position } from "./position";
import { opener, root, seat } from "./root";

const SWAPS_A_CARD = 6;

/** One way for the hidden red tens to lie. */
@unmanaged
class Placing {
  /** How many each seat holds, four bits a seat. */
  tens: u64;
  chance: f64;
  red: i64;
}

const MOST_PLACINGS = 6;
const PLACINGS = memory.data(MOST_PLACINGS * offsetof<Placing>(), 8);
/** For each placing, the odds of each of the reader's outputs. */
const ODDS = memory.data(MOST_PLACINGS * BELIEFS * 4, 4);
const FACE_OF = memory.data(40);
const HOLDER_OF = memory.data(40);
const scratch = changetype<Position>(memory.data(offsetof<Position>(), 8));

export let placings = 0;

export function placingAt(index: i32): Placing {
  return changetype<Placing>(PLACINGS + index * offsetof<Placing>());
}

function belief(face: i32, holder: i32, held: i32): i32 {
  return (face * 3 + ((holder - seat) & 3) - 1) * 4 + held - 1;
}

function room(holder: i32): i32 {
  return holder === seat ? 0 : root.left(holder) - i32(holder === opener) - root.tensKept(holder);
}

function placeTens(position: Position, tens: u64): void {
  position.copy(root);
  for (let holder = 0; holder < 4; holder++) {
    if (holder !== seat) position.setHand(holder, one(RED_TEN) * u64(count(tens, holder) + root.tensKept(holder)));
  }
}

/** Lists the placings with their chances, and reads the other cards for each. */
export function readTable(table: i32): void {
  const hidden = root.tensHidden(seat, root.hand(seat));
  describeClues(root, seat, table, false);
  evaluate(READER);
  let total = 0.0;
  placings = 0;
  for (let tens: u64 = 0; tens <= 0x2000; tens++) {
    if (tens & 0xcccc || count(tens, 0) + count(tens, 1) + count(tens, 2) + count(tens, 3) !== hidden) continue;
    let chance = 1.0;
    for (let holder = 0; holder < 4; holder++) {
      const held = count(tens, holder);
      if (held === 0) continue;
      const ways = held === 1 ? room(holder) : (room(holder) * (room(holder) - 1)) / 2;
      chance *=
        ways && !root.hasDeclared(holder) ? f64(ways) * Math.exp(output(READER, belief(RED_TEN, holder, held))) : 0;
    }
    placeTens(scratch, tens);
    if (chance === 0 || scratch.over()) continue;
    const placing = placingAt(placings++);
    placing.tens = tens;
    placing.chance = chance;
    placing.red = scratch.red();
    total += chance;
  }
  for (let index = 0; index < placings; index++) {
    placingAt(index).chance /= total;
    placeTens(scratch, placingAt(index).tens);
    describeClues(scratch, seat, table, true);
    evaluate(READER);
    for (let row = 0; row < BELIEFS; row++)
      store<f32>(ODDS + ((index * BELIEFS + row) << 2), Mathf.exp(output(READER, row)));
  }
}

/** By how much the odds change if `holder` gains (+1) or loses (-1) a card of this face. */
function change(odds: usize, position: Position, holder: i32, face: i32, by: i32): f32 {
  const held = count(position.hand(holder), face);
  const before: f32 = held ? load<f32>(odds + (belief(face, holder, held) << 2)) : 1;
  const after: f32 = held + by ? load<f32>(odds + (belief(face, holder, held + by) << 2)) : 1;
  return after / before;
}

/** Deals the other cards at random, and then swaps pairs of them by the Metropolis rule. */
function dealRest(position: Position, tens: u64, odds: usize): void {
  const unseen = root.unseen(root.hand(seat)) - u64(opener >= 0);
  let loose = 0;
  for (let face = 0; face < FACES - 1; face++) {
    for (let copy = count(unseen, face); copy > 0; copy--) store<u8>(FACE_OF + loose++, face);
  }
  shuffleBytes(FACE_OF, loose);
  for (let holder = 0, card = 0; holder < 4; holder++) {
    let hand = position.hand(holder) + u64(holder === opener);
    for (let free = room(holder) - count(tens, holder); free > 0; free--) {
      store<u8>(HOLDER_OF + card, holder);
      hand += one(load<u8>(FACE_OF + card++));
    }
    position.setHand(holder, hand);
  }
  for (let swaps = loose * SWAPS_A_CARD; swaps > 0; swaps--) {
    const first = below(loose);
    const second = below(loose);
    const a: i32 = load<u8>(HOLDER_OF + first);
    const b: i32 = load<u8>(HOLDER_OF + second);
    const given: i32 = load<u8>(FACE_OF + first);
    const taken: i32 = load<u8>(FACE_OF + second);
    if (a === b || given === taken) continue;
    const forA = change(odds, position, a, given, -1) * change(odds, position, a, taken, 1);
    const forB = change(odds, position, b, taken, -1) * change(odds, position, b, given, 1);
    if (uniform() >= forA * forB) continue;
    swapBytes(FACE_OF, first, second);
    position.trade(a, b, given, taken);
  }
}

export function imagine(position: Position): void {
  let index = 0;
  for (let rest = uniform(); index < placings - 1 && rest >= placingAt(index).chance; )
    rest -= placingAt(index++).chance;
  placeTens(position, placingAt(index).tens);
  dealRest(position, placingAt(index).tens, ODDS + ((index * BELIEFS) << 2));
}
