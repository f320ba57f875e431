import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, card, finish, open, RECORDS, settled, stored, under, walk } = play;
const seat = (page, number) => page.locator(`[data-seat="${number}"]`);
const FOX_LEADS = RECORDS.longPlay.replace(/[^.]+$/, "");

for (const [how, act] of Object.entries({ touch: play.click, key: play.press })) {
  test(`a declared game, by ${how}`, async ({ page, host }) => {
    await open(page, host.url, under("D", RECORDS.alone));
    await expect(page.locator(".status")).toHaveText("You hold both red tens. Declare them?");
    await expect(page.locator(".terms")).toHaveText(/Declaring×1/);
    await act(page, "declare");
    await expect(page.locator(".ribbon")).toHaveText("You declared both red tens, and are alone! Stake ×2");
    await expect(page.locator(".stake b")).toHaveText("×2");
    await expect(seat(page, 1).locator(".badge")).toHaveText("Must be Black Opponent");
    await expect(seat(page, 1)).toHaveAttribute("data-side", "unknown");
    await expect(seat(page, 0).locator("[data-left]")).toHaveText("13");
    await finish(page);
    const { record, points } = (await stored(page)).save.current;
    expect(record).toContain(".DTHTD-P-P-P-");
    expect([points.map(Math.abs), points]).toEqual([
      [6, 2, 2, 2],
      JSON.parse(play.python(["-m", "redten", "replay", "--json"], record)).points,
    ]);
  });
}

test("a player with no red ten presses nothing in the declaring round", async ({ page, host }) => {
  await open(page, host.url, under("D", FOX_LEADS));
  await page.waitForFunction(() => shown.table.log.length > 4);
  expect(await page.evaluate(() => shown.table.log.slice(0, 5).map(({ phase }) => phase))).toEqual([
    ...Array(4).fill("declaring"),
    "playing",
  ]);
  await expect(action(page, "declare")).toHaveCount(0);
});

test("after a challenge, nobody is asked for red tens that are already declared", async ({ page, host }) => {
  const deal =
    "4S5S6S7S8S9STHTDJSQSKSAS4H-5H6H7H8H9HTSJHQHKHAH4C5C6C-7C8C9CTCJCQCKCAC4D5D6D7D8D-3S3H3C3D2S2H2C2D9DJDQDKDAD";
  await open(page, host.url, `r2.DJ.${deal}.P-DTHTD-P-P-X`);
  await expect(page.getByRole("log")).toContainText("Owl played");
  await expect(page.getByRole("log")).not.toContainText(/no red ten|declared already/);
});

test("a tens bomb beats four of a kind, and nothing beats it", async ({ page, host }) => {
  const deal =
    "4S5S6S7S8S9STHTDJSQSKSAS4H-5H6H7H8H9HTSJHQHKHAH4C5C6C-7C8C9CTCJCQCKCAC4D5D6D7D8D-3S3H3C3D2S2H2C2D9DJDQDKDAD";
  await play.freeze(page);
  await open(page, host.url, `r2.B.${deal}.2S2H2C2D`);
  await card(page, "TH").click();
  await expect(action(page, "play")).toContainText("Play bomb of red tens");
  await action(page, "play").click();
  await expect(page.locator(".blast.big_bomb")).toBeAttached();
  await expect(page.locator(".whose")).toHaveText("You: bomb of red tens");
  await expect(page.locator("[data-to-beat]")).toHaveCount(2);
});

const RUN = (suit) => [..."3456789TJQKA"].map((rank) => rank + suit).join("");

test("a draw and a catch have their own results", async ({ page, host }) => {
  const opening = `${under("C", FOX_LEADS)}${RUN("H")}-P-P-P-2H-P-P-P-`;
  await open(page, host.url, `${opening}${RUN("C")}-P-P-2C-P-P-3D-2S-P`);
  await card(page, "3S").click();
  for (const rank of "456789TJQKA") await card(page, `${rank}S`).click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".result h2")).toHaveText("A draw");
  await expect(page.locator(".why")).toHaveText(
    "Fox went out first, but you and Panda got out before Fox’s partner Owl, so nobody scores.",
  );
  await expect(page.locator(".points")).toHaveText(["±0", "±0", "±0", "±0"]);
  await open(page, host.url, `${under("C", FOX_LEADS)}3H-2C-P-P-P-${RUN("C")}-P-P-P-${RUN("D")}-P-P-2D-P-P-3S-2H-P`);
  await expect(page.locator(".why")).toContainText("Panda went out first, but Fox and Owl got out before you, so");
  await open(page, host.url, `${opening}3C-2D-P-P-${RUN("D")}`);
  await expect(page.locator(".why")).toContainText("Fox and Owl caught both you and Panda");
  await expect(page.locator(".medal")).toHaveText(["1st out", "Caught", "2nd out", "Caught"]);
  await expect(page.locator(".stake b")).toHaveText("×2");
});

