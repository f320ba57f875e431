// The table's sounds, made on the spot: cards are bursts of filtered noise, and news is plucked.

import type { MoveEvent } from "../protocol";
import { runningAudio } from "./audio";

interface Part {
  /** `pitch` falls to `to`. For noise it is the middle of the band that is heard. */
  noise: boolean;
  at: number;
  pitch: number;
  to: number;
  rise: number;
  seconds: number;
  loudness: number;
}

const part = (noise: boolean, at: number, pitch: number, to: number, seconds: number, loudness: number, rise = 0.003) =>
  ({ noise, at, pitch, to, rise, seconds, loudness }) satisfies Part;

const flick = (at: number, loudness = 0.3) => part(true, at, 4200, 2200, 0.045, loudness);
const slide = (at: number, seconds: number) => part(true, at, 1400, 3200, seconds, 0.12, seconds / 2);
const slap = (at: number) => [
  flick(at, 0.5),
  part(true, at, 700, 300, 0.09, 0.7),
  part(false, at, 170, 90, 0.07, 0.16),
];
const knock = (at: number) => [part(false, at, 230, 140, 0.06, 0.12), part(true, at, 900, 600, 0.03, 0.15)];
const boom = (at: number, seconds: number) => [
  part(false, at, 130, 34, seconds, 0.5),
  part(true, at, 900, 70, seconds, 0.9),
];
const pluck = (at: number, pitch: number, seconds = 0.7) =>
  [1, 2, 3].map((partial) =>
    part(false, at, pitch * partial, pitch * partial, seconds / partial, 0.07 / partial ** 1.5),
  );
const tune = (at: number, step: number, pitches: number[]) =>
  pitches.flatMap((pitch, place) => pluck(at + place * step, pitch));
const riffle = (count: number, step: number) => Array.from({ length: count }, (_, place) => flick(place * step, 0.22));
const gong = (at: number) =>
  [196, 289, 412, 588].map((pitch) => part(false, at, pitch, pitch * 0.98, 1.4, 0.045, 0.01));

const LANDS = 0.16; // seconds until a play reaches the middle

type Sound = MoveEvent | "tap" | "deal" | "taken" | "inherited" | "alarm" | "out" | "won" | "lost";

const SOUNDS: Record<Sound, (cards: number) => Part[]> = {
  tap: () => [flick(0, 0.12)],
  deal: () => riffle(16, 0.045),
  pass: () => [...knock(0), ...knock(0.11)],
  play: () => [slide(0, LANDS), ...slap(LANDS)],
  run: (cards) => [...riffle(cards, 0.038), ...slap(cards * 0.038 + 0.08)],
  bomb: () => [...slap(LANDS), ...boom(LANDS, 0.45)],
  big_bomb: () => [...slap(LANDS), ...boom(LANDS, 0.5), ...boom(LANDS + 0.14, 1.1)],
  reveal: () => [...slap(LANDS), ...tune(0.25, 0.09, [587, 880, 1175])],
  declaration: () => [...slap(LANDS), ...gong(LANDS)],
  challenge: () => [...knock(0), ...boom(0.1, 0.3), ...gong(0.1)],
  inherited: () => [slide(0.3, 0.3), ...tune(0.45, 0.1, [523, 659, 784])],
  taken: () => [slide(0.55, 0.3)],
  alarm: () => tune(0.4, 0.14, [988, 988]),
  out: () => tune(0.4, 0.1, [659, 880]),
  won: () => tune(0.7, 0.11, [392, 440, 523, 587, 659, 784, 1047]),
  lost: () => tune(0.7, 0.22, [440, 392, 330]),
};

let hiss: AudioBuffer | undefined;

function source(audio: AudioContext, noise: boolean): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (!noise) {
    const tone = audio.createOscillator();
    return [tone, tone, tone.frequency];
  }
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.getChannelData(0).set(new Float32Array(hiss.length).map(() => Math.random() * 2 - 1));
  }
  const player = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.8 });
  return [player, player.connect(band), band.frequency];
}

export async function sound(name: Sound, cards = 1): Promise<void> {
  const audio = await runningAudio();
  if (!audio) return;
  for (const { noise, at, pitch, to, rise, seconds, loudness } of SOUNDS[name](cards)) {
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
    const [player, output, frequency] = source(audio, noise);
    const volume = audio.createGain();
    frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness * 0.6, start + rise)
      .exponentialRampToValueAtTime(0.0005, end);
    output.connect(volume).connect(audio.destination);
    player.start(start);
    player.stop(end);
  }
}
