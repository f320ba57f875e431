import type { Card } from "../protocol";
import { useShell } from "../shell/context";
import { BACK_SVG, cardSvg } from "./cards";

/** A card's face, or its back. The markup comes from our own tables alone. */
export function Face({ card, toBeat }: { card?: Card | undefined; toBeat?: boolean | undefined }) {
  return (
    <span
      class="face"
      data-to-beat={toBeat ? card : undefined}
      dangerouslySetInnerHTML={{ __html: card ? cardSvg(card) : BACK_SVG }}
    />
  );
}

/** Overlapping cards, which shrink to fit the `--zone` that they lie in. */
export function Fan({ cards, faceDown, toBeat }: { cards: Card[]; faceDown?: boolean; toBeat?: boolean }) {
  const { t } = useShell();
  const label = faceDown || !cards.length ? t.cardsLeft(cards.length) : cards.map(t.card).join(t.comma);
  return (
    <span class="fan" role="img" aria-label={label} style={{ "--count": cards.length }}>
      {cards.map((card) => (
        <Face key={card} card={faceDown ? undefined : card} toBeat={toBeat} />
      ))}
    </span>
  );
}
