// Time to a playable hand on a slow link, against a bare page that only starts the interpreter.

import { fileURLToPath } from "node:url";
import { build, loadConfigFromFile } from "vite";
import { startHost } from "../tests/browser/host.js";
import { median, SLOWING, slowLink, spread, startBrowser, watchFor } from "./tools.js";

const RUNS = Number(process.env.RUNS ?? 9);

const link = slowLink();
const host = await startHost({ deliver: link.deliver });
const browser = await startBrowser();

host.patchWorker(SLOWING);

// The bare page is built as the game is, and starts the same interpreter in a worker that is slowed in the same way.
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { config } = await loadConfigFromFile({ command: "build", mode: "production" }, here("../web/vite.config.ts"));
const { output } = await build({
  ...config,
  configFile: false,
  root: here("bare"),
  plugins: [],
  logLevel: "warn",
  build: { ...config.build, rolldownOptions: {}, write: false },
});
for (const { fileName, code, source } of output) {
  const content = fileName.includes("worker") ? `{${SLOWING}};${code ?? source}` : (code ?? source);
  host.files.set(`bare/${fileName}`, Buffer.from(content));
}

/** Milliseconds from the start of a first visit until the selector is found. */
async function visit(address, selector, prepare) {
  const page = await browser.newPage();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await watchFor(page, selector);
  await prepare?.(page);
  link.sent = [];
  await page.goto(host.url + address, { waitUntil: "commit" });
  const time = await (await page.waitForFunction(() => window.found, null, { polling: 100 })).jsonValue();
  await page.context().close();
  return time;
}

const [bare, game] = [[], []];
for (let run = 0; run < RUNS; run++) {
  bare.push(await visit("bare/index.html", "[data-card]"));
  game.push(await visit("", "[data-card]"));
}
// The worker asks for the rest of the code once it has a hand to show.
const first = link.sent.slice(
  0,
  link.sent.findIndex(([name]) => /later|kernel|weights/.test(name)),
);
console.log(`bytes sent before the hand: ${first.reduce((sum, [, bytes]) => sum + bytes, 0)}`);
console.log(
  `bare page ${spread(bare)}; playable hand ${spread(game)}; ratio ${(median(game) / median(bare)).toFixed(2)}`,
);

for (const level of ["easy", "normal", "hard"]) {
  // The level is chosen, and deal 1 opened, before the worker has started. Owl leads that deal.
  const choose = (page) =>
    page.addInitScript((value) => {
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          send({ type: "set", name: "level", value });
        }
      };
    }, level);
  const times = [];
  for (let run = 0; run < 3; run++) times.push(await visit("#1", "body[data-state=your-turn]:has(.played)", choose));
  console.log(`first turn at ${level}, after one computer move: ${spread(times)}`);
}
await browser.close();
link.close();
host.close();
