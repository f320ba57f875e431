// The network's binary inputs, as a list of those that are on. Seats count from the mover.
// Inputs below SEEN come from the mover's own cards and the public play alone. The rest show the other
// hands, and only the critic reads them: in training, and in imagined deals.

import { atLeast, BOMB3, byRank, count, kindOf, lengthOf, lowOf, MOST_MOVES, PAIR, PASS, RED_TEN, TWO } from "./cards";
import { HOUSE_RULES, TENS_BOMB, TOP_TEN } from "./generated/rules";
import { describeOptions, losers, optionAt, options, SAVES_TURN, TRAITS, traitsAt } from "./options";
import { Position } from "./position";
import { canPlay, legalMoves, turnsNeeded } from "./rules";

export const PRESENT = 208; // the inputs below this describe the past, which the critic does without
const PUBLIC = 457; // the spare inputs below this are for further house rules
export const SEEN = 512;
export const INPUTS = 720;

export const ACTIVE = memory.data(2048, 2);
export let active = 0;
let next = 0;

export function flag(on: bool): void {
  store<u16>(ACTIVE + (active << 1), next++);
  active += i32(on);
}

/** One of `size` inputs, or none if `value` is out of their range. */
export function oneOf(value: i32, size: i32): void {
  store<u16>(ACTIVE + (active << 1), next + value);
  active += i32(u32(value) < u32(size));
  next += size;
}

/** An input for each of `size` ranks, on where `marks` has its bit. */
function ranksOn(marks: u64, size: i32): void {
  for (let bits = marks; bits; bits &= bits - 1) store<u16>(ACTIVE + (active++ << 1), next + (i32(ctz(bits)) >> 2));
  next += size;
}

export function skipTo(section: i32): void {
  if (next > section) unreachable();
  next = section;
}

const PARTNER = memory.data(4);

/** Grades each seat from 0, surely an opponent, to 5, surely a partner, by counting the ways the tens can lie. */
function gradePartners(position: Position, me: i32, hand: u64): void {
  const hidden = position.tensHidden(me, hand);
  let known = i32(count(hand, RED_TEN) > 0) << me;
  for (let seat = 0; seat < 4; seat++) known |= i32(position.tensShown(seat) > 0) << seat;
  let total = 0;
  let together: u64 = 0;
  for (let first = 1; first < (hidden > 0 ? 4 : 2); first++) {
    for (let second = 1; second < (hidden > 1 ? 4 : 2); second++) {
      const a = (me + first) & 3;
      const b = (me + second) & 3;
      const red = known | (i32(hidden > 0) << a) | (i32(hidden > 1) << b);
      const ways = (hidden > 0 ? position.left(a) : 1) * (hidden > 1 ? position.left(b) - i32(a === b) : 1);
      if (ways <= 0 || (hidden > 0 && position.hasDeclared(a)) || position.overWith(red)) continue;
      total += ways;
      const mine = (red >> me) & 1 ? red : ~red;
      for (let seat = 0; seat < 4; seat++) together += u64(((mine >> seat) & 1) * ways) << u64(seat << 4);
    }
  }
  for (let seat = 0; seat < 4; seat++) {
    const ways = i32(together >> u64(seat << 4)) & 0xffff;
    const grade = 1 + i32(ways * 10 > total * 3) + i32(ways * 20 > total * 9) + i32(ways * 10 > total * 6);
    store<u8>(PARTNER + seat, ways === 0 ? 0 : ways === total ? 5 : grade);
  }
}

function describePast(position: Position, me: i32, hand: u64): void {
  const unseen = byRank(position.unseen(hand));
  for (let least = 1; least <= 3; least++)
    ranksOn(atLeast(unseen, least) & ~atLeast(unseen, least === 3 ? 5 : least + 1), 13);
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const played = byRank(position.played(seat));
    ranksOn(atLeast(played, 1), 13);
    ranksOn(atLeast(played, 2) >> 28, 6);
    oneOf(count(position.lowestSinglePassed, seat) >> 1, 6);
    oneOf(count(position.lowestPairPassed, seat) / 3, 4);
    oneOf(count(position.lastLead, seat), 5);
  }
  for (let actor = 0; actor < 4; actor++) {
    for (let step = 1; step < 4; step++) {
      const pair = ((me + actor) & 3) * 4 + ((me + actor + step) & 3);
      oneOf(min(count(position.beat, pair), 2) - 1, 2);
      oneOf(min(count(position.letStand, pair), 2) - 1, 2);
      flag(count(position.beatHard, pair) > 0);
    }
  }
}

function describeHand(rules: i32, hand: u64): void {
  const ranks = byRank(hand);
  for (let least = 1; least <= 4; least++) ranksOn(atLeast(ranks, least), 13);
  oneOf(min(turnsNeeded(rules, hand), 8), 9);
}

