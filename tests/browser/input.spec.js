import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, button, card, hand, open, raised, RECORDS, settled, state } = play;
const moves = (page) => page.evaluate(() => shown.table.log.length);

test.use({ hurried: false, reducedMotion: "no-preference" });
test.beforeEach(({ page, host }) => open(page, host.url, RECORDS.twoAgainstTwo));

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  async function sweep(page, from, to, up = 0) {
    const device = await page.context().newCDPSession(page);
    const [start, end] = await Promise.all([from, to].map((name) => card(page, name).boundingBox()));
    const touch = (type, share) => {
      const touchPoints =
        type === "touchEnd"
          ? []
          : [{ x: start.x + 10 + (end.x - start.x) * share, y: start.y + start.height * 0.8 - up * share }];
      return device.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0);
    for (const share of [0.3, 0.6, 1]) await touch("touchMove", share);
    await touch("touchEnd");
    await settled(page);
  }

  test("a tap that follows a quick sweep at once is taken", async ({ page }) => {
    const { x, y } = await action(page, "play").boundingBox();
    await sweep(page, "3H", "7S");
    await page.touchscreen.tap(x + 40, y + 20);
    await expect(card(page, "3H")).toHaveCount(0, { timeout: 3000 });
  });

  test("a sweep over 3 4 4 5 6 7 gives the straight, and the button names it", async ({ page }) => {
    await sweep(page, "3H", "7S");
    expect(await raised(page)).toEqual(["3H", "4S", "5S", "6S", "7S"]);
    await expect(action(page, "play")).toHaveText("Play straight 3–7");
    await sweep(page, "3H", "7S");
    expect(await raised(page)).toEqual([]);
    await sweep(page, "9H", "9S");
    expect(await raised(page)).toEqual(["9S", "9H"]);
  });

  test("a tap raises a pair against a pair, the felt lowers it, and a push plays it", async ({ page, host }) => {
    await open(page, host.url, `${RECORDS.twoAgainstTwo}4S4H-8S8H-P-P`);
    await expect(page.locator("[data-card]:not(.useless)")).toHaveCount(4);
    await card(page, "9H").tap();
    await expect.poll(() => raised(page)).toEqual(["9S", "9H"]);
    await page.locator(".pile").tap();
    await expect.poll(() => raised(page)).toEqual([]);
    await card(page, "2S").tap();
    await expect(action(page, "play")).toHaveText("Play pair of 2s");
    await page.waitForTimeout(200);
    await sweep(page, "2S", "2S", 30);
    expect([await moves(page), await raised(page)]).toEqual([4, ["2S", "2H"]]);
    await sweep(page, "2S", "2S", 80);
    expect(await page.evaluate(() => shown.table.log[4].cards)).toEqual(["2S", "2H"]);
  });

  const TWO_ROWS =
    "r1.3S3C4S4C5S5C6S7S8S8C8DAS2S-9D6D9H4DKS2H7CKCQHJSTC6CKH-TH9CTSKDQC7D8HJH2CAH3DAD5D-3H4H5H6H7HTD9SQDACJD2DQSJC.3H4H5H6H7H";

  for (const wait of [0, 900]) {
    test(`a straight tapped out with ${wait} ms between taps ends up raised`, async ({ page, host }) => {
      await open(page, host.url, TWO_ROWS);
      for (const name of ["8D", "7S", "6S", "5C", "4S"]) {
        await card(page, name).tap({ force: true });
        await page.waitForTimeout(wait);
      }
      await settled(page);
      expect(await raised(page)).toEqual(["4S", "5C", "6S", "7S", "8D"]);
    });
  }

  test("a sweep that drifts along one of two rows takes nothing from the other", async ({ page, host }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, host.url, TWO_ROWS);
    const [upper, lower] = await Promise.all(["3S", "7S"].map((name) => card(page, name).boundingBox()));
    expect(lower.y).toBeGreaterThan(upper.y);
    await sweep(page, "4C", "5S", -upper.height * 0.5);
    expect(await raised(page)).toEqual(["4C", "5S"]);
    await page.keyboard.press("Escape");
    await sweep(page, "7S", "8S");
    expect(await raised(page)).toEqual(["7S", "8S"]);
    await page.keyboard.press("Escape");
    await sweep(page, "4C", "8S", upper.y - lower.y);
    await expect(action(page, "play")).toHaveText("Play straight 4–8");
  });

  test("the button warns of a reveal, which is then the big moment", async ({ page }) => {
    await card(page, "TH").tap();
    await expect(action(page, "play")).toContainText("shows you are Red");
    await action(page, "play").tap();
    await expect(page.locator(".ribbon")).toHaveText("You are on the Red side");
  });

  test("a selection made while waiting survives turns, sorting, rotation and language", async ({ page }) => {
    await card(page, "3H").tap();
    await action(page, "play").tap();
    await play.until(page, "waiting");
    await card(page, "KS").tap();
    await button(page, "Sort into plays").tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await play.walk(page, "Menu", "中文", "关闭");
    await play.until(page, "your-turn");
    expect(await raised(page)).toEqual(["KS"]);
  });
});

