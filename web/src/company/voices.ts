// The recorded voices (voices/record.py). A line is spoken at its moment or not at all, so none lags behind the play.

import type { SeatNumber } from "../protocol";
import { runningAudio, TOO_LATE } from "../sound/audio";

const FILES = import.meta.glob<string>("./voices/*.bin", { query: "?url", import: "default", eager: true });
const FADE = 0.04; // seconds

type Channel = "call" | "remark";

const recordings = new Map<string, Map<string, ArrayBuffer>>();
const speaking = new Map<Channel, { seat: SeatNumber; stop(): void }>();

/** If it fails, the table is silent until the next call of this. */
export async function fetchVoices(language: string): Promise<void> {
  if (recordings.has(language)) return;
  const clips = new Map<string, ArrayBuffer>();
  recordings.set(language, clips);
  try {
    const file = await (await fetch(FILES[`./voices/${language}.bin`] as string)).arrayBuffer();
    let end = new Uint8Array(file).indexOf(10) + 1;
    for (const [seat, words, size] of JSON.parse(new TextDecoder().decode(file.slice(0, end)))) {
      clips.set(`${seat} ${words}`, file.slice(end, end + size));
      end += size;
    }
  } catch {
    recordings.delete(language);
  }
}

export function hush(): void {
  for (const line of speaking.values()) line.stop();
}

/** It begins `after` so many seconds. It cuts short the last line of its channel, and any of its own seat's. */
export async function speak(channel: Channel, language: string, seat: SeatNumber, words: string, after = 0) {
  for (const [other, line] of speaking) if (other === channel || line.seat === seat) line.stop();
  const [line, asked] = [{ seat, stop: () => void speaking.delete(channel) }, performance.now()];
  speaking.set(channel, line);
  const clip = recordings.get(language)?.get(`${seat} ${words}`);
  const audio = clip && (await runningAudio());
  const buffer = await audio?.decodeAudioData((clip as ArrayBuffer).slice(0)).catch(() => null);
  if (!audio || !buffer || speaking.get(channel) !== line || performance.now() - asked > TOO_LATE) return;
  const [player, volume] = [new AudioBufferSourceNode(audio, { buffer }), new GainNode(audio)];
  player.connect(volume).connect(audio.destination);
  player.start(audio.currentTime + after);
  line.stop = () => void volume.gain.setTargetAtTime(0, audio.currentTime, FADE);
}
