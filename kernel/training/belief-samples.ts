// The belief network's training samples: its inputs at some moment of a game, and where the unseen cards lay.

import { count, FACES, RED_TEN } from "../game/cards";
import { dealAtRandom } from "../game/dealer";
import { Position } from "../game/position";
import { below, seedRng } from "../game/rng";
import { take, takeInTurn } from "../mailbox";
import { actionAt, listActions } from "../network/actions";
import { BELIEF_INPUTS, encodeForBeliefs, forgetMoves, noteMove } from "../network/belief-features";
import { writeInputs } from "../network/inputs";
import { sampleAction } from "../network/policy";

const ROW = BELIEF_INPUTS + FACES * 3 + 1;
const MOVES_A_SAMPLE = 3;
const SHARPNESS: f32 = 1.5;

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
let capacity = 0;
export let beliefRows: usize = 0;

function writeRow(row: usize, seat: i32, opponents: i32): void {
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

/** seed, rows wanted, threes of rules, a seating and its kind of opponents… → nothing. The threes take turns. */
export function sampleBeliefs(): void {
  seedRng(take());
  const wanted = take();
  if (wanted > capacity) beliefRows = heap.alloc(wanted * ROW);
  capacity = wanted;
  for (let rows = 0; rows < wanted; ) {
    dealAtRandom(game, takeInTurn(2));
    const seating = take();
    const opponents = take();
    forgetMoves();
    while (!game.over() && rows < wanted) {
      if (!below(MOVES_A_SAMPLE)) writeRow(beliefRows + rows++ * ROW, below(2) ? game.turn : below(4), opponents);
      const forced = listActions(game, game.hand(game.turn)) === 1;
      const move = actionAt(forced ? 0 : sampleAction(count(seating, game.turn), game, SHARPNESS));
      noteMove(game, move);
      game.play(move);
    }
  }
}