test("a card rises within a frame, even while the worker is busy", async ({ page }) => {
  const pressed = await card(page, "KS").evaluate(async (element) => {
    window.worker.postMessage = () => {};
    element.click();
    await new Promise(requestAnimationFrame);
    return element.ariaPressed;
  });
  expect(pressed).toBe("true");
});

test("a double click acts once, whatever comes under it", async ({ page }) => {
  const before = await page.evaluate(() => window.asked);
  await button(page, "Sort into plays").evaluate((element) => {
    for (const detail of [1, 2]) element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
  });
  expect(await page.evaluate(() => window.asked)).toBe(before + 1);
});

test("a held key acts once", async ({ page }) => {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("h");
  await settled(page);
  await expect(page.locator(".status")).toContainText(/^(Play the|Pass\.)/);
});

test("clicking Hint and pressing Enter plays the hint; Enter on Pass only passes", async ({ page, host }) => {
  await action(page, "hint").click();
  await page.keyboard.press("Enter");
  await play.until(page, "waiting");
  await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-5H-P-P`);
  await button(page, "Give up and redeal").click();
  await play.until(page, "your-turn");
  await card(page, "2S").click();
  while (!(await action(page, "pass").evaluate((element) => element === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  expect([(await hand(page)).length, await page.evaluate(() => shown.table.log[4].cards)]).toEqual([12, []]);
});

test("shortcuts work under an input method and Caps Lock, but not with modifiers, in fields, or when off", async ({
  page,
}) => {
  const hints = async (event) => {
    await page.keyboard.press("Escape");
    await page.evaluate(
      (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })),
      event,
    );
    await settled(page);
    return (await raised(page)).length > 0;
  };
  for (const key of ["Process", "H", "р"]) expect(await hints({ key, code: "KeyH" })).toBe(true);
  for (const held of ["ctrlKey", "metaKey", "altKey"])
    expect(await hints({ key: "h", code: "KeyH", [held]: true })).toBe(false);
  await play.walk(page, "Menu", "Play a deal by number");
  await page.getByRole("textbox").pressSequentially("h n p");
  await expect(page.getByRole("textbox")).toHaveValue("h n p");
  await play.choose(page, { letter_keys: false });
  expect([await hints({ key: "h", code: "KeyH" }), (await hand(page))[0]]).toEqual([false, "3H"]);
});

test("the cursor shows, and Space raises a card without scrolling", async ({ page }) => {
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(card(page, "4S").locator(".card")).toHaveCSS("outline-style", "solid");
  expect([await raised(page), await page.evaluate(() => scrollY)]).toEqual([["4S"], 0]);
});

test("N in mid-game asks first, dialogs pause play, and nothing old arrives after an undo", async ({ page }) => {
  await play.move(page);
  await page.keyboard.press("n");
  await expect(page.getByRole("dialog")).toContainText("Give up this game?");
  await settled(page);
  const before = await moves(page);
  await page.waitForTimeout(2000);
  expect(await moves(page)).toBe(before);
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await page.waitForTimeout(2000);
  expect([await moves(page), await state(page)]).toEqual([0, "your-turn"]);
});

test("Enter makes a hinted pass", async ({ page, host }) => {
  await open(page, host.url, RECORDS.longPlay);
  for (const key of ["h", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  expect(await page.evaluate(() => shown.table.log[3])).toMatchObject({ seat: 0, cards: [] });
});

test("the hand runs high to low in Chinese, unless the player chooses", async ({ page }) => {
  const rising = await hand(page);
  await button(page, "中文").click();
  await expect.poll(() => hand(page)).toEqual(rising.toReversed());
  await play.choose(page, { order: "rising" });
  await expect.poll(() => hand(page)).toEqual(rising);
});

test("a tap meant for the table is not taken by the result as it arrives", async ({ page, host }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, host.url, `${RECORDS.suits.replace("TD", "2H").replace("2H", "TD")}3H4H5H6H7H8H9HTHJHQHKHAH-P-P-P`);
  await card(page, "TD").click();
  const hits = await page.evaluate(async () => {
    document.querySelector("[data-action=play]").click();
    while (!document.querySelector(".result")) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(".result button")].map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  });
  expect(hits).toEqual(Array(4).fill(false));
  await action(page, "new").click();
  await expect(page.locator("[data-card]")).toHaveCount(13);
});
