// Loads weights files (docs/formats.md) and evaluates their networks in fixed point.
// Sums are in units of 2^-9, activations 2^-11, and weights after the first layer 2^-13.

import { BELIEFS, CLUES } from "./clues";
import { ACTIVE, active, INPUTS, PRESENT, SEEN } from "./features";
import { MOVES } from "./generated/moves";
import { TRAITS } from "./options";
import { activate, addRows, BLOCK, dot, FACTOR_OFFSET, gather } from "./vectors";

const MAGIC = 0x57303152; // "R10W"
export const FORMAT = 1;
// These two have slots of their own. The others hold policies.
export const READER = 3;
export const CRITIC = 4;
const SLOTS = 13;
const MOST_LAYERS = 6;
const WIDEST = 1024;
const CEILING: i16 = 8191;

@unmanaged
class Layer {
  rows: i32;
  width: i32;
  bias: usize;
  weights: usize;
}

const LAYERS = memory.data(SLOTS * MOST_LAYERS * offsetof<Layer>(), 4);
const DEPTHS = memory.data(SLOTS);
const UNITS = memory.data(WIDEST * 2, 16);
const FIRING = memory.data(FACTOR_OFFSET + WIDEST * 2, 16);

/** The search's measure of work. */
export let evaluations = 0;

export function resetEvaluations(): void {
  evaluations = 0;
}

function layerAt(slot: i32, index: i32): Layer {
  return changetype<Layer>(LAYERS + (slot * MOST_LAYERS + index) * offsetof<Layer>());
}

/** Reads one network, and returns where it ends, or 0 if it does not fit this kernel. */
function readNetwork(slot: i32, start: usize, end: usize): usize {
  const depth = load<i32>(start);
  if (depth < 2 || depth > MOST_LAYERS) return 0;
  let at = start + 4;
  const outputs = slot === READER ? BELIEFS : slot === CRITIC ? 1 : MOVES + TRAITS;
  let inputs = slot === READER ? CLUES : slot === CRITIC ? INPUTS - PRESENT : SEEN;
  for (let index = 0; index < depth; index++) {
    const rows = load<i32>(at);
    const width = load<i32>(at + 4);
    const last = index === depth - 1;
    const fits = last ? rows === outputs && width === inputs : rows === inputs;
    if (!fits || width <= 0 || width > WIDEST || width % BLOCK) return 0;
    const biases = last ? rows : width;
    const scales = at + 8 + biases * 2;
    const bytes = scales + rows * 4;
    if (bytes + rows * width > end) return 0;
    const layer = layerAt(slot, index);
    if (layer.rows !== rows || layer.width !== width) {
      layer.rows = rows;
      layer.width = width;
      layer.bias = heap.alloc(biases * 2);
      layer.weights = (heap.alloc(rows * width * 2 + 64) + 63) & ~63;
    }
    memory.copy(layer.bias, at + 8, biases * 2);
    for (let row = 0; row < rows; row++) {
      const scale = load<f32>(scales + (row << 2));
      for (let column = 0; column < width; column++) {
        const place = last ? row * width + column : ((column / BLOCK) * rows + row) * BLOCK + (column % BLOCK);
        const weight = nearest<f32>(f32(load<i8>(bytes + row * width + column)) * scale);
        store<i16>(layer.weights + (place << 1), i32(weight));
      }
    }
    at = bytes + rows * width;
    inputs = width;
  }
  store<u8>(DEPTHS + slot, depth);
  return at;
}

/** Loads a file's networks into the slots from `firstSlot` on. False if the file is not of this format. */
export function loadWeights(file: usize, length: i32, firstSlot: i32): bool {
  if (length < 12 || load<i32>(file) !== MAGIC || load<i32>(file + 4) !== FORMAT) return false;
  const networks = load<i32>(file + 8);
  if (networks < 1 || networks > SLOTS - firstSlot) return false;
  let at = file + 12;
  for (let index = 0; index < networks && at; index++) at = readNetwork(firstSlot + index, at, file + length);
  return at === file + length;
}

function runLayer(layer: Layer, listed: usize, length: i32, scaled: bool): void {
  memory.copy(UNITS, layer.bias, layer.width << 1);
  for (let column = 0; column < layer.width; column += BLOCK) {
    addRows(UNITS + (column << 1), layer.weights + ((column * layer.rows) << 1), listed, length, scaled);
  }
  activate(UNITS, layer.width, CEILING);
}

/** Runs the hidden layers on the active inputs. */
export function evaluate(slot: i32): void {
  evaluations++;
  runLayer(layerAt(slot, 0), ACTIVE, active, false);
  for (let index = 1; index < i32(load<u8>(DEPTHS + slot)) - 1; index++) {
    const layer = layerAt(slot, index);
    runLayer(layer, FIRING, gather(UNITS, layer.rows, FIRING), true);
  }
}

/** One output of the network last evaluated. */
export function output(slot: i32, row: i32): f32 {
  const layer = layerAt(slot, i32(load<u8>(DEPTHS + slot)) - 1);
  const sum = dot(UNITS, layer.weights + row * (layer.width << 1), layer.width);
  return f32(sum) / f32(1 << 24) + f32(load<i16>(layer.bias + (row << 1))) / f32(1 << 9);
}
