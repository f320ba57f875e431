// Deals of the unseen cards, in proportion to how well they explain the play so far.
// Random deals are weighted and resampled to start a set of chains, which then swap cards by the
// Metropolis rule. Every deal fits the cards left, the 3♥ and the fact that the game is not over.

import { count, FACES, one, RED_TEN } from "./cards";
import { below, shuffleBytes, swapBytes, uniform } from "./chance";
import { likelihood } from "./likelihood";
import { evaluations } from "./network";
import { Position } from "./position";
import { hand, opener, present, seat } from "./root";

const MOST_STARTS = 2048;
const CHAINS = 32;
const LOOSE_CARDS = 40;

/** A deal is the faces of the loose cards in order, and the likelihood of each seat's hand. */
const DEAL_SIZE = LOOSE_CARDS + 4 * 8;
const STARTS = memory.data(MOST_STARTS * DEAL_SIZE, 8);
const CHAIN_DEALS = memory.data(CHAINS * DEAL_SIZE, 8);
const TRIAL = memory.data(DEAL_SIZE, 8);
const HOLDERS = memory.data(LOOSE_CARDS);
const FIRST_CARD = memory.data(5);
const scratch = changetype<Position>(memory.data(offsetof<Position>(), 8));

let loose = 0;
let nextChain = 0;

function fit(deal: usize, holder: i32): f64 {
  return load<f64>(deal + LOOSE_CARDS + (holder << 3));
}

function setFit(deal: usize, holder: i32, value: f64): void {
  store<f64>(deal + LOOSE_CARDS + (holder << 3), value);
}

function cardOf(holder: i32): i32 {
  const first: i32 = load<u8>(FIRST_CARD + holder);
  return first + below(i32(load<u8>(FIRST_CARD + holder + 1)) - first);
}

function layOut(deal: usize, position: Position): void {
  position.copy(present());
  position.setHand(seat, hand);
  if (opener >= 0) position.setHand(opener, one(0));
  for (let card = 0; card < loose; card++) {
    const holder = load<u8>(HOLDERS + card);
    position.setHand(holder, position.hand(holder) + one(load<u8>(deal + card)));
  }
}

function listLooseCards(deal: usize): void {
  const unseen = present().unseen(hand) - (opener >= 0 ? one(0) : 0);
  loose = 0;
  for (let face = 0; face < FACES; face++) {
    for (let copy = count(unseen, face); copy > 0; copy--) store<u8>(deal + loose++, face);
  }
  let card = 0;
  for (let holder = 0; holder < 4; holder++) {
    const room = holder === seat ? 0 : present().left(holder) - i32(holder === opener);
    memory.fill(HOLDERS + card, u8(holder), room);
    card += room;
    store<u8>(FIRST_CARD + holder + 1, card);
  }
}

/** Starts the chains, from as many random deals as fit before `workLimit` evaluations. */
export function startChains(workLimit: i32): void {
  listLooseCards(TRIAL);
  let starts = 0;
  let total = 0.0;
  while (starts === 0 || (starts < MOST_STARTS && evaluations < workLimit)) {
    shuffleBytes(TRIAL, loose);
    layOut(TRIAL, scratch);
    if (scratch.over()) continue;
    // A deal far below the average so far survives only by lot, with its weight raised to match.
    const bar = starts ? total / starts : 0.0;
    const floor = bar * uniform();
    let product = 1.0;
    for (let holder = 0; holder < 4; holder++) {
      const skip = holder === seat || product <= floor;
      setFit(TRIAL, holder, skip ? 1 : likelihood(holder, scratch.hand(holder), floor / product));
      product *= fit(TRIAL, holder);
    }
    if (product > floor) total += max(product, bar);
    memory.copy(STARTS + starts * DEAL_SIZE, TRIAL, DEAL_SIZE);
    setFit(STARTS + starts++ * DEAL_SIZE, seat, total); // the viewer's own place holds the running total
  }
  const offset = uniform();
  let start = 0;
  for (let chain = 0; chain < CHAINS; chain++) {
    const mark = ((chain + offset) / CHAINS) * total;
    while (start < starts - 1 && fit(STARTS + start * DEAL_SIZE, seat) <= mark) start++;
    memory.copy(CHAIN_DEALS + chain * DEAL_SIZE, STARTS + start * DEAL_SIZE, DEAL_SIZE);
    setFit(CHAIN_DEALS + chain * DEAL_SIZE, seat, 1);
  }
  nextChain = 0;
}

/** Tries a swap of a few cards between two seats. Red tens decide so much that they are tried more often. */
function step(deal: usize): void {
  if (loose === 0) return;
  let first = below(loose);
  if (below(4) === 0) {
    let tens = 0;
    for (let card = 0; card < loose; card++) {
      if (load<u8>(deal + card) === RED_TEN && below(++tens) === 0) first = card;
    }
  }
  const second = below(loose);
  const a: i32 = load<u8>(HOLDERS + first);
  const b: i32 = load<u8>(HOLDERS + second);
  if (a === b) return;
  memory.copy(TRIAL, deal, DEAL_SIZE);
  // Further swaps leave the first two cards alone, so that a step and its reverse are equally likely.
  swapBytes(TRIAL, first, second);
  for (let more = below(4); more > 0; more--) {
    const third = cardOf(a);
    const fourth = cardOf(b);
    if (third !== first && fourth !== second) swapBytes(TRIAL, third, fourth);
  }
  layOut(TRIAL, scratch);
  if (scratch.over()) return;
  const floor = fit(deal, a) * fit(deal, b) * uniform();
  setFit(TRIAL, a, likelihood(a, scratch.hand(a), floor));
  if (fit(TRIAL, a) <= floor) return;
  setFit(TRIAL, b, likelihood(b, scratch.hand(b), floor / fit(TRIAL, a)));
  if (fit(TRIAL, a) * fit(TRIAL, b) > floor) memory.copy(deal, TRIAL, DEAL_SIZE);
}

/** Moves the next chain on by some steps, and lays its deal out in `position`. */
export function imagine(position: Position, steps: i32): void {
  const deal = CHAIN_DEALS + (nextChain++ % CHAINS) * DEAL_SIZE;
  for (let done = 0; done < steps; done++) step(deal);
  layOut(deal, position);
}
