import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, finish, hand, move, open, RECORDS, settled, stored, walk } = play;
const { games } = JSON.parse(readFileSync(new URL("../samples/export-1.json", import.meta.url), "utf8"));
const LED = `${RECORDS.suits}3H-P-P-P`;

async function paste(page, text) {
  await walk(page, "Menu", "by number");
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

for (const [place, enter] of [
  ["the address bar", (page, host, text) => open(page, host.url, text)],
  ["the menu", (page, host, text) => paste(page, `Try this: ${host.url}#${text}`)],
]) {
  test(`${place} finds the deal or record in what a chat app leaves`, async ({ page, host }) => {
    await open(page, host.url);
    for (const [text, expected] of [
      ["203072897", { number: "203072897" }],
      ["2026。", { number: "2026" }],
      ["203 072 897", { number: "203072897" }],
      ...["?from=singlemessage", ").", "》"].map((litter) => [LED + litter, { record: LED }]),
    ]) {
      const before = (await stored(page)).save.current.id;
      await enter(page, host, text);
      await expect.poll(async () => (await stored(page)).save.current.id).not.toBe(before);
      expect((await stored(page)).save.current).toMatchObject(expected);
    }
  });

  test(`${place} opens Today and the guide, whatever a chat app adds`, async ({ page, host }) => {
    await open(page, host.url);
    for (const [text, shown] of [
      ["today?from=singlemessage&isappinstalled=0", "Daily puzzle"],
      ["Guide。", "How do I know my partner?"],
      ["today) I scored +1", "Daily puzzle"],
    ]) {
      await enter(page, host, text);
      await expect(page.getByRole("dialog").getByText(shown).first()).toBeVisible();
      await walk(page, "Close");
    }
  });

  test(`${place} does not take 1.5 for 15`, async ({ page, host }) => {
    await open(page, host.url, RECORDS.suits);
    await (place === "the menu" ? paste(page, "1.5") : enter(page, host, "1.5"));
    await expect(page.getByText("No deal has that number")).toBeVisible();
    expect((await stored(page)).save.current.record).toBe(RECORDS.suits);
  });
}

test("a numbered deal is shared by its number", async ({ page, host }) => {
  await open(page, host.url, "2026");
  await finish(page);
  await walk(page, "Share");
  await expect(page.getByLabel("Link to play the deal")).toHaveValue(`${host.url}#2026`);
});

test("a finished game from a link costs no game, and is nobody's loss", async ({ page, host }) => {
  const lost = `${RECORDS.suits}3H-4S-P-P-P-5S6S7S8S9STSJSQSKSAS-P-P-P-2S-P-P-P-3S-4C-P-P-5C6C7C8C9CTCJCQCKCAC-P-P-2C-P-P-3C`;
  await open(page, host.url, RECORDS.alone);
  await move(page);
  const before = await hand(page);
  for (const record of [lost, games[0].record]) {
    await open(page, host.url, record);
    await expect(page.locator(".result")).toContainText("A shared game");
    await expect(page.locator(".level")).not.toContainText("Normal");
    await expect(page.locator("main")).not.toContainText(/You (lose|win)/);
    await action(page, "review").click({ delay: 310 });
    await expect(page.locator(".reviewing")).toBeVisible();
    await walk(page, "Close", "Back to my game");
    await expect.poll(() => hand(page)).toEqual(before);
  }
  expect((await stored(page)).games).toEqual([]);
});

test("#guide opens the guide, on arrival and later", async ({ page, host }) => {
  for (let times = 0; times < 2; times++) {
    await open(page, host.url, "guide");
    await expect(page.getByRole("dialog")).toContainText("How do I know my partner?");
    await walk(page, "Close");
  }
});

test("under ?lang=en, choosing 中文 works even if it is the setting already", async ({ page, host }) => {
  await open(page, host.url);
  await play.choose(page, { language: "zh" });
  await open(page, host.url, "", "?lang=en");
  await walk(page, "Menu", "Settings");
  await page.getByRole("radio", { name: "中文" }).click();
  await expect(page.getByRole("dialog")).toContainText("设置");
});

test("a deal in which the game has only passed for the player is not abandoned", async ({ page, host }) => {
  await open(page, host.url);
  await play.choose(page, { auto_pass: true });
  await open(page, host.url, `${RECORDS.suits}3H-P-P-2D`);
  await page.waitForFunction(() => shown.table.log.length > 4);
  await page.keyboard.press("n");
  await expect(page.locator(".level")).not.toContainText("Practice");
  expect((await stored(page)).games.filter((game) => game.outcome === "abandoned")).toEqual([]);
});

test("a question about a game that is out of sight does not call it this game", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await move(page);
  await open(page, host.url, games[0].record);
  await page.evaluate(() => send({ type: "replay", step: 0 }));
  await expect(page.getByRole("dialog")).toContainText("Give up the game that you left unfinished?");
});
