// The endgame solver: the result of a determinization's last few cards, if every seat saw all four hands and played its best.

import { count, RED_TEN } from "../game/cards";
import { Position } from "../game/position";
import { beats, blackBound, hasRule, holds, LEADS, legalMoves, MOST_MOVES, turnAfter } from "../game/rules";
import { cardsOf, HouseRule, Move, sizeOf } from "../generated/rules";
import { evaluations, setEvaluations } from "../network/network";
import { POSITIONS_AN_EVALUATION, SOLVER_WORK } from "./tuning";

export const UNSOLVED = 9999;

const KNOWN_BITS = 16;
const KNOWN = memory.data(8 << KNOWN_BITS, 8); // a position's hash, with its answer as the last bit
/** The position being solved. Only its hands follow the search, and the rest is passed as arguments. */
const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
const PLAYS = memory.data(4 * MOST_MOVES); // each seat's at the start, the longest first; a pass ends them
let red = 0;
/** Under partner-leads, the seats whose red tens are hidden until they are played. */
let hiding = 0;
let visitsLeft = 0;

/** What is remembered changes the work, and so the move. Each search therefore begins afresh. */
export function forgetEndgames(): void {
  memory.fill(KNOWN, 0, 8 << KNOWN_BITS);
}

function listPlays(seat: i32): void {
  const list = PLAYS + seat * MOST_MOVES;
  const found = legalMoves(game.rules, game.hand(seat), Move.PASS, list);
  for (let index = 1; index < found; index++) {
    const play = load<u8>(list + index);
    let at = list + index;
    for (; at > list && sizeOf(load<u8>(at - 1)) < sizeOf(play); at--) store<u8>(at, load<u8>(at - 1));
    store<u8>(at, play);
  }
  store<u8>(list + found, Move.PASS);
}

function hashed(state: i32): u64 {
  let hash = u64(state);
  for (let seat = 0; seat < 4; seat++) hash = rotl<u64>(hash * 0x9e3779b97f4a7c15, 29) + game.hand(seat);
  return (hash ^ (hash >> 31)) * 0xbf58476d1ce4e5b9;
}

/** The red seats if a partner would take over the lead, as `turnAfter` takes them. */
function openRed(): i32 {
  if (!hasRule(game.rules, HouseRule.PARTNER_LEADS)) return 0;
  for (let seats = hiding; seats; seats &= seats - 1) if (count(game.hand(ctz(seats)), RED_TEN)) return 0;
  return red;
}

/** `reaches`, once `mover` has moved. */
function reachesAfter(goal: i32, mover: i32, owner: i32, top: i32, out: i32, firstOut: i32): bool {
  const next = turnAfter(mover, owner, out, (out >> owner) & 1 ? openRed() : 0);
  return reaches(goal, next & 3, next < LEADS ? owner : next & 3, next < LEADS ? top : Move.PASS, out, firstOut);
}

function reachesBy(play: i32, goal: i32, turn: i32, out: i32, firstOut: i32): bool {
  const hand = game.hand(turn);
  const goesOut = hand === cardsOf(play);
  const outAfter = out | (i32(goesOut) << turn);
  const first = goesOut && !out ? turn : firstOut;
  if (goesOut) {
    if (blackBound(game.rules, red, outAfter, first, false) >= goal) return true;
    if (blackBound(game.rules, red, outAfter, first, true) < goal) return false;
  }
  game.setHand(turn, hand - cardsOf(play));
  const reached = reachesAfter(goal, turn, turn, play, outAfter, first);
  game.setHand(turn, hand);
  return reached;
}

/** Whether a black seat can be sure of `goal` points, at a stake of 1. It means nothing once the visits have run out. */
function reaches(goal: i32, turn: i32, owner: i32, top: i32, out: i32, firstOut: i32): bool {
  const hash = hashed(
    turn | (owner << 2) | (firstOut << 4) | (red << 6) | (top << 10) | ((goal + (hiding << 8)) << 18),
  );
  const known = KNOWN + (usize(hash >> (64 - KNOWN_BITS)) << 3);
  if ((load<u64>(known) | 1) === (hash | 1)) return (load<u64>(known) & 1) !== 0;
  const black = ((red >> turn) & 1) === 0;
  if (--visitsLeft < 0) return black;
  const partnerOwns = top !== Move.PASS && black === (((red >> owner) & 1) === 0);
  let found = partnerOwns && reachesAfter(goal, turn, owner, top, out, firstOut) === black;
  for (let at = PLAYS + turn * MOST_MOVES; !found && load<u8>(at) !== Move.PASS; at++) {
    const play = load<u8>(at);
    found = beats(play, top) && holds(game.hand(turn), play) && reachesBy(play, goal, turn, out, firstOut) === black;
  }
  if (!found && top !== Move.PASS && !partnerOwns)
    found = reachesAfter(goal, turn, owner, top, out, firstOut) === black;
  if (visitsLeft >= 0) store<u64>(known, (hash & ~1) | u64(found === black));
  return found === black;
}

/** A seat's points, or UNSOLVED. The game must be in the playing phase, and not over. */
export function solve(from: Position, seat: i32): i32 {
  game.copy(from);
  red = game.red();
  hiding = hasRule(game.rules, HouseRule.PARTNER_LEADS) ? red & ~game.cleared : 0;
  visitsLeft = SOLVER_WORK * POSITIONS_AN_EVALUATION;
  for (let holder = 0; holder < 4; holder++) listPlays(holder);
  let least = game.bound(red, false);
  let most = game.bound(red, true);
  while (least < most && visitsLeft >= 0) {
    const goal = (least + most + 1) >> 1;
    if (reaches(goal, game.turn, game.top === Move.PASS ? game.turn : game.owner, game.top, game.out, game.firstOut))
      least = goal;
    else most = goal - 1;
  }
  setEvaluations(evaluations + SOLVER_WORK - max(0, visitsLeft) / POSITIONS_AN_EVALUATION);
  return visitsLeft < 0 ? UNSOLVED : game.stake * game.shares(seat) * ((red >> seat) & 1 ? -least : least);
}
