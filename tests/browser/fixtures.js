// Every test gets a host of its own, and fails on any error in the page or any request that leaves the origin.

import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { hurry, overhear } from "./play.js";

export { expect };

export const test = base.extend({
  hurried: [true, { option: true }],
  errorsExpected: [false, { option: true }],
  host: async ({ serviceWorkers }, use) => {
    const host = await startHost();
    // A service worker would refuse a script that has been changed.
    if (serviceWorkers === "block") host.seed = Number(process.env.SEED ?? 1);
    await use(host);
    host.close();
  },
  context: async ({ context, host, hurried, errorsExpected }, use) => {
    const [faults, errors] = [[], []];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on(
      "console",
      (line) =>
        line.type() === "error" &&
        !/^(Failed to load|A bad HTTP response)/.test(line.text()) &&
        errors.push(line.text()),
    );
    context.on(
      "request",
      (request) => new URL(request.url()).origin !== new URL(host.url).origin && faults.push(request.url()),
    );
    await overhear(context);
    if (hurried) await hurry(context);
    await use(context);
    expect(errorsExpected ? faults : [...faults, ...errors]).toEqual([]);
  },
});
