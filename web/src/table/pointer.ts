// How the page takes clicks and taps, wherever they land.

const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };

let last = { time: -Infinity, x: 0, y: 0 };

/** The second tap of a double tap does nothing, whatever has come under the finger, unless it is made for repeats. */
export function dropDoubleTap(event: MouseEvent): void {
  const target = event.target as Element;
  if (event.detail === 0) return;
  const { time, x, y } = last;
  const again =
    event.timeStamp - time < DOUBLE_TAP.milliseconds &&
    Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_TAP.pixels;
  if (again && !target.closest(".hand, .guess, .scrubber, [data-action=hint], input, label")) event.stopPropagation();
  else last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
}

/** A clicked button does not take the focus, so that Enter and Space stay with the game. */
export function keepFocusOff(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Whether a press is on the bare table, and not just beside a control. */
export function onFelt(event: PointerEvent): boolean {
  return !(event.target as Element).closest("button, .hand, .actions, .tools, .header, .toast, .welcome, .portrait");
}
