// The belief network's training samples: its inputs at some moment of a game, and where the unseen cards lay.

import { count, FACES, RED_TEN } from "../game/cards";
import { Position } from "../game/position";
import { below } from "../game/rng";
import { actionAt, listActions } from "../network/actions";
import { BELIEF_INPUTS, encodeForBeliefs, forgetMoves, noteMove } from "../network/belief-features";
import { writeInputs } from "../network/features";
import { rate, sampleAction, softmax } from "../network/policy";

const ROW = BELIEF_INPUTS + FACES * 3 + 1;
const MOVES_A_SAMPLE = 3;
const SHARPNESS: f32 = 1.5;

let capacity = 0;
export let beliefRows: usize = 0;
export let beliefRowCount = 0;

export function clearBeliefRows(wanted: i32): void {
  if (wanted > capacity) beliefRows = heap.alloc(wanted * ROW);
  capacity = wanted;
  beliefRowCount = 0;
}

function addRow(game: Position, seat: i32, opponents: i32): void {
  const row = beliefRows + beliefRowCount++ * ROW;
  const tensPlaced = below(2) === 0;
  encodeForBeliefs(game, seat, opponents, tensPlaced);
  writeInputs(row, BELIEF_INPUTS);
  for (let place = 0; place < FACES * 3; place++) {
    const holder = (seat + 1 + (place % 3)) & 3;
    const known = place / 3 === RED_TEN ? game.tensKept(holder) : 0;
    store<u8>(row + BELIEF_INPUTS + place, count(game.hand(holder), place / 3) - known);
  }
  store<u8>(row + ROW - 1, u8(tensPlaced));
}

/** Plays a game out by the policies in `seating`, and takes samples until the buffer is full. */
export function playForBeliefs(game: Position, seating: i32, opponents: i32): void {
  forgetMoves();
  while (!game.over() && beliefRowCount < capacity) {
    if (below(MOVES_A_SAMPLE) === 0) addRow(game, below(2) ? game.turn : below(4), opponents);
    const hand = game.hand(game.turn);
    let chosen = 0;
    if (listActions(game, hand) > 1) {
      softmax(rate(count(seating, game.turn), game, hand), SHARPNESS);
      chosen = sampleAction();
    }
    noteMove(game, actionAt(chosen));
    game.play(actionAt(chosen));
  }
}
