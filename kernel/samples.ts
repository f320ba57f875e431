// Training samples, one for each decision with a choice, in buffers that the trainer reads in place.

import { FACES, one, RED_TEN, TEN } from "./cards";
import { below, shuffleBytes } from "./chance";
import { describeSecrets, describeView, INPUTS, writeInputs } from "./features";
import { describeOptions, indexOfOption, listOptions, optionAt, options, traitsAt } from "./options";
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
  /** On a game's last sample, +1 if red won and -1 if black did. Otherwise 0. */
  outcome: i32;
}

let capacity = 0;
export let inputs: usize = 0;
export let samples: usize = 0;
/** The options of all samples in order, each as its move and its traits. */
export let choices: usize = 0;
export let sampleCount = 0;
export let choiceCount = 0;

const DECK = memory.data(52);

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

function describe(game: Position): void {
  describeOptions(game, game.hand(game.turn));
  describeView(game, game.hand(game.turn));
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
  sample.outcome = 0;
}

/** Samples a move that was chosen elsewhere. */
export function addMove(game: Position, move: i32): void {
  if (listOptions(game, game.hand(game.turn)) === 1) return;
  describe(game);
  addSample(game, indexOfOption(move), 1, 0);
}

export function dealAtRandom(game: Position): void {
  let card = 0;
  for (let face = 0; face < FACES; face++) {
    const copies = face === TEN || face === RED_TEN ? 2 : 4;
    memory.fill(DECK + card, u8(face), copies);
    card += copies;
  }
  shuffleBytes(DECK, 52);
  let three = below(4); // which of the four 3s is the heart
  for (card = 0; load<u8>(DECK + card) !== 0 || three-- > 0; ) card++;
  game.start(card & 3);
  for (card = 0; card < 52; card++) game.setHand(card & 3, game.hand(card & 3) + one(load<u8>(DECK + card)));
}

/** Plays a game out with the network slots given four bits a seat. Moves are drawn and sampled if `learning`. */
export function playOut(game: Position, slots: i32, learning: bool): void {
  while (!game.over()) {
    let chosen = 0;
    if (listOptions(game, game.hand(game.turn)) > 1) {
      const slot = (slots >> (game.turn << 2)) & 15;
      describe(game);
      chosen = score(slot);
      if (learning) {
        softmax(chosen, 1);
        chosen = draw();
        addSample(game, chosen, scoreAt(chosen), slot);
      }
    }
    game.play(optionAt(chosen));
  }
  if (learning) sampleAt(sampleCount - 1).outcome = (game.red() >> game.owner) & 1 ? 1 : -1;
}
