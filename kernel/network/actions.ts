// The actions, which are the legal moves of the seat on turn. Each has features that the policy scores along with it.

import { atLeast, byRank, count, RED_TEN } from "../game/cards";
import { higher, losers, turnsNeeded } from "../game/hand";
import { mayChallenge, Position } from "../game/position";
import { canPlay, legalMoves, MOST_MOVES } from "../game/rules";
import { cardsOf, Field, Kind, kindOf, lowOf, Move, Phase, Rank, sizeOf } from "../generated/rules";
import { flag, oneHot } from "./inputs";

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

/** `turns` are those that the hand needs. */
export function encodeActions(position: Position, hand: u64, turns: i32): void {
  const me = position.turn;
  const rules = position.rules;
  const ranks = byRank(hand);
  const unseenCards = position.unseen(hand);
  const unseen = byRank(unseenCards);
  const longest = max(position.left((me + 1) & 3), max(position.left((me + 2) & 3), position.left((me + 3) & 3)));
  const tensBombOut = longest >= 2 && canPlay(rules, unseenCards, Move.TENS_BOMB);
  let cleanKinds = 0;
  for (let index = 0; index < actions; index++) {
    const move = actionAt(index);
    let features: u64 = 0;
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
      const tens = count(cardsOf(move), RED_TEN) > 0;
      const saves = i32(turnsAfter < turns);
      features =
        flag(Field.IS_PLAY, true) |
        oneHot(Field.OF_KIND, kind) |
        flag(Field.GOES_OUT, rest === 0) |
        oneHot(Field.SAVES_TURN, max(0, min(3, turnsAfter - turns + 1))) |
        oneHot(Field.TURNS_AFTER, turnsAfter) |
        flag(Field.LEAVES_ONE_RANK, popcnt(atLeast(rest, 1)) === 1) |
        flag(Field.BREAKS_BOMB, (split & atLeast(ranks, 3)) !== 0) |
        flag(Field.BREAKS_PAIR, (split & ~atLeast(ranks, 3)) !== 0) |
        flag(Field.TOP_OF_KIND, top) |
        flag(Field.UNBEATABLE, top && !bombable) |
        flag(Field.SECOND_OF_KIND, answers === 1) |
        flag(Field.REVEALS, tens && position.tensShown(me) === 0) |
        flag(Field.CAN_RETAKE, kind <= Kind.PAIR && higher(rules, kept, move) !== 0) |
        flag(Field.SPENDS_TEN, tens && !lifted) |
        oneHot(Field.LOSERS_AFTER, losersAfter) |
        flag(Field.SHEDS_LOWEST, ctz(taken) >> 2 === ctz(ranks) >> 2) |
        flag(Field.CHEAPEST_CLEAN, (saves & ~(cleanKinds >> kind)) !== 0);
      cleanKinds |= saves << kind;
      for (let step = 1; step < 4; step++)
        features |= flag(Field.FITS_SEAT, position.left((me + step) & 3) === size) << (step - 1);
    }
    store<u32>(FEATURE_LIST + (index << 2), u32(features));
  }
}
