import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

const { card, open, RECORDS, settled, walk } = play;

/** Counts sounds, lets the test set the audio's state, and lists what is said and by which voice. */
function listen(voices) {
  Object.assign(window, { sounds: 0, audioState: "suspended", said: [] });
  Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState });
  AudioContext.prototype.resume = async () => Object.assign(window, { audioState: "running" });
  for (const { prototype } of [OscillatorNode, AudioBufferSourceNode])
    Object.assign(prototype, { start: () => window.sounds++, stop() {} });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
}

const REMOTE = ["en-GB", "zh-CN"].map((lang) => ({ name: "remote", lang, localService: false, default: true }));
const LOCAL = ["zh-HK", "zh-CN", "en-US"].map((lang) => ({ name: lang, lang, localService: true }));
const sounds = (page) => page.evaluate(() => window.sounds);

test("sounds and calls are made unless muted", async ({ page, host }) => {
  await page.addInitScript(listen, LOCAL);
  await open(page, host.url, RECORDS.twoAgainstTwo);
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

for (const [voices, language, heard, shown] of [
  [[...REMOTE, ...LOCAL], "zh", ["zh-CN: 不要"], "我就剩一张了"],
  [[...REMOTE, ...LOCAL], "en", ["en-US: Pass"], "One card left!"],
  [REMOTE, "zh", [], "我就剩一张了"],
]) {
  test(`calls use only local voices: ${heard[0] ?? "none"}`, async ({ page, host }) => {
    await page.addInitScript(listen, voices);
    await play.freeze(page);
    await open(page, host.url, RECORDS.longPlay, `?lang=${language}`);
    await expect(page.locator('[data-seat="1"] .said')).toHaveText(shown);
    await page.keyboard.press("p");
    await settled(page);
    await expect(page.locator('[data-seat="1"] .on-turn')).toBeAttached();
    expect(await page.evaluate(() => window.said)).toEqual(heard);
  });
}

test("all that is drawn, said and sounded is the same wherever the hidden cards lie", async ({ page, host }) => {
  await page.addInitScript(listen, LOCAL);
  await play.freeze(page);
  const seen = [];
  for (const record of [
    RECORDS.twoAgainstTwo,
    RECORDS.twoAgainstTwo.replace("TD", "x").replace("TC", "TD").replace("x", "TC"),
  ]) {
    await page.goto("about:blank");
    await open(page, host.url, `${record}9S-P-P-P-9H-P-P-P`);
    if (seen.length) await walk(page, "Give up and deal");
    await play.choose(page, { welcomed: true, counter: true });
    for (const name of ["3H", "4S", "5S", "6S", "7S"]) await card(page, name).click();
    await page.evaluate(() => Object.assign(window, { sounds: 0 }));
    await page.keyboard.press("Enter");
    await expect(page.locator(".played.run")).toBeVisible();
    const drawn = () =>
      document.querySelector(".table").innerHTML.replace(/<div class="unseen" role="log".*?<\/div>/, "");
    seen.push([await page.evaluate(drawn), await page.evaluate(() => [window.sounds, window.said])]);
  }
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0][1][1]).toEqual(["en-US: Straight"]);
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
