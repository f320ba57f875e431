// The networks' binary inputs, as a list of those that are on. Seats count from the viewer.
// The policy's inputs come from the viewer's own cards and the public play alone. The rest show the other hands, and
// only the critic reads them: in training, and in determinizations.
// Moving or changing an input, here or in the other features, needs a new LAYOUT in src/redten/kernel/models.py.

import { atLeast, byRank, count, RED_TEN } from "../game/cards";
import { losers, turnsNeeded } from "../game/hand";
import { listPlacings, MOST_PLACINGS, Placing, placingAt } from "../game/placings";
import { Position } from "../game/position";
import { canPlay, hasRule, legalMoves, MOST_MOVES } from "../game/rules";
import { HOUSE_RULES, Kind, kindOf, lengthOf, lowOf, Move, Phase, Rank } from "../generated/rules";
import { ACTION_FEATURES, actionAt, actions, encodeActions, featuresAt, SAVES_TURN } from "./actions";

// Where each section of the inputs ends.
export const HISTORY_INPUTS = 208; // the critic does without these
const VIEW_INPUTS = 457; // a summary of the legal moves comes next
export const POLICY_INPUTS = 512;
export const ALL_INPUTS = 728;
/** The house rules whose inputs lie among the others. Each later rule takes a spare input. */
const FIRST_HOUSE_RULES = 5;

export const ACTIVE = memory.data(2048, 2);
export let active = 0;
let next = 0;

export function flag(on: bool): void {
  store<u16>(ACTIVE + (active << 1), next++);
  active += i32(on);
}

/** One of `size` inputs, or none if `value` is out of their range. */
export function oneHot(value: i32, size: i32): void {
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
const PLACINGS = memory.data(MOST_PLACINGS * offsetof<Placing>(), 8);

/** Grades each seat from 0, surely an opponent, to 5, surely a partner, by counting the ways the tens can lie. */
function gradePartners(position: Position, me: i32, hand: u64): void {
  let total = 0;
  let together: u64 = 0;
  for (let index = listPlacings(position, me, hand, position.cardsLeft, PLACINGS) - 1; index >= 0; index--) {
    const placing = placingAt(PLACINGS, index);
    const mine = (placing.red >> me) & 1 ? placing.red : ~placing.red;
    for (let seat = 0; seat < 4; seat++) together += u64(((mine >> seat) & 1) * placing.ways) << u64(seat << 4);
    total += placing.ways;
  }
  for (let seat = 0; seat < 4; seat++) {
    const ways = i32(together >> u64(seat << 4)) & 0xffff;
    const grade = 1 + i32(ways * 10 > total * 3) + i32(ways * 20 > total * 9) + i32(ways * 10 > total * 6);
    store<u8>(PARTNER + seat, ways === 0 ? 0 : ways === total ? 5 : grade);
  }
}

function encodeHistory(position: Position, me: i32, hand: u64): void {
  const unseen = byRank(position.unseen(hand));
  for (let least = 1; least <= 3; least++)
    ranksOn(atLeast(unseen, least) & ~atLeast(unseen, least === 3 ? 5 : least + 1), 13);
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const played = byRank(position.played(seat));
    ranksOn(atLeast(played, 1), 13);
    ranksOn(atLeast(played, 2) >> 28, 6);
    oneHot(count(position.lowestSinglePassed, seat) >> 1, 6);
    oneHot(count(position.lowestPairPassed, seat) / 3, 4);
    oneHot(count(position.lastLead, seat), 5);
  }
  for (let actor = 0; actor < 4; actor++) {
    for (let step = 1; step < 4; step++) {
      const pair = ((me + actor) & 3) * 4 + ((me + actor + step) & 3);
      oneHot(min(count(position.beat, pair), 2) - 1, 2);
      oneHot(min(count(position.letStand, pair), 2) - 1, 2);
      flag(count(position.beatHard, pair) > 0);
    }
  }
}

function encodeChallenge(position: Position, me: i32): void {
  const challenger = position.challenger;
  flag(position.phase === Phase.CHALLENGING);
  oneHot(challenger < 0 ? -1 : (challenger - me) & 3, 4);
  flag(challenger >= 0 && position.owesBomb(challenger));
}

function encodeHand(rules: i32, hand: u64): void {
  const ranks = byRank(hand);
  for (let least = 1; least <= 4; least++) ranksOn(atLeast(ranks, least), 13);
  oneHot(min(turnsNeeded(rules, hand), 8), 9);
}

function encodeTable(position: Position, me: i32, hand: u64): void {
  oneHot(count(hand, RED_TEN) - 1, 2);
  oneHot(count(hand, RED_TEN) + position.tensShown(me), 3);
  oneHot(count(position.unseen(hand), RED_TEN), 3);
  oneHot(popcnt(position.out) - 1, 2);
  for (let step = 0; step < 4; step++) {
    const seat = (me + step) & 3;
    const left = position.left(seat);
    oneHot(min(left, 11), 12);
    oneHot(position.tensShown(seat) - 1, 2);
    if (step === 0) continue;
    const grade = load<u8>(PARTNER + seat);
    oneHot(grade, 6);
    oneHot(left < 1 || left > 5 ? -1 : min(left - 1, 2) * 2 + i32(grade > 3), 6);
  }
  const top = position.top;
  const following = top !== Move.PASS;
  oneHot(kindOf(top), 7);
  ranksOn(following ? u64(0x111111111111) >> u64((12 - min(lowOf(top), Rank.TWO)) << 2) : 0, 12);
  oneHot(following ? ((position.owner - me) & 3) - 1 : -1, 3);
  oneHot(following ? load<u8>(PARTNER + position.owner) : -1, 6);
  oneHot(following ? position.left(position.owner) : -1, 6);
  flag(lengthOf(top) > 5);
}

