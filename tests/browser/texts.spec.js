// What can be read on every screen and dialog, kept in texts/ so that a change to it shows in a diff.
// After a change that is meant: npx playwright test --config tests/browser texts --update-snapshots

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { action, card, open, RECORDS, settled, until } = play;
const SAMPLE = readFileSync(new URL("../samples/export-2.json", import.meta.url));

/** Text in the other language, but for the name of that language, keys, products and file names. */
const FOREIGN = {
  en: /(?!中文)(?<!中)\p{Script=Han}+/gu,
  zh: /\b(?!English|Esc|Safari|JSON|UTF|[\w.-]*\.json)(?<![\w.-])[A-Za-z]{3,}(?<![JQKA]{3})/g,
};

/** The topmost dialog, or else the page, as the eye gets it: without card faces or words for screen readers. */
function visibleText() {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const muted = [...top.querySelectorAll(".unseen, .face, .effects")];
  for (const element of muted) element.style.display = "none";
  const values = [...top.querySelectorAll("input[type=text]")].map(({ value }) => value.replace(/http\S*/, "🔗"));
  // biome-ignore lint/performance/useDomNodeTextContent: it is the rendered text that counts
  const lines = [...top.innerText.split("\n"), ...values].map((line) => line.replace(/\s+/g, " ").trim());
  for (const element of muted) element.style.display = "";
  return lines.filter(Boolean);
}

/** Bare numbers, such as the days of a calendar, stay on the line before them. */
const joined = (lines) => lines.reduce((text, line) => text + (/^[+−×]?[\d.]+$/.test(line) ? " · " : "\n") + line, "");

test.use({ viewport: { width: 390, height: 844 }, timezoneId: "UTC" });

