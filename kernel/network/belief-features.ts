// The inputs of the belief network, which says where the unseen cards lie: what a seat has seen, in more detail than
// the policy takes, and whom it plays with.

import { count, FACES, RED_TEN } from "../game/cards";
import { Position } from "../game/position";
import { Group, Kind, kindOf, lowOf, Move, Phase } from "../generated/rules";
import { encodeView } from "./features";
import { append, appendFrom, appendOneHot, startOf } from "./inputs";

export const BELIEF_INPUTS = 752;
/** For each face, each other seat and each count from 1 to 4, a score for that seat holding that many. */
export const BELIEF_OUTPUTS = FACES * 3 * 4;
/** The others all play as the policy in one of the first three slots does, or else they are mixed. */
const KINDS_OF_OPPONENTS = 4;

// For each seat, a set of ranks of each of these kinds. The first three are kept for singles and for pairs.
const PLAYED = 0;
const PASSED_ON = 2;
const SKIPPED = 4;
const LED = 6;
const KINDS = 7;
const NOTES = memory.data(4 * KINDS * 2, 2);
const PASSED_ON_RED = memory.data(4);
const BEAT_RED = memory.data(4);

export function forgetMoves(): void {
  memory.fill(NOTES, 0, 4 * KINDS * 2);
  store<u32>(PASSED_ON_RED, 0);
  store<u32>(BEAT_RED, 0);
}

function note(seat: i32, kind: i32, ranks: i32): void {
  const at = NOTES + ((seat * KINDS + kind) << 1);
  store<u16>(at, load<u16>(at) | ranks);
}

/** Notes the move that is about to be made. */
export function noteMove(position: Position, move: i32): void {
  if (position.phase !== Phase.PLAYING) return;
  const seat = position.turn;
  const top = position.top;
  if (top !== Move.PASS && position.tensShown(position.owner) > 0 && kindOf(top) < Kind.BOMB3) {
    const tally = (move === Move.PASS ? PASSED_ON_RED : BEAT_RED) + seat;
    store<u8>(tally, load<u8>(tally) + 1);
  }
  if (kindOf(move) <= Kind.PAIR) {
    const least = top === Move.PASS ? 0 : lowOf(top) + 1;
    note(seat, PLAYED + kindOf(move), 1 << lowOf(move));
    note(seat, SKIPPED + kindOf(move), (1 << lowOf(move)) - (1 << least));
    if (top === Move.PASS) note(seat, LED, 1 << lowOf(move));
  } else if (kindOf(top) <= Kind.PAIR) {
    note(seat, PASSED_ON + kindOf(top), 1 << lowOf(top));
  }
}

/** With `tensPlaced`, the red tens in the position's hands are shown too, so that the other cards can depend on them. */
export function encodeForBeliefs(position: Position, me: i32, opponents: i32, tensPlaced: bool): void {
  encodeView(position, me, position.hand(me));
  appendFrom(startOf(Group.CHOICE));
  appendOneHot(KINDS_OF_OPPONENTS, opponents);
  appendOneHot(4, (position.turn - me) & 3);
  append(1, u64(tensPlaced));
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const red = position.red();
    appendOneHot(3, tensPlaced ? count(position.hand(seat), RED_TEN) : -1);
    appendOneHot(2, tensPlaced ? ((red >> me) ^ (red >> seat)) & 1 : -1);
    appendOneHot(2, min<i32>(load<u8>(PASSED_ON_RED + seat), 2) - 1);
    appendOneHot(2, min<i32>(load<u8>(BEAT_RED + seat), 2) - 1);
    for (let kind = 0; kind < KINDS; kind++) append(12, load<u16>(NOTES + ((seat * KINDS + kind) << 1)) & 0xfff);
  }
}
