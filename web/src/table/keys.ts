// The keyboard. The cursor is the browser's focus, on a card.

import { useLayoutEffect } from "preact/hooks";

export type Action = "play" | "confirm" | "declare" | "challenge" | "pass" | "hint" | "new" | "clear";

const LETTERS: Record<string, Action> = { p: "pass", h: "hint", d: "declare", n: "new" };

/** The letter typed, or the key's place on the keyboard if an input method or another alphabet hides it. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : key.length === 1 && key < "\x7f" ? "" : code.replace("Key", "")).toLowerCase();
}

function cards(): HTMLElement[] {
  return [...(document.querySelector(".review") ?? document).querySelectorAll<HTMLElement>("[data-card]")];
}

/** Shows the cursor where it was, or moves it if it is showing. */
function moveCursor(by: number): HTMLElement | undefined {
  const all = cards();
  const place = all.indexOf(document.activeElement as HTMLElement);
  const card = place < 0 ? all.find(({ tabIndex }) => tabIndex === 0) : all[(place + by + all.length) % all.length];
  card?.focus();
  return card;
}

export function useKeys(
  enabled: boolean,
  letters: boolean,
  act: (action: Action) => void,
  toggle: (card: string) => void,
) {
  useLayoutEffect(() => {
    if (!enabled) return;
    const listener = (event: KeyboardEvent) => {
      const target = event.target as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest?.("input, textarea, select")) return;
      const name = event.key === "Process" ? event.code : event.key === " " ? "Space" : event.key;
      const onControl = target.closest?.("button:not([data-card]), a");
      const letter = letters ? LETTERS[letterOf(event)] : undefined;
      let run: (() => void) | undefined;
      if (name === "ArrowLeft" || name === "ArrowRight") {
        event.preventDefault();
        moveCursor(name === "ArrowLeft" ? -1 : 1);
      } else if ((name === "Enter" || name === "Space") && onControl) {
        if (event.repeat) event.preventDefault();
      } else if (name === "Space") {
        run = () => {
          const card = moveCursor(0)?.dataset.card;
          if (card) toggle(card);
        };
      } else if (name === "Enter") run = () => act("confirm");
      else if (name === "Escape") run = () => act("clear");
      else if (letter) {
        run = () => {
          if (onControl) target.blur(); // so that Enter after H plays the hint
          act(letter);
        };
      }
      if (run) event.preventDefault();
      if (!event.repeat) run?.();
    };
    // Firefox presses a button when Space comes up, whatever became of its going down.
    const released = (event: KeyboardEvent) => {
      if (event.code === "Space" && (event.target as HTMLElement).dataset?.card) event.preventDefault();
    };
    addEventListener("keydown", listener);
    addEventListener("keyup", released);
    return () => {
      removeEventListener("keydown", listener);
      removeEventListener("keyup", released);
    };
  });
}
