import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { card, open, RECORDS, walk } = play;

/** The recorded lines by their first bytes, such as "1 Pass". */
function lines(language) {
  const file = readFileSync(new URL(`../../web/src/company/voices/${language}.bin`, import.meta.url));
  let end = file.indexOf(10) + 1;
  return JSON.parse(file.subarray(0, end)).map(([seat, words, size]) => {
    end += size;
    return [file.subarray(end - size, end - size + 600).join(), `${seat} ${words}`];
  });
}

/** Counts sounds, lets the test set the audio's state, and lists the lines that are decoded and then played. */
function listen(recorded) {
  Object.assign(window, { sounds: 0, audioState: "suspended", said: [], slowness: 0 });
  Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState });
  AudioContext.prototype.resume = async () => Object.assign(window, { audioState: "running" });
  const [decode, named] = [AudioContext.prototype.decodeAudioData, new Map(recorded)];
  AudioContext.prototype.decodeAudioData = async function (clip) {
    const line = named.get(new Uint8Array(clip, 0, 600).join());
    const buffer = Object.assign(await decode.call(this, clip), { line });
    if (slowness) await new Promise((done) => setTimeout(done, slowness));
    return buffer;
  };
  function start() {
    if (this.buffer?.line) said.push(this.buffer.line);
    else window.sounds++;
  }
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) Object.assign(prototype, { start, stop() {} });
}

const sounds = (page) => page.evaluate(() => window.sounds);
const said = (page) => page.evaluate(() => window.said);
const isVoices = (request) => /(en|zh)-.*bin$/.test(request.url());

async function openWithVoices(page, ...where) {
  const arrived = page.waitForEvent("requestfinished", isVoices);
  await open(page, ...where);
  await arrived;
  await play.drawn(page);
}

test("sounds and calls are made unless muted", async ({ page, host }) => {
  await page.addInitScript(listen, lines("en"));
  await openWithVoices(page, host.url, RECORDS.twoAgainstTwo);
  await page.evaluate(() => Object.assign(window, { sounds: 0 })); // the deal may have been heard
  await card(page, "3H").click();
  await walk(page, "Menu", "Mute", "Close");
  await play.move(page);
  expect(await page.evaluate(() => [window.sounds, window.said])).toEqual([1, []]);
});

test("sound starts with auto-play straight after a load, and comes back after an interruption", async ({
  page,
  host,
}) => {
  await page.addInitScript(listen, []);
  await open(page, host.url, RECORDS.twoAgainstTwo);
  await walk(page, "Auto-play");
  await expect.poll(() => sounds(page)).toBeGreaterThan(0);
  await play.until(page, "over");
  await open(page, host.url, RECORDS.alone);
  await page.evaluate(() => Object.assign(window, { audioState: "interrupted", sounds: 0 }));
  await card(page, "3H").click();
  expect(await sounds(page)).toBe(1);
});

for (const [language, heard, shown] of [
  ["zh", "0 一个三", "我就剩一张了"],
  ["en", "0 three", "One card left!"],
]) {
  test(`each seat calls its move in its own voice, and a pass as it is shown: ${language}`, async ({ page, host }) => {
    await page.addInitScript(listen, lines(language));
    await play.freeze(page);
    await openWithVoices(page, host.url, RECORDS.longPlay, `?lang=${language}`);
    await expect(page.locator('[data-seat="1"] .said:not(.remark)')).toHaveText(shown);
    await play.choose(page, { company: false });
    await open(page, host.url, RECORDS.twoAgainstTwo, `?lang=${language}`);
    await card(page, "3H").click();
    await page.keyboard.press("Enter");
    for (let move = 1; move < 14; move++) {
      await expect.poll(async () => (await said(page)).length).toBe(move);
      const { seat, play: made } = await page.evaluate(() => shown.table.log.at(-1));
      const line = (await said(page)).at(-1);
      expect(line).toMatch(move === 1 ? heard : new RegExp(`^${seat} `));
      if (seat && !made) await expect(page.locator(`[data-seat="${seat}"] .said`)).toHaveText(line.slice(2));
      if ((await play.state(page)) === "your-turn") await play.move(page);
      else await page.evaluate(() => send({ type: "advance" }));
    }
  });
}

