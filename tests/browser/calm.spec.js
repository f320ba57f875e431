import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, card, open, RECORDS, under } = play;
const spoken = (page) => page.locator(".status :is(p, .welcome):visible");

for (const [name, tap] of [
  ["the button", (page) => action(page, "pass").click()],
  ["the felt", (page) => page.locator(".pile").click()],
  ["nothing", (page) => page.evaluate(() => send({ type: "advance" }))],
]) {
  test(`a turn with no choice says so, and passes after a tap on ${name}`, async ({ page, host }) => {
    await play.freeze(page);
    await open(page, host.url, RECORDS.longPlay);
    await expect(page.locator("body")).toHaveAttribute("data-state", "waiting");
    await expect(action(page, "pass")).toHaveText("Can’t beat it");
    await tap(page);
    await expect(page.locator('[data-seat="1"] .on-turn')).toBeVisible();
  });
}

test("one line speaks at a time, and the tools are those of the game", async ({ page, host }) => {
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await expect(spoken(page)).toHaveText([/^Standard/]);
  await page.keyboard.press("p");
  await expect(spoken(page)).toHaveText(["You lead, so you must play"]);
  await open(page, host.url, "nonsense");
  await expect(spoken(page)).toHaveText([/not a deal number/]);
  await play.walk(page, "Close");
  await play.move(page);
  await play.until(page, "your-turn");
  await expect(spoken(page)).toHaveText([/^Your /]);
  await expect(page.locator(".icon-button")).toHaveText(["Help", "Menu", "Sort", "Undo", "Auto"]);
  await action(page, "menu").click();
  for (const name of ["new", "help", "today", "learn"])
    await expect(page.locator(`dialog [data-action=${name}]`)).toBeVisible();
});

test("a red ten looks like a trump only where it is one, and always has its star", async ({ page, host }) => {
  for (const [letters, paper] of [
    ["C", "rgb(255, 253, 247)"],
    ["H", "rgb(184, 32, 46)"],
    ["B", "rgb(184, 32, 46)"],
  ]) {
    await open(page, host.url, under(letters, RECORDS.twoAgainstTwo));
    await expect(card(page, "TH").locator(".paper")).toHaveCSS("fill", paper);
    await expect(card(page, "TH").locator("svg > .gilt")).toBeVisible();
  }
});

test("no button of the result moves when the accuracy and Hard's score arrive", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, host.url);
  await play.walk(page, "Menu", "Daily deal");
  await page.evaluate(() => {
    window.places = new Set();
    const boxes = () => [...document.querySelectorAll(".result button")].map((one) => one.getBoundingClientRect());
    new MutationObserver(() => boxes().length && places.add(JSON.stringify(boxes()))).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await play.finish(page);
  await expect(page.locator(".result")).toContainText(/your cards: [+−]\d.*Accuracy \d/, { timeout: 60_000 });
  expect(await page.evaluate(() => places.size)).toBe(1);
});

test.describe("inside a chat app", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 10) Chrome/86.0 Mobile MicroMessenger/8.0.30" });
  test("the page says once where the saves stay", async ({ page, host }) => {
    await open(page, host.url, RECORDS.alone);
    await expect(spoken(page)).toHaveText([/saved only inside this app.*in your browser/]);
    await play.walk(page, "Got it");
    await expect(spoken(page)).toHaveText([/^Standard/]);
    await page.reload();
    await expect(spoken(page)).toHaveText([/^Standard/]);
  });
});
