// The entry of the page's two builds: the requests of the players and the coach, which src/redten/kernel/search.py
// makes. Each comment gives what a request reads from the inbox → what it writes to the outbox.

import { dealAtRandom } from "./game/dealer";
import { LONGEST_GAME } from "./game/position";
import { takeRecordedDeal, takeRecordedMoves } from "./game/referee";
import { seedRng } from "./game/rng";
import { MOST_MOVES } from "./game/rules";
import { cardsOf } from "./generated/rules";
import { put, take, unread } from "./mailbox";
import { actionAt, actions, listActions } from "./network/actions";
import { CALIBRATION_SIZE, calibrationAt, evaluations, loadWeights, POLICY, setEvaluations } from "./network/network";
import { rate, scoreAt, softmax } from "./network/policy";
import { beginChain, stepChain } from "./search/chain";
import { chanceOf, deal, determinize, inferBeliefs, placings, redSeatsOf } from "./search/determinize";
import { forgetEndgames } from "./search/endgame";
import { chanceOfMove, forgetLikelihoods } from "./search/likelihood";
import { modelledSeating, takeModels } from "./search/models";
import { drawDeal, forgetParticles, keepParticle } from "./search/particles";
import { rollout, trickAfter } from "./search/rollout";
import { moveAt, movesMade, positionAt, root, takeView, viewer } from "./search/root";
import { SOLVER_WORK, THINNING } from "./search/tuning";

export { INBOX, OUTBOX } from "./mailbox";

const TRIED = memory.data(MOST_MOVES * 2, 2);
let file: usize = 0;
let fileRoom = 0;

/** length → the address at which to write a weights file. */
export function reserve(): void {
  const bytes = take();
  if (bytes > fileRoom) {
    file = heap.alloc(bytes);
    fileRoom = bytes;
  }
  put(i32(file));
}

/** length, first slot → 1 if the file was loaded. */
export function install(): void {
  put(i32(loadWeights(file, take(), take())));
}

/** games → the work of playing that many, by which the page times the device. */
export function benchmark(): void {
  seedRng(0);
  setEvaluations(0);
  for (let games = take(); games > 0; games--) {
    dealAtRandom(deal, 0);
    rollout(deal, 0, -1, 0, LONGEST_GAME);
  }
  put(evaluations);
}

/** a slot → the calibration that came with its network, in millionths. */
export function calibration(): void {
  const slot = take();
  for (let place = 0; place < CALIBRATION_SIZE; place++) put(calibrationAt(slot, place));
}

/** a record, as `game/referee.ts` reads it → the number of moves, or -1 if it is illegal; then any points. */
export function checkRecord(): void {
  const made = takeRecordedDeal(deal) ? takeRecordedMoves(deal) : -1;
  put(made);
  if (made >= 0 && deal.over()) for (let seat = 0; seat < 4; seat++) put(deal.points(seat));
}

/** a view → nothing. Work is counted from here. */
export function setView(): void {
  takeView();
  setEvaluations(0);
}

/** → each legal move, and its chance in millionths. */
export function policy(): void {
  listActions(root, root.hand(viewer));
  softmax(rate(POLICY, root, root.hand(viewer)), 1);
  for (let index = 0; index < actions; index++) {
    put(actionAt(index));
    put(i32(scoreAt(index) * 1e6));
  }
}

/**
 * seed, kind of opponents, each model that they may follow as a slot and a calibration in millionths… → each way that
 * the sides can lie: the red seats, and its chance in millionths. Nothing that an earlier search left is used after it.
 */
export function setBeliefs(): void {
  seedRng(take());
  inferBeliefs(take());
  takeModels();
  forgetLikelihoods();
  forgetParticles();
  forgetEndgames();
  for (let index = 0; index < placings; index++) {
    put(redSeatsOf(index));
    put(i32(chanceOf(index) * 1e6) + 1);
  }
}

/** steps of burn-in, steps to count, a work limit → each seat's steps as red on one more chain; then the work so far. */
export function runChain(): void {
  const burnIn = take();
  const counted = take();
  const workLimit = take();
  beginChain();
  let tallies: u64 = 0; // sixteen bits a seat
  for (let step = -burnIn; step < counted && evaluations < workLimit; step++) {
    stepChain();
    if (step < 0) continue;
    if (step % THINNING === 0) keepParticle();
    const red = deal.red();
    for (let holder = 0; holder < 4; holder++) tallies += u64((red >> holder) & 1) << u64(holder << 4);
  }
  for (let holder = 0; holder < 4; holder++) put(i32(tallies >> u64(holder << 4)) & 0xffff);
  put(evaluations);
}

/**
 * deals, whether the others follow their models or the policy, a horizon, the cards in an endgame, a work limit,
 * moves… → each move's points, deal by deal; then the work so far.
 */
export function rollouts(): void {
  const deals = take();
  const modelled = take();
  const horizon = take();
  const endgame = take();
  const workLimit = take();
  const moves = unread();
  for (let index = 0; index < moves; index++) store<i16>(TRIED + (index << 1), take());
  for (let done = 0; done < deals && evaluations + moves * (horizon + 1 + SOLVER_WORK) <= workLimit; done++) {
    drawDeal();
    const seating = modelled ? modelledSeating() : 0;
    for (let index = 0; index < moves; index++)
      put(rollout(deal, viewer, load<i16>(TRIED + (index << 1)), seating, horizon, endgame));
  }
  put(evaluations);
}

/** deals, two moves of the play → for each deal, its red seats, and `trickAfter` each move. */
export function tricks(): void {
  const deals = take();
  const move = take();
  const rival = take();
  for (let done = 0; done < deals; done++) {
    drawDeal();
    const seating = done & 1 ? 0 : modelledSeating();
    put(deal.red());
    put(trickAfter(deal, move, seating));
    put(trickAfter(deal, rival, seating));
  }
}

/** → in one more determinization, the red seats; and the chance of each move so far, last first, in millionths. */
export function likelihoods(): void {
  determinize();
  put(deal.red());
  for (let index = movesMade - 1; index >= 0; index--) {
    const mover = positionAt(index).turn;
    deal.setHand(mover, deal.hand(mover) + cardsOf(moveAt(index)));
    put(mover === viewer ? 0 : i32(chanceOfMove(index, deal.hand(mover)) * 1e6));
  }
}
