// The requests that players and the coach make. src/redten/kernel/search.py is their other half.

import { cardsOf, count, FACES, MOST_MOVES } from "./cards";
import { seedChance } from "./chance";
import { dealAtRandom } from "./dealer";
import { forgetEndgames, MOST_SOLVING } from "./endgame";
import { imagine, placingAt, placings, readTable } from "./imagine";
import { chanceOfMove, forgetLikelihoods } from "./likelihood";
import { open, put, take, takeCards, unread, written } from "./mailbox";
import { evaluations, HABITS, habitAt, loadWeights, resetEvaluations } from "./network";
import { listOptions, optionAt, options } from "./options";
import { rate, scoreAt, softmax } from "./policy";
import { drawDeal, emptyPool, keepDeal } from "./pool";
import { LONGEST_GAME, Position } from "./position";
import { rollout } from "./rollout";
import { moveAt, positionAt, root, seat, sit, watch, watched } from "./root";
import { addStyle, forgetStyles, slotsAround, styleOf } from "./styles";
import { beginWalk, stepWalk } from "./walk";

const deal = changetype<Position>(memory.data(offsetof<Position>(), 8));
const TRIED = memory.data(MOST_MOVES * 2, 2);
const KEEP_EVERY = 4; // steps of a walk
let file: usize = 0;
let fileRoom = 0;

/** length → the address at which to write a weights file. */
export function reserve(length: i32): i32 {
  open(length);
  const bytes = take();
  if (bytes > fileRoom) {
    file = heap.alloc(bytes);
    fileRoom = bytes;
  }
  put(i32(file));
  return written;
}

/** length, first slot → 1 if the file was loaded. */
export function install(length: i32): i32 {
  open(length);
  put(i32(loadWeights(file, take(), take())));
  return written;
}

/** games → the work of playing that many, by which the page times the device. */
export function sprint(length: i32): i32 {
  open(length);
  seedChance(0);
  resetEvaluations();
  for (let games = take(); games > 0; games--) {
    dealAtRandom(deal, 0);
    rollout(deal, 0, -1, 0, LONGEST_GAME);
  }
  put(evaluations);
  return written;
}

/** seat, hand, first seat, rules, whether it still holds the 3♥, moves… → nothing. Work is counted from here. */
export function look(length: i32): i32 {
  open(length);
  sit(take(), takeCards(), take(), take(), take() !== 0);
  while (unread()) watch(take());
  resetEvaluations();
  return written;
}

/** → each legal move, and its chance in millionths. */
export function policy(length: i32): i32 {
  open(length);
  listOptions(root, root.hand(seat));
  softmax(rate(0, root, root.hand(seat)), 1);
  for (let index = 0; index < options; index++) {
    put(optionAt(index));
    put(i32(scoreAt(index) * 1e6));
  }
  return written;
}

/** seed, kind of table → each way that the sides can lie: the red seats, and its chance in millionths. */
export function suppose(length: i32): i32 {
  open(length);
  seedChance(take());
  readTable(take());
  emptyPool();
  forgetEndgames();
  for (let index = 0; index < placings; index++) {
    put(i32(placingAt(index).red));
    put(i32(placingAt(index).chance * 1e6) + 1);
  }
  return written;
}

/**
 * deals, whether the others play in their styles or as Hard's network, a horizon, the cards in an endgame, a work limit,
 * moves… → each move's points, deal by deal; then the work so far.
 */
export function explore(length: i32): i32 {
  open(length);
  const deals = take();
  const inStyle = take();
  const horizon = take();
  const endgame = take();
  const workLimit = take();
  const moves = unread();
  for (let index = 0; index < moves; index++) store<i16>(TRIED + (index << 1), take());
  for (let done = 0; done < deals && evaluations + moves * (horizon + 1 + MOST_SOLVING) <= workLimit; done++) {
    drawDeal(deal);
    const slots = inStyle ? slotsAround(seat) : 0;
    for (let index = 0; index < moves; index++)
      put(rollout(deal, seat, load<i16>(TRIED + (index << 1)), slots, horizon, endgame));
  }
  put(evaluations);
  return written;
}

/** a slot → the habits that came with its network, in millionths. */
export function recall(length: i32): i32 {
  open(length);
  const slot = take();
  for (let habit = 0; habit < HABITS; habit++) put(habitAt(slot, habit));
  return written;
}

/** each style that the others may have: a slot, then sharpness, epsilon, cutoff and floor in millionths → nothing. */
export function assume(length: i32): i32 {
  open(length);
  forgetStyles();
  while (unread()) {
    const style = addStyle();
    style.slot = take();
    style.sharpness = f32(take()) / 1e6;
    style.epsilon = f32(take()) / 1e6;
    style.cutoff = f32(take()) / 1e6;
    style.floor = f32(take()) / 1e6;
  }
  forgetLikelihoods();
  return written;
}

/**
 * steps to skip, steps to count, a work limit → on a walk from one more imagined deal, each seat's steps as red; then
 * the work. From here on, `explore` draws on the deals that the walks have counted.
 */
export function walk(length: i32): i32 {
  open(length);
  const skipped = take();
  const counted = take();
  const workLimit = take();
  imagine(deal);
  beginWalk(deal);
  let tallies: u64 = 0; // sixteen bits a seat
  for (let step = -skipped; step < counted && evaluations < workLimit; step++) {
    stepWalk(deal);
    if (step < 0) continue;
    if (step % KEEP_EVERY === 0) keepDeal(deal);
    const red = deal.red();
    for (let holder = 0; holder < 4; holder++) tallies += u64((red >> holder) & 1) << u64(holder << 4);
  }
  for (let holder = 0; holder < 4; holder++) put(i32(tallies >> u64(holder << 4)) & 0xffff);
  put(evaluations);
  return written;
}

/** → in one more imagined deal, the red seats; and the chance of each move so far, last first, in millionths. */
export function weigh(length: i32): i32 {
  open(length);
  imagine(deal);
  put(deal.red());
  for (let index = watched - 1; index >= 0; index--) {
    const mover = positionAt(index).turn;
    deal.setHand(mover, deal.hand(mover) + cardsOf(moveAt(index)));
    put(mover === seat ? 0 : i32(chanceOfMove(index, deal.hand(mover)) * 1e6));
  }
  return written;
}

/** → the four hands of the last deal that `explore` imagined or `walk` reached, and each style's slot, for checking. */
export function reveal(length: i32): i32 {
  open(length);
  for (let place = 0; place < 4 * FACES; place++) put(count(deal.hand(place / FACES), place % FACES));
  for (let holder = 0; holder < 4; holder++) put(styleOf(holder).slot);
  return written;
}
