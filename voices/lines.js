// Prints all that is said aloud, as JSON: for each language, each seat's lines.

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const load = async (path) =>
  (await runnerImport(fileURLToPath(new URL(`../web/src/${path}.ts`, import.meta.url)))).module;

const { SPOKEN } = await load("generated/protocol");
const upTo = (count) => [...Array(count).keys()];

async function linesOf(language) {
  const [{ table }, { company }] = [await load(`texts/${language}`), await load(`texts/company/${language}`)];
  const calls = upTo(SPOKEN.wordings).flatMap((wording) => [
    ...SPOKEN.said.map((said) => table.call(said, wording)),
    ...SPOKEN.plays.flatMap((play) => [true, false].map((leads) => company.call(play, { leads, wording }))),
  ]);
  const remarks = (seat) => Object.values(company.remarks).flatMap((bySeat) => bySeat[seat - 1] ?? []);
  return [
    language,
    upTo(4).map((seat) => [
      ...new Set([...calls, ...upTo(3).map((left) => table.lastCall(left, seat)), ...remarks(seat)]),
    ]),
  ];
}

const { LANGUAGES } = await load("texts/languages");
console.log(JSON.stringify(Object.fromEntries(await Promise.all(Object.keys(LANGUAGES).map(linesOf)))));
