// Determinization: dealing the unseen cards at random, weighted by the play so far. The belief network first places the
// red tens, and then scores how many of each rank each seat holds, given those sides. Every deal fits the cards left,
// the 3♥, the exposed tens, a challenger's bomb and the fact that the game is not over.

import { count, FACES, one, RED_TEN } from "../game/cards";
import { listPlacings, MOST_PLACINGS, Placing, placingAt } from "../game/placings";
import { Position } from "../game/position";
import { below, shuffleBytes, swapBytes, uniform } from "../game/rng";
import { BELIEF_OUTPUTS, encodeForBeliefs } from "../network/belief-features";
import { BELIEF, evaluate, output } from "../network/network";
import { opener, root, viewer } from "./root";
import { SWAPS_A_CARD } from "./tuning";

/** The determinization in hand: the root, with all four hands filled in. */
export const deal = changetype<Position>(memory.data(offsetof<Position>(), 8));

const PLACINGS = memory.data(MOST_PLACINGS * offsetof<Placing>(), 8);
const CHANCES = memory.data(MOST_PLACINGS * 8, 8);
/** For each placing, the odds of each of the belief network's outputs. */
const ODDS = memory.data(MOST_PLACINGS * BELIEF_OUTPUTS * 4, 4);
export let placings = 0;

// The unseen cards that may change hands, and the swap of two of them that was last proposed.
export const FACE_OF = memory.data(40);
export const HOLDER_OF = memory.data(40);
export let giver = 0;
export let taker = 0;
export let given = 0;
export let taken = 0;

/** Whether a swap of these two cards would change the deal. */
export function proposeSwap(first: i32, second: i32): bool {
  giver = load<u8>(HOLDER_OF + first);
  taker = load<u8>(HOLDER_OF + second);
  given = load<u8>(FACE_OF + first);
  taken = load<u8>(FACE_OF + second);
  return giver !== taker && given !== taken;
}

export function redSeatsOf(placing: i32): i32 {
  return placingAt(PLACINGS, placing).red;
}

export function chanceOf(placing: i32): f64 {
  return load<f64>(CHANCES + (placing << 3));
}

function belief(face: i32, holder: i32, held: i32): i32 {
  return (face * 3 + ((holder - viewer) & 3) - 1) * 4 + held - 1;
}

/** Begins a deal in which the other seats hold only their red tens. */
function placeTens(placing: i32): void {
  deal.copy(root);
  for (let holder = 0; holder < 4; holder++) {
    const tens = count(placingAt(PLACINGS, placing).tens, holder) + root.tensKept(holder);
    if (holder !== viewer) deal.setHand(holder, one(RED_TEN) * u64(tens));
  }
}

/** Finds the chance of each placing of the red tens, and the odds of the other cards under each. */
export function inferBeliefs(opponents: i32): void {
  placings = listPlacings(root, viewer, root.hand(viewer), root.cardsLeft - (opener < 0 ? 0 : one(opener)), PLACINGS);
  encodeForBeliefs(root, viewer, opponents, false);
  evaluate(BELIEF);
  let total = 0.0;
  for (let index = 0; index < placings; index++) {
    let weight = f64(placingAt(PLACINGS, index).ways);
    for (let holder = 0; holder < 4; holder++) {
      const held = count(placingAt(PLACINGS, index).tens, holder);
      if (held) weight *= Math.exp(output(BELIEF, belief(RED_TEN, holder, held)));
    }
    store<f64>(CHANCES + (index << 3), weight);
    total += weight;
  }
  for (let index = 0; index < placings; index++) {
    store<f64>(CHANCES + (index << 3), chanceOf(index) / total);
    placeTens(index);
    encodeForBeliefs(deal, viewer, opponents, true);
    evaluate(BELIEF);
    for (let row = 0; row < BELIEF_OUTPUTS; row++)
      store<f32>(ODDS + ((index * BELIEF_OUTPUTS + row) << 2), Mathf.exp(output(BELIEF, row)));
  }
}

