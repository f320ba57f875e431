// Plays called aloud. Only the device's own voices are used, since any other would send the words away.

import type { SeatNumber } from "../protocol";

const PITCHES = [1, 1.35, 0.7, 0.95];
const CANTONESE = /^(yue|zh.(HK|MO))/i;

let calling = false;

function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const own = globalThis.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  const fitting = own.filter(({ lang }) => lang.startsWith(language.slice(0, 2)) && !CANTONESE.test(lang));
  return (
    fitting.find((voice) => voice.default) ??
    fitting.find(({ lang }) => navigator.languages.includes(lang)) ??
    fitting[0]
  );
}

export function hush(): void {
  if (calling) speechSynthesis.cancel();
  calling = false;
}

export function callAloud(words: string, language: string, seat: SeatNumber): void {
  const voice = localVoice(language);
  if (!voice) return;
  if (globalThis.speechSynthesis.pending) hush(); // calls must not fall behind the play
  const call = new SpeechSynthesisUtterance(words);
  calling = true;
  speechSynthesis.speak(Object.assign(call, { voice, lang: voice.lang, pitch: PITCHES[seat], rate: 1.15 }));
}
