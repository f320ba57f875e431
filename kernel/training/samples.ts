// Training samples, one for each decision with a choice, in buffers that the trainer reads in place.

import { count } from "../game/cards";
import { LONGEST_GAME, Position } from "../game/position";
import { actionAt, actions, featuresAt, indexOfAction, listActions } from "../network/actions";
import { ALL_INPUTS, encodeDecision, encodeHiddenHands, writeInputs } from "../network/features";
import { sampleAction, score, scoreAt, softmax } from "../network/policy";

const ACTIONS_A_SAMPLE = 16; // three times the average

@unmanaged
class Sample {
  choices: i32;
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
export let sampleInputs: usize = 0;
export let samples: usize = 0;
/** The actions of all the samples in order, each as its move and its features. */
export let sampleActions: usize = 0;
export let sampleCount = 0;
export let actionCount = 0;

export function emptySamples(wanted: i32): void {
  sampleCount = actionCount = 0;
  if (wanted + LONGEST_GAME <= capacity) return;
  capacity = wanted + LONGEST_GAME;
  sampleInputs = heap.alloc(capacity * ALL_INPUTS);
  samples = heap.alloc(capacity * offsetof<Sample>());
  sampleActions = heap.alloc(capacity * ACTIONS_A_SAMPLE * 8);
}

function sampleAt(index: i32): Sample {
  return changetype<Sample>(samples + index * offsetof<Sample>());
}

function addSample(game: Position, chosen: i32, chance: f32, slot: i32): void {
  if (sampleCount === capacity || actionCount + actions > capacity * ACTIONS_A_SAMPLE) unreachable();
  encodeHiddenHands(game);
  writeInputs(sampleInputs + sampleCount * ALL_INPUTS, ALL_INPUTS);
  for (let index = 0; index < actions; index++) {
    store<i32>(sampleActions + (actionCount << 3), actionAt(index));
    store<u32>(sampleActions + (actionCount++ << 3), featuresAt(index), 4);
  }
  const sample = sampleAt(sampleCount++);
  sample.choices = actions;
  sample.chosen = chosen;
  sample.chance = chance;
  sample.slot = slot;
  sample.red = (game.red() >> game.turn) & 1;
  sample.least = game.payoffBound(game.turn, false);
  sample.most = game.payoffBound(game.turn, true);
  sample.stake = game.stake;
  sample.done = sample.reward = 0;
}

/** Samples a move that was chosen elsewhere. */
export function addMove(game: Position, move: i32): void {
  if (listActions(game, game.hand(game.turn)) === 1) return;
  encodeDecision(game, game.hand(game.turn));
  addSample(game, indexOfAction(move), 1, 0);
}

/** Plays a game out by the policies in `seating`, a slot in four bits a seat. Moves are drawn and sampled if `learning`. */
export function playOut(game: Position, seating: i32, learning: bool): void {
  while (!game.over()) {
    let chosen = 0;
    if (listActions(game, game.hand(game.turn)) > 1) {
      const slot = count(seating, game.turn);
      encodeDecision(game, game.hand(game.turn));
      chosen = score(slot);
      if (learning) {
        softmax(chosen, 1);
        chosen = sampleAction();
        addSample(game, chosen, scoreAt(chosen), slot);
      }
    }
    game.play(actionAt(chosen));
  }
  if (!learning) return;
  sampleAt(sampleCount - 1).done = 1;
  sampleAt(sampleCount - 1).reward = game.payoffBound(ctz(game.red()), true);
}