/** By how much the odds change if `holder` gains (+1) or loses (-1) a card of this face. */
function change(odds: usize, holder: i32, face: i32, by: i32): f32 {
  const held = count(deal.hand(holder), face);
  const before: f32 = held ? load<f32>(odds + (belief(face, holder, held) << 2)) : 1;
  const after: f32 = held + by ? load<f32>(odds + (belief(face, holder, held + by) << 2)) : 1;
  return after / before;
}

/** How many more of a rank the challenger needs for its bomb, beside its played cards and the 3♥. */
function lacking(face: i32): i32 {
  return 3 - count(root.played(root.challenger), face) - i32(face === 0 && root.challenger === opener);
}

/** Draws the rank of the challenger's bomb by how likely it is to hold enough of each. */
function drawBomb(odds: usize, unseen: u64, loose: i32): i32 {
  const holder = root.challenger;
  const free = root.left(holder) - i32(holder === opener);
  let drawn = 0;
  let total = 0.0;
  for (let face = 0; face < FACES - 1; face++) {
    const wanted = lacking(face);
    if (wanted <= 0) return face;
    if (wanted > min(free, count(unseen, face))) continue;
    let weight = f64(load<f32>(odds + (belief(face, holder, 3 - count(root.played(holder), face)) << 2)));
    for (let got = 0; got < wanted; got++)
      weight *= f64((count(unseen, face) - got) * (free - got)) / f64((got + 1) * (loose - got));
    total += weight;
    if (uniform() * total <= weight) drawn = face;
  }
  return drawn;
}

/** Swaps cards of this rank into the challenger's hand until it has its bomb. */
function completeBomb(face: i32, loose: i32): void {
  const holder = root.challenger;
  for (let first = 0, second = 0; first < loose && !deal.fits(holder, deal.hand(holder)); first++) {
    if (load<u8>(FACE_OF + first) !== face || load<u8>(HOLDER_OF + first) === holder) continue;
    while (second < loose && (load<u8>(HOLDER_OF + second) !== holder || load<u8>(FACE_OF + second) === face)) second++;
    if (second < loose && proposeSwap(first, second)) swap(first, second);
  }
}

function swap(first: i32, second: i32): void {
  swapBytes(FACE_OF, first, second);
  deal.trade(giver, taker, given, taken);
}

/** Deals the other cards at random, and then swaps pairs of them by the Metropolis rule. */
function dealRest(odds: usize): void {
  const unseen = root.unseen(root.hand(viewer)) - u64(opener >= 0);
  let loose = 0;
  for (let face = 0; face < FACES - 1; face++) {
    for (let copy = count(unseen, face); copy > 0; copy--) store<u8>(FACE_OF + loose++, face);
  }
  shuffleBytes(FACE_OF, loose);
  for (let holder = 0, card = 0; holder < 4; holder++) {
    if (holder === viewer) continue;
    let hand = deal.hand(holder) + u64(holder === opener);
    for (let free = root.left(holder) - i32(holder === opener) - count(hand, RED_TEN); free > 0; free--) {
      store<u8>(HOLDER_OF + card, holder);
      hand += one(load<u8>(FACE_OF + card++));
    }
    deal.setHand(holder, hand);
  }
  const bombed = root.challenger >= 0 && root.challenger !== viewer && root.owesBomb(root.challenger);
  if (bombed) completeBomb(drawBomb(odds, unseen, loose), loose);
  for (let swaps = loose * SWAPS_A_CARD; swaps > 0; swaps--) {
    const first = below(loose);
    const second = below(loose);
    if (!proposeSwap(first, second)) continue;
    const forGiver = change(odds, giver, given, -1) * change(odds, giver, taken, 1);
    const forTaker = change(odds, taker, taken, -1) * change(odds, taker, given, 1);
    if (uniform() >= forGiver * forTaker) continue;
    const exchange = one(taken) - one(given);
    if (!bombed || (deal.fits(giver, deal.hand(giver) + exchange) && deal.fits(taker, deal.hand(taker) - exchange)))
      swap(first, second);
  }
}

export function determinize(): void {
  let index = 0;
  for (let rest = uniform(); index < placings - 1 && rest >= chanceOf(index); ) rest -= chanceOf(index++);
  placeTens(index);
  dealRest(ODDS + ((index * BELIEF_OUTPUTS) << 2));
}
