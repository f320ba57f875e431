import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { button, finish, hand, open, RECORDS, settled, stored, walk } = play;
// The human is alone, with a hand that goes in two straights, so to lead the 8 is a blunder.
const TWO_STRAIGHTS = RECORDS.suits.replace("TD", "2H").replace("2H", "TD");

test("guesses, the aid that reads sides, and hints with a reason", async ({ page, host }) => {
  await open(page, host.url, `${RECORDS.twoAgainstTwo}9S-P-P-P-9H-P-P-P`);
  await expect(page.getByText("% red")).toHaveCount(0);
  await page.locator('[data-seat="1"] button').click();
  await expect(page.locator('[data-seat="1"] button')).toHaveText("Red?");
  await play.choose(page, { read_sides: true });
  await expect(page.locator('[data-seat="2"] button')).toHaveText(/^\d+% red$/);
  await walk(page, "Menu", "Read the sides");
  await expect(page.getByRole("dialog")).toContainText(/Let your 9 standMore likely (red|black), [+−]\d+%/);
  await walk(page, "Close");
  await page.keyboard.press("h");
  await expect(page.locator(".status")).toContainText(/^Play the .*\. \w+/);
  await walk(page, "Why?");
  await expect(page.locator(".prospects")).toContainText(/^Play /);
  await expect(page.locator(".plan .face")).toHaveCount(11 - (await play.raised(page)).length);
  await walk(page, "Close");
  await finish(page);
  await expect(page.locator(".result")).toContainText("You guessed 1 of 1 right");
});

test("the review finds a thrown-away game, tests a computer's move and tries again", async ({ page, host }) => {
  await open(page, host.url, TWO_STRAIGHTS);
  await play.card(page, "8H").click();
  await page.keyboard.press("Enter");
  await settled(page);
  await finish(page);
  await expect(play.action(page, "review")).toContainText(/Accuracy \d+/, { timeout: 90_000 });
  await button(page, "Review").click();
  const coach = page.locator(".commentary");
  await expect(coach.locator(".tiles dd").first()).toHaveText(/\d\.\d\d/);
  await expect(coach.locator(".verdict")).toHaveText(/^(The game turned on|You won, but) move 1\b/);
  await walk(page, "See move 1");
  await expect(coach).toContainText(/^Move 1 Blunder/);
  await page.getByRole("slider").fill("0");
  await expect(page.locator(".reviewing .seat .card")).toHaveCount(39);
  await page.getByLabel("Hands face up").click();
  await expect(page.locator(".reviewing .seat .card")).toHaveCount(0);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await walk(page, "Did it peek?");
  await expect(coach).toContainText(/^Move 2.*Fox chooses .*: the same as with the real ones\./);
  await page.getByRole("slider").fill("0");
  await walk(page, "Next mistake");
  await expect(coach).toContainText(/^Move 1 Blunder/);
  await expect(coach.locator(".options")).toHaveCount(0);
  await walk(page, "Try it again");
  await play.card(page, "3H").click();
  await page.keyboard.press("Enter");
  await expect(coach).toContainText(/You played a single 8\.It cost about [\d.]+ points\.Your new try, 3: Blunder/);
  await walk(page, "Try it again");
  for (const rank of "TJQKA") await play.card(page, `${rank}H`).click();
  await page.keyboard.press("Enter");
  await expect(coach).toContainText(/Your new try, straight 10–A \(using a red 10\): Best/);
  await expect(coach.locator(".verdict").getByText("10–A", { exact: true })).toHaveCSS("white-space", "nowrap");
  await expect(coach.locator(".options li").last()).toContainText("8 (yours)");
  await walk(page, "Play on from here");
  await expect(page.locator("[data-card]")).toHaveCount(13);
  await expect(page.locator(".level")).toContainText("Practice");
});

test("the cost of a move in a doubled game names the stake", async ({ page, host }) => {
  await open(page, host.url, `${play.under("D", TWO_STRAIGHTS)}DTHTD-P-P-P`);
  await play.card(page, "8H").click();
  await page.keyboard.press("Enter");
  await settled(page);
  await finish(page);
  await expect(play.action(page, "review")).toContainText(/Accuracy \d+/, { timeout: 90_000 });
  await walk(page, "Review", /^See move/);
  await expect(page.locator(".commentary")).toContainText(/It cost about [\d.]+ points, at a stake of ×2\./);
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
  await expect(page.locator(".own-cards .card")).toHaveCount(13);
});

test("a game has one accuracy: on its result, through its link elsewhere, and in the command", async ({
  page,
  host,
  browser,
}) => {
  const accuracy = async (where) => {
    const shown = where.getByText(/Accuracy \d+/).filter({ visible: true });
    return Number((await shown.first().innerText({ timeout: 90_000 })).match(/Accuracy\s+(\d+)/)[1]);
  };
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await play.choose(page, { level: "easy" });
  await play.card(page, "2S").click();
  await page.keyboard.press("Enter");
  await settled(page);
  await finish(page);
  const own = await accuracy(page);
  await walk(page, "Share");
  const link = await page.getByLabel("Link to the finished game").inputValue();
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await play.click(friend, "review");
  const command = (...flags) => JSON.parse(play.python(["-m", "redten", "review", link, "--json", ...flags])).accuracy;
  expect([await accuracy(friend), command()]).toEqual([own, own]);
  expect(command("--level", "normal")).not.toBe(own);
  await friend.context().close();
});
