// Training samples, one for each decision with a choice, in buffers that the trainer reads in place.

import { count } from "../game/cards";
import { dealAtRandom } from "../game/dealer";
import { LONGEST_GAME, Position } from "../game/position";
import { seedRng } from "../game/rng";
import { take, takeDeal, takeInTurn, unread } from "../mailbox";
import { actionAt, actions, featuresAt, indexOfAction, listActions } from "../network/actions";
import { ALL_INPUTS, encodeDecision, encodeHiddenHands } from "../network/features";
import { writeInputs } from "../network/inputs";
import { sampleAction, scoreAt } from "../network/policy";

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

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
let capacity = 0;
export let sampleInputs: usize = 0;
export let samples: usize = 0;
/** The actions of all the samples in order, each as its move and its features. */
export let sampleActions: usize = 0;
export let sampleCount = 0;
export let actionCount = 0;

function emptySamples(wanted: i32): void {
  sampleCount = actionCount = 0;
  if (wanted + LONGEST_GAME <= capacity) return;
  capacity = wanted + LONGEST_GAME;
  sampleInputs = heap.alloc(capacity * ALL_INPUTS + 16);
  samples = heap.alloc(capacity * offsetof<Sample>());
  sampleActions = heap.alloc(capacity * ACTIONS_A_SAMPLE * 8);
}

function sampleAt(index: i32): Sample {
  return changetype<Sample>(samples + index * offsetof<Sample>());
}

function addSample(chosen: i32, chance: f32, slot: i32): void {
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

/** samples wanted → nothing. Empties the buffers, for `transcribe`. */
export function clearSamples(): void {
  emptySamples(take());
}

/** a game → nothing. Adds its decisions to the samples. */
export function transcribe(): void {
  takeDeal(game);
  while (unread()) {
    const move = take();
    if (listActions(game, game.hand(game.turn)) > 1) {
      encodeDecision(game, game.hand(game.turn));
      addSample(indexOfAction(move), 1, 0);
    }
    game.play(move);
  }
}

/** seed, samples wanted, pairs of rules and a seating… → nothing. The pairs take turns. */
export function selfPlay(): void {
  seedRng(take());
  const wanted = take();
  emptySamples(wanted);
  while (sampleCount < wanted) {
    dealAtRandom(game, takeInTurn(2));
    const seating = take();
    while (!game.over()) {
      const slot = count(seating, game.turn);
      const chosen = listActions(game, game.hand(game.turn)) > 1 ? sampleAction(slot, game, 1) : 0;
      if (actions > 1) addSample(chosen, scoreAt(chosen), slot);
      game.play(actionAt(chosen));
    }
    sampleAt(sampleCount - 1).done = 1;
    sampleAt(sampleCount - 1).reward = game.payoffBound(ctz(game.red()), true);
  }
}
