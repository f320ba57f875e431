import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

// `make test` plays the game and reads every screen. `make test-all` adds the rest, which is several times as long.
const CORE = ["texts", "game", "input", "house", "calm", "match"].map((name) => `${name}.spec.js`);

export default defineConfig({
  projects: [
    { name: "core", testMatch: CORE },
    { name: "rest", testIgnore: CORE },
  ],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  outputDir: "../../test-results",
  snapshotPathTemplate: "{testDir}/texts/{arg}{ext}",
  use: {
    launchOptions,
    locale: "en-GB",
    viewport: { width: 900, height: 640 },
    serviceWorkers: "block",
    reducedMotion: "reduce", // animation is slow without a graphics card
    actionTimeout: 20_000,
  },
});
