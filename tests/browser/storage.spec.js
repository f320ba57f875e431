import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { finish, hand, move, open, RECORDS, settled, store, stored, totalsOf, until, walk } = play;
const SAMPLE = readFileSync(new URL("../samples/export-1.json", import.meta.url), "utf8");

test("a reload after every move resumes, and the game is scored once", async ({ page, host }) => {
  await open(page, host.url);
  for (let turns = 0; turns < 6 && (await move(page)); turns++) {
    const before = await page.evaluate(() => shown.table);
    await page.reload();
    await settled(page);
    const after = await page.evaluate(() => shown.table);
    expect([after.game, after.hand, after.log.slice(0, before.log.length)]).toEqual([
      before.game,
      before.hand,
      before.log,
    ]);
  }
  await finish(page);
  await page.reload();
  await until(page, "over");
  const { save, games } = await stored(page);
  expect([games.length, save.totals]).toEqual([1, games[0].points]);
});

for (const [name, patch] of [
  ["two tabs share one game, and score it once", ""],
  ["a tab that missed the other's saves never overwrites them", "BroadcastChannel.prototype.postMessage = () => {}"],
]) {
  test(name, async ({ page, context, host }) => {
    host.patchWorker(patch);
    await open(page, host.url);
    const other = await context.newPage();
    await open(other, host.url);
    await until(other, "your-turn");
    await finish(page);
    await finish(other);
    await other.keyboard.press("n");
    await settled(other);
    await finish(other);
    await play.choose(page, { speed: "calm" });
    const { save, games } = await stored(page);
    expect([games.length, save.totals, save.settings.speed]).toEqual([2, totalsOf(games), "calm"]);
  });
}

test("a worker that dies is restarted from the save", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await move(page);
  const [before, replaced] = [await hand(page), page.waitForEvent("worker")];
  await page.evaluate(() => {
    window.worker.terminate();
    window.shown = null;
  });
  await replaced;
  await settled(page);
  expect(await hand(page)).toEqual(before);
  await finish(page);
});

test("a failed download is shown and retried, and Hard waits for it", async ({ page, host }) => {
  const [name, weights] = [...host.files].find(([path]) => path.includes("weights"));
  host.files.delete(name);
  await open(page, host.url);
  await play.choose(page, { level: "hard" });
  await open(page, host.url, `${RECORDS.alone}3H`);
  await expect(page.locator(".status")).toContainText("The download failed. Trying again");
  expect(await page.evaluate(() => shown.table.log.length)).toBe(1);
  host.files.set(name, weights);
  await until(page, "your-turn");
});

test("Normal plays before the last of the Python has arrived, and the history waits for it", async ({ page, host }) => {
  const [name, bundle] = [...host.files].find(([path]) => path.includes("later"));
  host.files.delete(name);
  await open(page, host.url, `${RECORDS.alone}3H`);
  await page.waitForFunction(() => shown.table.log.length > 3);
  await walk(page, "Menu", "Backup");
  const download = page.waitForEvent("download");
  await play.action(page, "export").click();
  await expect(page.getByRole("dialog")).toContainText("Gathering your games");
  host.files.set(name, bundle);
  await download;
});

test("with storage blocked, the game plays and says that it cannot save", async ({ page, host }) => {
  host.patchWorker('indexedDB.open = () => { throw new DOMException("", "SecurityError") }');
  await open(page, host.url);
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  await finish(page);
  await walk(page, "Close", "Menu", "Statistics");
  await expect(page.locator("dialog .fault")).toContainText("cannot be read");
  await expect(page.locator(".history li")).toHaveCount(1);
});

test("a game finished while storage was full is stored once there is room", async ({ page, host }) => {
  host.patchWorker(`const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (self.full) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    }`);
  await open(page, host.url);
  const setFull = (full) => page.workers()[0].evaluate((value) => Object.assign(self, { full: value }) && null, full);
  await setFull(true);
  await finish(page);
  await expect(page.getByRole("alert")).toContainText("cannot be saved");
  await setFull(false);
  await page.keyboard.press("n");
  await expect(page.getByRole("alert")).toHaveCount(0);
  const { save, games } = await stored(page);
  expect([games.length, save.totals]).toEqual([1, totalsOf(games)]);
});

for (const [save, words, aside] of [
  [{ format: 1, current: "<b>lost</b>" }, "was damaged", "<b>lost</b>"],
  [{ format: 99, anything: [1, 2] }, "later version", { format: 99, anything: [1, 2] }],
]) {
  test(`a save that says "${words}" is kept aside, and the totals are counted again`, async ({ page, host }) => {
    await open(page, host.url, RECORDS.alone);
    const { games } = JSON.parse(SAMPLE);
    await page.goto(`${host.url}icon.svg`); // so that the game does not save again meanwhile
    await store(page, { save, games });
    await open(page, host.url);
    await expect(page.getByRole("alert")).toContainText(words);
    await move(page);
    const now = await stored(page);
    expect([now.aside, now.save.totals]).toEqual([[aside], totalsOf(games)]);
  });
}

for (const [what, patch] of [
  [
    "opening",
    `const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      return self.silent ? Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype) : open.apply(this, given);
    }`,
  ],
  [
    "a transaction",
    `const listen = EventTarget.prototype.addEventListener;
    IDBRequest.prototype.addEventListener = function (...given) {
      if (!self.silent || this instanceof IDBOpenDBRequest) listen.apply(this, given);
    }`,
  ],
  [
    "a commit",
    `const listen = EventTarget.prototype.addEventListener;
    IDBTransaction.prototype.addEventListener = function (...given) {
      if (!self.silent) listen.apply(this, given);
    }`,
  ],
]) {
  test(`when ${what} never answers, play waits once, and is stored when storage returns`, async ({ page, host }) => {
    // Once the player has been told, no timer runs out by itself: play that waited for one would never end.
    host.patchWorker(`self.silent = true; ${patch};
      const later = setTimeout;
      self.held = [];
      self.setTimeout = (task, wait, ...given) =>
        later(() => (self.holding && wait > 2000 ? held.push(() => task(...given)) : task(...given)), wait);`);
    await open(page, host.url);
    await expect(page.getByRole("alert")).toContainText("not answering");
    await page.workers()[0].evaluate(() => void Object.assign(self, { holding: true }));
    await finish(page);
    await page.workers()[0].evaluate(() => {
      Object.assign(self, { silent: false, holding: false });
      for (const task of self.held) task();
    });
    await expect(page.getByRole("alert")).toHaveCount(0);
    const { save, games } = await stored(page);
    expect([games.length, save.totals]).toEqual([1, games[0].points]);
  });
}
