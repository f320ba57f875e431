// Firefox, WebKit and an old Chromium, where they are installed. `.ci/run` names Debian's packages.

import { spawn } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { onPath } from "./chromium.js";
import { startHost } from "./host.js";
import { CASES, LAYOUTS, SWEEPS } from "./inside/cases.js";
import { allPassed, visit } from "./visit.js";

const miniBrowser = ["x86_64", "aarch64"]
  .flatMap((machine) =>
    ["4.1", "4.0"].map((version) => `/usr/lib/${machine}-linux-gnu/webkit2gtk-${version}/MiniBrowser`),
  )
  .find(existsSync);
const QT_ENGINE = "/usr/lib/python3/dist-packages/PyQt5/QtWebEngine.abi3.so";
const OLD_CHROMIUM = fileURLToPath(new URL("old_chromium.py", import.meta.url));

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

/** Names a case that goes on for too long. */
function silence(host) {
  return new Promise((resolve) => {
    let timer;
    host.server.on("request", ({ url }) => {
      if (!url.includes("/begun?")) return;
      clearTimeout(timer);
      timer = setTimeout(resolve, 200_000, `no answer in: ${decodeURIComponent(url.split("?")[1])}`).unref();
    });
  });
}

// WebKit's sweeps of storage take minutes on a busy machine, so they run only when asked for.
const WEBKITS_SWEEPS = process.env.WEBKIT_SWEEPS ? SWEEPS : {};

test.describe.configure({ retries: 1 });

for (const [name, program, commandLine, sweeps = SWEEPS] of [
  [
    "Firefox",
    onPath("firefox-esr", "firefox"),
    (folder, host) => ["--headless", "--no-remote", "--profile", firefoxProfile(folder, host)],
  ],
  ["WebKit", miniBrowser && onPath("xvfb-run"), () => ["-a", miniBrowser], WEBKITS_SWEEPS],
  ["Chromium 87", existsSync(QT_ENGINE) && onPath("xvfb-run"), () => ["-a", "/usr/bin/python3", OLD_CHROMIUM], {}], // its storage is swept in Chromium
]) {
  test(`${name}: a whole game, storage that fails, and the layout`, async () => {
    test.skip(!program, `${name} is not installed`);
    test.setTimeout(600_000);
    const host = await startHost();
    const home = test.info().outputPath("home");
    mkdirSync(home, { recursive: true });
    const env = { ...process.env, HOME: home };
    const names = Object.keys({ ...CASES, ...sweeps, ...LAYOUTS });
    let browser;
    const browse = (url) => {
      browser = spawn(program, [...commandLine(home, host), url], { env, detached: true, stdio: "ignore" });
    };
    try {
      expect(await Promise.race([visit(host, names, browse), silence(host)])).toEqual(allPassed(names));
    } finally {
      process.kill(-browser.pid);
      host.close();
    }
  });
}
