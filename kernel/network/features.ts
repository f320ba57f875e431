// What the networks are shown. Seats count from the viewer.
// The policy's inputs come from the viewer's own cards and the public play alone. The rest show the other hands, and
// only the critic reads them: in training, and in determinizations.
// Moving or changing an input, here or in the other features, needs a new LAYOUT in src/redten/kernel/models.py.

import { atLeast, BELOW_TWO, byRank, count, RED_TEN } from "../game/cards";
import { losers, turnsNeeded } from "../game/hand";
import { listPlacings, MOST_PLACINGS, Placing, placingAt } from "../game/placings";
import { Position } from "../game/position";
import { canPlay, legalMoves, MOST_MOVES } from "../game/rules";
import { Field, Group, Kind, kindOf, lengthOf, lowOf, Move, Phase, POLICY_INPUTS, Rank } from "../generated/rules";
import { actionAt, actions, encodeActions, featuresAt } from "./actions";
import {
  append,
  appendFrom,
  appendOneHot,
  clearInputs,
  flag,
  oneHot,
  put,
  ranks,
  sizeOfInputs,
  startOf,
} from "./inputs";

export const ALL_INPUTS = 728;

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

function encodeHistory(position: Position, me: i32, unseen: u64): void {
  const often = atLeast(unseen, 3);
  const several = atLeast(unseen, 2);
  put(
    Group.UNSEEN,
    ranks(Field.UNSEEN_ONCE, atLeast(unseen, 1) ^ several) |
      ranks(Field.UNSEEN_TWICE, several ^ often) |
      ranks(Field.UNSEEN_OFTEN, often),
  );
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const played = byRank(position.played(seat));
    const past =
      ranks(Field.PLAYED, atLeast(played, 1)) |
      ranks(Field.PLAYED_TWICE, atLeast(played, 2) >> u64(Rank.TEN << 2)) |
      oneHot(Field.SINGLE_PASSED, count(position.lowestSinglePassed, seat) >> 1) |
      oneHot(Field.PAIR_PASSED, count(position.lowestPairPassed, seat) / 3) |
      oneHot(Field.LAST_LEAD, count(position.lastLead, seat));
    put(Group.PAST, past, step - 1);
  }
  const tallies =
    (onceOrMore(position.beat) << startOf(Field.BEAT)) | (onceOrMore(position.letStand) << startOf(Field.LET_STAND));
  let answers: u64 = 0;
  for (let actor = 3; actor >= 0; actor--) {
    for (let step = 3; step > 0; step--) {
      const pair = ((me + actor) & 3) * 4 + ((me + actor + step) & 3);
      const hard = flag(Field.BEAT_HARD, count(position.beatHard, pair) > 0);
      answers = (answers << sizeOfInputs(Group.ANSWERS)) | count(tallies, pair) | hard;
    }
  }
  put(Group.ANSWERS, answers);
}

/** In place of each of sixteen tallies, 1 for once and 2 for more. */
function onceOrMore(tallies: u64): u64 {
  const more = ((tallies >> 1) | (tallies >> 2) | (tallies >> 3)) & 0x1111111111111111;
  return (tallies & 0x1111111111111111 & ~more) | (more << 1);
}

function challengeInputs(position: Position, me: i32): u64 {
  const challenger = position.challenger;
  if (challenger < 0) return flag(Field.CHALLENGING, position.phase === Phase.CHALLENGING);
  return oneHot(Field.CHALLENGER, (challenger - me) & 3) | flag(Field.OWES_BOMB, position.owesBomb(challenger));
}

function handInputs(hand: u64, turns: i32): u64 {
  const held = byRank(hand);
  return (
    ranks(Field.HELD_1, atLeast(held, 1)) |
    ranks(Field.HELD_2, atLeast(held, 2)) |
    ranks(Field.HELD_3, atLeast(held, 3)) |
    ranks(Field.HELD_4, atLeast(held, 4)) |
    oneHot(Field.TURNS, min(turns, 8))
  );
}

function encodeSeats(position: Position, me: i32, hand: u64, unseen: u64): void {
  const own =
    oneHot(Field.TENS_HELD, count(hand, RED_TEN) - 1) |
    oneHot(Field.TENS_HAD, count(hand, RED_TEN) + position.tensShown(me)) |
    oneHot(Field.TENS_UNSEEN, count(unseen, RED_TEN)) |
    oneHot(Field.OUT, popcnt(position.out) - 1) |
    oneHot(Field.OWN_LEFT, min(position.left(me), 11)) |
    oneHot(Field.OWN_SHOWN, position.tensShown(me) - 1);
  put(Group.OWN, own);
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const left = position.left(seat);
    const grade: i32 = load<u8>(PARTNER + seat);
    const other =
      oneHot(Field.LEFT, min(left, 11)) |
      oneHot(Field.SHOWN, position.tensShown(seat) - 1) |
      oneHot(Field.PARTNER, grade) |
      (oneHot(Field.NEARLY_OUT, min(left - 1, 2) * 2 + i32(grade > 3)) * u64(left <= 5));
    put(Group.OTHER, other, step - 1);
    if (position.hasExposed(seat))
      put(Group.EXPOSURE, flag(Field.EXPOSED, true) | oneHot(Field.KEPT, position.tensKept(seat) - 1), step - 1);
  }
}

