import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, finish, open, RECORDS, store, stored, totalsOf, walk } = play;
const SAMPLE = readFileSync(new URL("../samples/export-1.json", import.meta.url), "utf8");
const sample = JSON.parse(SAMPLE);
const DAMAGED = JSON.stringify({
  ...sample,
  games: [...sample.games, { ...sample.games[0], record: "<img src=x>\ud83d" }],
});
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1";

async function importText(page, text) {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function openBackup(page) {
  for (const name of ["menu", "backup"]) await action(page, name).click({ delay: 310 });
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), action(page, "export").click({ delay: 310 })]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
}

/** Opens the game in a browser that holds this many games, and no save. */
async function withHistory(page, host, copies) {
  await open(page, host.url);
  await page.goto(`${host.url}icon.svg`);
  await store(page, { save: { ...sample.save, current: sample.games[0] }, games: [sample.games[0]], copies });
  await open(page, host.url);
}

test("import merges, once, from a resaved file; export gives it all back", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await play.choose(page, { welcomed: true });
  await walk(page, "Menu", "Statistics");
  await importText(page, `\ufeff${JSON.stringify(sample, null, "\t").replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Imported 5 games.")).toBeVisible();
  const once = await stored(page);
  await importText(page, JSON.stringify(sample).replace(/.{70}/g, "$&\r\n").replaceAll('"', "”")); // as mail leaves it
  await expect(page.getByText("no new games")).toBeVisible();
  expect(await stored(page)).toEqual(once);
  const { daily: _, ...save } = sample.save;
  const upgraded = (old) => ({ ...old, format: 2 });
  expect(await exported(page)).toMatchObject(
    upgraded({
      ...sample,
      save: upgraded({ ...save, current: upgraded(save.current) }),
      games: sample.games.map(upgraded),
    }),
  );
});

test("5,000 new games are imported, with progress and no restart", async ({ page, host }) => {
  const games = Array.from({ length: 5000 }, (_, place) => ({ ...sample.games[place % 10 ? 4 : 0], id: `n${place}` }));
  await open(page, host.url, RECORDS.alone);
  const restarts = [];
  page.on("worker", (worker) => restarts.push(worker.url()));
  await walk(page, "Menu", "Statistics");
  await importText(page, JSON.stringify({ ...sample, games }));
  const progress = page.getByRole("progressbar", { name: "Import" });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await page.keyboard.press("Escape");
  await expect(page.getByText("Imported 5000 games.")).toBeInViewport({ timeout: 100_000 });
  const now = await stored(page);
  expect([now.games.length, now.save.totals, restarts]).toEqual([5000, totalsOf(games), []]);
});

test("a bad file changes nothing and names the cause, and its sound games can still be had", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await openBackup(page);
  const before = await stored(page);
  await page.locator("input[type=file]").evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(51 << 20)], "big.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  await expect(page.locator(".fault")).toContainText("over 50 MB");
  for (const [text, cause] of [
    [SAMPLE.slice(0, 900), "cut short"],
    ["null", "not a Red Ten backup"],
    [`{"app": "redten", "format": 1, "save": ${"[".repeat(1e6)}${"]".repeat(1e6)}}`, "damaged"],
    [JSON.stringify({ ...sample, format: 99 }), "later version"],
    [DAMAGED, "Game 6 in the backup is damaged, at “record”"],
  ]) {
    await importText(page, text);
    await expect(page.locator(".fault")).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
  await walk(page, "undamaged parts");
  await expect(page.getByRole("status").last()).toContainText(/Imported 5 games.*Kept aside/);
  expect((await stored(page)).aside).toEqual(JSON.parse(DAMAGED).games.slice(5));
});

for (const size of ["320x568", "844x390"]) {
  test(`on a ${size} phone the reason is in view, all in Chinese, by either way in`, async ({ page, host }) => {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const arrive of [() => walk(page, "菜单", "战绩"), () => openBackup(page)]) {
      await open(page, host.url, "", "?lang=zh");
      await arrive();
      await expect(page.locator("progress:not(.arrival)")).toHaveCount(0);
      await importText(page, DAMAGED);
      await expect(page.locator(".fault")).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".fault")).toHaveText(/^[^a-z]*第6局的牌谱[^a-z]*$/i);
    }
  });
}

test("a backup can be copied or shared, and the copy read back from among other words", async ({
  page,
  host,
  context,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sharedText: await files[0].text() });
  });
  await withHistory(page, host, 3);
  await openBackup(page);
  const file = await exported(page);
  await walk(page, /^Share$/, "Copy as text");
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => sharedText))).toEqual(file);
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", {
    origin: new URL(host.url).origin,
    storageTypes: "indexeddb",
  });
  await open(page, host.url);
  await openBackup(page);
  await page.getByText("Paste a backup instead").click({ delay: 310 });
  await page.getByRole("textbox").pressSequentially("Mum {Friday}: ");
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await page.getByRole("textbox").pressSequentially(" 收好 :-}");
  await walk(page, "Use this backup");
  await expect(page.getByText("Imported 3 games.")).toBeVisible();
});

test("a backup is read from a mail that has wrapped and quoted it", async ({ page, host }) => {
  await open(page, host.url);
  await openBackup(page);
  await importText(page, `Mum wrote:\r\n${JSON.stringify(sample).replace(/.{1,70}/g, "> $&\r\n")}`);
  await expect(page.getByText(/Imported 5 games/)).toBeVisible();
});

test("persistent storage is asked for once, after the first game", async ({ page, host }) => {
  let asked = 0;
  await page.exposeFunction("noteAsking", () => asked++);
  await page.addInitScript(() => Object.assign(navigator.storage, { persist: () => noteAsking() }));
  await open(page, host.url, RECORDS.suits);
  expect(asked).toBe(0);
  await finish(page);
  await expect.poll(() => asked).toBe(1);
  await open(page, host.url, RECORDS.suits);
  await finish(page);
  await page.reload();
  await play.until(page, "over");
  expect(asked).toBe(1);
});

test("a player with much to lose is reminded until a backup is known to have left", async ({ page, host }) => {
  await withHistory(page, host, 25);
  await expect(page.getByRole("note")).toContainText("25 of your games are not backed up");
  await walk(page, "Back up");
  await expect(page.getByText("Add to Home Screen")).toHaveCount(0);
  await exported(page);
  await play.settled(page);
  await expect(page.locator(".notes")).toContainText("not backed up"); // the browser may have refused the download
  await walk(page, "I have the file");
  await expect(page.locator(".notes")).toBeEmpty();
  await open(page, host.url);
  await openBackup(page);
  await expect(page.getByText("Last export:")).toBeVisible();
});

test.describe("in Safari on an iPhone", () => {
  test.use({ userAgent: IPHONE });
  test("the player is told to export, install and import", async ({ page, host }) => {
    await open(page, host.url);
    await openBackup(page);
    await expect(page.locator("dialog ol li")).toHaveText([/^Export/, /Add to Home Screen/, /import the file/]);
  });
});

test("the switch of kinds filters past games, and the chart names its true extremes", async ({ page, host }) => {
  const lost = { ...sample.games[0], points: [-1, 1, 1, -1], outcome: "lost" };
  const games = Array.from({ length: 400 }, (_, place) => ({
    ...(place < 42 || place > 242 ? lost : sample.games[0]),
    id: `n${place}`,
    ended: 1e12 + place,
  }));
  await open(page, host.url, RECORDS.alone);
  await store(page, { games: [...games, ...sample.games.slice(2, 4)] });
  await walk(page, "Menu", "Statistics");
  await expect(page.locator(".chart g text")).toHaveText(["0", "−42", "+159"]);
  await expect(page.locator(".history small")).toHaveText(Array(10).fill(/Scored/));
  const atOnce = await page.getByLabel("Assisted", { exact: true }).evaluate(async (tab) => {
    tab.click();
    await Promise.resolve().then().then();
    return document.querySelectorAll(".history small").length;
  });
  expect(atOnce).toBe(0);
  await expect(page.locator(".history small")).toHaveText([/Assisted/]);
});

test("an import names the settings that it changed, and the statistics follow its rules", async ({ page, host }) => {
  await open(page, host.url);
  await play.choose(page, { speed: "calm" });
  await walk(page, "Menu", "Statistics");
  const settings = { level: "easy", rules: "HBSDCFJ", speed: "quick", counter: false };
  const save = { ...sample.save, current: sample.games[0], settings };
  await importText(page, JSON.stringify({ ...sample, save }));
  await expect(page.locator(".outcome li")).toHaveText([
    "Settings changed by the backup: Card counter (Off), Level (Easy), Rules (Northeastern).",
    "Settings kept as you chose them here: Speed (Calm).",
  ]);
  await expect(page.locator("select option:checked")).toHaveText("Northeastern");
  await walk(page, "Close");
  await expect(page.locator(".level")).toHaveText("EasyNortheastern");
});

test("a reminder that is ignored leaves with the next game, and does not come back after it", async ({
  page,
  host,
}) => {
  await withHistory(page, host, 25);
  await expect(page.getByRole("note")).toContainText("not backed up");
  await walk(page, /(New|Next) (game|match)/);
  await expect(page.getByRole("note")).toHaveCount(0);
  await finish(page);
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.getByRole("note")).toHaveCount(0);
});
