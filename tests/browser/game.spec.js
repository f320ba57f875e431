import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, button, card, finish, hand, move, open, raised, RECORDS, settled, stored, until, walk } = play;

async function byPointer(page, name) {
  if (name !== "play") return play.click(page, name);
  const cards = await raised(page);
  await page.locator(".pile").click();
  await settled(page);
  expect(await raised(page)).toEqual([]);
  for (const _ of [1, 2]) {
    for (const one of await hand(page)) {
      if ((await raised(page)).includes(one) === cards.includes(one)) continue;
      await card(page, one).click();
      await settled(page);
    }
  }
  await play.click(page, "play");
}

async function byKeyboard(page, name) {
  if (name === "play") {
    const cards = await raised(page);
    await page.keyboard.press("Escape");
    for (const _ of await hand(page)) {
      await page.keyboard.press("ArrowRight");
      if (cards.includes(await page.evaluate(() => document.activeElement.dataset.card)))
        await page.keyboard.press("Space");
    }
  }
  await play.press(page, name);
}

for (const [name, act, record, stakes] of [
  ["two against two, by pointer", byPointer, RECORDS.twoAgainstTwo, "1111"],
  ["two against two, by keyboard", byKeyboard, RECORDS.twoAgainstTwo, "1111"],
  ["one against three, by pointer", byPointer, RECORDS.alone, "3111"],
  ["one against three, by keyboard", byKeyboard, RECORDS.alone, "3111"],
]) {
  test(`a whole game: ${name}`, async ({ page, host }) => {
    await open(page, host.url, record);
    expect(page.url()).toBe(host.url);
    await expect(page.locator('[data-side="unknown"]')).toHaveCount(3);
    await finish(page, act);
    const { save, games } = await stored(page);
    const verdict = JSON.parse(play.python(["-m", "redten", "replay", "--json"], save.current.record));
    const shown = await Promise.all(
      [0, 1, 2, 3].map((seat) => page.locator(`[data-seat="${seat}"] .points`).textContent()),
    );
    expect(shown.map((text) => Number(text.replace("−", "-")))).toEqual(verdict.points);
    expect(verdict.points.map(Math.abs).join("")).toBe(stakes);
    for (const seat of [0, 1, 2, 3])
      await expect(page.locator(`[data-seat="${seat}"]`)).toHaveAttribute("data-side", verdict.sides[seat]);
    expect([games.map((game) => game.kind), save.totals]).toEqual([["practice"], [0, 0, 0, 0]]);
  });
}

test("the page's Hard makes the moves of `redten bot`, and its hint is the command's", async ({ page, host }) => {
  await open(page, host.url);
  await play.choose(page, { level: "hard" });
  await page.keyboard.press("n");
  await settled(page);
  await finish(page);
  const { save } = await stored(page);
  const { record, seed, budget, points } = save.current;
  const ask = `
import json, sys
from redten.rules.question import write_question
from redten.rules.record import read_record
game = read_record(input())
for index, turn in enumerate(game.table.history):
    print(json.dumps(write_question(game.rewound(index).view(turn.seat), ${seed})))`;
  const questions = play.python(["-c", ask], record);
  const answers = play.python(["-m", "redten", "bot", "--explain", "--budget", budget], questions);
  const lines = (text) => text.trim().split("\n").map(JSON.parse);
  const moves = lines(answers).map(({ move, hint }, index) => (lines(questions)[index].seat ? move : hint));
  expect([moves.join("-"), save.totals]).toEqual([record.split(".")[2], points]);
});

