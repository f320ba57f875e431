import { expect, test } from "./fixtures.js";
import { layoutFaults } from "./inside/layout.js";
import * as play from "./play.js";

const { action, button, card, hand, open, RECORDS, settled, state, stored, until } = play;
const walk = (page, ...names) => play.walk(page, ...names).then(() => settled(page));
const teacher = (page) => page.locator(".teacher");
const PUZZLES = play.python(["-m", "redten", "puzzles", "--json"]).trim().split("\n").map(JSON.parse);

/** Reads on past each topic, makes each move as `choose` does, and checks that the table fits at each. Gives all that was said. */
async function playThrough(page, choose) {
  const said = [];
  for (;;) {
    await page.waitForFunction(() => shown.table.state !== "waiting" || shown.teaching.steps.length);
    await play.drawn(page);
    said.push(await teacher(page).innerText());
    expect(await page.evaluate(layoutFaults), said.at(-1)).toEqual([]);
    const { mode, teaching } = await page.evaluate(() => shown);
    if (mode === "guided" && teaching.steps[0] === "next") await page.keyboard.press("Enter");
    else if ((await state(page)) === "over") return said.join(" ");
    else await choose();
    await settled(page);
  }
}

async function choosePuzzle(page, number) {
  await walk(page, "Menu", "Learn");
  await page.getByText("All puzzles").click();
  await walk(page, new RegExp(`^Puzzle ${number}$`));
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

for (const [language, width, height, teach, choose, ending] of [
  ["en", 320, 568, "Teach me", asSuggested, "You win! Owl had the other red ten"],
  ["zh", 844, 390, "教教我", asSuggested, "你们赢了！另一张红十是猫头鹰的"],
  ["en", 568, 320, "Teach me", contrarily, "so they win"],
  ["zh", 320, 568, "教教我", contrarily, "这局黑方赢"],
]) {
  test(`the guided game, ${choose.name}, at ${width}x${height}: ${language}`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    await open(page, host.url, RECORDS.alone, `?lang=${language}`);
    await play.choose(page, { large_text: true });
    await walk(page, teach);
    await expect(teacher(page)).toBeVisible();
    expect(await playThrough(page, () => choose(page))).toContain(ending);
    await teacher(page).getByRole("button").last().click({ delay: 310 });
    await expect.poll(async () => (await hand(page)).length).toBe(13);
    expect((await stored(page)).games).toEqual([]);
  });
}

test("the guided game by keyboard, across a reload; and a tip after it", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  while (!(await button(page, "Teach me").evaluate((one) => one === document.activeElement)))
    await page.keyboard.press("Tab");
  for (const words of ["Everyone has 13 cards", "You hold a red ten", "The 3 is the lowest", "Owl played the 6"]) {
    await page.keyboard.press("Enter");
    await expect(teacher(page)).toContainText(words);
  }
  await page.reload();
  await expect(teacher(page)).toContainText("Owl played the 6");
  expect(await playThrough(page, () => play.move(page))).toContain("You win!");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("note")).toContainText("you have no partner");
});

test("a lesson plays out and explains a wrong move, and leads to the next lesson", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await walk(page, "Menu", "Learn", "Reading a pass");
  await expect(page.getByRole("dialog")).toContainText("Someone with one card goes out if they can");
  await walk(page, "Try it at the table");
  await expect(teacher(page)).toContainText("Unseen: 7, K");
  await expect(page.locator(".seat .open-hand .card")).toHaveCount(0);
  await card(page, (await hand(page))[0]).click();
  await page.keyboard.press("Enter");
  await expect(teacher(page)).toContainText("That is enough to beat your 4.");
  await expect(page.locator(".whose")).toHaveText("Fox: single 7");
  await walk(page, "Try again");
  for (const step of ["Next", "Next", "Next lesson"]) {
    await expect(teacher(page)).toHaveAttribute("data-line", "ask");
    await play.move(page);
    await expect(teacher(page)).toContainText(/^Right\. /);
    await until(page, "over");
    await play.drawn(page);
    await walk(page, step);
  }
  await expect(page.getByRole("dialog")).toContainText("One against three");
  await walk(page, "Close", "Menu", "Learn");
  await expect(button(page, "Reading a pass")).toContainText("done");
});

for (const [language, width, height] of [
  ["en", 320, 568],
  ["en", 568, 320],
]) {
  test(`every lesson fits ${width}x${height} with large text: ${language}`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await play.freeze(page); // or a computer's move could come between a frame and the check of it
    await open(page, host.url, RECORDS.alone, `?lang=${language}`);
    await play.choose(page, { large_text: true });
    const fits = async (line) => {
      await expect(teacher(page)).toHaveAttribute("data-line", line);
      await play.drawn(page);
      expect(await page.evaluate(layoutFaults), await teacher(page).innerText()).toEqual([]);
    };
    for (let place = 0; place < 13; place++) {
      await page.evaluate((command) => send(command), { type: "learn", kind: "lesson", place });
      for (let position = 0; position < 3; position++) {
        await fits("ask");
        await play.move(page);
        await fits("right");
        await page.evaluate(() => send({ type: "take_step", step: "next" }));
      }
    }
  });
}

test("the teaching is downloaded only when it is wanted, and a theme can be chosen", async ({ page, host }) => {
  const asked = [];
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker); // which fetches everything, for offline play
  host.server.on("request", ({ url }) => asked.push(url));
  await open(page, host.url, RECORDS.alone);
  await play.move(page);
  expect(asked.filter((url) => /learn|Teacher/.test(url))).toEqual([]);
  await walk(page, "Menu", "Learn", /^Using a bomb/);
  await expect(teacher(page)).toContainText("★☆☆☆☆ Using a bomb");
  expect(asked.filter((url) => /learn.*bin/.test(url))).toHaveLength(1);
});

test("the guide begins with one screen of what is needed, for the chosen rules", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, host.url, RECORDS.alone);
  await walk(page, "How to play");
  for (const part of ["the first side to play all its cards wins", "three or more pairs"])
    await expect(page.getByText(part)).toBeInViewport({ ratio: 1 });
  await walk(page, "Close");
  await play.move(page);
  await play.choose(page, { rules: "S" });
  await walk(page, "Menu", "How to play");
  const straight = page.locator("figcaption", { hasText: "Straight" });
  await expect(straight).toHaveText(/three or more cards/, { useInnerText: true });
  await walk(page, "Show Standard");
  await expect(straight).toHaveText(/five or more cards/, { useInnerText: true });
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
    await choosePuzzle(page, place + 1);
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
    expect.stringMatching(/^Red Ten daily deal, 31 Jan 2027: I scored .*Accuracy \d+\.$/),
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
  await expect(teacher(page)).toContainText("Everyone has 13 cards");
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
  await walk(page, "Close");
  await choosePuzzle(page, 351);
  await play.move(page);
  await until(page, "your-turn");
  const before = await hand(page);
  await reloadsTo("puzzle");
  await expect(teacher(page)).toContainText("still winning");
  expect(await hand(page)).toEqual(before);
});
