import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import { cardSvg } from "../src/art/cards.ts";
import * as LANGUAGES from "../src/texts/languages.ts";

async function section([language, t]: [string, (typeof LANGUAGES)["en"]]): Promise<string> {
  const file = fileURLToPath(new URL(`../src/texts/${language}.ts`, import.meta.url));
  const { module } = await runnerImport<{ guide: string }>(file);
  const drawn = module.guide.replace(/<figure data-cards="(\w+)">/g, (_, text: string) => {
    const cards = text.match(/../g) ?? [];
    return `<figure><span class="fan" role="img" aria-label="${cards.map(t.card).join(t.comma)}">${cards.map(cardSvg).join("")}</span>`;
  });
  return `<section lang="${t.code}">${drawn.replaceAll(" data-when=", " hidden data-when=")}</section>`;
}

/**
 * Puts each language's guide into the HTML, and draws the cards that its figures name. A part with `data-when` is for
 * games with any of the house rules that it lists, and one with `data-unless` for the others.
 */
export function guide(): Plugin {
  return {
    name: "guide",
    transformIndexHtml: async (html) =>
      html.replace("<!-- guide -->", (await Promise.all(Object.entries(LANGUAGES).map(section))).join("")),
  };
}
