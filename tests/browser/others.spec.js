// Firefox and WebKit, where they are installed: on Debian, firefox-esr, and webkit2gtk-driver with xvfb.

import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { onPath } from "./chromium.js";
import { startHost } from "./host.js";

const miniBrowser = ["x86_64", "aarch64"]
  .flatMap((machine) =>
    ["4.1", "4.0"].map((version) => `/usr/lib/${machine}-linux-gnu/webkit2gtk-${version}/MiniBrowser`),
  )
  .find(existsSync);

/** Sends all but loopback traffic to the test's own host, which serves none of it, so Firefox calls nobody. */
function firefoxProfile(folder, host) {
  const { port } = new URL(host.url);
  const proxy = {
    type: 1,
    http: "127.0.0.1",
    http_port: Number(port),
    ssl: "127.0.0.1",
    ssl_port: Number(port),
    failover_direct: false,
    allow_bypass: false,
  };
  const lines = Object.entries(proxy).map(
    ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(folder, "user.js"), lines.join("\n"));
  return folder;
}

for (const [name, program, commandLine] of [
  [
    "Firefox",
    onPath("firefox-esr", "firefox"),
    (folder, host) => ["--headless", "--no-remote", "--profile", firefoxProfile(folder, host)],
  ],
  ["WebKit", miniBrowser && onPath("xvfb-run"), () => ["-a", miniBrowser]],
]) {
  test(`${name}: a whole game at Hard, a reload and a review`, async () => {
    test.skip(!program, `${name} is not installed`);
    test.setTimeout(300_000);
    const host = await startHost();
    host.files.set(
      "visitor.html",
      Buffer.from('<!doctype html><body><script type="module" src="visitor.js"></script>'),
    );
    host.files.set("visitor.js", readFileSync(new URL("visitor.js", import.meta.url)));
    const outcome = new Promise((resolve) => {
      host.server.on(
        "request",
        ({ url }) => url.includes("/outcome?") && resolve(decodeURIComponent(url.split("?")[1])),
      );
    });
    const home = test.info().outputPath("home");
    mkdirSync(home, { recursive: true });
    const env = { ...process.env, HOME: home };
    const browser = spawn(program, [...commandLine(home, host), `${host.url}visitor.html`], {
      env,
      detached: true,
      stdio: "ignore",
    });
    try {
      const said = await Promise.race([
        outcome,
        new Promise((resolve) => setTimeout(resolve, 280_000, "no answer").unref()),
      ]);
      console.log(said);
      expect(said).toMatch(/^passed/);
    } finally {
      process.kill(-browser.pid);
      host.close();
    }
  });
}
