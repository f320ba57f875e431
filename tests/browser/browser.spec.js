// What a browser does to a page: translating it, going back, darkening it, and sharing from it.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { finish, move, open, RECORDS, walk } = play;

function translate() {
  const texts = document.createTreeWalker(document.getElementById("table"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}

test("everything stays live after a translator has replaced the text", async ({ page, host }) => {
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await play.choose(page, { counter: true, welcomed: true });
  const texts = () => page.locator(".seat, .own-seat, .counter, .status, .actions, .header, .whose").allTextContents();
  for (let turn = 0; turn < 4; turn++) {
    await page.evaluate(translate);
    await move(page);
    await play.until(page, "your-turn");
  }
  const [translated, left] = [
    await texts(),
    await page.evaluate(() => shown.table.seats.map((seat) => `${seat.left}`)),
  ];
  await expect(page.locator("[data-left]")).toHaveText([...left.slice(1), left[0]]);
  await page.reload();
  await play.settled(page);
  await expect.poll(texts).toEqual(translated);
});

test("a drag that ends outside a dialog leaves it open; a press outside closes it", async ({ page, host }) => {
  await open(page, host.url);
  await walk(page, "Menu", "by number");
  await page.getByRole("textbox").fill("2026");
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(page.getByRole("textbox")).toHaveValue("2026");
  await page.mouse.click(5, 600, { delay: 310 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Back closes the topmost dialog or the review, and with none open leaves the page", async ({ page, host }) => {
  await page.goto(`${host.url}icon.svg`);
  await open(page, host.url, RECORDS.alone);
  await finish(page);
  await walk(page, "Menu", "Statistics");
  await page.getByLabel("Practice").click();
  await walk(page, "Review");
  await expect(page.locator("dialog.review")).toBeVisible();
  for (const left of [1, 0]) {
    await page.evaluate(() => history.back());
    await expect(page.locator("dialog")).toHaveCount(left);
  }
  await walk(page, "Menu", "Close");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("a forced dark mode leaves the light theme as it is drawn", async ({ host }) => {
  const pictures = [];
  for (const forced of [[], ["--enable-features=WebContentsForceDark", "--blink-settings=forceDarkModeEnabled=true"]]) {
    const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...forced] });
    const context = await browser.newContext({ colorScheme: "dark" });
    await play.overhear(context);
    const page = await context.newPage();
    await open(page, host.url, RECORDS.alone);
    await play.choose(page, { theme: "light", welcomed: true });
    pictures.push(await page.locator('[data-seat="2"] .avatar').screenshot({ animations: "disabled" }));
    await browser.close();
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test("Share gives the share sheet a line about the result and a short link", async ({ page, host }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }),
  );
  await open(page, host.url, "2026_HC");
  await finish(page);
  await walk(page, "Share");
  const { text, url } = await page.evaluate(() => window.shared);
  expect([url, text]).toEqual([
    `${host.url}#2026_HC`,
    expect.stringMatching(/^I (won|lost|drew) this Red Ten deal on Normal/),
  ]);
});

test("the review is downloaded at the end of a game, and says so if it cannot be", async ({ page, host }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.route(/Review/, (route) => route.abort());
  await open(page, host.url, RECORDS.alone);
  await play.move(page);
  expect(asked.filter((url) => url.includes("Review"))).toEqual([]);
  await finish(page);
  await walk(page, "Review");
  await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
});
