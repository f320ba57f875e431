// Runs one of Python's events or queries, and does the I/O that it asks for on the way (src/redten/protocol/worker.py).

import type { Answer, Database, Events, Files, Place, Queries } from "../protocol";
import { bounded, Incoming, Outgoing, someOf } from "./files";
import { moment, type Python } from "./python";
import { yieldToEvents } from "./queue";
import { Silence, type Storage } from "./storage";

type Calls = Events & Queries;
type Later<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...given: infer Given) => infer Value
    ? (...given: Given) => Value | Promise<Value>
    : never;
};

const within = (data: unknown, path: Place) =>
  path.reduce((part, key) => (part as Record<string, unknown> | null)?.[key], data);

export class Call {
  private written: Blob | undefined;
  private outgoing = new Outgoing();
  private readonly incoming: Incoming;

  constructor(
    private readonly python: Python,
    private readonly storage: Storage,
    private readonly report: (progress: number) => void,
    file?: Blob,
  ) {
    this.incoming = new Incoming(file);
  }

  async run<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>) {
    try {
      let step = this.python.start(name, given, moment());
      while ("request" in step) step = this.python.step(await this.reply(...step.request));
      return { ...step, file: this.written } as Answer<ReturnType<Calls[Name]>>;
    } catch (error) {
      this.storage.drop(); // or else half a transaction would be committed
      throw error;
    }
  }

  private async reply(name: keyof Database | keyof Files, given: unknown[]) {
    const request = async () =>
      Reflect.apply(Reflect.get(this.database, name) ?? Reflect.get(this.files, name), null, given);
    try {
      return { value: await (name in this.database ? this.storage.patiently(request) : request()) };
    } catch (error) {
      this.storage.drop();
      if (error instanceof Silence) return { failure: "silent" };
      return { failure: (error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "unavailable" };
    }
  }

  /** What lies at these places, exactly as it was found. */
  private async gather(places: Place[]): Promise<unknown[]> {
    const parts = [];
    for (const [source, ...path] of places) {
      if (source === "games") parts.push(...(await this.storage.find(path)));
      else parts.push(within(source === "file" ? this.incoming.content : (await this.storage.load()).save, path));
    }
    return parts.filter((part) => part !== undefined && part !== null);
  }

  private readonly database: Later<Database> = {
    begin: (access) => this.storage.begin(access),
    commit: () => this.storage.commit(),
    load: () => this.storage.load(),
    store: (save, revision) => this.storage.store(save, revision),
    find: (ids) => this.storage.find(ids),
    put: (games) => this.storage.put(games),
    page: (...given) => this.storage.page(...given),
    recall: (name) => this.storage.recall(name),
    remember: (name, value) => this.storage.remember(name, value),
    set_aside: async (places) => this.storage.setAside(await this.gather(places)),
    export_aside: async (places) => this.outgoing.addAside(await this.gather(places)),
    export_stored_aside: async () => this.outgoing.addAside(await this.storage.aside()),
  };

  private readonly files: Later<Files> = {
    size: () => this.incoming.file?.size ?? 0,
    parse: () => this.incoming.parse(),
    part: async (place) => {
      await yieldToEvents(); // the watchdog's pings must get in
      return bounded((await this.gather([place]))[0]);
    },
    length: async (place) => {
      const [part] = await this.gather([place]);
      return Array.isArray(part) ? part.length : null;
    },
    games: async (start, most) => {
      await yieldToEvents();
      return someOf((within(this.incoming.content, ["games"]) as unknown[]).slice(start, start + most));
    },
    hold: (games) => void this.incoming.held.push(...games),
    held: (start, count) => this.incoming.held.slice(start, start + count),
    progress: (share) => this.report(share),
    begin_export: () => {
      this.outgoing = new Outgoing();
    },
    export_games: (games) => this.outgoing.addGames(games),
    end_export: (head) => {
      this.written = this.outgoing.end(head);
    },
  };
}
