// IndexedDB (docs/formats.md), one transaction at a time. Every failure is thrown.

import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const STORES = ["state", "games", "aside"];
const PATIENCE = 5000;

async function connect(): Promise<IDBPDatabase> {
  const opened = openDB("redten", 2, {
    upgrade(database, version, _, transaction) {
      transaction.done.catch(() => {}); // the opening fails with it
      if (version < 1) {
        database.createObjectStore("state");
        database.createObjectStore("aside");
        database.createObjectStore("games", { keyPath: "id" }).createIndex("ended", ["ended", "id"]);
      }
      transaction.objectStore("games").createIndex("number", ["number", "id"]);
      transaction.objectStore("games").createIndex("kind", ["kind", "ended", "id"]);
    },
    // A later version, or the browser's "clear data", must never wait for this tab.
    blocking: () => opened.then((database) => database.close()),
  });
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, PATIENCE))]);
}

/** JSON that is the same for equal data, in whatever order its keys are. */
export function spelling(data: unknown): string {
  const sorted = (value: object) => Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(data, (_, value) => (value?.constructor === Object ? sorted(value) : value));
}

/** Between `begin` and `commit`, waiting for anything but storage would end the transaction early. */
export class Storage {
  /** Called once a new save is safely stored. */
  onSaved = () => {};
  private connection: IDBPDatabase | undefined;
  private transaction: IDBPTransaction<unknown, string[], "readwrite"> | undefined;
  private saving = false;

  /** Connects ahead of need. If that fails, `begin` tries again. */
  async prepare(): Promise<void> {
    this.connection = await connect().catch(() => undefined);
  }

  async begin(mode: "readonly" | "readwrite"): Promise<void> {
    this.connection ??= await connect();
    this.transaction = this.connection.transaction(STORES, mode as "readwrite");
    this.transaction.done.catch(() => {}); // `commit` or a request reports it
    this.saving = false;
  }

  async commit(): Promise<void> {
    await this.transaction?.done;
    this.transaction = undefined;
    if (this.saving) this.onSaved();
  }

  /** Undoes any open transaction. The next one gets a fresh connection. */
  drop(): void {
    try {
      this.transaction?.abort();
    } catch {
      // It has failed by itself.
    }
    this.connection?.close();
    this.connection = this.transaction = undefined;
  }

  private store(name: string) {
    if (!this.transaction) throw new Error("no transaction is open");
    return this.transaction.objectStore(name);
  }

  async load(): Promise<{ save: unknown; revision: number }> {
    const save = (await this.store("state").get("save")) ?? null;
    return { save, revision: Number(await this.store("state").get("revision")) || 0 };
  }

  async save(save: unknown, revision: number): Promise<void> {
    await this.store("state").put(save, "save");
    await this.store("state").put(revision, "revision");
    this.saving = true;
  }

  /** Those of these games that the history has. */
  async find(ids: IDBValidKey[]): Promise<unknown[]> {
    return (await Promise.all(ids.map(async (id) => this.store("games").get(id)))).filter(Boolean);
  }

  async put(games: unknown[]): Promise<void> {
    await Promise.all(games.map(async (game) => this.store("games").put(game)));
  }

  /** The next games whose keys in the index begin with `prefix`, and the last one's key. */
  async page(name: string, prefix: IDBValidKey[], after: IDBValidKey | null, count: number, backwards: boolean) {
    const index = this.store("games").index(name);
    const [low, high] = [prefix, [...prefix, []]]; // an array sorts after every number and text
    const range = IDBKeyRange.bound(backwards ? low : (after ?? low), backwards ? (after ?? high) : high, true, true);
    const games = backwards ? [] : await index.getAll(range, count);
    let cursor = backwards ? await index.openCursor(range, "prev") : null;
    for (; cursor && games.length < count; cursor = await cursor.continue()) games.push(cursor.value);
    return { games, last: (index.keyPath as string[]).map((field) => games.at(-1)?.[field]) };
  }

  aside(): Promise<unknown[]> {
    return this.store("aside").getAll();
  }

  async setAside(parts: unknown[]): Promise<void> {
    const kept = new Set((await this.aside()).map(spelling));
    for (const part of parts) if (!kept.has(spelling(part))) await this.store("aside").put(part, spelling(part));
  }
}
