// tests/test_daily.py has the rule in full. These follow it to the page.

import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { button, finish, move, open, stored, walk } = play;

test.beforeEach(({ host }) => {
  host.patchWorker(`const Real = Date;
    self.Date = class extends Real {
      constructor() { super(Real.UTC(2027, 0, 15 + (self.days ?? 0), 12) + performance.now()); }
    }`);
});

const setClock = (page, days) => page.workers()[0].evaluate((ahead) => void Object.assign(self, { days: ahead }), days);
const JANUARY_15 = "366041696";

test("a tab left open overnight offers the new day's deal", async ({ page, host }) => {
  await open(page, host.url);
  await walk(page, "Menu", "Daily deal");
  await move(page);
  await walk(page, "Menu");
  await expect(button(page, "Daily deal")).toContainText("Carry on");
  await setClock(page, 1);
  await expect(button(page, "Daily deal")).toContainText("The same cards for everyone");
});

test("a move with the clock a year ahead does not spoil today's", async ({ page, host }) => {
  await open(page, host.url);
  await setClock(page, 365);
  await walk(page, "Menu", "Daily deal");
  await move(page);
  await setClock(page, 0);
  await walk(page, "Menu", "Daily deal", "Give up and redeal");
  await expect
    .poll(async () => (await stored(page)).save.current)
    .toMatchObject({ number: JANUARY_15, kind: "scored" });
});

test("the first go is scored from a link, and the menu's is then practice", async ({ page, host }) => {
  await open(page, host.url, JANUARY_15);
  await expect(page.locator(".level")).toContainText("Daily");
  await finish(page);
  await walk(page, "Menu", "Daily deal");
  await expect(page.locator(".level")).toContainText("Practice");
});

test("finished on one device and opened on another, it is scored once", async ({ page, host, browser }) => {
  await open(page, host.url);
  await walk(page, "Menu", "Daily deal");
  await finish(page);
  await walk(page, "Menu", "Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), walk(page, "Export")]);
  const device = await browser.newContext();
  await Promise.all([play.overhear(device), play.hurry(device)]);
  const other = await device.newPage();
  await open(other, host.url);
  await walk(other, "Menu", "Daily deal", "Menu", "Statistics");
  await other.locator("input[type=file]").setInputFiles(await download.path());
  await expect(other.getByText("Imported 1 game")).toBeVisible();
  await walk(other, "Close");
  await finish(other);
  expect((await stored(other)).games.map((game) => game.kind).sort()).toEqual(["practice", "scored"]);
  await device.close();
});

test("Today resumes an unfinished daily deal", async ({ page, host }) => {
  await open(page, host.url, JANUARY_15);
  await move(page);
  await play.until(page, "your-turn");
  const before = await play.hand(page);
  await walk(page, "Menu", /^Today/, "Daily deal");
  await play.settled(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await play.hand(page)).toEqual(before);
  await expect(page.locator(".level")).toContainText("Daily");
});

test("a daily deal that is auto-played or replayed is shared without a score", async ({ page, host }) => {
  const invites = async () => {
    await walk(page, "Share");
    await expect(page.getByLabel("An invitation")).toHaveValue(`Try today’s daily deal of Red Ten. ${host.url}#today`);
  };
  await open(page, host.url, JANUARY_15);
  await walk(page, "Auto-play", "Auto-play");
  await expect(page.locator(".result")).toContainText("Hard’s score with your cards", { timeout: 60_000 });
  await expect(page.locator(".result")).not.toContainText("Accuracy");
  await invites();
  await walk(page, "Replay this deal");
  await play.until(page, "your-turn");
  await finish(page);
  await invites();
});

test("giving up the daily says what that costs, and an accuracy says that it leaves out auto-play", async ({
  page,
  host,
}) => {
  await open(page, host.url, JANUARY_15);
  await move(page);
  await page.keyboard.press("n");
  await expect(page.getByRole("dialog")).toContainText("another will be practice");
  await walk(page, "Keep playing", "Auto-play", "Auto-play");
  await expect(page.locator(".result")).toContainText("Auto-play’s moves are not graded", { timeout: 60_000 });
});
