// The samples are whole databases, as 1.1.0 and 1.2.0 left them after a few games in Chromium.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import * as play from "./play.js";

function restore({ version, stores }) {
  const opening = indexedDB.open("redten", version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, indexes, entries }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [index, fields] of Object.entries(indexes)) store.createIndex(index, fields);
      for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve) => opening.addEventListener("success", () => resolve(opening.result.close())));
}

const NEXT_VERSION = `const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) { return open.call(this, name, version + 1); }`;

for (const version of [1, 2]) {
  for (const [opener, patch] of [
    ["this version", ""],
    ["the next version", NEXT_VERSION],
  ]) {
    test(`${opener} opens a database of version ${version} whole, and plays on`, async ({ page, host }) => {
      const sample = JSON.parse(readFileSync(new URL(`../samples/database-${version}.json`, import.meta.url)));
      const { save } = Object.fromEntries(sample.stores.state.entries);
      const games = sample.stores.games.entries.map(([, game]) => game);
      host.patchWorker(patch);
      await page.goto(`${host.url}icon.svg`);
      await page.evaluate(restore, sample);
      await play.open(page, host.url);
      await expect(page.getByRole("alert")).toHaveCount(0);
      const opened = await play.stored(page);
      expect([opened.games, opened.aside]).toEqual([games, []]);
      const { format, daily, current, upkeep, ...rest } = save;
      expect(opened.save).toMatchObject({ ...rest, current: { id: current.id, record: current.record } });
      await play.walk(page, "Menu", "Statistics");
      await page.getByRole("combobox").selectOption("");
      await expect(page.locator(".history li")).toHaveCount(3);
      await play.walk(page, "Close");
      await play.finish(page);
      expect((await play.stored(page)).games.length).toBe(games.length + 1);
    });
  }
}
