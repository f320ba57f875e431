// Statistics, export and import. Python sees the history a batch at a time, so that its memory stays small.

import type { BadFile, ListedGame, Requests } from "../protocol";
import type { Keeper } from "./keeper";
import { BadData } from "./python";
import { breathe } from "./queue";
import { batches, type StoredGame } from "./storage";

const LARGEST_FILE = 50 * 1024 * 1024;
const LARGEST_PART = 200_000; // characters

interface Backup {
  app: "redten";
  format: number;
  save: { current: StoredGame };
  games: unknown[];
  aside?: unknown;
}

async function parse(file: File): Promise<Backup> {
  if (file.size > LARGEST_FILE) throw new BadData({ code: "too_big" });
  let backup: Backup | null;
  try {
    backup = JSON.parse(await file.text());
  } catch {
    throw new BadData({ code: "not_json" });
  }
  if (backup?.app !== "redten") throw new BadData({ code: "not_ours" });
  return backup;
}

/** Refuses a part that is too long or too deep to hand to Python or to storage. */
function bounded(part: unknown, field: string): unknown {
  try {
    if ((JSON.stringify(part) ?? "").length <= LARGEST_PART) return part;
  } catch {
    // Too deep.
  }
  throw new BadData({ code: "damaged", field });
}

export function historyRequests(keeper: Keeper, report: (progress: number) => void): Requests {
  const { python, storage } = keeper;

  async function check(backup: Backup): Promise<StoredGame[]> {
    python("check_file", bounded({ format: backup.format, save: backup.save }, "save"));
    if (!Array.isArray(backup.games)) throw new BadData({ code: "damaged", field: "games" });
    const checked: StoredGame[] = [];
    for (const game of backup.games) {
      try {
        checked.push(python("check_game", bounded(game, "game")));
      } catch (error) {
        throw error instanceof BadData ? new BadData({ ...error.fault, game: checked.length + 1 }) : error;
      }
      if (checked.length % 50 === 0) {
        report(checked.length / backup.games.length);
        await breathe();
      }
    }
    return checked;
  }

  async function merge(backup: Backup, checked: StoredGame[]): Promise<number> {
    let added = 0;
    for (const games of batches(checked)) {
      added += python<number>("merge_games", games, await storage.find(games.map((game) => game.id)));
    }
    const { id } = backup.save.current;
    python("merge_save", backup.save, checked.some((game) => game.id === id) || (await storage.find([id])).length > 0);
    return added;
  }

  return {
    async statistics() {
      for await (const games of storage.history()) python("tally", games);
      return python("statistics");
    },

    async latest(count) {
      return [...batches(await storage.latest(count))].flatMap((games) => python<ListedGame[]>("listing", games));
    },

    async game(id) {
      return (await storage.find([id]))[0];
    },

    async exportAll() {
      const lines: string[] = [];
      const aside = await storage.keptAside();
      for await (const games of storage.history()) {
        const readable = new Set(python<ListedGame[]>("listing", games).map((game) => game.id));
        for (const game of games) {
          if (readable.has(game.id)) lines.push(JSON.stringify(game));
          else aside.push(game);
        }
      }
      const head = JSON.stringify({ app: "redten", ...python<object>("file_header"), aside }).slice(0, -1);
      return new Blob([head, ',"games":[\n', lines.join(",\n"), "\n]}\n"], { type: "application/json" });
    },

    async importAll(file): Promise<{ added: number } | BadFile> {
      try {
        const backup = await parse(file);
        const checked = await check(backup);
        const once = [...new Map(checked.map((game) => [game.id, game])).values()];
        const aside = Array.isArray(backup.aside) ? backup.aside.map((data) => bounded(data, "aside")) : [];
        for (const data of aside) storage.setAside(data);
        return { added: await keeper.store(() => merge(backup, once)) };
      } catch (error) {
        if (error instanceof BadData) return error.fault;
        throw error;
      }
    },
  };
}
