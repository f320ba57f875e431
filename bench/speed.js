// The network's speed, Hard's thinking time, long tasks on the main thread, and the worker's memory.

import { readFileSync } from "node:fs";
import { startHost } from "../tests/browser/host.js";
import { choose, click, finish, open, until } from "../tests/browser/play.js";
import { median, playOn, quantile, startBrowser } from "./tools.js";

const GAMES = Number(process.env.GAMES ?? 200);
const TRACED = 4;
const host = await startHost();
const browser = await startBrowser();
const asset = (pattern) => host.url + [...host.files.keys()].find((name) => pattern.test(name));

host.files.set("kernel.js", readFileSync(new URL("../web/src/worker/kernel.js", import.meta.url)));
host.files.set("blank.html", Buffer.from("<!doctype html>"));
const blank = await browser.newPage();
await blank.goto(`${host.url}blank.html`);
async function speedOf(files) {
  const bytes = await Promise.all(files.map(async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer())));
  return (await (await import("./kernel.js")).Kernel.from(...bytes)).speed();
}
const simd = await blank.evaluate(speedOf, [asset(/kernel-(?!plain)/), asset(/weights/)]);
const plain = await blank.evaluate(speedOf, [asset(/kernel-plain/), asset(/weights/)]);
console.log(
  `an evaluation in play: ${(1000 / simd).toFixed(1)} µs; ${(simd / plain).toFixed(1)} times that without SIMD`,
);

host.patchWorker(`self.memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const made = await real(...given);
      memories.push(made.instance.exports.memory);
      return made;
    };
  }`);
const page = await browser.newPage();
await open(page, host.url);
await choose(page, { level: "hard", speed: "quick", read_sides: true });
const tasks = [];
for (let game = 1; game <= TRACED; game++) {
  await page.evaluate((text) => send({ type: "open", text }), `${game}`);
  await until(page, "your-turn", "waiting");
  const events = await browser.trace(page, () => finish(page, click).then(() => page.waitForTimeout(2500)));
  const { pid, tid } = events.find(({ name }) => name === "Layout");
  tasks.push(...events.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid));
}
// Without a graphics card, drawing and the search can take both cores from the main thread.
for (const [clock, field] of Object.entries({ "the processor's time": "tdur", "the wall clock": "dur" })) {
  const times = tasks.map((task) => (task[field] ?? 0) / 1000).sort((a, b) => b - a);
  const over = times.filter((time) => time > 50).length;
  console.log(
    `main-thread tasks in ${TRACED} games at Hard, by ${clock}: ${over} over 50 ms; the longest ${times[0].toFixed(0)} ms`,
  );
}

await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true })); // so that the page stops watching the worker
for (const read_sides of [true, false]) {
  await choose(page, { read_sides });
  const times = await page.evaluate(playOn, [1, 10]);
  const { budget } = await page.evaluate(() => shown.game);
  console.log(
    `a move at Hard${read_sides ? ", reading the sides" : ""} (${budget} budget, ${times.length} moves, saving included): median ${median(times).toFixed(0)} ms, 95th percentile ${quantile(times, 0.95).toFixed(0)} ms`,
  );
}

await choose(page, { level: "normal" });
const sizes = [];
for (let quarter = 1; quarter <= 4; quarter++) {
  await page.evaluate(playOn, [quarter * GAMES, GAMES / 4]);
  const bytes = await page
    .workers()[0]
    .evaluate(() => memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  sizes.push(`${(bytes / 2 ** 20).toFixed(1)} MB after ${(quarter * GAMES) / 4}`);
}
console.log(`the interpreter's and the kernel's memory, with Hard in one seat: ${sizes.join(", ")} more games`);
await browser.close();
host.close();
