// How starting, the statistics, export and import grow with the history.

import { readFileSync } from "node:fs";
import { startHost } from "../tests/browser/host.js";
import { open, store } from "../tests/browser/play.js";
import { median, spread, startBrowser } from "./tools.js";

const { games } = JSON.parse(readFileSync(new URL("../tests/samples/export-1.json", import.meta.url), "utf8"));
const host = await startHost();
const browser = await startBrowser();

function request([name, ...given]) {
  const began = performance.now();
  worker.postMessage({ type: "request", serial: -1, name, given: name === "importAll" ? [window.exported] : given });
  return new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => {
      if (data.type !== "answer") return;
      if (data.value instanceof Blob) window.exported = data.value;
      resolve(`${name} ${(performance.now() - began).toFixed(0)} ms`);
    });
  });
}

const pages = new Map();
for (const size of [0, 2000, 20_000]) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const check = () =>
      document.querySelector("[data-card]") && Object.assign(window, { found: window.found ?? performance.now() });
    new MutationObserver(check).observe(document, { subtree: true, childList: true });
  });
  await open(page, host.url);
  await store(page, { games, copies: size / games.length });
  const times = [];
  for (const name of ["statistics", "exportAll", ...(size === 2000 ? ["importAll"] : [])])
    times.push(await page.evaluate(request, [name]));
  console.log(`${size} games: ${times.join(", ")}`);
  await page.goto("about:blank");
  pages.set(size, { page, starts: [] });
}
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
