// What every browser is put through. Each case gets a frame, empty storage and the sample of format 1.

import { check, storeAsFormat1, stored } from "./frame.js";
import { layoutFaults } from "./layout.js";

const ALWAYS = { from: 1 };
const openStatistics = (game) => game.press("Menu", "Statistics");

function copies(sample, count, mark = "copy") {
  const games = Array.from({ length: count }, (_, place) => ({ ...sample.games[0], id: `${mark}-${place}` }));
  return { ...sample, games };
}

async function checkTotals() {
  const { save, games } = await stored();
  const scored = games.filter((game) => game.kind === "scored");
  const totals = [0, 1, 2, 3].map((seat) => scored.reduce((sum, game) => sum + game.points[seat], 0));
  check(save.totals, totals, "the totals");
}

/** Fails each call in turn, for a moment and then for good, until `attempt` makes no more calls. */
async function sweep(game, attempt) {
  for (const manner of [{ times: 1, later: true }, {}]) {
    let from = 1;
    while (await attempt({ ...manner, from }, () => game.sabotage({}))) from++;
    check(from > 3, true, "calls were failed");
  }
}

export const CASES = {
  async "a whole game at Hard, a reload and a review"(game) {
    await game.open();
    game.find(".level").click();
    await game.press("Hard", "Northeastern", "Close", "Menu", "New game");
    await game.move();
    const { hand } = game.screen.table;
    await game.open();
    check([game.screen.table.hand, game.screen.game.level], [hand, "hard"], "the game after a reload");
    while (await game.move());
    await game.press("Review");
    await game.until(".commentary[aria-busy=false]");
  },

  async "the voices can be decoded, and a match's picture drawn"(game, sample) {
    const { games } = copies(sample, 7);
    const scored = { kind: "scored", level: "normal", daily: 0 };
    await storeAsFormat1({ games: games.map((one, place) => ({ ...sample.games[0], ...scored, id: one.id + place })) });
    await game.open();
    while (await game.move());
    await game.press("Match result", "Share a picture");
    const picture = await game.until(".to-share img");
    await picture.decode();
    check(picture.naturalWidth, 900, "the picture's width");
    const fetched = game.element.contentWindow.performance.getEntriesByType("resource").map(({ name }) => name);
    const file = await (await fetch(fetched.find((name) => /en-.*bin$/.test(name)))).arrayBuffer();
    const start = new Uint8Array(file).indexOf(10) + 1;
    const [[, , size]] = JSON.parse(new TextDecoder().decode(file.slice(0, start)));
    const clip = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(file.slice(start, start + size));
    check(Math.abs(clip.duration - size / 3000) < 0.1 && Math.max(...clip.getChannelData(0)) > 0.2, true, "a clip");
  },

  async "what 1.1.0 stored opens whole, and totals that had doubled are mended"(game, sample) {
    await storeAsFormat1({ ...sample, save: { ...sample.save, totals: [4, 0, -4, 0] } });
    await game.open({ paused: true });
    await checkTotals();
    await openStatistics(game);
    const { save, games } = await game.exportAll();
    const records = (all) => all.map((one) => one.record);
    check(records([save.current, ...games]), records([sample.save.current, ...sample.games]), "the games");
    check([save.settings.speed, save.settings.level], ["quick", "hard"], "the settings");
  },

  async "an export of 1,000 games has them all, or there is an error and no file"(game, sample) {
    await storeAsFormat1(copies(sample, 1000));
    await game.open();
    await openStatistics(game);
    await game.sabotage({ only: "getAll", from: 4, times: 1 });
    check((await game.exportAll()).games.length, 1000, "games after one failed read");
    check(await game.sabotage(ALWAYS), 1, "failed reads");
    check([await game.exportAll(), game.says(".fault", "no file was made")], [undefined, true], "with no reads");
    const { name, partial, games } = await game.exportAll("Save only what is in memory");
    check([name.endsWith("-partial.json"), partial, games], [true, true, []], "the partial file");
  },

  async "importing again over a closed connection changes nothing"(game, sample) {
    await game.open({ paused: true });
    await openStatistics(game);
    await game.importAll(sample);
    await game.sabotage({ close: true });
    await game.importAll(sample);
    check(game.says("dialog", "no new games"), true, "the dialog says so");
    await game.press("Close", "Sort into plays");
    await checkTotals();
  },

  async "an import with storage full fails in the dialog"(game, sample) {
    await game.open({ paused: true });
    await openStatistics(game);
    const before = [await stored(), game.screen.table.game];
    await game.sabotage({ ...ALWAYS, only: "put", error: "QuotaExceededError" });
    await game.importAll(sample);
    check(
      [game.says("dialog .fault", "storage is full"), game.says("dialog", "Imported")],
      [true, false],
      "the dialog",
    );
    check([await stored(), game.screen.table.game], before, "storage and the table");
  },

  async "storage that comes back in mid-game loses neither game"(game, sample) {
    await storeAsFormat1(sample);
    await game.open({ plan: ALWAYS });
    await game.move();
    const playing = game.screen.table.game;
    await game.sabotage({});
    await game.move();
    check([game.screen.table.game, game.says(".notes", "unfinished game")], [playing, true], "the game, and a notice");
    await game.open();
    check(game.screen.table.game, playing, "the game after a reload");
    await game.press("Menu", "Switch to your other game");
    check(game.screen.table.game, sample.save.current.id, "the other game");
  },

  async "a game played on elsewhere is imported further on, and an older copy is named"(game, sample) {
    await storeAsFormat1(sample);
    await game.open({ paused: true });
    const record = `${sample.save.current.record}-2S-P-P-P-4H-5H-6S-7S-8S-9H-QS-P`;
    await game.press("Menu", "Backup");
    await game.importAll({ ...sample, save: { ...sample.save, current: { ...sample.save.current, record } } });
    check(game.screensAtAnswers.pop().table.log.length, 17, "the moves, by the time that the import is done");
    await game.importAll(sample);
    check([game.screen.table.log.length, game.says("dialog", "Left out: an earlier")], [17, true], "the older copy");
  },

  async "a damaged game costs no setting, and is set aside once"(game, sample) {
    const current = { ...sample.save.current, record: "r1.lost" };
    await storeAsFormat1({ ...sample, save: { ...sample.save, current } });
    await game.open({ paused: true });
    check([game.screen.settings.speed, game.says(".notes", "damaged")], ["quick", true], "a setting, and a notice");
    await openStatistics(game);
    const resaved = Object.fromEntries(Object.entries(current).reverse());
    await game.importAll(await game.exportAll());
    await game.importAll({ ...sample, save: { ...sample.save, current: resaved } });
    check([(await stored()).aside, (await game.exportAll()).aside], [[current], [current]], "what is aside");
  },

  async "statistics that cannot be read say so"(game, sample) {
    await storeAsFormat1(sample);
    await game.open();
    await game.sabotage(ALWAYS);
    await openStatistics(game);
    await game.until(() => game.says("dialog .fault", "cannot be read"));
  },
};

