import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { layoutFaults } from "./inside/layout.js";
import * as play from "./play.js";

const { card, open, RECORDS, under } = play;
const AIDS = { read_sides: true, welcomed: true, sort: "plays" };
const LONE = RECORDS.suits.replace("TD", "2H").replace("2H", "TD");
const FOX_LEADS = RECORDS.longPlay.replace(/[^.]+$/, "");
const UPKEEP = { games: 1, at_risk: 0, exported: 0, reminded: 0, asked: 0 };
const TWELVE = "3H4H5H6H7H8H9HTHJHQHKHAH";
const { save, games } = JSON.parse(readFileSync(new URL("../samples/export-2.json", import.meta.url)));

/** Goes through the table's fullest states. */
async function tour(page, host, language, { mayScroll = false, large = false }) {
  const check = async (state) => expect.soft(await page.evaluate(layoutFaults, { mayScroll }), state).toEqual([]);
  const visit = (record) => open(page, host.url, record, `?lang=${language}`);
  await play.freeze(page);
  await visit(RECORDS.longPlay);
  await play.choose(page, { large_text: large });
  await check("a first visit");
  await play.choose(page, { ...AIDS, auto_pass: false });
  for (const name of ["4S", "9S", "TS", "KS"]) await card(page, name).click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".status.refused")).toBeVisible();
  await check("every aid, and a refusal");
  await visit(`${under("HBSDJ", FOX_LEADS)}DTH-P-DTD-P-P-P`);
  await check("declarations, under a player's own rules");
  await visit(RECORDS.twoAgainstTwo);
  await page.keyboard.press("h");
  await expect(page.locator(".status > .link")).toBeVisible();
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
  const settings = { welcomed: true, large_text: large };
  const earlier = { record: current.record, kind: "scored", daily: 0, points: [-16, 48, -16, -16] };
  await play.store(page, {
    save: { ...save, current, waiting: [], settings, upkeep: UPKEEP },
    games: [{ ...games[0], ...earlier }],
    copies: 7,
  });
  await visit("");
  await expect(page.locator("[data-match-points]").last()).toHaveText("−112");
  await check("a match's last game, with three-digit points");
  await card(page, "TD").click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".result:not(.arriving)")).toContainText("−106");
  await check("a result, with three-digit points and three whole hands");
  await play.action(page, "finish").click();
  await expect(page.locator(".podium")).toBeVisible();
  expect
    .soft(await page.locator(".match-dialog .body").evaluate((body) => body.scrollWidth - body.clientWidth))
    .toBe(0);
  await page.keyboard.press("Escape");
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
        tour(page, host, language, { large: place % 3 === 0 || turn === 1 }));
    });
  }
}

for (const [size, font] of [
  ["455x217", 16],
  ["240x450", 16],
]) {
  test.describe(() => {
    test.use({ viewport: sized(size) });
    test(`all can be reached by scrolling at ${size}, with a font of ${font} px`, async ({ page, host }) => {
      await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: font } });
      await tour(page, host, "en", { mayScroll: true });
      await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    });
  });
}

const SIZES = ["320x568", "568x320", "360x640", "640x360", "375x667", "667x375", "412x915", "915x412", "1024x768"];

for (const [language, font, settings] of [
  ["en", 16, { large_text: true, sort: "plays", read_sides: true }],
  ["zh", 16, { large_text: true }],
  ["en", 32, {}],
]) {
  test(`all is in view throughout a Northeastern game, at every size: ${language}, ${font} px`, async ({
    page,
    host,
  }) => {
    test.slow();
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: font } });
    await open(page, host.url, under("HBSDCFJ", RECORDS.bombInHand), `?lang=${language}`);
    await play.choose(page, { ...settings, welcomed: true });
    const check = async (sizes) => {
      for (const size of sizes) {
        await page.setViewportSize(sized(size));
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        expect(await page.evaluate(layoutFaults), `${size}: ${await page.locator(".status").innerText()}`).toEqual([]);
      }
    };
    await play.until(page, "your-turn");
    await play.press(page, "challenge");
    // Every move is seen on the smallest phone, both ways up, and on two other sizes in turn.
    let turn = 0;
    await play.finish(page, async (_, name) => {
      if (name !== "hint")
        await check([...SIZES.slice(0, 2), ...[2, 5].map((step) => SIZES[2 + ((turn++ + step) % 7)])]);
      await play.press(page, name);
    });
    await expect(page.locator(".result:not(.arriving)")).toBeVisible();
    await check(SIZES);
  });
}

test("sorted into plays, the gaps can be seen; sideways, the hand is whole and its cards are the largest", async ({
  page,
  host,
}) => {
  await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-5H-P-6D`);
  await play.choose(page, { sort: "plays", large_text: true, welcomed: true });
  for (const size of SIZES) {
    await page.setViewportSize(sized(size));
    const measure = () =>
      page.evaluate(() => {
        const box = (element) => element.getBoundingClientRect();
        const strip = (name) => box(document.querySelector(`[data-card="${name}"]`)).width;
        const [own, all] = ["[data-card] .card", ".card"].map((which) =>
          [...document.querySelectorAll(which)].map(box),
        );
        return {
          apart: strip("9H") > 1.5 * strip("9S"),
          whole: own.every(({ bottom }) => bottom <= innerHeight),
          largest: innerHeight > innerWidth || all.every(({ width }) => width <= own[0].width + 0.5),
        };
      });
    await expect.poll(measure, size).toEqual({ apart: true, whole: true, largest: true });
  }
});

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
