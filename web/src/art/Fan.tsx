import type { Card } from "../protocol";
import { useShell } from "../shell/context";
import { BACK_SVG, cardSvg } from "./cards";

/** A card's face, or its back. The markup comes from our own tables alone. */
export function Face({ card }: { card?: Card | undefined }) {
  return <span class="face" dangerouslySetInnerHTML={{ __html: card ? cardSvg(card) : BACK_SVG }} />;
}

/** Overlapping cards, which shrink to fit the `--zone` that they lie in. */
export function Fan({ cards, faceDown = false }: { cards: Card[]; faceDown?: boolean }) {
  const { t } = useShell();
  const label = faceDown || !cards.length ? t.cardsLeft(cards.length) : cards.map(t.card).join(t.comma);
  return (
    <span class="fan" role="img" aria-label={label} style={{ "--count": cards.length }}>
      {cards.map((card) => (
        <Face key={card} card={faceDown ? undefined : card} />
      ))}
    </span>
  );
}
