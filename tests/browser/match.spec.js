// A match, from its last games to its finish and the next.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, afterGames, finish, open, stored, totalsOf, walk } = play;

const seatPoints = (page) =>
  Promise.all(
    [0, 1, 2, 3].map(async (seat) =>
      Number((await page.locator(`[data-seat="${seat}"] [data-match-points]:visible`).textContent()).replace("−", "-")),
    ),
  );

test("the last two games, the finish with its picture, and the next match", async ({ page, host }) => {
  host.patchWorker(`const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (...given) {
      if (self.unreadable) throw new DOMException("", "UnknownError");
      return get.apply(this, given);
    }`);
  const setUnreadable = (unreadable) =>
    page.workers()[0].evaluate((value) => Object.assign(self, { unreadable: value }) && null, unreadable);
  await afterGames(page, host, 6, { points: [3, -1, -1, -1], outcome: "won" });
  await open(page, host.url);
  await play.choose(page, { welcomed: true });
  await expect(page.locator(".header")).toContainText("Game7 of 8");
  expect(await seatPoints(page)).toEqual([18, -6, -6, -6]);
  await finish(page);
  await expect(page.locator(".result")).toContainText("You are 1st, with 1 game left.");
  await walk(page, "Next game");
  await expect(page.locator(".header")).toContainText("Lastgame");
  await expect(page.getByRole("log")).toContainText("The last game of the match");
  await finish(page);
  const totals = totalsOf((await stored(page)).games);

  // The first screen has the score, though the code that counts it never arrives.
  const hold = (route) => route.abort();
  await page.route(/later-/, hold);
  await page.reload();
  await expect(page.locator(".result")).toContainText("You win the match!");
  await expect(page.locator(".result h2")).toHaveText(/^Game (won|lost)$/);
  expect(await seatPoints(page)).toEqual(totals);
  await page.unroute(/later-/, hold);

  await action(page, "finish").click();
  const dialog = page.getByRole("dialog", { name: "Match result" });
  for (const text of ["You win the match!", "Promoted to Bronze!", "+45 rank points", "115 more to reach Silver"])
    await expect(dialog.getByText(text)).toBeVisible();
  await expect(dialog.locator(".podium li").first()).toHaveText(`You+${totals[0]}1st`);
  await expect(dialog.locator(".moment")).toContainText(/In game \d, you/);

  await walk(page, "Share a picture");
  const colours = await page.getByRole("img", { name: /I won the match/ }).evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(900, 1200).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [pen.getImageData(165, 670, 1, 1), pen.getImageData(110, 323, 1, 1)].map(({ data }) => data[0]);
  });
  expect(Math.min(...colours), "the winner's gold step and face").toBeGreaterThan(220);
  const [saved] = await Promise.all([page.waitForEvent("download"), walk(page, "Save the picture")]);
  expect([...readFileSync(await saved.path()).subarray(0, 2)]).toEqual([0xff, 0xd8]);
  await page.goBack();
  await setUnreadable(true);
  await dialog.getByRole("button", { name: "Review" }).click();
  await expect(dialog.getByText("This game could not be read from storage")).toBeVisible();
  await setUnreadable(false);
  await walk(page, "Review");
  await expect(page.locator(".commentary")).toBeVisible();
  await expect(page.locator(".commentary")).toContainText(/You played/);
  await page.keyboard.press("Escape");

  await dialog.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator(".header")).toContainText("Game1 of 8");
  expect(await seatPoints(page)).toEqual([0, 0, 0, 0]);
  await walk(page, "1 of 8");
  await expect(page.getByText("Rank: Bronze")).toBeVisible();
  await walk(page, "how your last match ended");
  await expect(dialog.getByText("You win the match!")).toBeVisible();
  await walk(page, "Close");

  await play.move(page);
  await walk(page, "Undo");
  await expect(page.getByRole("dialog")).toContainText("pay 8 rank points");
  await walk(page, "Undo");
  await finish(page);
  await expect(page.locator(".result")).toContainText("game 1 is still to play");
  expect(await seatPoints(page)).toEqual([0, 0, 0, 0]);
  await walk(page, "1 of 8");
  await expect(page.getByText(/pay 8 rank points .* 1 game that didn’t count/)).toBeVisible();
  await expect(page.getByText("Now 45 points · 115")).toBeVisible();
});

test("a match waits while another level is played, and its dialog leads back", async ({ page, host }) => {
  await afterGames(page, host, 1003, { points: [1, 1, -1, -1], outcome: "won" });
  await open(page, host.url);
  await expect(page.locator(".header")).toContainText("4 of 8");
  await play.choose(page, { level: "easy" });
  await expect(page.locator(".header")).toContainText("1 of 8");
  await walk(page, "Menu", "Match and rank");
  for (const text of ["Rank: Diamond", "You are tied for 1st after 3 of 8 games.", "125 matches played"])
    await expect(page.getByText(text)).toBeVisible();
  await walk(page, "Continue");
  await expect(page.locator(".header")).toContainText("4 of 8");
  expect(await seatPoints(page)).toEqual([3, 3, -3, -3]);

  // From a game in progress, it asks first.
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await play.choose(page, { level: "easy" });
  await finish(page);
  await walk(page, "Next game");
  await expect(page.locator(".header")).toContainText("2 of 8");
  await play.move(page);
  await play.choose(page, { level: "normal" });
  await walk(page, "2 of 8", "Continue", "Give up and redeal");
  await expect(page.locator(".header")).toContainText("4 of 8");
});

test("a finish itemises the place, the forfeits, and what could not be paid", async ({ page, host }) => {
  await afterGames(page, host, 7, { id: "helped", kind: "assisted", ended: Date.UTC(2025, 0) });
  await afterGames(page, host, 8, { points: [3, -1, -1, -1], outcome: "won" });
  await open(page, host.url);
  await walk(page, "1 of 8", "how your last match ended");
  await expect(page.getByText("No change")).toBeVisible();
  await expect(page.locator(".rank-sum div:visible")).toHaveText([
    "1st place+45",
    "7 games that didn’t count−56",
    "Rank points never go below zero+11",
  ]);
});

test("Help stays on the table until the first game is over", async ({ page, host }) => {
  await open(page, host.url);
  await play.choose(page, { welcomed: true, level: "easy" });
  await play.move(page);
  await expect(action(page, "help")).toBeVisible();
  await finish(page);
  await expect(action(page, "help")).toBeHidden();
});

test("a tied match says how its rank points came about", async ({ page, host }) => {
  await afterGames(page, host, 8, { points: [1, 1, -1, -1], outcome: "won" });
  await open(page, host.url);
  await walk(page, "1 of 8", "how your last match ended");
  for (const text of ["You tied for 1st", "+30 rank points"]) await expect(page.getByText(text)).toBeVisible();
  await expect(page.locator(".rank-sum div:visible")).toHaveText(["Average of 1st (+45) and 2nd (+15)+30"]);
  await page.getByText("How ranks work").click();
  await expect(page.getByText("past Gold, or Normal past Diamond")).toBeVisible();
});
