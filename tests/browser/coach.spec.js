import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { button, finish, hand, open, RECORDS, settled, stored, walk } = play;

test("guesses, the aid that reads sides, and hints with a reason", async ({ page, host }) => {
  await open(page, host.url, `${RECORDS.twoAgainstTwo}9S-P-P-P-9H-P-P-P`);
  await expect(page.getByText("% red")).toHaveCount(0);
  await page.locator('[data-seat="1"] button').click();
  await expect(page.locator('[data-seat="1"] button')).toHaveText("Red?");
  await play.choose(page, { read_sides: true });
  await expect(page.locator('[data-seat="2"] button')).toHaveText(/^\d+% red$/);
  await walk(page, "Read the sides");
  await expect(page.getByRole("dialog")).toContainText("Let your plays stand twice, one as low as 9");
  await walk(page, "Close");
  await expect(async () => {
    await page.keyboard.press("h");
    await expect(page.locator(".status")).toContainText("straight 3–7. Sheds 5 cards at once", { timeout: 300 });
  }).toPass();
  await finish(page);
  await expect(page.locator(".result")).toContainText("Your guesses: 1 of 1 right");
});

test("the review finds a thrown-away game, tests a computer's move and tries again", async ({ page, host }) => {
  // Alone, with a twelve-card straight that nobody can beat and one card more, the human leads the 8.
  await open(page, host.url, RECORDS.suits.replace("TD", "2H").replace("2H", "TD"));
  await play.card(page, "8H").click();
  await page.keyboard.press("Enter");
  await settled(page);
  await finish(page);
  await button(page, "Review").click();
  await expect(page.locator(".findings")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
  await expect(page.locator(".findings .tiles dd").first()).toHaveText(/\d\.\d\d/);
  const reveals = await page.evaluate(() => shown.table.log.filter((move) => move.reveals === "red").length);
  await expect(page.locator(".reveal-mark")).toHaveCount(reveals);
  await expect(page.locator(".replayed .back")).toHaveCount(39);
  const [badge, fan] = await Promise.all(
    [".badge", ".fan"].map((part) => page.locator(`.replayed > div:nth-child(2) ${part}`).first().boundingBox()),
  );
  expect(badge.x + badge.width <= fan.x || badge.y + badge.height <= fan.y).toBe(true);
  await page.getByLabel("Hands face up").click();
  await expect(page.locator(".replayed .back")).toHaveCount(0);
  await walk(page, "Next move", "Next move", "Test this move");
  await expect(page.locator(".fairness")).toContainText(/Fox chooses .*: the same as with the real ones\.You/);
  const first = page.locator(".mistakes li", { hasText: "Move 1 cost" });
  await expect(first).toContainText(/Leaves you one play|Nobody can beat it|Keeps your straight/);
  await first.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("[data-card]")).toHaveCount(13);
  await expect(page.locator(".level")).toContainText("Practice");
});

test("the daily deal, its number, its link, and the statistics", async ({ page, host, browser }) => {
  await open(page, host.url);
  await walk(page, "Menu", "Daily deal");
  await expect(page.locator(".level")).toContainText("Daily");
  const dealt = await hand(page);
  await finish(page);
  const { save } = await stored(page);
  await walk(page, /^Deal \d/);
  const number = await page.getByLabel("Deal number").inputValue();
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await page.getByLabel("Link to play the deal").inputValue());
  await expect.poll(() => hand(friend)).toEqual(dealt);
  await friend.context().close();
  await walk(page, "Close", "Menu", "by number");
  await page.getByRole("textbox").fill(number);
  await page.keyboard.press("Enter");
  await expect(page.locator(".level")).toContainText("Practice");
  expect(await hand(page)).toEqual(dealt);
  await walk(page, "Menu", "Statistics");
  const points = String(save.totals[0]).replace("-", "−");
  await expect(page.getByRole("row", { name: /^Normal/ })).toHaveText(new RegExp(`^Normal1.*${points}$`));
  await expect(page.getByRole("img", { name: /points over time/ })).toBeVisible();
  await walk(page, "Review");
  await expect(page.locator(".replayed .fan").first().locator(".card")).toHaveCount(13);
});
