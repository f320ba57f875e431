// The legal moves of the seat on turn, each with traits that the network scores alongside the move itself.

import {
  atLeast,
  BELOW_TWO,
  BOMB3,
  byRank,
  cardsOf,
  count,
  kindOf,
  legalMoves,
  lengthOf,
  lowOf,
  MOST_MOVES,
  PAIR,
  PASS,
  RED_TEN,
  runStarts,
  sizeOf,
  turnsNeeded,
  widthOf,
} from "./cards";
import { Position } from "./position";

// The first bit of each trait.
export const SAVES_TURN = 0; // then: saves none, costs one, costs more
const TURNS_AFTER = 4; // none, one, two
const KIND = 7; // six kinds
const IS_PLAY = 13;
const GOES_OUT = 14;
const LEAVES_ONE_RANK = 15;
const BREAKS_BOMB = 16;
const BREAKS_PAIR = 17;
const TOP_OF_KIND = 18;
const UNBEATABLE = 19;
const REVEALS = 20;
const CHEAPEST_CLEAN = 21;
const CAN_RETAKE = 22;
const FITS_SEAT = 23; // the size of each other seat's hand
export const TRAITS = 26;

const MOVE_LIST = memory.data(MOST_MOVES);
const TRAIT_LIST = memory.data(MOST_MOVES * 4, 4);
export let options = 0;

export function optionAt(index: i32): i32 {
  return load<u8>(MOVE_LIST + index);
}

export function traitsAt(index: i32): u32 {
  return load<u32>(TRAIT_LIST + (index << 2));
}

/** Where a move stands among the options, or -1. */
export function indexOfOption(move: i32): i32 {
  let index = options - 1;
  while (index >= 0 && optionAt(index) !== move) index--;
  return index;
}

export function listOptions(position: Position, hand: u64): i32 {
  options = legalMoves(hand, position.top, MOVE_LIST);
  return options;
}

/** Whether `ranks` hold a higher play of the same kind and length. */
function outranks(ranks: u64, move: i32): bool {
  const held = atLeast(ranks, widthOf(move));
  const starts = lengthOf(move) > 1 ? runStarts(held & BELOW_TWO, lengthOf(move)) : held;
  return starts >> u64((lowOf(move) + 1) << 2) !== 0;
}

function bit(on: bool, place: i32): u32 {
  return u32(on) << place;
}

export function describeOptions(position: Position, hand: u64): void {
  const me = position.turn;
  const ranks = byRank(hand);
  const turns = turnsNeeded(ranks);
  const unseen = byRank(position.unseen(hand));
  const longest = max(position.left((me + 1) & 3), max(position.left((me + 2) & 3), position.left((me + 3) & 3)));
  let cleanKinds = 0;
  for (let index = 0; index < options; index++) {
    const move = optionAt(index);
    let traits: u32 = 0;
    if (move !== PASS) {
      const kind = kindOf(move);
      const size = sizeOf(move);
      const taken = byRank(cardsOf(move));
      const rest = ranks - taken;
      const turnsAfter = turnsNeeded(rest);
      const split = atLeast(taken, 1) & atLeast(rest, 1);
      const top = longest < size || !outranks(unseen, move);
      const bomb = kind < BOMB3 ? 3 : widthOf(move) + 1;
      traits = bit(true, IS_PLAY) | bit(true, KIND + kind) | bit(rest === 0, GOES_OUT);
      traits |= bit(true, SAVES_TURN + max(0, min(3, turnsAfter - turns + 1)));
      traits |= bit(turnsAfter < 3, TURNS_AFTER + turnsAfter) | bit(popcnt(atLeast(rest, 1)) === 1, LEAVES_ONE_RANK);
      traits |=
        bit((split & atLeast(ranks, 3)) !== 0, BREAKS_BOMB) | bit((split & ~atLeast(ranks, 3)) !== 0, BREAKS_PAIR);
      traits |= bit(top, TOP_OF_KIND) | bit(top && (longest < bomb || atLeast(unseen, bomb) === 0), UNBEATABLE);
      traits |= bit(count(cardsOf(move), RED_TEN) > 0 && position.tensShown(me) === 0, REVEALS);
      traits |= bit(kind <= PAIR && outranks(rest, move), CAN_RETAKE);
      if (turnsAfter < turns && !((cleanKinds >> kind) & 1)) {
        traits |= bit(true, CHEAPEST_CLEAN);
        cleanKinds |= 1 << kind;
      }
      for (let step = 1; step < 4; step++) traits |= bit(position.left((me + step) & 3) === size, FITS_SEAT + step - 1);
    }
    store<u32>(TRAIT_LIST + (index << 2), traits);
  }
}
