// Runs in Chromium: the kernel's evaluation against a plain JavaScript loop over the same weights.

import { Kernel } from "../web/src/worker/kernel.js";

const MOVES = 222; // the outputs that come before those of the action features

function readLayers(bytes) {
  const view = new DataView(bytes.buffer);
  const depth = view.getInt32(36, true); // of the first network, which is Hard's policy
  let at = 40;
  return Array.from({ length: depth }, (_, index) => {
    const [rows, width] = [view.getInt32(at, true), view.getInt32(at + 4, true)];
    const last = index === depth - 1;
    const [inputs, outputs] = last ? [width, rows] : [rows, width];
    const bias = Float32Array.from({ length: outputs }, (_, place) => view.getInt16(at + 8 + 2 * place, true) / 512);
    const scales = at + 8 + 2 * outputs;
    const weights = new Float32Array(rows * width);
    at = scales + 4 * rows;
    for (let row = 0; row < rows; row++) {
      const scale = view.getFloat32(scales + 4 * row, true) / (index ? 8192 : 512);
      for (let column = 0; column < width; column++)
        weights[last ? row * width + column : column * rows + row] = view.getInt8(at++) * scale;
    }
    return { inputs, bias, weights, last, sums: new Float32Array(outputs) };
  });
}

function evaluate(layers, features) {
  let units = features;
  for (const { inputs, bias, weights, last, sums } of layers) {
    for (let output = 0; output < sums.length; output++) {
      let sum = bias[output];
      for (let input = 0; input < inputs; input++) sum += weights[output * inputs + input] * units[input];
      sums[output] = last ? sum : Math.max(0, sum);
    }
    units = sums;
  }
  return units;
}

function microseconds(times, work) {
  const rounds = Array.from({ length: 7 }, () => {
    const began = performance.now();
    work(times);
    return ((performance.now() - began) * 1000) / times;
  });
  return rounds.sort((a, b) => a - b)[3];
}

const bytesOf = async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer());

export const speed = async (...files) => (await Kernel.from(...(await Promise.all(files.map(bytesOf))))).speed();

export async function compare(kernelFile, weightsFile) {
  const weights = await bytesOf(weightsFile);
  const lab = await Kernel.from(await bytesOf(kernelFile), weights);
  const ask = (request, ...numbers) => lab.ask(request, numbers);
  ask("setView", 0, ...[1, 2, 1, 1, 1, 0, 2, 0, 1, 0, 1, 0, 2, 1], 0, 0, 0);
  ask("policy", 0);

  const [active, ...rest] = ask("repeat", 1);
  const layers = readLayers(weights);
  const features = new Float32Array(layers[0].inputs);
  for (const input of rest.splice(0, active)) features[input] = 1;
  const outputs = evaluate(layers, features);
  let difference = 0;
  while (rest.length) {
    const [move, bits, score] = rest.splice(0, 3);
    const plain = outputs
      .slice(MOVES)
      .reduce((sum, value, feature) => sum + ((bits >> feature) & 1) * value, outputs[move]);
    difference = Math.max(difference, Math.abs(plain - score / 1000));
  }
  const kernel = microseconds(5000, (times) => ask("repeat", times));
  const plain = microseconds(200, (times) => Array.from({ length: times }, () => evaluate(layers, features)));
  return { kernel, plain, difference };
}