test("a call that cannot begin in time is left out, and the voices wait for the first hand", async ({ page, host }) => {
  await page.addInitScript(listen, lines("en"));
  await play.freeze(page);
  const cards = page.waitForRequest(isVoices).then(() => page.locator("[data-card]").count());
  await openWithVoices(page, host.url, RECORDS.twoAgainstTwo);
  expect(await cards).toBe(13);
  await page.evaluate(() => Object.assign(window, { slowness: 500 }));
  await play.move(page);
  await page.waitForTimeout(1000);
  expect(await said(page)).toEqual([]);
  await page.evaluate(() => Object.assign(window, { slowness: 0 }).send({ type: "advance" }));
  await expect.poll(() => said(page)).toEqual([expect.stringMatching(/^1 /)]);
});

test("a remark is shown and spoken, and faces react, unless they are turned off", async ({ page, host }) => {
  await page.addInitScript(listen, lines("en"));
  await play.freeze(page);
  await openWithVoices(page, host.url, RECORDS.suits);
  const faces = () => page.locator(".seat .avatar").evaluateAll((all) => all.map((face) => face.innerHTML));
  const calm = await faces();
  for (const rank of "456789T") await page.evaluate((one) => send({ type: "toggle", card: one }), `${rank}H`);
  await page.keyboard.press("Enter");
  const words = await page.locator(".remark").textContent();
  await expect.poll(() => said(page)).toEqual(["0 Straight", expect.stringContaining(words)]);
  expect((await faces()).filter((face) => calm.includes(face))).toEqual([]);
  await walk(page, "Menu", "Settings");
  await page.getByLabel("Reactions").click();
  await expect(page.locator(".remark")).toHaveCount(0);
  expect(await faces()).toEqual(calm);
});

test("all that is drawn, said and sounded is the same wherever the hidden cards lie", async ({ page, host }) => {
  await page.addInitScript(listen, lines("en"));
  await play.freeze(page);
  await open(page, host.url, RECORDS.alone);
  await play.move(page); // so that neither of the two is a first game
  const seen = [];
  for (const record of [
    RECORDS.twoAgainstTwo,
    RECORDS.twoAgainstTwo.replace("TD", "x").replace("TC", "TD").replace("x", "TC"),
  ]) {
    await page.goto("about:blank");
    await openWithVoices(page, host.url, `${record}9S-P-P-P-9H-P-P-P`);
    await walk(page, "Give up and redeal");
    await play.choose(page, { welcomed: true, counter: true });
    for (const name of ["3H", "4S", "5S", "6S", "7S"]) await card(page, name).click();
    await page.evaluate(() => Object.assign(window, { sounds: 0 }));
    await page.keyboard.press("Enter");
    await expect(page.locator(".played.run")).toBeVisible();
    await expect.poll(() => said(page)).not.toEqual([]);
    const drawn = () =>
      document.querySelector(".table").innerHTML.replace(/<div class="unseen" role="log".*?<\/div>/, "");
    seen.push([await page.evaluate(drawn), await page.evaluate(() => [window.sounds, window.said])]);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0][1][1]).toEqual(["0 Straight"]);
});

test("the audio context rests while the game is muted, hidden or idle, and sounds again after", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const is = (state, timeout) => expect.poll(() => page.evaluate(() => audio.state), { timeout }).toBe(state);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await open(page, host.url, RECORDS.twoAgainstTwo);
  for (const [quieten, timeout] of [
    [() => {}, 15_000],
    [() => page.evaluate(hide, true), 3000],
    [() => walk(page, "Menu", "Mute"), 3000],
  ]) {
    await page.evaluate(hide, false);
    await card(page, "3H").click();
    await is("running");
    await quieten();
    await is("suspended", timeout);
  }
});
