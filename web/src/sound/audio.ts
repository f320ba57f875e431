// The page's one audio context. Browsers start it only at a touch or a key, and stop it for a phone call.

const GESTURES = ["pointerup", "click", "keydown"];

let audio: AudioContext | undefined;

/** Making one can hold the page up for 50 ms, so that is done while it waits for the view. It stays silent. */
export function prepareAudio(): void {
  if (typeof AudioContext === "function") audio ??= new AudioContext();
}

function wake(): void {
  if (!audio || audio.state === "closed") audio = new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Has whatever the player does next start the sound, until the returned function is called. */
export function keepAudioAwake(): () => void {
  const stop = new AbortController();
  if (typeof AudioContext === "function")
    for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

/** Nothing while it is stopped; but it is asked to resume, for the next sound. */
export function runningAudio(): AudioContext | undefined {
  if (audio && navigator.userActivation?.hasBeenActive !== false) wake();
  return audio?.state === "running" ? audio : undefined;
}
