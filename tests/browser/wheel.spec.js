// What a user installs: a wheel built from the tracked files, in an environment that has nothing else.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import * as play from "./play.js";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

test("the installed wheel serves a game, and its library and command play", async ({ page, context }) => {
  test.setTimeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), "redten-"));
  const run = (program, ...given) => execFileSync(program, given, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  const installed = (name) => join(folder, "venv/bin", name);
  let server;
  try {
    for (const file of run("git", "-C", ROOT, "ls-files").trim().split("\n"))
      if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, "source", file));
    play.python(["-m", "venv", join(folder, "venv")]);
    run(installed("pip"), "wheel", "--no-deps", "--wheel-dir", "dist", "./source");
    rmSync(join(folder, "source"), { recursive: true });
    const [wheel] = readdirSync(join(folder, "dist"));
    run(installed("pip"), "install", "--constraint", join(ROOT, "requirements.lock"), join("dist", wheel));

    const hardsMove = "import redten; game = redten.deal(1); game.play(redten.choose('hard', game.view(game.turn)))";
    expect(run(installed("python"), "-c", `${hardsMove}; print(redten.write_record(game))`)).toMatch(/^r1\..*\.\w+\n$/);
    expect(run(installed("redten"), "arena", "hard:none", "easy", "--deals", "2")).toContain("win share");

    server = spawn(installed("redten"), ["--no-browser", "--port", "0"], { cwd: folder });
    const [url] = String(await once(server.stdout, "data")).match(/http\S+/);
    await Promise.all([play.overhear(context), play.hurry(context)]);
    await play.open(page, url);
    await play.finish(page);
    await expect(page.locator(".result")).toContainText(/You (win|lose)/);
  } finally {
    server?.kill();
    rmSync(folder, { recursive: true });
  }
});
