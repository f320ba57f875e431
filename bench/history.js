// How starting, the statistics, export and import grow with the history.

import { readFileSync } from "node:fs";
import { startHost } from "../tests/browser/host.js";
import { open } from "../tests/browser/play.js";
import { median, spread, startBrowser, watchFor } from "./tools.js";

const sample = JSON.parse(readFileSync(new URL("../tests/samples/export-1.json", import.meta.url), "utf8"));
const host = await startHost();
const browser = await startBrowser();

function request([name, given, text]) {
  const began = performance.now();
  worker.postMessage({ type: "query", serial: -1, name, given: [given], file: text && new Blob([text]) });
  return new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => {
      if (data.type === "answer") resolve({ time: performance.now() - began, ...data.value });
    });
  });
}

const pages = new Map();
for (const size of [0, 2000, 20_000]) {
  const page = await browser.newPage();
  await watchFor(page, "[data-card]");
  await open(page, host.url);
  let restarts = 0;
  page.on("worker", () => restarts++);
  const games = Array.from({ length: size }, (_, place) => ({
    ...sample.games[place % sample.games.length],
    id: `g${place}`,
  }));
  const times = {};
  for (const asked of [
    ["import_file", false, JSON.stringify({ ...sample, games })],
    ["statistics", ""],
    ["export_file", false],
  ]) {
    const { time, value, fault } = await page.evaluate(request, asked);
    if (fault || (asked[0] === "export_file" && value !== size)) throw new Error(JSON.stringify(fault ?? value));
    times[asked[0]] = Math.round(time);
  }
  console.log(`${size} games, new to an empty store: ${JSON.stringify(times)} ms, with ${restarts} restarts`);
  await page.goto("about:blank");
  pages.set(size, { page, starts: [], imported: times.import_file });
}
console.log(
  `import, 20,000 against 2,000: ratio ${(pages.get(20_000).imported / pages.get(2000).imported).toFixed(1)}`,
);
for (let run = 0; run < 9; run++) {
  for (const { page, starts } of [pages.get(0), pages.get(20_000)]) {
    await open(page, host.url);
    starts.push(await (await page.waitForFunction(() => window.found)).jsonValue());
    await page.goto("about:blank");
  }
}
const [none, many] = [pages.get(0).starts, pages.get(20_000).starts];
console.log(
  `playable hand: ${spread(none)} with no games, ${spread(many)} with 20,000; ratio ${(median(many) / median(none)).toFixed(2)}`,
);
await browser.close();
host.close();
