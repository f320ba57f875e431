// What a move under the standard rules costs in the page, against another build: node bench/moves.js SITE_FOLDER [LEVELS]

import { pathToFileURL } from "node:url";
import { siteFiles, startHost } from "../tests/browser/host.js";
import { open } from "../tests/browser/play.js";
import { playOn, startBrowser } from "./tools.js";

const [ROUNDS, GAMES] = [20, 4];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const browser = await startBrowser();
const builds = [];
for (const files of [siteFiles(), siteFiles(pathToFileURL(`${process.argv[2]}/`))]) {
  const host = Object.assign(await startHost(), { files });
  const page = await browser.newPage();
  await open(page, host.url);
  await page.waitForFunction(() => shown.table.budget);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true })); // so that the page keeps still
  builds.push({ host, page });
}

for (const level of process.argv[3]?.split(",") ?? ["easy", "normal", "hard"]) {
  const costs = [[], []];
  for (const { page } of builds) {
    const command = { type: "set", name: "level", value: level };
    await page.evaluate((sent) => worker.postMessage({ type: "command", serial: 0, command: sent }), command);
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const [place, { page }] of builds.entries())
      costs[place].push(mean(await page.evaluate(playOn, [1 + round * GAMES, GAMES])));
  const ratios = costs[0].map((cost, round) => cost / costs[1][round]);
  const margin = 2.09 * Math.sqrt(mean(ratios.map((ratio) => (ratio - mean(ratios)) ** 2)) / (ROUNDS - 1));
  const times = costs.map((cost) => `${mean(cost).toFixed(1)} ms`).join(" against ");
  console.log(
    `${level}, with Hard in the player's seat: ${times}; ratio ${mean(ratios).toFixed(2)} ± ${margin.toFixed(2)}`,
  );
}
await browser.close();
for (const { host } of builds) host.close();
