// Each thing that a player waits for, with the processor slowed four times, after a short history and a long one.

import { startHost } from "../tests/browser/host.js";
import { finish, hurry, open, RECORDS, settled, until } from "../tests/browser/play.js";
import { backups, median, request, SLOWING, startBrowser, waitAfter } from "./tools.js";

const RUNS = 3;
const host = await startHost();
const browser = await startBrowser();
const backup = backups();

const pages = [];
for (const size of [100, 20_000]) {
  const page = await browser.newPage();
  await hurry(page.context());
  await open(page, host.url, RECORDS.suits);
  await finish(page);
  await page.evaluate(request, ["import_file", false, backup(size)]);
  await page.goto("about:blank");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  pages.push(page);
}
host.patchWorker(SLOWING);

const times = {};
async function tour(page, place) {
  const time = async (name, on, shown) => {
    await page.waitForTimeout(400);
    times[name] ??= [[], []];
    times[name][place].push(await waitAfter(page, on, shown));
  };
  const inMenu = async (name, item, shown) => {
    await time("The menu", "[data-action=menu]", ".menu");
    await time(name, `.menu button:has-text('${item}')`, shown);
  };
  const close = () => page.keyboard.press("Escape").then(() => settled(page));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache"); // for the slowed worker
  await open(page, host.url, RECORDS.twoAgainstTwo);
  if (await page.evaluate(() => shown.prompt)) await page.getByRole("button", { name: "Give up and redeal" }).click();
  await page.waitForTimeout(3000);
  await time(
    "Sorting",
    ".tools button >> nth=0",
    (await page.locator(".grouped").count()) ? ".hand:not(.grouped)" : ".grouped",
  );
  await time("A hint", "[data-action=hint]", ".answer p");
  await time("A play", "[data-action=play]", ".played");
  await until(page, "your-turn");
  await time("Undo", ".tools button >> nth=1", ".middle.bare");
  for (const [name, item, shown] of [
    ["Settings", "Settings", ".house-rules"],
    ["Help", "How to play", "#guide"],
    ["Today", "Today", ".calendar"],
    ["Statistics", "Statistics", "dialog:has(.tiles) .history li"],
  ]) {
    await inMenu(name, item, shown);
    if (name !== "Statistics") await close();
  }
  await time("More past games", "dialog .link:has-text('Show more')", ".history li:nth-child(30)");
  await time("A past game's review", ".history .button", ".reviewing");
  await time("A step in it", ".scrubber button >> nth=-1", ".reviewing .whose p");
  await close();
  await close();
  await inMenu("Learn", "Learn", "[data-puzzle=next]");
  await time("A puzzle", "[data-puzzle=next]", ".table.open");
  await time("Leaving it", "[data-action=new]", ".table:not(.open)");
  await finish(page);
  await time("A new game", ".result [data-action=new]", "[data-card]");
  await page.goto("about:blank");
}

for (let run = 0; run < RUNS; run++) for (const [place, page] of pages.entries()) await tour(page, place);
for (const [name, both] of Object.entries(times))
  console.log(`${name}: ${both.map((each) => median(each).toFixed(0)).join(" ms after 100 games, ")} ms after 20,000`);
await browser.close();
host.close();
