import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { cardSvg } from "../src/art/cards.ts";
import { en } from "../src/texts/en.ts";
import { zh } from "../src/texts/zh.ts";

/** Puts the guide into the HTML, and draws the cards that its figures name. */
export function guide(): Plugin {
  const sections = Object.entries({ en, zh }).map(([language, t]) =>
    readFileSync(new URL(`../guide/${language}.html`, import.meta.url), "utf8").replace(
      /<figure data-cards="(\w+)">/g,
      (_, text: string) => {
        const cards = text.match(/../g) ?? [];
        return `<figure><span class="fan" role="img" aria-label="${cards.map(t.card).join(t.comma)}">${cards.map(cardSvg).join("")}</span>`;
      },
    ),
  );
  return { name: "guide", transformIndexHtml: (html) => html.replace("<!-- guide -->", sections.join("")) };
}
