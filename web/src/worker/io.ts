// Runs one of Python's tasks, and does the I/O that it asks for on the way (src/redten/storage/errands.py).

import type { Answer } from "../protocol";
import { bounded, Incoming, Outgoing } from "./files";
import { moment, type Python } from "./python";
import { breathe } from "./queue";
import { Silence, type Storage } from "./storage";

type Place = [source: "file" | "save" | "games", ...path: (string | number)[]];
type Step<Value> = { errand: [name: string, ...given: unknown[]] } | Answer<Value>;

const within = (data: unknown, path: (string | number)[]) =>
  path.reduce((part, key) => (part as Record<string, unknown> | null)?.[key], data);

export class Task {
  /** The file that the task wrote. */
  written: Blob | undefined;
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

  async run<Value>(name: string, ...given: unknown[]): Promise<Answer<Value>> {
    try {
      let step = this.python<Step<Value>>("start", name, given, moment());
      while ("errand" in step) step = this.python<Step<Value>>("step", await this.reply(...step.errand));
      return step;
    } catch (error) {
      this.storage.drop(); // or else half a transaction would be committed
      throw error;
    }
  }

  private async reply(name: string, ...given: unknown[]) {
    const errand = async () =>
      ((this.onStorage[name] ?? this.onFiles[name]) as (...given: unknown[]) => unknown)(...given);
    try {
      return { value: await (name in this.onStorage ? this.storage.patiently(errand) : errand()) };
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

  private readonly onStorage: Record<string, (...given: never[]) => unknown> = {
    begin: (mode: "readonly" | "readwrite") => this.storage.begin(mode),
    commit: () => this.storage.commit(),
    load: () => this.storage.load(),
    store: (save: unknown, revision: number) => this.storage.save(save, revision),
    find: (ids: string[]) => this.storage.find(ids),
    put: (games: unknown[]) => this.storage.put(games),
    page: (...given: Parameters<Storage["page"]>) => this.storage.page(...given),
    set_aside: async (places: Place[]) => this.storage.setAside(await this.gather(places)),
    write_aside: async (places: Place[]) => this.outgoing.addAside(await this.gather(places)),
    write_stored_aside: async () => this.outgoing.addAside(await this.storage.aside()),
  };

  private readonly onFiles: Record<string, (...given: never[]) => unknown> = {
    parse_file: () => this.incoming.parse(),
    part: async (place: Place) => {
      await breathe(); // the watchdog's pings must get in
      return bounded((await this.gather([place]))[0]);
    },
    length: async (place: Place) => {
      const [part] = await this.gather([place]);
      return Array.isArray(part) ? part.length : null;
    },
    hold: (game: unknown) => this.incoming.held.push(game),
    held: (start: number, count: number) => this.incoming.held.slice(start, start + count),
    progress: (share: number) => this.report(share),

    begin_file: () => {
      this.outgoing = new Outgoing();
    },
    write_games: (games: unknown[]) => this.outgoing.addGames(games),
    end_file: (head: Record<string, unknown>) => {
      this.written = this.outgoing.end(head);
    },
  };
}
