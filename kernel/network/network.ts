// Loads weights files (docs/formats.md) and evaluates their networks in fixed point.
// Sums are in units of 2^-9, activations 2^-11, and weights after the first layer 2^-13.

import { ACTION_FEATURES, FORMAT, HISTORY_INPUTS, LAYOUT, MOVES, POLICY_INPUTS } from "../generated/rules";
import { BELIEF_INPUTS, BELIEF_OUTPUTS } from "./belief-features";
import { ALL_INPUTS } from "./features";
import { ACTIVE, listInputs } from "./inputs";
import { activate, addRows, BLOCK, dot, FACTOR_OFFSET, gather } from "./vectors";

const MAGIC = 0x57303152; // "R10W"
// A network's role is its slot. The slots that are not named here hold other policies.
export const POLICY = 0;
export const BELIEF = 3;
export const CRITIC = 4;
const SLOTS = 13;
const MOST_LAYERS = 6;
const WIDEST = 1024;
export const CALIBRATION_SIZE = 4;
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
const CALIBRATIONS = memory.data(SLOTS * CALIBRATION_SIZE * 4, 4);
const UNITS = memory.data(WIDEST * 2, 16);
const FIRING = memory.data(FACTOR_OFFSET + WIDEST * 2, 16);

/** The search's measure of work. */
export let evaluations = 0;

export function setEvaluations(work: i32): void {
  evaluations = work;
}

function layerAt(slot: i32, index: i32): Layer {
  return changetype<Layer>(LAYERS + (slot * MOST_LAYERS + index) * offsetof<Layer>());
}

export function calibrationAt(slot: i32, place: i32): i32 {
  return load<i32>(CALIBRATIONS + ((slot * CALIBRATION_SIZE + place) << 2));
}

/** Reads one network, and returns where it ends, or 0 if it does not fit this kernel. */
function readNetwork(firstSlot: i32, start: usize, end: usize): usize {
  let at = start + 8 + CALIBRATION_SIZE * 4;
  if (at > end) return 0;
  const slot = firstSlot + load<i32>(start);
  const depth = load<i32>(at - 4);
  if (slot < firstSlot || slot >= SLOTS || depth < 2 || depth > MOST_LAYERS) return 0;
  memory.copy(CALIBRATIONS + slot * CALIBRATION_SIZE * 4, start + 4, CALIBRATION_SIZE * 4);
  const outputs = slot === BELIEF ? BELIEF_OUTPUTS : slot === CRITIC ? 1 : MOVES + ACTION_FEATURES;
  let inputs = slot === BELIEF ? BELIEF_INPUTS : slot === CRITIC ? ALL_INPUTS - HISTORY_INPUTS : POLICY_INPUTS;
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

/** Loads a file's networks, counting their roles from `firstSlot`. False if the file is not for this kernel. */
export function loadWeights(file: usize, length: i32, firstSlot: i32): bool {
  if (length < 16 || load<i32>(file) !== MAGIC) return false;
  if (load<i32>(file, 4) !== FORMAT || load<i32>(file, 8) !== LAYOUT) return false;
  let at = file + 16;
  for (let left = load<i32>(file, 12); left > 0 && at; left--) at = readNetwork(firstSlot, at, file + length);
  return at === file + length;
}

function runLayer<Unit>(layer: Layer, listed: usize, length: i32): void {
  memory.copy(UNITS, layer.bias, layer.width << 1);
  for (let column = 0; column < layer.width; column += BLOCK) {
    addRows<Unit>(UNITS + (column << 1), layer.weights + ((column * layer.rows) << 1), listed, length);
  }
  activate(UNITS, layer.width, CEILING);
}

/** Runs the hidden layers on the inputs that were last written. The critic does without the history. */
export function evaluate(slot: i32): void {
  evaluations++;
  runLayer<bool>(layerAt(slot, 0), ACTIVE, listInputs(slot === CRITIC ? HISTORY_INPUTS : 0));
  for (let index = 1; index < i32(load<u8>(DEPTHS + slot)) - 1; index++) {
    const layer = layerAt(slot, index);
    runLayer<i16>(layer, FIRING, gather(UNITS, layer.rows, FIRING));
  }
}

/** One output of the network last evaluated. */
export function output(slot: i32, row: i32): f32 {
  const layer = layerAt(slot, i32(load<u8>(DEPTHS + slot)) - 1);
  const sum = dot(UNITS, layer.weights + row * (layer.width << 1), layer.width);
  return f32(sum) / f32(1 << 24) + f32(load<i16>(layer.bias + (row << 1))) / f32(1 << 9);
}
