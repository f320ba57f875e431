// How starting, the statistics, export and import grow with the history.

import { startHost } from "../tests/browser/host.js";
import { action, freeze, open, RECORDS } from "../tests/browser/play.js";
import { backups, median, request, spread, startBrowser, waitAfter, watchFor } from "./tools.js";

const host = await startHost();
const browser = await startBrowser();
const backup = backups();

async function ready(page) {
  await open(page, host.url, RECORDS.alone);
  await page.keyboard.press("h");
  await page.waitForFunction(() => shown.table.hint); // so the kernel has arrived
}

const visitors = [];
for (const size of [0, 2000, 20_000]) {
  const page = await browser.newPage();
  await watchFor(page, "[data-card]");
  await freeze(page);
  await ready(page);
  if (size) {
    const imported = await page.evaluate(request, ["import_file", false, backup(size)]);
    const exported = await page.evaluate(request, ["export_file", false]);
    if (exported.value !== size) throw new Error(JSON.stringify([imported, exported]));
    const [into, out] = [imported.time, exported.time].map(Math.round);
    console.log(`${size} games: import ${into} ms, export ${out} ms; ratio ${(into / out).toFixed(1)}`);
  }
  await page.goto("about:blank");
  visitors.push({ page, "playable hand": [], "opening the statistics": [], "opening the rank": [] });
}

const [none, , many] = visitors;
for (let run = 0; run < 9; run++) {
  for (const visitor of [none, many]) {
    const { page } = visitor;
    await open(page, host.url);
    visitor["playable hand"].push(await (await page.waitForFunction(() => window.found)).jsonValue());
    await page.waitForTimeout(1500);
    await action(page, "menu").click();
    const shown = visitor === none ? "dialog:has(.tiles):has(h3 + .note)" : "dialog:has(.tiles) .history li";
    visitor["opening the statistics"].push(await waitAfter(page, "dialog button:has-text('Statistics')", shown));
    await page.keyboard.press("Escape");
    await action(page, "menu").click({ delay: 310 });
    visitor["opening the rank"].push(await waitAfter(page, "[data-action=match]", "dialog .rank"));
    await page.goto("about:blank");
  }
}
for (const what of ["playable hand", "opening the statistics", "opening the rank"]) {
  const ratio = (median(many[what]) / median(none[what])).toFixed(2);
  console.log(`${what}: ${spread(none[what])} with no games, ${spread(many[what])} with 20,000; ratio ${ratio}`);
}
await browser.close();
host.close();