for (const language of ["en", "zh"]) {
  test(`every screen reads as it did, and only in ${language}`, async ({ page, host }) => {
    test.slow();
    // The clock stands still, so the date is fixed, and the device seems quick enough for the full search.
    const now = Date.UTC(2027, 0, 15, 12);
    host.patchWorker(`performance.now = () => 0; const Real = Date;
      self.Date = class extends Real { constructor() { super(${now} + ++self.ticks); } static now = () => +new Date(); };
      self.ticks = 0`);
    await page.clock.setFixedTime(now);
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    let all = "";
    const read = async (name) => {
      await settled(page);
      await expect(page.locator("progress:visible:not(.rank *)")).toHaveCount(0, { timeout: 90_000 });
      const text = joined(await page.evaluate(visibleText));
      expect.soft(text.match(FOREIGN[language]) ?? [], name).toEqual([]);
      all += `== ${name}${text}\n\n`;
    };
    const press = async (...names) => {
      for (const name of names) {
        const inReach = page.locator("dialog[open], body:not(:has(dialog[open]))").last();
        await play.button(inReach, name.split("|")[language === "en" ? 0 : 1]).dispatchEvent("click");
        await settled(page);
      }
    };
    const visit = async (name, ...path) => {
      await press(...path);
      await expect(page.getByRole("dialog").last()).toBeVisible();
      await read(name);
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(0);
    };
    const MENU = "Menu|菜单";
    const begin = (record) => open(page, host.url, record, `?lang=${language}`);

    await begin(RECORDS.twoAgainstTwo);
    await read("A first visit");
    await visit("Help", "Help|怎么玩");
    await press("Simple rules|规则简单");
    await visit("Level and rules", MENU, "Level and rules|难度与玩法");
    await visit("Menu", MENU);
    await visit("Settings", MENU, "Settings|设置");
    await visit("Statistics, empty", MENU, "Statistics|战绩");
    await press(MENU, "by number|按编号");
    await read("A deal by number");
    await page.getByRole("textbox").fill("1.5");
    await page.keyboard.press("Enter");
    await visit("A deal by number, refused");

    await begin(play.under("HBSDCFJ", RECORDS.twoAgainstTwo));
    await read("The declaring round");
    await visit("Help, under house rules", MENU, "How to play|怎么玩", "Show Northeastern|改看东北玩法");
    await begin(play.under("J", RECORDS.bombInHand));
    await read("The challenging round");
    await begin(`${play.under("J", RECORDS.bombInHand)}X-DTHTD-P-P`);
    await read("After a challenge");
    await visit("Plays so far, after a challenge", MENU, "Plays so far|出牌记录");

    await begin(`${RECORDS.twoAgainstTwo}9S-P-P-P-9H-P-P-QC`);
    await play.choose(page, { counter: true, read_sides: true });
    await page.waitForFunction(() => shown.table.reading);
    await card(page, "3H").click();
    await page.keyboard.press("Enter");
    await read("A refused play, with both aids");
    await visit("Read the sides", MENU, "Read the sides|身份推测");
    await visit("Plays so far", MENU, "Plays so far|出牌记录");
    await play.choose(page, { counter: false, read_sides: false });
    await page.keyboard.press("h");
    await read("A hint");
    await visit("Why that hint", "Why?|为啥");

    await play.afterGames(page, host, 7, { ended: now - 1e6 });
    await begin();
    await press(MENU);
    await action(page, "today").click();
    await read("Today");
    await press("Daily deal|每日一局");
    await play.move(page);
    await until(page, "your-turn");
    await read("The daily deal");
    await press(MENU);
    await action(page, "today").click();
    await visit("Today, with the deal unfinished");
    await visit("Giving up", MENU, "New game|新一局");
    await visit("Auto-play", "Auto-play|托管");
    for (await until(page, "your-turn"); (await play.state(page)) !== "over"; await until(page, "your-turn", "over")) {
      if (await page.evaluate(() => shown.table.to_beat)) await page.keyboard.press("p").then(() => settled(page));
      else await play.move(page);
    }
    await expect(page.locator(".result")).toContainText(/(your cards: |换高手打：)[+−]/, { timeout: 90_000 });
    await read("The result");
    await press("Match result|看总成绩");
    await expect(page.locator(".podium")).toBeVisible();
    await page.locator("summary").click();
    await visit("A match's finish");
    await visit("Share", "Deal|牌局编号");
    await press("Review|复盘");
    await expect(page.locator(".commentary")).toBeVisible();
    await read("The review");
    await press("Next mistake|下一处失误");
    await read("The review, at a mistake");
    await press("Try it again|再试一次");
    await read("The review, trying again");
    await press("Show the better move|看答案");
    await read("The review, with the better move");
    await press("Next move|下一手", "Did it peek|偷看");
    await expect(page.locator(".commentary [role=status] p")).toBeVisible();
    await visit("The review, testing a computer's move");

    await press(MENU, "Backup|备份");
    await read("Backup");
    await press("Export|导出");
    await expect(action(page, "copy-backup")).toBeVisible();
    await read("Backup, exported");
    for (const [name, buffer, mood] of [
      ["refused", SAMPLE.subarray(0, 900), ".failed"],
      ["imported", SAMPLE, ".done"],
    ]) {
      await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
      await expect(page.locator(`.outcome${mood}`)).toBeVisible();
      await read(`Backup, ${name}`);
    }
    await press("Close|关闭", MENU, "Statistics|战绩");
    await expect(page.locator(".history li").first()).toBeVisible();
    await visit("Statistics");
    await visit("Match and rank", MENU, "Match and rank|比分与段位");

    await visit("Learn", MENU, "Learn|学一学");
    await press(MENU, "Learn|学一学", "Guided game|教学局");
    await expect(page.locator(".teacher button")).toBeVisible();
    await read("The guided game");
    await press("Next|下一步", "Next|下一步", "Next|下一步", "Next|下一步");
    await until(page, "your-turn");
    await read("The guided game, at the first turn");
    await press(MENU, "Learn|学一学", "Covering|顶牌");
    await read("A lesson's idea");
    await press("Try it at the table|上桌试试");
    await read("A lesson");
    await play.finish(page);
    await read("A lesson, answered");
    await press(MENU);
    await action(page, "today").click();
    await press("Daily puzzle|每日残局");
    await read("A puzzle");
    await play.finish(page);
    await read("A puzzle, solved");

    expect(all).toMatchSnapshot(`${language}.txt`);
  });
}
