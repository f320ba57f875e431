// A hash of what the networks' inputs and outputs mean. Weights carry it, so any change to the features or to the
// catalogue of moves refuses the old weights, until src/redten/kernel/native/weights.py migrates them.

import { dealAtRandom } from "../game/dealer";
import { Position } from "../game/position";
import { below, seedRng } from "../game/rng";
import { actionAt, actions, featuresAt, listActions } from "./actions";
import { encodeForBeliefs, forgetMoves, noteMove } from "./belief-features";
import { ACTIVE, active, encodeDecision, encodeHiddenHands, FIRST_HOUSE_RULES } from "./features";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
let hash: u32 = 0;

function fold(value: u32): void {
  hash = (hash ^ value) * 0x01000193;
}

function foldInputs(): void {
  for (let entry = 0; entry < active; entry++) fold(load<u16>(ACTIVE + (entry << 1)));
}

/**
 * From all that the networks would be shown in one random game under each set of the first house rules. A later rule's
 * inputs are off in those games, so adding one leaves the hash, and the old weights' play, as they were.
 */
export function layoutHash(): i32 {
  if (hash) return i32(hash);
  hash = 0x811c9dc5;
  seedRng(0);
  for (let rules = 0; rules < 1 << FIRST_HOUSE_RULES; rules++) {
    forgetMoves();
    for (dealAtRandom(game, rules); !game.over(); ) {
      listActions(game, game.hand(game.turn));
      encodeDecision(game, game.hand(game.turn));
      encodeHiddenHands(game);
      foldInputs();
      encodeForBeliefs(game, below(4), below(4), below(2) === 0);
      foldInputs();
      for (let index = 0; index < actions; index++) fold(featuresAt(index) + actionAt(index));
      const move = actionAt(below(actions));
      noteMove(game, move);
      game.play(move);
    }
  }
  return i32(hash);
}
