// A hash of what the networks' inputs and outputs mean. Weights carry it, so any change to features.ts, options.ts,
// clues.ts or the catalogue of moves refuses the old weights, until src/redten/kernel/weights.py migrates them.

import { below, seedChance } from "./chance";
import { describeClues, forgetClues, noteMove } from "./clues";
import { dealAtRandom } from "./dealer";
import { ACTIVE, active, describeDecision, describeSecrets } from "./features";
import { HOUSE_RULES } from "./generated/rules";
import { listOptions, optionAt, options, traitsAt } from "./options";
import { Position } from "./position";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
let hash: u32 = 0;

function fold(value: u32): void {
  hash = (hash ^ value) * 0x01000193;
}

function foldInputs(): void {
  for (let entry = 0; entry < active; entry++) fold(load<u16>(ACTIVE + (entry << 1)));
}

/** From all that the networks would be shown in one random game under each set of rules. */
export function layoutHash(): i32 {
  if (hash) return i32(hash);
  hash = 0x811c9dc5;
  seedChance(0);
  for (let rules = 0; rules < 1 << HOUSE_RULES; rules++) {
    forgetClues();
    for (dealAtRandom(game, rules); !game.over(); ) {
      listOptions(game, game.hand(game.turn));
      describeDecision(game, game.hand(game.turn));
      describeSecrets(game);
      foldInputs();
      describeClues(game, below(4), below(4), below(2) === 0);
      foldInputs();
      for (let index = 0; index < options; index++) fold(traitsAt(index) + optionAt(index));
      const move = optionAt(below(options));
      noteMove(game, move);
      game.play(move);
    }
  }
  return i32(hash);
}