function trickInputs(position: Position, me: i32): u64 {
  const top = position.top;
  if (top === Move.PASS) return oneHot(Field.TOP_KIND, kindOf(top));
  return (
    oneHot(Field.TOP_KIND, kindOf(top)) |
    ranks(Field.TOP_ABOVE, BELOW_TWO >> u64((12 - min(lowOf(top), Rank.TWO)) << 2)) |
    oneHot(Field.OWNER, ((position.owner - me) & 3) - 1) |
    oneHot(Field.OWNER_PARTNER, load<u8>(PARTNER + position.owner)) |
    oneHot(Field.OWNER_LEFT, position.left(position.owner)) |
    flag(Field.TOP_LONG, lengthOf(top) > 5)
  );
}

function controlInputs(rules: i32, hand: u64, unseen: u64): u64 {
  const losing = i32(popcnt(losers(rules, hand, unseen)));
  return (
    oneHot(Field.LOSERS, min(losing, 5)) |
    oneHot(Field.WINNERS, min(i32(popcnt(atLeast(byRank(hand), 1))) - losing, 4)) |
    flag(Field.FOUR_UNSEEN, atLeast(unseen, 4) !== 0)
  );
}

function encodeRules(position: Position, me: i32, hand: u64, unseen: u64): void {
  const rules = position.rules;
  const later = rules >> sizeOfInputs(Field.FIRST_RULES);
  const first = u64(rules - (later << sizeOfInputs(Field.FIRST_RULES))) << startOf(Field.FIRST_RULES);
  put(
    Group.RULES,
    first | oneHot(Field.WAITING, position.waiting - 1) | flag(Field.OWN_EXPOSED, position.hasExposed(me)),
  );
  let house =
    flag(Field.TOP_LIFTED, lowOf(position.top) > Rank.TWO) |
    oneHot(Field.HIGH_TENS, canPlay(rules, hand, Move.TOP_TEN) ? count(hand, RED_TEN) - 1 : -1) |
    flag(Field.TENS_BOMB, canPlay(rules, hand, Move.TENS_BOMB)) |
    flag(Field.HIGH_TEN_UNSEEN, canPlay(rules, unseen, Move.TOP_TEN)) |
    flag(Field.TENS_BOMB_UNSEEN, canPlay(rules, unseen, Move.TENS_BOMB)) |
    (u64(later) << startOf(Field.LATER_RULES));
  if (position.out) {
    house |= oneHot(Field.FIRST_OUT, (position.firstOut - me) & 3);
    house |= oneHot(Field.FIRST_OUT_PARTNER, load<u8>(PARTNER + position.firstOut));
  }
  put(Group.HOUSE, house);
}

function encodeChoice(): void {
  let features: u32 = 0;
  let clean: u64 = 0;
  for (let index = 0; index < actions; index++) {
    const move = actionAt(index);
    const saves = (featuresAt(index) >> startOf(Field.SAVES_TURN)) & u32(kindOf(move) <= Kind.PAIR);
    features |= featuresAt(index);
    clean |= u64(saves) << u64(lowOf(move) * 4 + kindOf(move));
  }
  put(Group.CHOICE, features);
  put(Group.CLEAN, ranks(Field.CLEAN_SINGLE, clean & BELOW_TWO) | ranks(Field.CLEAN_PAIR, (clean >> 1) & BELOW_TWO));
}

/** Begins the inputs afresh, with a seat's own hand and the public play. No other hand is read. */
export function encodeView(
  position: Position,
  me: i32,
  hand: u64,
  turns: i32 = turnsNeeded(position.rules, hand),
): void {
  const unseen = position.unseen(hand);
  clearInputs();
  gradePartners(position, me, hand);
  encodeHistory(position, me, byRank(unseen));
  put(Group.CHALLENGE, challengeInputs(position, me));
  put(Group.HAND, handInputs(hand, turns));
  encodeSeats(position, me, hand, unseen);
  put(Group.TRICK, trickInputs(position, me));
  put(Group.CONTROL, controlInputs(position.rules, hand, byRank(unseen)));
  encodeRules(position, me, hand, unseen);
}

/** Finds the features of the mover's actions, which must have been listed, and writes the policy's inputs. */
export function encodeDecision(position: Position, hand: u64): void {
  const turns = turnsNeeded(position.rules, hand);
  encodeActions(position, hand, turns);
  encodeView(position, position.turn, hand, turns);
  encodeChoice();
}

const REPLIES = memory.data(MOST_MOVES);

/** Adds the critic's inputs to the policy's. */
export function encodeHiddenHands(position: Position): void {
  const me = position.turn;
  const red = position.red();
  appendFrom(POLICY_INPUTS);
  append(1, u64(popcnt(red) === 1));
  append(1, u64(position.top !== Move.PASS && ((red >> me) & 1) === ((red >> position.owner) & 1)));
  for (let step = 1; step < 4; step++) {
    const seat = (me + step) & 3;
    const hand = position.hand(seat);
    append(sizeOfInputs(Group.HAND), handInputs(hand, turnsNeeded(position.rules, hand)));
    appendOneHot(2, ((red >> me) & 1) ^ ((red >> seat) & 1));
    append(1, u64(red === 1 << seat));
    const canAnswer = position.top !== Move.PASS && legalMoves(position.rules, hand, position.top, REPLIES) > 1;
    appendOneHot(2, canAnswer ? i32(kindOf(load<u8>(REPLIES + 1)) >= Kind.BOMB3) : -1);
  }
  for (let step = 1; step < 4; step++) appendOneHot(2, count(position.hand((me + step) & 3), RED_TEN) - 1);
  appendOneHot(2, position.out ? ((red >> me) ^ (red >> position.firstOut)) & 1 : -1);
  append(sizeOfInputs(Group.CHALLENGE), challengeInputs(position, me)); // again, since the critic skips the history
}
