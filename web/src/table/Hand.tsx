import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Face } from "../art/Fan";
import type { Card, TableShown } from "../protocol";
import { useShell } from "../shell/context";
import { flyFrom, MIDDLE } from "./flight";
import { useGestures } from "./gestures";
import { layOut } from "./layout";

interface HandProps {
  table: TableShown;
  falling: boolean;
  selected: Set<Card>;
  suggested?: Card[] | undefined;
  pick(card: Card, how?: "tap"): void;
  play(): void;
}

export function Hand({ table, falling, selected, suggested, pick, play }: HandProps) {
  const { t, send, settings } = useShell();
  const grouped = settings.sort === "plays";
  const box = useRef<HTMLFieldSetElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [cursor, setCursor] = useState(0);
  const groups = falling ? table.hand.map((group) => [...group].reverse()).reverse() : table.hand;
  const { spots, cardWidth, raise } = layOut(groups, room, grouped);
  const { crossed, dragged, handlers } = useGestures(spots, selected, {
    pick,
    sweep: (cards) => send({ type: "sweep", cards }),
    push: play,
  });

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (cardWidth > 0) box.current?.parentElement?.style.setProperty("--own-card", `${cardWidth}px`);
  }, [cardWidth]);

  const measured = room.width > 0;
  useLayoutEffect(() => {
    const faces = [...(box.current?.querySelectorAll(".face") ?? [])];
    if (!table.log.length) flyFrom(MIDDLE, faces, 45, "rotate(-25deg) scale(0.6)");
  }, [table.game, measured]);

  // When the card under the cursor is played or moved, the cursor stays in the hand.
  const hadCursor = Boolean(box.current?.contains(document.activeElement));
  useLayoutEffect(() => {
    if (hadCursor && document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });

  const classes = (card: Card, covered: boolean) =>
    [
      covered && "covered",
      suggested?.includes(card) && "suggested",
      crossed.includes(card) && "crossed",
      table.useless.includes(card) && "useless",
    ]
      .filter(Boolean)
      .join(" ");
  return (
    <fieldset
      class={grouped ? "hand grouped" : "hand"}
      ref={box}
      aria-label={t.yourHand}
      style={{ "--card": `${cardWidth}px`, "--raise": `${raise + dragged}px` }}
      {...handlers}
    >
      {(measured ? spots : []).map((spot, place) => (
        <button
          type="button"
          key={table.game + spot.card}
          data-card={spot.card}
          class={classes(spot.card, spot.covered)}
          aria-label={t.card(spot.card)}
          aria-description={table.useless.includes(spot.card) ? t.cannotBePlayed : undefined}
          aria-pressed={selected.has(spot.card)}
          tabIndex={place === Math.min(cursor, spots.length - 1) ? 0 : -1}
          onFocus={() => setCursor(place)}
          style={{ "--x": `${spot.x}px`, "--y": `${spot.y}px`, width: `${spot.width}px`, height: `${spot.height}px` }}
        >
          <Face card={spot.card} />
        </button>
      ))}
    </fieldset>
  );
}
