// The database's stores and indexes (docs/formats.md), as the steps that made each version.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

type Upgrade = (database: IDBPDatabase, upgrading: IDBPTransaction<unknown, string[], "versionchange">) => void;

/** A released step is never edited: a change is one more step, and the version is the number of steps. */
const UPGRADES: Upgrade[] = [
  (database) => {
    database.createObjectStore("state");
    database.createObjectStore("aside");
    database.createObjectStore("games", { keyPath: "id" }).createIndex("ended", ["ended", "id"]);
  },
  (_, upgrading) => {
    upgrading.objectStore("games").createIndex("number", ["number", "id"]);
    upgrading.objectStore("games").createIndex("kind", ["kind", "ended", "id"]);
  },
  // This step also shuts out any open tab of 1.2.0, which would drop the games and totals of rules that it lacks.
  (database) => void database.createObjectStore("cache"),
];

export function openDatabase(): Promise<IDBPDatabase> {
  const opened = openDB("redten", UPGRADES.length, {
    upgrade(database, version, _, upgrading) {
      upgrading.done.catch(() => {}); // the opening fails with it
      for (const upgrade of UPGRADES.slice(version)) upgrade(database, upgrading);
    },
    // A later version, or the browser's "clear data", must never wait for this tab.
    blocking: () => opened.then((database) => database.close()),
  });
  return opened;
}
