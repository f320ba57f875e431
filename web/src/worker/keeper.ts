// Keeps the session and storage in step, with any number of tabs sharing one game.

import type { Notice } from "../protocol";
import { BadData, moment, type Python } from "./python";
import { batches, type Changes, type Storage } from "./storage";

export class Keeper {
  private readonly tabs = new BroadcastChannel("redten");

  constructor(
    readonly python: Python,
    readonly storage: Storage,
    private readonly notify: (notice: Notice) => void,
  ) {}

  onOtherTabSaving(listener: () => void): void {
    this.tabs.onmessage = listener;
  }

  /** Takes up a save as loaded. Without a usable one, a new game begins and the totals are counted again. */
  async resume(save: unknown): Promise<void> {
    const held = [...this.storage.unsaved.values()];
    this.storage.unsaved.clear();
    if (save === null || !this.opens(save)) {
      this.python("open", null, moment());
      for await (const games of this.storage.history()) this.python("recount", games);
    }
    for (const games of batches(held)) {
      this.python("merge_games", games, await this.storage.find(games.map((game) => game.id)));
    }
  }

  private opens(save: unknown): boolean {
    try {
      this.python("open", save, moment());
      return true;
    } catch (error) {
      if (!(error instanceof BadData)) throw error;
      this.storage.setAside(save);
      this.notify(error.fault.code === "later_version" ? "kept_later" : "kept_damaged");
      return false;
    }
  }

  /** Runs `change` and stores what it did. If another tab was first, it runs again on that tab's save. */
  async store<Answer>(change: () => Answer | Promise<Answer>): Promise<Answer> {
    for (;;) {
      const answer = await change();
      const changes = this.python<Changes | null>("changes");
      if (!changes) return answer;
      if (await this.storage.commit(changes)) {
        this.tabs.postMessage("saved");
        return answer;
      }
      await this.resume(await this.storage.load());
    }
  }
}
