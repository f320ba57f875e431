// Reads [move, reason] pairs as JSON, and writes the page's sentence for each, in each language.

import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const given = await json(process.stdin);
const sentences = {};
for (const language of ["en", "zh"]) {
  const { module } = await runnerImport(fileURLToPath(new URL(`../../web/src/texts/${language}.ts`, import.meta.url)));
  sentences[language] = given.map(([move, reason]) => module.dialogs.advise(move, reason));
}
console.log(JSON.stringify(sentences));
