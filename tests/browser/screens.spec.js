import { createRequire } from "node:module";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { open, RECORDS, walk } = play;
const { source: axe } = createRequire(import.meta.url)("axe-core");

/** Fox has a twelve-card straight on the table, and the human holds thirteen cards. */
const LONG_PLAY = RECORDS.suits.replace(/r1\.(\w+)-(\w+)/, "r1.$2-$1").concat("3H4H5H6H7H8H9HTHJHQHKHAH-P-P");

/** The controls that lack 24 by 24 pixels of their own on the screen, and text that spills out of them. */
function faults() {
  const found =
    document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth
      ? ["scrolls"]
      : [];
  const covered = document.querySelector(".result") ? ".result button, .header button" : "button";
  for (const element of document.querySelectorAll(covered)) {
    const { left, top, width, height } = element.getBoundingClientRect();
    if (!width) continue;
    const hit = (x, y) => element.contains(document.elementFromPoint(left + width / 2 + x, top + height / 2 + y));
    const own = hit(-11, 0) && hit(11, 0) && hit(0, -11) && hit(0, 11) && Math.min(width, height) > 23.9;
    if (!own || (!element.dataset.card && element.scrollWidth > width + 2))
      found.push(element.ariaLabel ?? element.textContent);
  }
  for (const element of document.querySelectorAll(".played")) {
    const { left, right } = element.getBoundingClientRect();
    if (left < 0 || right > innerWidth) found.push("a play is off the screen");
  }
  return found;
}

for (const size of ["320x568", "390x844", "568x320", "844x390", "768x1024", "1440x900"]) {
  test.describe(size, () => {
    const [width, height] = size.split("x").map(Number);
    test.use({ viewport: { width, height } });
    for (const language of ["en", "zh"]) {
      test(`every card and button can be hit: ${language}`, async ({ page, host }) => {
        await open(page, host.url, LONG_PLAY, `?lang=${language}`);
        expect(await page.evaluate(faults)).toEqual([]);
        await play.choose(page, { counter: true, read_sides: true, welcomed: true, sort: "plays" });
        for (const name of ["4S", "9S", "TS", "KS"]) await play.card(page, name).click();
        expect(await page.evaluate(faults)).toEqual([]);
        await open(page, host.url, RECORDS.suits);
        for (const name of ["8H", "9H", "TH", "JH", "QH"]) await play.card(page, name).click();
        await expect(page.locator(".play small")).toBeVisible();
        expect(await page.evaluate(faults)).toEqual([]);
        await open(
          page,
          host.url,
          `${LONG_PLAY}-P-2H-P-P-P-3C-P-P-4C-P-P-5C6C7C8C9CTCJCQCKCAC-P-P-2C-P-P-3D4D5D6D7D8D9DTDJDQDKDAD-P-2D`,
        );
        await play.until(page, "over");
        expect(await page.evaluate(faults)).toEqual([]);
      });
    }
  });
}

for (const [colorScheme, width, height] of [
  ["light", 390, 844],
  ["dark", 1100, 760],
]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: { width, height } });
    test("axe finds nothing on any screen or dialog", async ({ page, host }) => {
      const check = async (name) => {
        await page.evaluate(axe);
        const { violations } = await page.evaluate(() =>
          axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
        );
        expect
          .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id} ${html.slice(0, 100)}`)))
          .toEqual([]);
      };
      await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-TD-P-P`);
      await check("table");
      await play.choose(page, { counter: true, read_sides: true });
      await walk(page, "mark your guess", "Hint");
      await check("aids");
      await play.move(page);
      const dialogs = [
        ["Read the sides"],
        ["How to play"],
        ["New game"],
        ["Menu"],
        ["Menu", "Settings"],
        ["Menu", "Plays so far"],
        ["Menu", "by number"],
        ["Menu", "Backup", "Export"],
      ];
      const visit = async (path) => {
        await walk(page, ...path);
        await expect(page.getByRole("dialog").last()).toBeVisible();
        await expect(page.locator("progress")).toHaveCount(0, { timeout: 60_000 });
        await check(path.join(" > "));
        await page.keyboard.press("Escape");
      };
      for (const path of dialogs) await visit(path);
      await play.finish(page);
      await check("result");
      for (const path of [["Share"], ["Review"], ["Menu", "Statistics"]]) await visit(path);
    });
  });
}

test("a screen reader is told each play and pass once, in order, with its player", async ({ page, host }) => {
  await open(page, host.url, RECORDS.alone);
  await page.getByRole("log").evaluate((log) => {
    window.heard = [];
    const listen = (changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
    new MutationObserver(listen).observe(log, { childList: true, subtree: true });
  });
  await play.finish(page);
  const { heard, log } = await page.evaluate(() => ({ heard, log: shown.table.log }));
  const said = heard
    .map((line) =>
      line
        .match(/^(\w+) (play|pass)/)
        ?.slice(1)
        .join(" "),
    )
    .filter(Boolean);
  expect(said).toEqual(
    log.map(({ seat, play: made }) => `${["You", "Fox", "Panda", "Owl"][seat]} ${made ? "play" : "pass"}`),
  );
  expect(heard.at(-1)).toMatch(/^You (win|lose)/);
});

test("nothing jumps as the page loads", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, host.url, RECORDS.alone);
  await page.reload();
  await play.settled(page);
  await page.waitForTimeout(1000);
  const shifted = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shifted).toBeLessThan(0.001);
});

test("with reduced motion nothing flies; suits are drawn, and a red ten is dark", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-5H-P-P`);
  for (const part of [".played", ".hand .face"])
    await expect(page.locator(part).first()).toHaveCSS("animation-name", "none");
  expect(await page.locator("body").textContent()).not.toMatch(/[♠♥♣♦]/);
  await expect(play.card(page, "TH").locator(".paper")).toHaveCSS("fill", "rgb(184, 32, 46)");
  await expect(play.card(page, "9H").locator(".paper")).toHaveCSS("fill", "rgb(255, 253, 247)");
});