function encodeRules(position: Position, me: i32, hand: u64): void {
  const rules = position.rules;
  for (let rule = 0; rule < FIRST_HOUSE_RULES; rule++) flag(hasRule(rules, rule));
  oneHot(position.waiting - 1, 4);
  for (let step = 0; step < 4; step++) {
    flag(position.hasExposed((me + step) & 3));
    if (step) oneHot(position.tensKept((me + step) & 3) - 1, 2);
  }
  oneHot(position.out ? (position.firstOut - me) & 3 : -1, 4);
  oneHot(position.out ? load<u8>(PARTNER + position.firstOut) : -1, 6);
  flag(lowOf(position.top) > Rank.TWO);
  oneHot(canPlay(rules, hand, Move.TOP_TEN) ? count(hand, RED_TEN) - 1 : -1, 2);
  flag(canPlay(rules, hand, Move.TENS_BOMB));
  flag(canPlay(rules, position.unseen(hand), Move.TOP_TEN));
  flag(canPlay(rules, position.unseen(hand), Move.TENS_BOMB));
  // Four inputs end this section, for the flags of later rules.
  if (HOUSE_RULES > FIRST_HOUSE_RULES + 4) ERROR("there is no spare input left for another house rule");
  for (let rule = FIRST_HOUSE_RULES; rule < HOUSE_RULES; rule++) flag(hasRule(rules, rule));
}

function encodeControl(position: Position, hand: u64): void {
  const unseen = byRank(position.unseen(hand));
  const losing = i32(popcnt(losers(position.rules, hand, unseen)));
  oneHot(min(losing, 5), 6);
  oneHot(min(i32(popcnt(atLeast(byRank(hand), 1))) - losing, 4), 5);
  flag(atLeast(unseen, 4) !== 0);
}

function encodeChoice(): void {
  let features: u32 = 0;
  let clean: u64 = 0;
  for (let index = 0; index < actions; index++) {
    const move = actionAt(index);
    features |= featuresAt(index);
    if (kindOf(move) <= Kind.PAIR && (featuresAt(index) >> SAVES_TURN) & 1)
      clean |= u64(1) << u64(lowOf(move) * 4 + kindOf(move));
  }
  for (let feature = 0; feature < ACTION_FEATURES; feature++) flag(((features >> feature) & 1) !== 0);
  ranksOn(clean & 0x111111111111, 12);
  ranksOn(clean & 0x222222222222, 12);
}

/** Begins a list of inputs with a seat's own hand and the public play. No other hand is read. */
export function encodeView(position: Position, me: i32, hand: u64): void {
  active = next = 0;
  gradePartners(position, me, hand);
  encodeHistory(position, me, hand);
  encodeChallenge(position, me);
  // One spare input comes here, for whatever else a later rule makes public. It must be off without that rule.
  skipTo(HISTORY_INPUTS);
  encodeHand(position.rules, hand);
  encodeTable(position, me, hand);
  encodeControl(position, hand);
  encodeRules(position, me, hand);
  skipTo(VIEW_INPUTS);
}

/** Finds the features of the mover's actions, which must have been listed, and lists the policy's inputs. */
export function encodeDecision(position: Position, hand: u64): void {
  encodeActions(position, hand);
  encodeView(position, position.turn, hand);
  encodeChoice();
  skipTo(POLICY_INPUTS);
}

/** Writes the listed inputs as a row of bytes. */
export function writeInputs(row: usize, width: i32): void {
  memory.fill(row, 0, width);
  for (let entry = 0; entry < active; entry++) store<u8>(row + load<u16>(ACTIVE + (entry << 1)), 1);
}

const REPLIES = memory.data(MOST_MOVES);

/** Adds the critic's inputs to those of the view. */
export function encodeHiddenHands(position: Position): void {
  const me = position.turn;
  const red = position.red();
  flag(popcnt(red) === 1);
  flag(position.top !== Move.PASS && ((red >> me) & 1) === ((red >> position.owner) & 1));
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    encodeHand(position.rules, position.hand(seat));
    oneHot(((red >> me) & 1) ^ ((red >> seat) & 1), 2);
    flag(red === 1 << seat);
    const canAnswer =
      position.top !== Move.PASS && legalMoves(position.rules, position.hand(seat), position.top, REPLIES) > 1;
    oneHot(canAnswer ? i32(kindOf(load<u8>(REPLIES + 1)) >= Kind.BOMB3) : -1, 2);
  }
  for (let step = 1; step < 4; step++) oneHot(count(position.hand((me + step) & 3), RED_TEN) - 1, 2);
  oneHot(position.out ? ((red >> me) ^ (red >> position.firstOut)) & 1 : -1, 2);
  encodeChallenge(position, me); // again, since the critic does without the history
  skipTo(ALL_INPUTS);
}

/** Leaves only the critic's inputs in the list, numbered from its first. */
export function dropHistory(): void {
  let kept = 0;
  for (let entry = 0; entry < active; entry++) {
    const input = i32(load<u16>(ACTIVE + (entry << 1))) - HISTORY_INPUTS;
    store<u16>(ACTIVE + (kept << 1), input);
    kept += i32(input >= 0);
  }
  active = kept;
}
