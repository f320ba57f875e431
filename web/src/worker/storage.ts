// IndexedDB (docs/formats.md). What cannot be written is held in memory, and tried again with the next write.

import { type IDBPDatabase, openDB } from "idb";

export interface StoredGame {
  id: string;
  ended: number;
}

export interface Changes {
  save: unknown;
  games: StoredGame[];
}

const BATCH = 250;
const PATIENCE = 5000;

function connect(): Promise<IDBPDatabase> {
  const opened = openDB("redten", 1, {
    upgrade(database) {
      database.createObjectStore("state");
      database.createObjectStore("aside");
      database.createObjectStore("games", { keyPath: "id" }).createIndex("ended", ["ended", "id"]);
    },
    // A later version, or the browser's "clear data", must never wait for this tab.
    blocking: () => opened.then((database) => database.close()),
  });
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, PATIENCE))]);
}

export class Storage {
  /** Whether storage holds all that this tab has done. */
  saved = true;
  /** Games that are not in storage yet. */
  unsaved = new Map<string, StoredGame>();
  private aside: unknown[] = [];
  private connection: IDBPDatabase | undefined;
  /** Raised by every write. A tab may write only over the revision that it last saw. */
  private revision: unknown = 0;

  private async attempt<Answer>(action: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer | undefined> {
    try {
      this.connection ??= await connect();
      return await action(this.connection);
    } catch {
      this.connection?.close();
      this.connection = undefined;
      return undefined;
    }
  }

  /** The save; null if there is none, or if storage cannot be read. */
  async load(): Promise<unknown> {
    const found = await this.attempt((database) => {
      const { store } = database.transaction("state");
      return Promise.all([store.get("save"), store.get("revision")]);
    });
    this.revision = found?.[1] ?? 0;
    return found?.[0] ?? null;
  }

  async isBehind(): Promise<boolean> {
    const revision = await this.attempt((database) => database.get("state", "revision"));
    return revision !== undefined && revision !== this.revision;
  }

  /** Keeps data that cannot be used. It is written along with whatever replaces it. */
  setAside(data: unknown): void {
    this.aside.push(data);
  }

  /** Writes all of the changes or none. False if another tab wrote first, in which case they are dropped. */
  async commit({ save, games }: Changes): Promise<boolean> {
    const revision = (Number(this.revision) || 0) + 1;
    const written = await this.attempt(async (database) => {
      const transaction = database.transaction(["state", "games", "aside"], "readwrite");
      const state = transaction.objectStore("state");
      const write = async () => {
        if (((await state.get("revision")) ?? 0) !== this.revision) return false;
        try {
          await Promise.all([
            ...this.aside.map((data) => transaction.objectStore("aside").put(data, JSON.stringify(data))),
            ...[...this.unsaved.values(), ...games].map((game) => transaction.objectStore("games").put(game)),
            state.put(save, "save"),
            state.put(revision, "revision"),
          ]);
        } catch (error) {
          transaction.abort();
          throw error;
        }
        return true;
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    if (written === false) return false;
    this.saved = written === true;
    if (written) {
      this.revision = revision;
      this.unsaved.clear();
      this.aside = [];
    } else {
      for (const game of games) this.unsaved.set(game.id, game);
    }
    return true;
  }

  /** The whole history, oldest first, a batch at a time. */
  async *history(): AsyncGenerator<StoredGame[]> {
    let range: IDBKeyRange | null = null;
    for (;;) {
      const games: StoredGame[] =
        (await this.attempt((db) => db.getAllFromIndex("games", "ended", range, BATCH))) ?? [];
      const last = games[games.length - 1];
      if (!last) break;
      yield games.filter((game) => !this.unsaved.has(game.id));
      range = IDBKeyRange.lowerBound([last.ended, last.id], true);
    }
    yield* batches([...this.unsaved.values()].sort((a, b) => a.ended - b.ended));
  }

  async latest(count: number): Promise<StoredGame[]> {
    const games = [...this.unsaved.values()].sort((a, b) => b.ended - a.ended);
    await this.attempt(async (database) => {
      let cursor = await database.transaction("games").store.index("ended").openCursor(null, "prev");
      for (; cursor && games.length < count; cursor = await cursor.continue()) games.push(cursor.value);
    });
    return games.slice(0, count);
  }

  /** Those of these games that the history has. */
  async find(ids: string[]): Promise<StoredGame[]> {
    const stored = await this.attempt((database) => {
      const { store } = database.transaction("games");
      return Promise.all(ids.map((id) => store.get(id)));
    });
    return ids.map((id, place) => this.unsaved.get(id) ?? stored?.[place]).filter(Boolean);
  }

  async keptAside(): Promise<unknown[]> {
    return [...((await this.attempt((database) => database.getAll("aside"))) ?? []), ...this.aside];
  }
}

export function* batches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
