// What the benchmarks share: a browser, a slow link and a slow processor.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/chromium.js";
import { overhear } from "../tests/browser/play.js";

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
  const link = { bytes: 0 };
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
    if (!/weights|kernel|later|Named|Chart|inputs|updates/.test(name)) link.bytes += rest.length;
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
