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
    await open(page, host.url, "", "?lang=zh");
    await finish(page);
    await expect(page.locator(".result")).toContainText("获胜");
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
    const before = await stored(page);
    await play.walk(page, "Reload");
    await expect(page.locator("#v2 .result")).toBeVisible();
    expect(await stored(page)).toEqual(before);
  });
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
  await expect(page.locator(".findings")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
});

test("without WebAssembly there is a plain explanation in both languages", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.url);
  for (const text of ["needs JavaScript and WebAssembly", "红十需要"]) await expect(page.getByText(text)).toBeVisible();
});
