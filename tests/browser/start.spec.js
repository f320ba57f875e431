// The game starts whatever the browser calls itself, and a damaged download spoils no later visit.

import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

for (const [name, userAgent] of [
  ["Chrome on an iPad", "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 CriOS/140 Version/11.1.1 Safari/605.1.15"],
  ["an app's browser", "Mozilla/5.0 (Linux; Android 13) Version/4.0 Chrome/66.0 Firefox/60.0 Mobile Safari/537.36"],
]) {
  test.describe(name, () => {
    test.use({ userAgent });
    test("is not judged by its name", async ({ page, host }) => {
      await page.goto(host.url);
      await expect(page.locator("[data-card]")).toHaveCount(13);
    });
  });
}

for (const lacking of ["window.WebAssembly", "window.HTMLDialogElement", "Element.prototype.replaceChildren"]) {
  test(`a browser without ${lacking} is told so in both languages`, async ({ page, host }) => {
    await page.addInitScript(`delete ${lacking}`);
    await page.goto(host.url);
    await expect(page.locator("body")).toHaveAttribute("data-state", "unsupported");
    for (const text of ["too old for Red Ten", "版本太旧"]) await expect(page.getByText(text)).toBeVisible();
    await page.getByRole("link", { name: "How to play" }).click();
    await expect(page.getByText("How do I know my partner?")).toBeVisible();
  });
}

test.describe("a host in mid-upload, whose assets are cached for ever", () => {
  test.use({ errorsExpected: true });
  const SCRIPTS = ["index-", "view-", "main-", "Named-.*js"];
  for (const [part, share] of [
    ...[...SCRIPTS, "micropython-", "/python-(?!rest)", "python-rest", "later-", "kernel-(?!plain)"].map((one) => [
      one,
      0.5,
    ]),
    ...SCRIPTS.map((one) => [one, 0]),
  ]) {
    test(`gives ${share} of ${part}, and the next visit works`, async ({ page, host }) => {
      Object.assign(host, { cache: "max-age=31536000, immutable", seed: 0 });
      const [name, file] = [...host.files].find(([path]) => path.match(part));
      host.files.set(name, file.subarray(0, file.length * share));
      const served = new Promise((resolve) => host.server.on("request", ({ url }) => url.endsWith(name) && resolve()));
      await page.goto(host.url);
      await served;
      await page.waitForTimeout(500);
      await page.goto("about:blank");
      host.files.set(name, file);
      await page.goto(host.url, { waitUntil: "commit" });
      await expect(async () => {
        await page.keyboard.press("Escape");
        await play.walk(page, "Menu", /^Today/);
        await expect(page.getByRole("dialog")).toContainText("Daily puzzle", { timeout: 3000 });
      }).toPass({ timeout: 40_000 });
      await page.keyboard.press("Escape");
      await play.move(page);
    });
  }
});
