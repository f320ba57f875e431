import { createRequire } from "node:module";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { open, RECORDS, walk } = play;
const { source: axe } = createRequire(import.meta.url)("axe-core");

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
      await open(page, host.url, play.under("HBSDCFJ", RECORDS.twoAgainstTwo));
      await check("declaring");
      await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-TD-P-P`);
      await play.choose(page, { counter: true, read_sides: true });
      await walk(page, "mark your guess", "Hint");
      await check("aids");
      await play.move(page);
      const dialogs = [
        ["Menu", "Read the sides"],
        ["Menu", "How to play"],
        [/Practice.*Standard/],
        ["Menu", "New game"],
        ["Menu"],
        ["Menu", "Settings"],
        ["Menu", "Match and rank"],
        ["Menu", "Learn"],
        ["Menu", /^Today/],
        ["Menu", "Plays so far"],
        ["Menu", "by number"],
        ["Menu", "Backup", "Export"],
      ];
      const visit = async (path) => {
        await walk(page, ...path);
        await expect(page.getByRole("dialog").last()).toBeVisible();
        await expect(page.locator("progress:not(.arrival, .rank *)")).toHaveCount(0, { timeout: 60_000 });
        await check(path.join(" > "));
        await page.keyboard.press("Escape");
      };
      for (const path of dialogs) await visit(path);
      await play.finish(page);
      await expect(page.locator(".result:not(.arriving)")).toBeVisible();
      await check("result");
      for (const path of [["Share"], ["Review"], ["Menu", "Statistics"]]) await visit(path);
      await play.afterGames(page, host, 7);
      await open(page, host.url);
      await walk(page, "New game");
      await expect(page.locator(".header .match")).toHaveText("Lastgame");
      await expect(page.locator(".result")).toHaveCount(0);
      await play.finish(page);
      await expect(page.locator(".result:not(.arriving)")).toBeVisible();
      await check("a match's last result");
      for (const path of [["Match result"], ["Match result", "Share a picture"]]) await visit(path);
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

function animated() {
  const frames = document.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
  const names = new Set(frames.flatMap(Object.keys));
  return [...names].filter((name) => !["offset", "computedOffset", "easing", "composite"].includes(name));
}

test("cards travel, by transforms and opacity alone", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, host.url, play.under("HBSDC", RECORDS.alone));
  await page.evaluate(`window.seen = new Set(); new MutationObserver(() => (${animated})().forEach((name) => seen.add(name)))
    .observe(document.body, { subtree: true, childList: true })`);
  await play.finish(page);
  await page.keyboard.press("n");
  await play.settled(page);
  const seen = await page.evaluate(() => [...window.seen]);
  expect(seen).toContain("transform");
  expect(seen.filter((name) => !["transform", "opacity", "visibility"].includes(name))).toEqual([]);
});

test("with reduced motion nothing flies, and suits are drawn", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, host.url, `${RECORDS.twoAgainstTwo}3H-5H-P-P`);
  await play.card(page, "TH").click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".ribbon")).toBeVisible();
  expect((await page.evaluate(animated)).filter((name) => !["opacity", "visibility"].includes(name))).toEqual([]);
  await play.button(page, "Undo").click();
  expect(await page.locator("body").textContent()).not.toMatch(/[♠♥♣♦]/);
});
