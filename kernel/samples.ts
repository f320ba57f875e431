// Training samples, one for each decision with a choice, in buffers that the trainer reads in place.

import { count } from "./cards";
import { describeDecision, describeSecrets, INPUTS, writeInputs } from "./features";
import { indexOfOption, listOptions, optionAt, options, traitsAt } from "./options";
import { draw, score, scoreAt, softmax } from "./policy";
import { LONGEST_GAME, Position } from "./position";

const CHOICES_A_SAMPLE = 16; // three times the average

@unmanaged
class Sample {
  options: i32;
  chosen: i32;
  chance: f32;
  slot: i32;
  red: i32;
  /** The least and the most that the mover can still score, and the stake so far. */
  least: i32;
  most: i32;
  stake: i32;
  /** Whether it is a game's last sample, and if so, what a red seat scored for each of its shares. */
  done: i32;
  reward: i32;
}

let capacity = 0;
export let inputs: usize = 0;
export let samples: usize = 0;
/** The options of all samples in order, each as its move and its traits. */
export let choices: usize = 0;
export let sampleCount = 0;
export let choiceCount = 0;

export function clearSamples(wanted: i32): void {
  sampleCount = choiceCount = 0;
  if (wanted + LONGEST_GAME <= capacity) return;
  capacity = wanted + LONGEST_GAME;
  inputs = heap.alloc(capacity * INPUTS);
  samples = heap.alloc(capacity * offsetof<Sample>());
  choices = heap.alloc(capacity * CHOICES_A_SAMPLE * 8);
}

function sampleAt(index: i32): Sample {
  return changetype<Sample>(samples + index * offsetof<Sample>());
}

function addSample(game: Position, chosen: i32, chance: f32, slot: i32): void {
  if (sampleCount === capacity || choiceCount + options > capacity * CHOICES_A_SAMPLE) unreachable();
  describeSecrets(game);
  writeInputs(inputs + sampleCount * INPUTS, INPUTS);
  for (let index = 0; index < options; index++) {
    store<i32>(choices + (choiceCount << 3), optionAt(index));
    store<u32>(choices + (choiceCount++ << 3), traitsAt(index), 4);
  }
  const sample = sampleAt(sampleCount++);
  sample.options = options;
  sample.chosen = chosen;
  sample.chance = chance;
  sample.slot = slot;
  sample.red = (game.red() >> game.turn) & 1;
  sample.least = game.prospect(game.turn, false);
  sample.most = game.prospect(game.turn, true);
  sample.stake = game.stake();
  sample.done = sample.reward = 0;
}

/** Samples a move that was chosen elsewhere. */
export function addMove(game: Position, move: i32): void {
  if (listOptions(game, game.hand(game.turn)) === 1) return;
  describeDecision(game, game.hand(game.turn));
  addSample(game, indexOfOption(move), 1, 0);
}

/** Plays a game out with the network slots given four bits a seat. Moves are drawn and sampled if `learning`. */
export function playOut(game: Position, slots: i32, learning: bool): void {
  while (!game.over()) {
    let chosen = 0;
    if (listOptions(game, game.hand(game.turn)) > 1) {
      const slot = count(slots, game.turn);
      describeDecision(game, game.hand(game.turn));
      chosen = score(slot);
      if (learning) {
        softmax(chosen, 1);
        chosen = draw();
        addSample(game, chosen, scoreAt(chosen), slot);
      }
    }
    game.play(optionAt(chosen));
  }
  if (!learning) return;
  sampleAt(sampleCount - 1).done = 1;
  sampleAt(sampleCount - 1).reward = game.prospect(ctz(game.red()), true);
}