export const SWEEPS = {
  async "a failure at each storage call of the start"(game, sample) {
    await storeAsFormat1(sample);
    await game.open({ paused: true });
    const { game: id } = game.screen.table;
    await sweep(game, async (plan, mend) => {
      await game.open({ plan, paused: true });
      const told = !plan.times && game.says(".notes", "cannot be saved");
      check(game.screen.table.game === id || told, true, `the game or an error, with ${JSON.stringify(plan)}`);
      check((await stored()).save.current.id, id, "the stored game");
      return mend();
    });
  },

  async "a failure at each storage call of a game's last move"(game, sample) {
    const lastMoveToCome = sample.games[0].record.replace(/-3S$/, "");
    let finished = 0;
    await game.open();
    await sweep(game, async (plan, mend) => {
      await game.follow(lastMoveToCome);
      await game.sabotage(plan);
      await game.move();
      const [failures, told] = [await mend(), game.says(".notes", "cannot be saved")];
      const kept = (await stored()).games.length === ++finished;
      check(kept || (told && !plan.times), true, `the game or an error, with ${JSON.stringify(plan)}`);
      return failures;
    });
    check((await stored()).games.length, finished, "the games in the end");
  },

  async "a failure at each storage call of an import"(game, sample) {
    await storeAsFormat1(sample);
    await game.open({ paused: true });
    await game.press("Menu", "Backup");
    await sweep(game, async (plan, mend) => {
      const before = await stored();
      await game.sabotage(plan);
      await game.importAll({ ...copies(sample, 2, `${plan.from}-${plan.times}`), aside: [plan] });
      const [failures, after] = [await mend(), await stored()];
      const added = [after.games.length - before.games.length, after.aside.length - before.aside.length];
      if (game.says(".fault", "Nothing was changed") && !plan.times) check(after, before, "storage after an error");
      else check([added, game.says("dialog", "Imported 2 games")], [[2, 1], true], JSON.stringify(plan));
      await checkTotals();
      return failures;
    });
  },

  async "a failure at each storage call of an export"(game, sample) {
    await storeAsFormat1(copies(sample, 250));
    await game.open({ paused: true });
    await game.press("Menu", "Backup");
    await sweep(game, async (plan, mend) => {
      await game.sabotage(plan);
      const file = await game.exportAll();
      if (file || plan.times) check(file?.games.length, 250, JSON.stringify(plan));
      else check(game.says(".fault", "no file was made"), true, "the error");
      return mend();
    });
  },
};

const suit = (letter) => [..."3456789TJQKA2"].map((rank) => rank + letter).join("");

/** Chromium has layout.spec.js instead. */
export const LAYOUTS = {
  async "nothing overlaps or is clipped on a phone, upright or on its side"(game) {
    await game.open({ paused: true });
    await game.follow(`r1.${[..."SHCD"].map(suit).join("-")}.${suit("H").slice(0, 24)}-P-P`);
    for (const name of ["counter", "read_sides", "large_text", "welcomed"])
      game.worker.postMessage({ type: "command", serial: game.asked, command: { type: "set", name, value: true } });
    await game.until(() => game.screen.settings.welcomed && game.screen.table.reading);
    for (const language of ["中文", null]) {
      for (const [width, height] of [
        [320, 568],
        [568, 320],
      ]) {
        Object.assign(game.element, { width, height });
        const page = game.element.contentWindow;
        await game.until(() => page.innerWidth === width);
        // The screen, the table and the hand each measure their room, and may need a frame after the one before.
        for (let frame = 0; frame < 4; frame++) await new Promise((resolve) => page.requestAnimationFrame(resolve));
        for (const animation of page.document.getAnimations()) animation.finish();
        check(layoutFaults({ page }), [], `the faults at ${width} by ${height}`);
      }
      if (!language) return;
      await game.press("Menu", language);
      game.find("dialog header button").click();
    }
  },
};