function describeTable(position: Position, me: i32, hand: u64): void {
  oneOf(count(hand, RED_TEN) - 1, 2);
  oneOf(count(hand, RED_TEN) + position.tensShown(me), 3);
  oneOf(count(position.unseen(hand), RED_TEN), 3);
  oneOf(popcnt(position.out) - 1, 2);
  for (let step = 0; step < 4; step++) {
    const seat = (me + step) & 3;
    const left = position.left(seat);
    oneOf(min(left, 11), 12);
    oneOf(position.tensShown(seat) - 1, 2);
    if (step === 0) continue;
    const grade = load<u8>(PARTNER + seat);
    oneOf(grade, 6);
    oneOf(left < 1 || left > 5 ? -1 : min(left - 1, 2) * 2 + i32(grade > 3), 6);
  }
  const top = position.top;
  const following = top !== PASS;
  oneOf(kindOf(top), 7);
  ranksOn(following ? u64(0x111111111111) >> u64((12 - min(lowOf(top), TWO)) << 2) : 0, 12);
  oneOf(following ? ((position.owner - me) & 3) - 1 : -1, 3);
  oneOf(following ? load<u8>(PARTNER + position.owner) : -1, 6);
  oneOf(following ? position.left(position.owner) : -1, 6);
  flag(lengthOf(top) > 5);
}

function describeRules(position: Position, me: i32, hand: u64): void {
  const rules = position.rules;
  for (let rule = 0; rule < HOUSE_RULES; rule++) flag(((rules >> rule) & 1) !== 0);
  oneOf(position.toSpeak - 1, 4);
  for (let step = 0; step < 4; step++) {
    flag(position.hasDeclared((me + step) & 3));
    if (step) oneOf(position.tensKept((me + step) & 3) - 1, 2);
  }
  oneOf(position.out ? (position.firstOut - me) & 3 : -1, 4);
  oneOf(position.out ? load<u8>(PARTNER + position.firstOut) : -1, 6);
  flag(lowOf(position.top) > TWO);
  oneOf(canPlay(rules, hand, TOP_TEN) ? count(hand, RED_TEN) - 1 : -1, 2);
  flag(canPlay(rules, hand, TENS_BOMB));
  flag(canPlay(rules, position.unseen(hand), TOP_TEN));
  flag(canPlay(rules, position.unseen(hand), TENS_BOMB));
}

function describeControl(position: Position, hand: u64): void {
  const unseen = byRank(position.unseen(hand));
  const losing = i32(popcnt(losers(position.rules, hand, unseen)));
  oneOf(min(losing, 5), 6);
  oneOf(min(i32(popcnt(atLeast(byRank(hand), 1))) - losing, 4), 5);
  flag(atLeast(unseen, 4) !== 0);
}

function describeChoice(): void {
  let traits: u32 = 0;
  let clean: u64 = 0;
  for (let index = 0; index < options; index++) {
    const move = optionAt(index);
    traits |= traitsAt(index);
    if (kindOf(move) <= PAIR && (traitsAt(index) >> SAVES_TURN) & 1)
      clean |= u64(1) << u64(lowOf(move) * 4 + kindOf(move));
  }
  for (let trait = 0; trait < TRAITS; trait++) flag(((traits >> trait) & 1) !== 0);
  ranksOn(clean & 0x111111111111, 12);
  ranksOn(clean & 0x222222222222, 12);
}

/** Begins a list of inputs with a seat's own hand and the public play. No other hand is read. */
export function describePublic(position: Position, me: i32, hand: u64): void {
  active = next = 0;
  gradePartners(position, me, hand);
  describePast(position, me, hand);
  skipTo(PRESENT);
  describeHand(position.rules, hand);
  describeTable(position, me, hand);
  describeControl(position, hand);
  describeRules(position, me, hand);
  skipTo(PUBLIC);
}

/** Describes the mover's options, which must have been listed, and lists the policy's inputs. */
export function describeDecision(position: Position, hand: u64): void {
  describeOptions(position, hand);
  describePublic(position, position.turn, hand);
  describeChoice();
  skipTo(SEEN);
}

/** Writes the listed inputs as a row of bytes. */
export function writeInputs(row: usize, width: i32): void {
  memory.fill(row, 0, width);
  for (let entry = 0; entry < active; entry++) store<u8>(row + load<u16>(ACTIVE + (entry << 1)), 1);
}

const ANSWERS = memory.data(MOST_MOVES);

/** Adds the critic's inputs to those of the view. */
export function describeSecrets(position: Position): void {
  const me = position.turn;
  const red = position.red();
  flag(popcnt(red) === 1);
  flag(position.top !== PASS && ((red >> me) & 1) === ((red >> position.owner) & 1));
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    describeHand(position.rules, position.hand(seat));
    oneOf(((red >> me) & 1) ^ ((red >> seat) & 1), 2);
    flag(red === 1 << seat);
    const canAnswer =
      position.top !== PASS && legalMoves(position.rules, position.hand(seat), position.top, ANSWERS) > 1;
    oneOf(canAnswer ? i32(kindOf(load<u8>(ANSWERS + 1)) >= BOMB3) : -1, 2);
  }
  for (let step = 1; step < 4; step++) oneOf(count(position.hand((me + step) & 3), RED_TEN) - 1, 2);
  oneOf(position.out ? ((red >> me) ^ (red >> position.firstOut)) & 1 : -1, 2);
  skipTo(INPUTS);
}

/** Leaves only the critic's inputs in the list, numbered from its first. */
export function dropPast(): void {
  let kept = 0;
  for (let entry = 0; entry < active; entry++) {
    const input = i32(load<u16>(ACTIVE + (entry << 1))) - PRESENT;
    store<u16>(ACTIVE + (kept << 1), input);
    kept += i32(input >= 0);
  }
  active = kept;
}
