import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { layoutFaults } from "./inside/layout.js";
import * as play from "./play.js";

const { card, open, RECORDS, under } = play;
const AIDS = { counter: true, read_sides: true, welcomed: true, sort: "plays" };
const LONE = RECORDS.suits.replace("TD", "2H").replace("2H", "TD");
const FOX_LEADS = RECORDS.longPlay.replace(/[^.]+$/, "");
const UPKEEP = { games: 1, at_risk: 0, exported: 0, reminded: 0, asked: 0 };
const TWELVE = "3H4H5H6H7H8H9HTHJHQHKHAH";
const { save, games } = JSON.parse(readFileSync(new URL("../samples/export-2.json", import.meta.url)));

/** Goes through the table's fullest states. */
async function tour(page, host, language, mayScroll) {
  const check = async (state) => expect.soft(await page.evaluate(layoutFaults, { mayScroll }), state).toEqual([]);
  const visit = (record) => open(page, host.url, record, `?lang=${language}`);
  await play.freeze(page);
  await visit(RECORDS.longPlay);
  await check("a first visit");
  await play.choose(page, { counter: true });
  await check("a first visit, with the counter");
  await play.choose(page, AIDS);
  for (const name of ["4S", "9S", "TS", "KS"]) await card(page, name).click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".status.refused")).toBeVisible();
  await check("every aid, and a refusal");
  await visit(`${under("HBSD", FOX_LEADS)}DTH-P-DTD-P`);
  await check("declarations, under a player's own rules");
  await visit(RECORDS.twoAgainstTwo);
  await page.keyboard.press("h");
  await expect(page.locator(".status .link")).toBeVisible();
  await check("a hint");
  await visit(RECORDS.suits);
  for (const name of ["8H", "9H", "TH", "JH", "QH"]) await card(page, name).click();
  await expect(page.locator("[data-action=play] small")).toBeVisible();
  await check("a play that would reveal");
  await visit(`${FOX_LEADS}6H7H8H9HTH-7C8C9CTCJC-8D9DTDJDQD`);
  await check("a beaten play, and a seat that must be black");

  const current = {
    ...games[0],
    id: "last",
    kind: "scored",
    daily: 0,
    ended: 0,
    start: 0,
    guesses: [null, "red", "black", null],
  };
  current.record = `${under("D", LONE)}DTHTD-P-P-P-${TWELVE}-P-P-P`;
  await page.goto(`${host.url}icon.svg`);
  const settings = { welcomed: true };
  await play.store(page, {
    save: { ...save, current, waiting: [], settings, upkeep: UPKEEP, house_totals: { D: [-250, 375, -250, 125] } },
  });
  await visit("");
  await card(page, "TD").click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".result:not(.arriving)")).toContainText("−244");
  await check("a result, with three-digit totals and three whole hands");
  await play.action(page, "review").click();
  await expect(page.locator(".accuracy")).toBeVisible();
  await check("the review");
}

const sized = (size) => Object.fromEntries(size.split("x").map((length, axis) => [axis ? "height" : "width", +length]));

for (const [place, size] of [
  "320x568",
  "360x680",
  "390x844",
  "568x320",
  "640x304",
  "844x390",
  "768x1024",
  "1440x900",
].entries()) {
  for (const [turn, language] of ["en", "zh"].entries()) {
    test.describe(() => {
      test.use({ viewport: sized(size), colorScheme: (place + turn) % 2 ? "dark" : "light" });
      test(`nothing overlaps or is clipped at ${size}: ${language}`, ({ page, host }) =>
        tour(page, host, language, false));
    });
  }
}

for (const [size, font] of [
  ["360x680", 24],
  ["360x680", 32],
  ["455x217", 16],
  ["240x450", 16],
]) {
  test.describe(() => {
    test.use({ viewport: sized(size) });
    test(`all can be reached by scrolling at ${size}, with a font of ${font} px`, async ({ page, host }) => {
      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: font } });
      await tour(page, host, "en", true);
      await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    });
  });
}

for (const [size, toBeat, span] of [
  ["844x390", 60, 0.75],
  ["390x844", 76, 0.9],
]) {
  test.describe(() => {
    test.use({ viewport: sized(size) });
    test(`at ${size} the play to beat is large, the hand is wide, and large text fits`, async ({ page, host }) => {
      const boxes = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      for (const record of [RECORDS.longPlay, `${FOX_LEADS}3H-P-P`]) {
        await open(page, host.url, record);
        const hand = await boxes("[data-card]");
        expect(Math.min(...(await boxes("[data-to-beat]")).map(({ width }) => width))).toBeGreaterThanOrEqual(toBeat);
        expect((hand.at(-1).right - hand[0].left) / sized(size).width).toBeGreaterThanOrEqual(span);
      }
      await play.choose(page, { large_text: true, welcomed: true });
      await expect(page.locator("html")).toHaveCSS("font-size", "20px");
      await expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
    });
  });
}

test("with the hand on two rows, every point of a card that shows takes a tap", async ({ page, host }) => {
  await page.setViewportSize(sized("320x568"));
  await open(page, host.url, RECORDS.suits);
  await card(page, "6H").click();
  for (const name of ["5H", "6H"]) {
    const dead = await card(page, name).evaluate((element) => {
      const { left, top } = element.getBoundingClientRect();
      const rows = Array.from(
        { length: document.querySelector(".hand").getBoundingClientRect().bottom - top - 2 },
        (_, y) => y + 1,
      );
      return rows.filter((y) => !document.elementFromPoint(left + 12, top + y).closest("[data-card]"));
    });
    expect(dead).toEqual([]);
  }
});
