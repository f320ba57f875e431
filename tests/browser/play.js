// Playing the page, for the tests and the benchmarks.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const SPADES = "3S4S5S6S7S8S9STSJSQSKSAS2S";

/** Deals in which the human leads. */
export const RECORDS = {
  twoAgainstTwo:
    "r1.3H4S4H5S6S7S9S9HTHJSKS2S2H-3S3C5H6H7H8S8H9CTDJHQSKHAS-3D4C5C6C7C8C9DTSJCQHKCAH2C-4D5D6D7D8DTCJDQCQDKDACAD2D.",
  alone:
    "r1.3H4S4H5S6S7S9S9HTHTDKS2S2H-3S3C5H6H7H8S8H9CJSJHQSKHAS-3D4C5C6C7C8C9DTSJCQHKCAH2C-4D5D6D7D8DTCJDQCQDKDACAD2D.",
  bombInHand:
    "r1.3H4S4H4C6S7S9S9HJHJSKS2S2H-3S3C5H6H7H8S8H9CTDTHQSKHAS-3D5S5C6C7C8C9DTSJCQHKCAH2C-4D5D6D7D8DTCJDQCQDKDACAD2D.",
  suits: `r1.${[..."HSCD"].map((suit) => SPADES.replaceAll("S", suit)).join("-")}.`,
};

/** Fox has a twelve-card straight on the table, and the human holds thirteen cards. */
RECORDS.longPlay = `${RECORDS.suits.replace(/r1\.(\w+)-(\w+)/, "r1.$2-$1")}3H4H5H6H7H8H9HTHJHQHKHAH-P-P`;

export const under = (letters, record) => record.replace("r1.", `r2.${letters}.`);

/** Stops the computers from moving. */
export const freeze = (page) => page.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));

export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const card = (page, name) => page.locator(`[data-card="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name }).last();
export const hand = (page, which = "") =>
  page.locator(`[data-card]${which}`).evaluateAll((all) => all.map((one) => one.dataset.card));
export const raised = (page) => hand(page, '[aria-pressed="true"]');
export const state = (page) => page.locator("body").getAttribute("data-state");
export const until = (page, ...states) =>
  page.waitForFunction((wanted) => wanted.includes(document.body.dataset.state), states);

/** Cuts the pauses between moves, and leaves the worker's one-second pings alone. */
export function hurry(context) {
  return context.addInitScript(() => {
    const every = setInterval;
    window.setInterval = (task, wait) => every(task, wait === 1000 ? wait : 25);
  });
}

/** Keeps the worker's latest screen in `window.shown`, and counts the commands that it has yet to answer. */
export function overhear(context) {
  return context.addInitScript(() => {
    window.send = (command) => worker.postMessage({ type: "command", serial: 0, command });
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        Object.assign(window, { worker: this, asked: 0, answered: 0 });
        this.addEventListener("message", ({ data }) => {
          if (data.type === "screen")
            Object.assign(window, { shown: { ...data.screen, ...data.screen.beneath }, answered: data.answered });
        });
      }
      postMessage(message, ports) {
        if (message.type === "command") window.asked = message.serial;
        super.postMessage(message, ports);
      }
    };
  });
}

export async function settled(page) {
  const asked = await page.evaluate(() => window.asked);
  await page.waitForFunction((serial) => window.shown && window.answered >= serial, asked, { polling: 10 });
}

/** Waits until the answer to the last command is on the screen. */
export async function drawn(page) {
  await page.waitForFunction(() => !(window.answered < window.asked), null, { polling: 10 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/** The worker may answer before the view has loaded, and it is the view that follows a link. */
export async function open(page, url, record = "", query = "") {
  await page.goto(`${url}${query}${record && `#${record}`}`);
  await page.waitForFunction(() => window.shown && !location.hash && document.body.dataset.state !== "loading", null, {
    polling: 10,
  });
  await settled(page);
}

/** Changes settings without walking through their dialog. */
export function choose(page, settings) {
  const set = (entries) => {
    for (const [name, value] of entries)
      window.worker.postMessage({ type: "command", serial: window.asked, command: { type: "set", name, value } });
  };
  return page
    .evaluate(set, Object.entries(settings))
    .then(() =>
      page.waitForFunction(
        (entries) => entries.every(([name, value]) => shown.settings[name] === value),
        Object.entries(settings),
      ),
    );
}

export const press = (page, name) =>
  page.keyboard.press({ hint: "h", play: "Enter", pass: "p", declare: "d", challenge: "d" }[name]);
export const click = (page, name) => action(page, name).click();

/** Makes the hinted move. False if the game is over instead. */
export async function move(page, act = press) {
  await until(page, "your-turn", "over");
  if ((await state(page)) === "over") return false;
  await act(page, "hint");
  await settled(page);
  const hinted = await page.evaluate(() => shown.table.hint?.move);
  if (!hinted) return move(page, act); // a new game came between
  await act(page, hinted.play ? "play" : ["declare", "challenge"].includes(hinted.said) ? hinted.said : "pass");
  await settled(page);
  return true;
}

export async function finish(page, act = press) {
  while (await move(page, act));
}

/** Presses each button once the last has been answered, and slowly, so that the two are no double tap.
 * One behind a dialog is not meant. */
export async function walk(page, ...names) {
  const inReach = page.locator("dialog[open], body:not(:has(dialog[open]))");
  for (const [place, name] of names.entries()) {
    if (place) await drawn(page);
    await button(inReach, name).click({ delay: 310 });
  }
}

export function stored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("redten"));
    const reading = database.transaction(["state", "games", "aside"]);
    const [save, games, aside] = await Promise.all([
      done(reading.objectStore("state").get("save")),
      ...["games", "aside"].map((name) => done(reading.objectStore(name).getAll())),
    ]);
    database.close();
    return { save, games, aside };
  });
}

/** Writes over the save, and adds `copies` of each game to the history. */
export function store(page, { save, games = [], copies = 1 }) {
  return page.evaluate(
    async ([newSave, newGames, times]) => {
      const database = await new Promise((resolve) =>
        indexedDB.open("redten").addEventListener("success", (event) => resolve(event.target.result)),
      );
      const writing = database.transaction(["state", "games", "cache"], "readwrite");
      writing.objectStore("cache").clear(); // as the game does when it adds an earlier game
      if (newSave) writing.objectStore("state").put(newSave, "save");
      for (let copy = 0; copy < times; copy++) {
        for (const game of newGames)
          writing.objectStore("games").put({ ...game, id: `${game.id}-${copy}`, ended: game.ended + copy * 60_000 });
      }
      await new Promise((resolve) => writing.addEventListener("complete", resolve));
      database.close();
    },
    [save, games, copies],
  );
}

export function totalsOf(games, begins = "r1.") {
  const scored = games.filter(({ kind, record }) => kind === "scored" && record.startsWith(begins));
  return [0, 1, 2, 3].map((seat) => scored.reduce((sum, game) => sum + game.points[seat], 0));
}

export function python(script, input = "") {
  const interpreter = process.env.PYTHON ?? fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
  return execFileSync(interpreter, script, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** Leaves storage as an earlier release would after so many scored games, each a copy of the sample's first. */
export async function afterGames(page, host, copies, changes = {}) {
  const [game] = JSON.parse(readFileSync(new URL("../samples/export-2.json", import.meta.url))).games;
  await open(page, host.url);
  await page.goto(`${host.url}icon.svg`);
  await store(page, {
    games: [{ ...game, kind: "scored", level: "normal", daily: 0, ended: Date.UTC(2026, 0), ...changes }],
    copies,
  });
}