test("a refused play says why, in either language", async ({ page, host }) => {
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await play.choose(page, { welcomed: true });
  for (const name of ["5S", "6S", "7S"]) await card(page, name).click();
  await action(page, "play").click();
  await expect(page.locator(".status")).toHaveText("A straight needs at least 5 cards");
  await walk(page, "Menu", "中文", "关闭");
  await expect(page.locator(".status")).toHaveText("顺子至少要5张");
  await page.reload();
  await expect(action(page, "hint")).toHaveText("提示");
  await open(page, host.url, "", "?lang=en");
  await expect(action(page, "hint")).toHaveText("Hint");
});

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-TW" });
  test("gets Chinese, and an offer to teach that does not block play", async ({ page, host }) => {
    await open(page, host.url, RECORDS.alone);
    await expect(page).toHaveTitle("红十（四人单机）");
    await expect(page.locator(".welcome")).toContainText("教教我");
    await move(page);
    await expect(page.locator(".welcome")).toHaveCount(0);
  });
});

test("the leader cannot pass: in a second game, after a reload, or after an undo", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await play.choose(page, { welcomed: true });
  const second = () => open(page, host.url, RECORDS.twoAgainstTwo);
  const undo = () => move(page).then(() => button(page, "Undo").click());
  for (const arrive of [second, () => page.reload(), undo]) {
    await arrive();
    await expect(page.locator(".status")).toHaveText(/Your lead/);
    await page.keyboard.press("p");
    await action(page, "pass").click({ force: true });
    await settled(page);
    await expect(page.locator(".status")).toHaveText("You lead, so you must play");
    expect((await stored(page)).save.current.record).toBe(RECORDS.twoAgainstTwo);
  }
});

test("a link asks before replacing a game, and a bad one names its fault as text", async ({ page, host }) => {
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await move(page);
  await open(page, host.url, RECORDS.suits);
  await button(page, "Keep playing").click();
  await open(page, host.url, "<img src=x onerror=alert(1)>");
  await expect(page.getByRole("alert")).toContainText("not a deal number");
  await open(page, host.url, `${RECORDS.suits}3H-3S`);
  await expect(page.getByRole("alert")).toContainText("Move 2 of that record is against the rules");
  expect((await stored(page)).save.current.record).toContain(RECORDS.twoAgainstTwo);
  await open(page, host.url, RECORDS.suits.toLowerCase().replaceAll("h", "♥").slice(0, -1));
  await walk(page, "Give up and redeal");
  await expect(card(page, "AH")).toBeVisible();
});

test("skipping to the result, once out", async ({ page, host }) => {
  await play.freeze(page);
  await open(page, host.url, `${RECORDS.suits}3H4H5H6H7H8H9HTHJHQHKHAH-P-P-P`);
  await move(page);
  await walk(page, "Skip to the result");
  await until(page, "over");
  await expect(page.locator('[data-seat="0"] .medal')).toHaveText("1st out");
});

test("the aids: counter, grouping, log, passing and auto-play; and settings persist", async ({ page, host }) => {
  await open(page, host.url);
  await expect(page.locator(".counter")).toBeVisible();
  await walk(page, "Menu", "Settings");
  for (const name of [/Pass for me/, "Quick", "Dark"]) await page.getByLabel(name, { exact: true }).click();
  await settled(page);
  await page.reload();
  await until(page, "your-turn");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const sum = (texts) => texts.reduce((total, text) => total + Number.parseInt(text, 10), 0);
  await walk(page, "Sort into plays", "Menu", "Plays so far");
  await settled(page);
  expect(sum((await page.locator(".counter dd").allTextContents()).slice(0, 13))).toBe(
    sum(await page.locator(".seat .count").allTextContents()),
  );
  await expect(page.locator(".log li")).toHaveCount(await page.evaluate(() => shown.table.log.length));
  await walk(page, "Close", "Auto-play", "Auto-play");
  await expect(page.locator(".result")).toContainText("Games with undo or auto-play don’t count", { timeout: 60_000 });
  expect((await stored(page)).save.settings).toMatchObject({
    auto_pass: false,
    speed: "quick",
    sort: "plays",
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("the guide can be read in both languages", async ({ page, host }) => {
    await page.goto(host.url);
    for (const text of ["How do I know my partner?", "积分怎么算？"]) await expect(page.getByText(text)).toBeVisible();
    await expect(page.locator("noscript p").first()).toBeVisible();
    await expect(page.locator("#guide .fan")).toHaveCount(14);
  });
});
