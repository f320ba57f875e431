import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.js";

export default defineConfig({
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
