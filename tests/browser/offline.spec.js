import { expect, test } from "./fixtures.js";
import { nextVersion } from "./host.js";
import * as play from "./play.js";

const { finish, move, open, RECORDS, settled, stored } = play;

async function openAtHard(page, host) {
  await open(page, host.url);
  await play.choose(page, { level: "hard" });
  await open(page, host.url, RECORDS.alone);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("it can be installed, and Hard plays offline after one visit", async ({ page, host, context }) => {
    host.cache = "no-store";
    await openAtHard(page, host);
    await installed(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.close();
    const voices = page.waitForResponse(/zh-.*bin$/);
    await open(page, host.url, "", "?lang=zh");
    expect((await (await voices).body()).length).toBeGreaterThan(100_000);
    await finish(page);
    await expect(page.locator(".result")).toContainText(/你(赢|输)了/);
    await play.walk(page, "菜单", /^今日/, "每日残局");
    await expect(page.locator(".teacher")).toContainText("四家明牌");
  });

  test("an update in mid-game waits for the game to end, and keeps the save", async ({ page, host }) => {
    host.cache = "no-store";
    await openAtHard(page, host);
    await installed(page);
    await move(page);
    host.files = nextVersion(host.files);
    await page.reload();
    await settled(page);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await finish(page);
    await expect(page.locator("#v2")).toHaveCount(0);
    await expect.poll(async () => (await stored(page)).games[0]?.accuracy).toEqual(expect.any(Number));
    const before = await stored(page);
    await play.walk(page, "Reload");
    await expect(page.locator("#v2 .result")).toBeVisible();
    expect((await stored(page)).games).toEqual(before.games);
  });

  const named = (files, part) => [...files.keys()].find((name) => name.includes(part));

  /** Looks for a new version, and says how its installation ended. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker.state === "installing")
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });

  for (const [fault, spoil] of [
    ["still serves the old page", (files, old) => files.set("index.html", old.get("index.html"))],
    ["answers a missing asset with its page", (files) => files.delete(named(files, "python"))],
  ]) {
    test(`a host that ${fault} cannot break the site, and is updated from once mended`, async ({ page, host }) => {
      await open(page, host.url, RECORDS.suits);
      await installed(page);
      await finish(page);
      const [old, next] = [host.files, nextVersion(host.files)];
      Object.assign(host, { files: new Map(next), fallback: "index.html" });
      spoil(host.files, old);
      expect(await update(page)).toBe("redundant");
      host.files = next;
      await play.walk(page, "Reload");
      await expect(page.locator("#v2 .result")).toBeVisible();
      host.close();
      await page.reload();
      await expect(page.locator("#v2 .result")).toBeVisible();
    });
  }

  for (const [when, moved] of [
    ["", false],
    [" after the host has moved on", true],
  ]) {
    test(`a bad cache is mended${when}, and the save is kept`, async ({ page, host }) => {
      host.cache = "no-store";
      await open(page, host.url, RECORDS.alone);
      await installed(page);
      await move(page);
      const before = await play.hand(page);
      await page.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        for (const request of await cache.keys()) {
          const fallback = new Response("<!doctype html>", { headers: { "Content-Type": "text/html" } });
          if (/python|main-/.test(request.url)) await cache.put(request, fallback);
        }
      });
      if (moved) host.files = nextVersion(host.files);
      await page.reload({ waitUntil: "commit" });
      await expect(page.locator(`${moved ? "#v2" : "body"} [data-card]`)).toHaveCount(before.length);
      expect(await play.hand(page)).toEqual(before);
    });
  }

  for (const part of ["service-worker", "icon-512"]) {
    test(`a first visit that cannot get ${part} tries again, and says when it is ready`, async ({ page, host }) => {
      const files = host.files;
      host.files = new Map([...files].filter(([name]) => !name.includes(part)));
      await open(page, host.url, RECORDS.alone);
      await play.walk(page, "Menu");
      await expect(page.getByRole("dialog")).toContainText("Not ready for offline play yet");
      host.files = files;
      await expect(page.getByRole("dialog")).toContainText("Ready to play offline", { timeout: 40_000 });
      host.close();
      await open(page, host.url);
      await move(page);
    });
  }
});

test("without a service worker, a page whose files are gone takes the whole new version", async ({ page, host }) => {
  host.cache = "no-store";
  await openAtHard(page, host);
  await move(page);
  const { id } = (await stored(page)).save.current;
  host.files = nextVersion(host.files);
  await page.evaluate(() => window.worker.dispatchEvent(new Event("error")));
  await expect(page.locator("#v2 [data-card]").first()).toBeVisible();
  await finish(page);
  expect((await stored(page)).games.map((game) => game.id)).toEqual([id]);
});

test("Hard, a reload and a review work without SIMD, service workers or a secure context", async ({ page, host }) => {
  const insecure = `for (const name of ["serviceWorker", "locks", "storage", "clipboard", "share"]) delete Object.getPrototypeOf(navigator)[name];
    delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID; Object.defineProperty(self, "caches", {});`;
  host.patchWorker(`${insecure} WebAssembly.validate = () => false`);
  await page.addInitScript(insecure);
  const plainBuild = page.context().waitForEvent("request", (request) => request.url().includes("kernel-plain"));
  await openAtHard(page, host);
  await plainBuild;
  await move(page);
  await page.reload();
  await finish(page);
  await play.walk(page, "Review");
  await expect(page.locator(".commentary")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
});
