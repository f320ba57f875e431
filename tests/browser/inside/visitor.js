// Runs the cases that the address names, and tells the host how each went.

import { CASES, LAYOUTS, SWEEPS } from "./cases.js";
import { check, Frame, wipe } from "./frame.js";

async function runAll() {
  const outcomes = {};
  for (const name of new URLSearchParams(location.search).getAll("case")) {
    const game = new Frame();
    await fetch(`begun?${encodeURIComponent(name)}`);
    try {
      await wipe();
      await { ...CASES, ...SWEEPS, ...LAYOUTS }[name](game, await (await fetch("sample.json")).json());
      check(game.errors, [], "crashes of the worker");
      outcomes[name] = "passed";
    } catch (error) {
      outcomes[name] = String(error);
    }
    game.close();
  }
  fetch(`outcomes?${encodeURIComponent(JSON.stringify(outcomes))}`);
}

runAll();
