import { expect, test } from "./fixtures.js";
import { layoutFaults } from "./inside/layout.js";
import * as play from "./play.js";

const { action, button, card, hand, open, RECORDS, settled, state, stored, until } = play;
const walk = (page, ...names) => play.walk(page, ...names).then(() => settled(page));
const teacher = (page) => page.locator(".teacher");
const PUZZLES = play.python(["-m", "redten", "puzzles", "--json"]).trim().split("\n").map(JSON.parse);

/** Makes each move as `choose` does, and checks that the table fits at each. */
async function playThrough(page, choose) {
  for (await until(page, "your-turn", "over"); ; await until(page, "your-turn", "over")) {
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    if ((await state(page)) === "over") return;
    await choose();
    await settled(page);
  }
}

async function asSuggested(page) {
  for (const name of await hand(page, ".suggested")) {
    if (!(await play.raised(page)).includes(name)) await card(page, name).click();
    await settled(page);
  }
  await action(page, (await play.raised(page)).length ? "play" : "pass").click({ delay: 310 });
}

async function contrarily(page) {
  if (await page.evaluate(() => shown.table.to_beat)) return page.keyboard.press("p");
  await card(page, (await hand(page)).at(-1)).click();
  await page.keyboard.press("Enter");
}

for (const [language, width, height, teach, next, choose, ending] of [
  ["en", 390, 844, "Teach me", "Next", asSuggested, "you win together"],
  ["zh", 844, 390, "教教我", "下一步", asSuggested, "你们一起赢了"],
  ["en", 568, 320, "Teach me", "Next", contrarily, /You know/],
  ["zh", 320, 568, "教教我", "下一步", contrarily, /你已经/],
]) {
  test(`the guided game, ${choose.name}, at ${width}x${height}: ${language}`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    await open(page, host.url, RECORDS.alone, `?lang=${language}`);
    await walk(page, teach, next, next);
    await playThrough(page, () => choose(page));
    await expect(teacher(page)).toContainText(ending);
    await teacher(page).getByRole("button").last().click({ delay: 310 });
    await expect.poll(async () => (await hand(page)).length).toBe(13);
    expect((await stored(page)).games).toEqual([]);
  });
}

test("the guided game by keyboard, across a reload; and a tip after it", async ({ page, host }) => {
  const take = async (name) => {
    while (!(await button(page, name).evaluate((one) => one === document.activeElement)))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(teacher(page)).toContainText(/\w\./);
  };
  await open(page, host.url, RECORDS.alone);
  await take("Teach me");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key).then(() => settled(page));
  await play.move(page);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-mode", "guided");
  await play.finish(page);
  await expect(teacher(page)).toContainText("you win together");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("note")).toContainText("you have no partner");
});

test("a lesson", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await walk(page, "Menu", "Learn", "Covering");
  await expect(page.getByRole("dialog")).toContainText("Play high ahead of them");
  await walk(page, "Try it at the table");
  await page.keyboard.press("p");
  await expect(teacher(page)).toContainText("There is a better move");
  await walk(page, "Try again");
  for (const step of ["Next", "Done"]) {
    await play.move(page);
    await expect(teacher(page)).toContainText(/^Right\. Play the .*(one card|2 cards)/);
    await walk(page, step);
  }
  await walk(page, "Menu", "Learn");
  await expect(button(page, "Covering")).toContainText("done");
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`a puzzle is failed, refuted and solved at ${width}x${height}`, async ({ page, host }) => {
    const place = PUZZLES.findIndex(
      ({ record, solution }, at) => at > 100 && solution !== "P" && !record.endsWith("P"),
    );
    await page.setViewportSize({ width, height });
    await open(page, host.url, RECORDS.alone);
    await walk(page, "Menu", "Learn", new RegExp(`^Puzzle ${place + 1}$`));
    const others = await page.evaluate(() => shown.table.seats.slice(1).reduce((sum, { left }) => sum + left, 0));
    await expect(page.locator(".seat .open-hand .card")).toHaveCount(others);
    await page.keyboard.press("p");
    await settled(page);
    await until(page, "your-turn", "over");
    if ((await state(page)) !== "over") await walk(page, "Show why");
    await expect(teacher(page)).toContainText("That is how the others win");
    await walk(page, "Try again");
    await playThrough(page, () => play.move(page));
    await expect(teacher(page)).toContainText("Solved!");
    await walk(page, "Done", "Menu", "Learn");
    await expect(page.getByRole("dialog")).toContainText("Solved: 1 of");
  });
}

test("Today: a streak across midnight, Hard's score, and a share that gives no card away", async ({ page, host }) => {
  host.patchWorker(`const Real = Date;
    self.Date = class extends Real { constructor() { super(Real.UTC(2027, 0, 31 + (self.days ?? 0), 12) + performance.now()); } }`);
  await page.addInitScript(() =>
    Object.assign(navigator, { share: async (shared) => Object.assign(window, { shared }) }),
  );
  await open(page, host.url);
  await walk(page, "Menu", /^Today/, "Daily deal");
  await play.finish(page);
  await expect(page.locator(".result")).toContainText(/Hard’s score with your cards: [+−]\d/, { timeout: 60_000 });
  await walk(page, "Share");
  const { text, url } = await page.evaluate(() => window.shared);
  expect([url, text]).toEqual([
    `${host.url}#today`,
    expect.stringMatching(/^Red Ten daily deal, Jan 31, 2027: I scored .*Accuracy \d+\.$/),
  ]);
  await walk(page, "Menu", /^Today/);
  await expect(page.locator(".calendar li.deal")).toHaveText(/^31/);
  await page.workers()[0].evaluate(() => void Object.assign(self, { days: 1 }));
  await expect(page.locator(".calendar h3")).toHaveText("February 2027");
  await expect(page.locator(".days")).toHaveText("1 day in a row");
  await walk(page, "Daily puzzle");
  await play.finish(page);
  await walk(page, "Done", "Menu", /^Today/);
  await expect(page.locator(".days")).toHaveText("2 days in a row");
});

test("the welcome is gone as soon as the guided game shows, so that Enter cannot begin it again", async ({
  page,
  host,
}) => {
  await open(page, host.url, RECORDS.alone);
  await page.evaluate(() => {
    const both = () => document.querySelector(".teacher") && document.body.textContent.includes("Teach me");
    new MutationObserver(() => both() && Object.assign(window, { overlapped: true })).observe(document, {
      subtree: true,
      childList: true,
    });
  });
  await walk(page, "Teach me");
  await expect(teacher(page)).toContainText("The aim is");
  expect(await page.evaluate(() => window.overlapped)).toBeUndefined();
});

test("a reload goes straight back to the puzzle or the review, and never shows the game beneath", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.modes = new Set();
    const note = () => document.body?.dataset.state !== "loading" && modes.add(document.body?.dataset.mode);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-state", "data-mode"] });
  });
  const reloadsTo = async (mode) => {
    await page.reload();
    await until(page, "your-turn", "waiting", "over");
    expect(await page.evaluate(() => [...modes])).toEqual([mode]);
  };
  await open(page, host.url, RECORDS.suits);
  await play.finish(page);
  await walk(page, "Review", "Next move");
  await reloadsTo("review");
  await expect(page.locator(".commentary h2")).toContainText("Move 1");
  await walk(page, "Close", "Menu", "Learn", /^Puzzle 151$/);
  await play.move(page);
  await until(page, "your-turn");
  const before = await hand(page);
  await reloadsTo("puzzle");
  await expect(teacher(page)).toContainText("still winning");
  expect(await hand(page)).toEqual(before);
});
