// What the benchmarks share: a browser, a slow link and a slow processor.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/chromium.js";
import { overhear, python } from "../tests/browser/play.js";

export const quantile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = (values) => quantile(values, 0.5);
export const spread = (values) =>
  `${median(values).toFixed(0)} ms (${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)})`;

export async function startBrowser() {
  const server = await chromium.launchServer({ ...launchOptions, host: "127.0.0.1" });
  const browser = await chromium.connect(server.wsEndpoint());
  return {
    async newPage(options = {}) {
      const context = await browser.newContext({
        viewport: { width: 390, height: 844 },
        serviceWorkers: "block",
        ...options,
      });
      context.setDefaultTimeout(600_000);
      await overhear(context);
      return context.newPage();
    },
    async trace(page, act) {
      await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
      await act();
      return JSON.parse(await browser.stopTracing()).traceEvents;
    },
    close: () => server.close(),
  };
}

/** From now on, each visit notes in `window.found` when the selector first matches. */
export function watchFor(page, selector) {
  return page.addInitScript((wanted) => {
    const check = () => {
      if (document.querySelector(wanted)) window.found ??= performance.now();
    };
    new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
  }, selector);
}

/** Delivers responses over one shared link of 1.6 Mbit/s, each after 150 ms. */
export function slowLink() {
  const sending = new Set();
  const link = { sent: [] };
  let last = performance.now();
  const timer = setInterval(() => {
    const share = Math.ceil(((performance.now() - last) * 200) / (sending.size || 1));
    last = performance.now();
    for (const transfer of sending) {
      // What a closed page had asked for must not slow the next one down.
      if (transfer.response.destroyed) {
        sending.delete(transfer);
        continue;
      }
      transfer.response.write(transfer.rest.subarray(0, share));
      transfer.rest = transfer.rest.subarray(share);
      if (!transfer.rest.length) sending.delete(transfer) && transfer.response.end();
    }
  }, 4);
  link.deliver = (response, rest, name) => {
    link.sent.push([name, rest.length]);
    setTimeout(() => sending.add({ response, rest }), 150);
  };
  link.close = () => clearInterval(timer);
  return link;
}

/** Runs in the page. Plays deals by auto-play, with no pauses and nothing drawn, and gives each move's milliseconds. */
export function playOn([first, games]) {
  return new Promise((resolve) => {
    const times = [];
    let [position, began, dealt] = [`${shown.table.game}:${shown.table.log.length}`, 0, 0];
    const deal = () => send({ type: "open", text: `${first + dealt++}` });
    worker.onmessage = ({ data }) => {
      const table = data.screen?.table;
      if (!table || `${table.game}:${table.log.length}` === position) return;
      if (table.log.length) times.push(performance.now() - began);
      [position, began] = [`${table.game}:${table.log.length}`, performance.now()];
      if (table.result) return dealt < games ? deal() : resolve(times);
      if (!table.auto_play) send({ type: "auto_play", on: true });
      send({ type: "advance" });
    };
    deal();
  });
}

/** Chromium slows only a page's main thread, so the worker stalls for three times each piece of its own work. */
export const SLOWING = `const stall = (began) => { const end = performance.now() * 4 - began * 3; while (performance.now() < end); };
  const slowed = (work) => (...given) => {
    if (self.busy) return work(...given);
    const began = performance.now();
    self.busy = true;
    try { return work(...given); } finally { self.busy = false; stall(began); }
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const { instance, module } = await real(...given);
      const entry = ([key, value]) => [key, /^(mp_js_|proxy_c_to_js_call|benchmark|setBeliefs|rollouts|tricks|runChain|checkRecord|install)/.test(key) ? slowed(value) : value];
      return { module, instance: { exports: Object.fromEntries(Object.entries(instance.exports).map(entry)) } };
    };
  }`;

const PLAYING = `
import json, redten
from redten.rules.house import NORTHEASTERN, STANDARD
from redten.saves.saved_game import SavedGame
games = []
for number in range(1, 1001):
    game = redten.deal(number, NORTHEASTERN if number % 3 else STANDARD)
    while game.turn is not None:
        game.play(redten.choose("easy", game.view(game.turn), number))
    saved = SavedGame("", game, number, "scored", "easy", number)
    saved.start, saved.began, saved.ended, saved.accuracy = 0, 1, 1, 40 + number % 60
    games.append(saved.write())
print(json.dumps(games))`;

/** Makes backups with any number of games, from a thousand different ones. */
export function backups() {
  const sample = JSON.parse(readFileSync(new URL("../tests/samples/export-2.json", import.meta.url), "utf8"));
  const played = JSON.parse(python(["-c", PLAYING]));
  const game = (_, place) => ({ ...played[place % played.length], id: `g${place}`, ended: 1.7e12 + place * 1e6 });
  return (size) => JSON.stringify({ ...sample, games: Array.from({ length: size }, game) });
}

/** Runs in the page. Asks the worker something, and gives its answer and the milliseconds that it took. */
export function request([name, given, text]) {
  const began = performance.now();
  worker.postMessage({ type: "query", serial: -1, name, given: [given], file: text && new Blob([text]) });
  return new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => {
      if (data.type === "answer" && data.serial === -1) resolve({ time: performance.now() - began, ...data.value });
    });
  });
}

/** The milliseconds from a click on the last element that `on` selects, until `until` matches and has been drawn. */
export function waitAfter(page, on, until) {
  return page
    .locator(on)
    .last()
    .evaluate(async (element, selector) => {
      const began = performance.now();
      element.click();
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return performance.now() - began;
    }, until);
}
