import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Face } from "../art/Fan";
import type { Card } from "../protocol";
import { useShell } from "../shell/context";
import { layOut } from "./layout";
import { useSweep } from "./sweep";

interface HandProps {
  game: string;
  groups: Card[][];
  selected: Set<Card>;
  toggle(card: Card): void;
}

export function Hand({ game, groups, selected, toggle }: HandProps) {
  const { t, send } = useShell();
  const box = useRef<HTMLFieldSetElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  const [cursor, setCursor] = useState(0);
  const { spots, cardWidth, raise } = layOut(groups, width, height);
  const cards = spots.map(({ card }) => card);
  const { crossed, handlers } = useSweep(cards, toggle, (swept) => send({ type: "sweep", cards: swept }));

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // When the card under the cursor is played or moved, the cursor stays in the hand.
  const hadCursor = Boolean(box.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (hadCursor && document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });

  return (
    <fieldset
      class="hand"
      ref={box}
      aria-label={t.yourHand}
      style={{ "--card": `${cardWidth}px`, "--raise": `${raise}px` }}
      {...handlers}
    >
      {spots.map((spot, place) => (
        <button
          type="button"
          key={game + spot.card}
          data-card={spot.card}
          class={`${spot.covered ? "covered" : ""} ${crossed.includes(spot.card) ? "crossed" : ""}`}
          aria-label={t.card(spot.card)}
          aria-pressed={selected.has(spot.card)}
          tabIndex={place === Math.min(cursor, spots.length - 1) ? 0 : -1}
          onFocus={() => setCursor(place)}
          style={{
            "--x": `${spot.x}px`,
            "--y": `${spot.y}px`,
            "--from": `${width / 2 - spot.x - cardWidth / 2}px`,
            "--place": place,
            width: `${spot.width}px`,
            height: `${spot.height}px`,
          }}
        >
          <Face card={spot.card} />
        </button>
      ))}
    </fieldset>
  );
}
