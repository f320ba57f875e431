// Random taps, keys, undos, new games, reloads, and changes of language and rules. MONKEY sets how many.

import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const ACTIONS = Number(process.env.MONKEY ?? 500);
const KEYS = ["ArrowLeft", "ArrowRight", "Space", "Escape", "Escape", "Tab", ..."hhhppd", "Enter", "Enter", "Enter"];

test.use({ viewport: { width: 390, height: 700 } });

test(`a monkey's ${ACTIONS} actions leave a game that plays on, and totals that match the history`, async ({
  page,
  host,
}) => {
  test.setTimeout(120_000 + ACTIONS * 300);
  let seed = Number(process.env.SEED ?? 1);
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const tap = async (selector) => {
    const spot = await page.evaluate(
      ([wanted, drawn]) => {
        const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
        const all = [...scope.querySelectorAll(wanted)].filter((element) => element.offsetParent);
        const element = all[drawn % all.length];
        element?.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
        return element && [x + width / 2, y + height / 2];
      },
      [selector, below(1000)],
    );
    if (spot) await page.mouse.click(...spot);
  };
  const choices = [
    [30, () => tap("button, label")],
    [20, () => page.mouse.click(below(390), below(700))],
    [545, () => page.keyboard.press(KEYS[below(KEYS.length)])],
    [1, () => tap(".tools button")],
    [2, () => tap(".header [lang]")],
    [1, () => page.keyboard.press("n")],
    [6, () => play.choose(page, { rules: [..."HBSDCFJ"].filter(() => below(2)).join("") })],
    [1, () => play.open(page, host.url)],
  ].flatMap(([weight, act]) => Array(weight).fill(act));

  page.on("filechooser", () => {});
  await page.addInitScript(() =>
    addEventListener("click", (event) => event.target.closest?.("#guide a") && event.preventDefault(), true),
  );
  await play.open(page, host.url);
  // How far its actions get depends on the machine, so it goes on until it has finished games under two house sets.
  const finishedUnder = new Set();
  for (let done = 0; done < ACTIONS || finishedUnder.size < 2; done++) {
    await choices[below(choices.length)]();
    if (done % 25) continue;
    await play.settled(page);
    const { state, rules } = await page.evaluate(() => shown.table);
    if (state !== "over") continue;
    if (rules.letters) finishedUnder.add(rules.letters);
    await tap("[data-action=new]");
  }
  await play.open(page, host.url);
  await play.choose(page, { letter_keys: true, auto_pass: false });
  await play.finish(page);
  const { save, games } = await play.stored(page);
  expect(save.totals).toEqual(play.totalsOf(games));
  const sets = new Set(games.map(({ record }) => record.match(/^r2\.(\w+)/)?.[1]).filter(Boolean));
  expect(sets.size).toBeGreaterThan(1);
  for (const letters of sets)
    expect(save.house_totals[letters] ?? [0, 0, 0, 0]).toEqual(play.totalsOf(games, `r2.${letters}.`));
  const count = (wanted) => games.filter(wanted).length;
  console.log(
    `${count((game) => game.outcome !== "abandoned")} games finished, ${count((game) => game.kind === "scored" && game.points[0])} of them scored`,
  );
});
