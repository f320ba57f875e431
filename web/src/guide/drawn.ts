import { cardSvg } from "../art/cards.ts";
import type { Texts } from "../texts/en.ts";

/**
 * A language's guide, with the cards that its figures name, for these house rules. A part with `data-when` is for games
 * with any of the rules that it lists, and one with `data-unless` for the others.
 */
export function drawn(guide: string, t: Texts, rules: string[]): string {
  const inForce = (listed: string) => listed.split(" ").some((name) => rules.includes(name));
  return guide
    .replace(/ data-(when|unless)="(.*?)"/g, (_, test, listed) =>
      inForce(listed) === (test === "when") ? "" : " hidden",
    )
    .replace(/<figure data-cards="(\w+)">/g, (_, text: string) => {
      const cards = text.match(/../g) ?? [];
      return `<figure><span class="fan" role="img" aria-label="${cards.map(t.card).join(t.comma)}">${cards.map(cardSvg).join("")}</span>`;
    });
}
