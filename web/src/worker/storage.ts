// IndexedDB (docs/formats.md), one transaction at a time. Every failure is thrown.

import type { IDBPDatabase, IDBPTransaction } from "idb";
import type { Stored } from "../protocol";
import { openDatabase } from "./database";

const STORES = ["state", "games", "aside", "cache"];
const PATIENCE = 4000; // milliseconds
const PATIENCE_FOR_A_GAME = 2; // more, for each game that a commit must write

/** Storage has not answered in time. */
export class Silence extends Error {}

function inTime<Value>(answer: Promise<Value>, patience = PATIENCE): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience, new Silence());
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether storage answers a write, with success or with a failure. The write changes nothing. */
async function answers(): Promise<boolean> {
  const probe = new Storage();
  const write = async () => {
    await probe.begin("readwrite");
    const { save, revision } = await probe.load();
    await probe.store(save, revision);
    await probe.commit();
  };
  const failure = await inTime(write()).catch((error) => error);
  probe.drop();
  return !(failure instanceof Silence);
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
  /** Called when storage answers again after a silence. */
  onReturn = () => {};
  /** Called when something that was remembered no longer holds. */
  onForgotten = () => {};
  private silent = false;
  private drops = 0;
  private written = 0;
  private connection: IDBPDatabase | undefined;
  private transaction: IDBPTransaction<unknown, string[], "readwrite"> | undefined;
  private saving = false;

  /** Connects ahead of need. If that fails, `begin` tries again. */
  async prepare(): Promise<void> {
    await this.patiently(() => this.connect()).catch(() => this.drop());
  }

  /** Every use of storage goes through here. After one timeout each fails at once, until storage is back. */
  async patiently<Value>(use: () => Promise<Value>): Promise<Value> {
    if (this.silent) throw new Silence();
    try {
      return await inTime(use(), PATIENCE + PATIENCE_FOR_A_GAME * this.written);
    } catch (error) {
      if (error instanceof Silence) this.awaitReturn();
      throw error;
    }
  }

  private async awaitReturn(): Promise<void> {
    this.silent = true;
    while (!(await answers()));
    this.silent = false;
    this.onReturn();
  }

  private async connect(): Promise<IDBPDatabase> {
    const { drops } = this;
    const connection = this.connection ?? (await openDatabase());
    if (drops !== this.drops) {
      connection.close();
      throw new Error("the connection came too late");
    }
    this.connection = connection;
    return connection;
  }

  async begin(mode: "readonly" | "readwrite"): Promise<void> {
    this.transaction = (await this.connect()).transaction(STORES, mode as "readwrite");
    this.transaction.done.catch(() => {}); // `commit` or a request reports it
    this.saving = false;
  }

  async commit(): Promise<void> {
    await this.transaction?.done;
    this.transaction = undefined;
    this.written = 0;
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
    this.written = 0;
    this.drops++;
  }

  private objects(name: string) {
    if (!this.transaction) throw new Error("no transaction is open");
    return this.transaction.objectStore(name);
  }

  async load(): Promise<{ save: unknown; revision: number }> {
    const save = (await this.objects("state").get("save")) ?? null;
    return { save, revision: Number(await this.objects("state").get("revision")) || 0 };
  }

  async store(save: unknown, revision: number): Promise<void> {
    await this.objects("state").put(save, "save");
    await this.objects("state").put(revision, "revision");
    this.saving = true;
  }

  async recall(name: string): Promise<unknown> {
    return (await this.objects("cache").get(name)) ?? null;
  }

  async remember(name: string, value: unknown): Promise<void> {
    await this.objects("cache").put(value, name);
    if (value === null) this.onForgotten();
  }

  /** Those of these games that the history has. */
  async find(ids: IDBValidKey[]): Promise<Stored[]> {
    return (await Promise.all(ids.map(async (id) => this.objects("games").get(id)))).filter(Boolean);
  }

  async put(games: unknown[]): Promise<void> {
    this.written += games.length;
    await Promise.all(games.map(async (game) => this.objects("games").put(game)));
  }

  /** The next games whose keys in the index begin with `prefix`, and the last one's key. */
  async page(name: string, prefix: IDBValidKey[], after: unknown, count: number, backwards: boolean) {
    const index = this.objects("games").index(name);
    const [low, high] = [prefix, [...prefix, []]]; // an array sorts after every number and text
    const range = IDBKeyRange.bound(backwards ? low : (after ?? low), backwards ? (after ?? high) : high, true, true);
    const games = backwards ? [] : await index.getAll(range, count);
    let cursor = backwards ? await index.openCursor(range, "prev") : null;
    for (; cursor && games.length < count; cursor = await cursor.continue()) games.push(cursor.value);
    return { games, last: (index.keyPath as string[]).map((field) => games[games.length - 1]?.[field]) };
  }

  aside(): Promise<unknown[]> {
    return this.objects("aside").getAll();
  }

  async setAside(parts: unknown[]): Promise<void> {
    const kept = new Set((await this.aside()).map(spelling));
    for (const part of parts) if (!kept.has(spelling(part))) await this.objects("aside").put(part, spelling(part));
  }
}
