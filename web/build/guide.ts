import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import { drawn } from "../src/guide/drawn.ts";
import type { Texts } from "../src/texts/en.ts";
import { LANGUAGES } from "../src/texts/languages.ts";

async function section(language: string): Promise<string> {
  const file = fileURLToPath(new URL(`../src/texts/${language}.ts`, import.meta.url));
  const { module } = await runnerImport<{ guide: string; table: Texts }>(file);
  return `<section lang="${module.table.code}">${drawn(module.guide, module.table, [])}</section>`;
}

/** Puts each language's guide into guide.html, which can be read in any browser, and without scripts. */
export function guide(): Plugin {
  return {
    name: "guide",
    transformIndexHtml: async (html) =>
      html.replace("<!-- guide -->", (await Promise.all(Object.keys(LANGUAGES).map(section))).join("")),
  };
}
