// Tells the styles how much room an element has, as container queries would on later browsers.

import { useLayoutEffect, useRef } from "preact/hooks";

export type Room = Record<"width" | "height", number>;

/** Gives the element `--w` and `--h`, a hundredth of its width and its height. Its size must not depend on them. */
export function useRoom(measured?: (room: Room) => void) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      element.style.setProperty("--w", `${width / 100}px`);
      element.style.setProperty("--h", `${height / 100}px`);
      measured?.({ width, height });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return ref;
}

/** Keeps `--vh` a hundredth of the height that is in view, which a phone's address bar changes. */
export function watchHeight(screen: HTMLElement): void {
  const tellHeight = () => document.documentElement.style.setProperty("--vh", `${screen.clientHeight / 100}px`);
  new ResizeObserver(tellHeight).observe(screen);
  tellHeight();
}
