// The page's one audio context. Browsers start it only at a touch or a key, and stop it for a phone call.
// A running one drains the battery even in silence, so it is suspended while the game is muted, hidden or idle.

const GESTURES = ["pointerup", "click", "keydown"];
const IDLE = 6000; // milliseconds; no sound and no pause between moves is as long
export const TOO_LATE = 400; // milliseconds after which a sound that had to wait is left out

let audio: AudioContext | undefined;
let wanted = false;
let idle: ReturnType<typeof setTimeout>;

function rest(): void {
  audio?.suspend().catch(() => {});
}

/** Making one can hold the page up for 50 ms, so that is done while it waits for the view. */
export function prepareAudio(): void {
  if (audio || typeof AudioContext !== "function") return;
  audio = new AudioContext();
  rest();
}

async function wake(): Promise<AudioContext | undefined> {
  if (audio?.state === "closed") audio = undefined;
  prepareAudio();
  if (!wanted || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  clearTimeout(idle);
  idle = setTimeout(rest, IDLE);
  await audio?.resume().catch(() => {});
  return audio;
}

/** Turns the sound on, until the returned function is called. */
export function allowAudio(): () => void {
  const stop = new AbortController();
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, signal: stop.signal });
  document.addEventListener("visibilitychange", () => document.hidden && rest(), { signal: stop.signal });
  wanted = true;
  return () => {
    stop.abort();
    wanted = false;
    rest();
  };
}

/** The context, once it runs; or nothing, if it will not run in time. */
export async function runningAudio(): Promise<AudioContext | undefined> {
  const asked = performance.now();
  const woken = await wake();
  return woken?.state === "running" && performance.now() - asked < TOO_LATE ? woken : undefined;
}
