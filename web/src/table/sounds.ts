// Quiet sounds, made on the spot.

type Note = [delay: number, from: number, to: number, seconds: number, loudness: number];

const chime = (delay: number, pitch: number): Note => [delay, pitch, pitch, 0.45, 0.05];

const SOUNDS = {
  tap: [[0, 900, 600, 0.04, 0.03]],
  play: [[0, 420, 140, 0.08, 0.09]],
  pass: [[0, 240, 200, 0.07, 0.03]],
  bomb: [
    [0, 150, 35, 0.45, 0.22],
    [0.03, 320, 60, 0.2, 0.08],
  ],
  reveal: [chime(0, 587), chime(0.1, 880), chime(0.2, 1175)],
  won: [chime(0.4, 523), chime(0.52, 659), chime(0.64, 784), chime(0.78, 1047)],
  lost: [chime(0.4, 440), chime(0.6, 330)],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the player has done something. */
export function allowSound(): void {
  if (typeof AudioContext === "function") audio ??= new AudioContext();
  if (audio?.state === "suspended") audio.resume().catch(() => {});
}

export function sound(name: Sound): void {
  if (audio?.state !== "running") return;
  for (const [delay, from, to, seconds, loudness] of SOUNDS[name]) {
    const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
    const [voice, volume] = [audio.createOscillator(), audio.createGain()];
    voice.type = "triangle";
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.0005, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
