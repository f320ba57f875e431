// Reads [teaching, table] pairs as JSON, and writes the teacher's sentence for each, in each language.

import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const source = async (path) =>
  (await runnerImport(fileURLToPath(new URL(`../../web/src/${path}.ts`, import.meta.url)))).module;

const given = await json(process.stdin);
const { teacherLine } = await source("learn/lines");
const written = {};
for (const language of ["en", "zh"]) {
  const [{ teaching }, { lessons }] = [await source(`texts/${language}`), await source(`texts/lessons/${language}`)];
  const said = given.map(([told, table]) => teacherLine({ ...teaching, lessons }, told, table) ?? null);
  written[language] = { said, lessons };
}
console.log(JSON.stringify(written));