test("choosing rules changes an untouched deal, the guide and the refusals; a touched one waits", async ({
  page,
  host,
}) => {
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await walk(page, "Menu", "How to play");
  await expect(page.getByText("red tens rank as any other ten.")).toBeVisible();
  await walk(page, "Close", /Practice.*Standard/);
  for (const note of ["like a beginner", "looks after its partner", "without peeking"])
    await expect(page.getByText(note)).toBeVisible();
  await page.getByRole("radio", { name: "Northeastern" }).click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(7);
  for (const name of [/^Declaring/, /^Challenging/]) await page.getByRole("checkbox", { name }).click();
  await walk(page, "Close", "Menu", "How to play");
  await expect(page.getByText("red tens rank as any other ten.")).toBeHidden();
  await expect(page.getByText("alone is the highest single")).toBeVisible();
  await expect(page.getByText("One with a red ten may declare")).toBeHidden();
  await walk(page, "Close");
  await expect(page.locator(".level")).toContainText("5 rules");
  for (const name of ["5S", "6S", "7S"]) await card(page, name).click();
  await page.keyboard.press("Enter");
  await settled(page);
  await walk(page, /5 rules/);
  await page.getByLabel("Standard").click();
  await expect(page.getByRole("dialog")).toContainText("This applies from the next game");
  await walk(page, "Switch now", "Give up and redeal");
  await expect(page.locator(".level")).toContainText("Standard");
  await walk(page, "Menu", "Statistics");
  await page.getByLabel("Practice").click();
  await expect(page.locator(".history li")).toHaveCount(0);
  await page.getByRole("combobox").selectOption("HBSCF");
  await expect(page.locator(".history li")).toHaveText(/^Given up/);
});

test("a link with an unknown rule or declaration names it", async ({ page, host }) => {
  await open(page, host.url, under("HX", RECORDS.alone));
  await expect(page.getByRole("alert")).toContainText("“X” is no house rule’s letter");
  await open(page, host.url, `${under("D", RECORDS.alone)}D3H`);
  await expect(page.getByRole("alert")).toContainText("“D3H”, is no declaration");
});

for (const [how, act] of Object.entries({ touch: play.click, key: play.press })) {
  test(`a challenge, by ${how}, brings out the red tens beside their holder`, async ({ page, host }) => {
    await open(page, host.url, under("J", RECORDS.bombInHand));
    await play.choose(page, { welcomed: true });
    await expect(page.locator(".status")).toHaveText("You hold a bomb. Challenge the Red side?");
    await page.evaluate(() => {
      const note = () => heard.add(document.querySelector(".ribbon")?.textContent);
      window.heard = new Set();
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    await act(page, "challenge");
    await expect(page.locator(".status")).toHaveText("Your lead: play anything");
    expect(await page.evaluate(() => [...heard].filter(Boolean))).toEqual([
      "You challenged! Stake ×2",
      "Fox had to show both red tens, and is alone",
    ]);
    await expect(seat(page, 1).locator(".holds .card")).toHaveCount(2);
    await expect(seat(page, 1).locator(".badge")).toHaveText("Red, alone Opponent");
    await expect(page.locator(".middle .card")).toHaveCount(0);
    await expect(seat(page, 2).locator(".badge")).toHaveText("Must be Black Partner");
    await finish(page);
    await expect(page.locator(".sum")).toHaveText("1 point × 2 (challenged) = 2 (triple for Fox, who was alone)");
  });
}

test("a partner's lead is announced, and the result adds up", async ({ page, host }) => {
  await play.freeze(page);
  const hearts = `${RUN("H")}2H`;
  const deal = `${RUN("D")}2D-${RUN("C")}2C-${hearts}-${RUN("S")}2S`;
  await open(page, host.url, `r2.DF.${deal}.P-P-DTD-P-${RUN("H")}-P-P-P-2H-P-P`);
  await play.choose(page, { welcomed: true });
  await page.evaluate(() => send({ type: "advance" }));
  await expect(page.locator(".ribbon")).toHaveText("The lead passes to you");
  await expect(page.locator(".status")).toHaveText("Your partner Panda is out, so you lead");

  const lone = RECORDS.suits.replace("TD", "2H").replace("2H", "TD");
  await open(page, host.url, `${under("DCJ", lone)}DTHTD-P-P-P-P-P-P-P-${RUN("H")}-P-P-P-TD`);
  await expect(page.locator(".sum")).toHaveText("3 points (alone) × 2 (declared) × 2 (all caught) = 12", {
    useInnerText: true,
  });
});

test("a first visit offers both sets of rules as equals, once", async ({ page, host }) => {
  await play.freeze(page);
  await open(page, host.url);
  const [dealt, choices] = [await play.hand(page), page.locator(".welcome .toast")];
  await expect(choices).toHaveText([/^Standard./, /^Northeastern./]);
  const [one, other] = [await choices.first().boundingBox(), await choices.last().boundingBox()];
  expect([one.width, one.height, one.y]).toEqual([other.width, other.height, other.y]);
  await choices.last().click();
  await expect(page.locator(".level")).toContainText("Northeastern");
  expect((await play.hand(page)).sort()).toEqual(dealt.sort());
  await page.reload();
  await expect(page.locator(".level")).toContainText("Northeastern");
  await expect(choices).toHaveCount(0);
});

for (const [answer, rules] of [
  ["Add them", "HBSDCFJ"],
  ["New game", "HBSDC"],
]) {
  test(`whoever had the five is offered the rest once, and presses ${answer}`, async ({ page, host }) => {
    await open(page, host.url, RECORDS.suits);
    const { save } = await stored(page);
    await page.goto(`${host.url}icon.svg`);
    await play.store(page, { save: { ...save, settings: { rules: "HBSDC", welcomed: true } } });
    await open(page, host.url);
    await expect(page.getByRole("note")).toHaveCount(0);
    await finish(page);
    await expect(page.getByRole("note")).toContainText("two more rules");
    await walk(page, answer);
    await open(page, host.url, RECORDS.suits);
    await finish(page);
    await expect(page.getByRole("note")).toHaveCount(0);
    expect((await stored(page)).save.settings.rules).toBe(rules);
  });
}
