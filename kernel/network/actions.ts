// The actions, which are the legal moves of the seat on turn. Each has features that the policy scores along with it.

import { atLeast, byRank, count, RED_TEN } from "../game/cards";
import { higher, losers, turnsNeeded } from "../game/hand";
import { mayChallenge, Position } from "../game/position";
import { canPlay, legalMoves, MOST_MOVES } from "../game/rules";
import { cardsOf, Kind, kindOf, lowOf, Move, Phase, Rank, sizeOf } from "../generated/rules";

// The first bit of each feature.
export const SAVES_TURN = 0; // then: saves none, costs one, costs more
const TURNS_AFTER = 4; // none, one, two
const OF_KIND = 7; // six kinds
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
const SPENDS_TEN = 26; // a red ten, as an ordinary ten
const LOSERS_AFTER = 27; // none, one
const SECOND_OF_KIND = 29;
const SHEDS_LOWEST = 30;
export const ACTION_FEATURES = 31;

const MOVE_LIST = memory.data(MOST_MOVES);
const FEATURE_LIST = memory.data(MOST_MOVES * 4, 4);
export let actions = 0;

export function actionAt(index: i32): i32 {
  return load<u8>(MOVE_LIST + index);
}

export function featuresAt(index: i32): u32 {
  return load<u32>(FEATURE_LIST + (index << 2));
}

/** Where a move stands among the actions, or -1. */
export function indexOfAction(move: i32): i32 {
  let index = actions - 1;
  while (index >= 0 && actionAt(index) !== move) index--;
  return index;
}

export function listActions(position: Position, hand: u64): i32 {
  if (position.phase === Phase.PLAYING) {
    actions = legalMoves(position.rules, hand, position.top, MOVE_LIST);
    return actions;
  }
  const shows = Move.NO_DECLARATION + (position.hasExposed(position.turn) ? 0 : count(hand, RED_TEN));
  const challenges = mayChallenge(hand) ? Move.CHALLENGE : Move.NO_DECLARATION;
  const speaks = position.phase === Phase.CHALLENGING ? challenges : shows;
  store<u8>(MOVE_LIST, Move.NO_DECLARATION);
  actions = 1 + i32(speaks !== Move.NO_DECLARATION && position.phase !== Phase.SHOWING);
  store<u8>(MOVE_LIST + actions - 1, speaks);
  return actions;
}

function bit(on: bool, place: i32): u32 {
  return u32(on) << place;
}

export function encodeActions(position: Position, hand: u64): void {
  const me = position.turn;
  const rules = position.rules;
  const ranks = byRank(hand);
  const turns = turnsNeeded(rules, hand);
  const unseenCards = position.unseen(hand);
  const unseen = byRank(unseenCards);
  const longest = max(position.left((me + 1) & 3), max(position.left((me + 2) & 3), position.left((me + 3) & 3)));
  const tensBombOut = longest >= 2 && canPlay(rules, unseenCards, Move.TENS_BOMB);
  let cleanKinds = 0;
  for (let index = 0; index < actions; index++) {
    const move = actionAt(index);
    let features: u32 = 0;
    if (cardsOf(move)) {
      const kind = kindOf(move);
      const size = sizeOf(move);
      const taken = byRank(cardsOf(move));
      const rest = ranks - taken;
      const kept = hand - cardsOf(move);
      const lifted = lowOf(move) > Rank.TWO;
      const turnsAfter = turnsNeeded(rules, kept);
      const losersAfter = i32(popcnt(losers(rules, kept, unseen)));
      const split = atLeast(taken, 1) & atLeast(rest, 1);
      const answers = longest < size ? 0 : i32(popcnt(higher(rules, unseenCards, move)));
      const top = answers === 0;
      const bomb = max(3, kind - Kind.BOMB3 + 4); // the size of the least bomb that beats its kind
      const bombable = tensBombOut || (longest >= bomb && atLeast(unseen, bomb) !== 0);
      features = bit(true, IS_PLAY) | bit(true, OF_KIND + kind) | bit(rest === 0, GOES_OUT);
      features |= bit(true, SAVES_TURN + max(0, min(3, turnsAfter - turns + 1)));
      features |= bit(turnsAfter < 3, TURNS_AFTER + turnsAfter) | bit(popcnt(atLeast(rest, 1)) === 1, LEAVES_ONE_RANK);
      features |=
        bit((split & atLeast(ranks, 3)) !== 0, BREAKS_BOMB) | bit((split & ~atLeast(ranks, 3)) !== 0, BREAKS_PAIR);
      features |= bit(top, TOP_OF_KIND) | bit(top && !bombable, UNBEATABLE) | bit(answers === 1, SECOND_OF_KIND);
      features |= bit(count(cardsOf(move), RED_TEN) > 0 && position.tensShown(me) === 0, REVEALS);
      features |= bit(kind <= Kind.PAIR && higher(rules, kept, move) !== 0, CAN_RETAKE);
      features |= bit(count(cardsOf(move), RED_TEN) > 0 && !lifted, SPENDS_TEN);
      features |=
        bit(losersAfter < 2, LOSERS_AFTER + losersAfter) | bit(ctz(taken) >> 2 === ctz(ranks) >> 2, SHEDS_LOWEST);
      if (turnsAfter < turns && !((cleanKinds >> kind) & 1)) {
        features |= bit(true, CHEAPEST_CLEAN);
        cleanKinds |= 1 << kind;
      }
      for (let step = 1; step < 4; step++)
        features |= bit(position.left((me + step) & 3) === size, FITS_SEAT + step - 1);
    }
    store<u32>(FEATURE_LIST + (index << 2), features);
  }
}
