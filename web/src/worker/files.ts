// A backup file on its way in or out. It stays here, and Python sees a part at a time.

import { spelling } from "./storage";

const LARGEST_PART = 200_000; // characters

export class Incoming {
  content: unknown;
  /** The games that Python has checked. */
  readonly held: unknown[] = [];

  constructor(private readonly file?: Blob) {}

  /** False if it is no JSON text. */
  async parse(): Promise<boolean> {
    try {
      this.content = JSON.parse((await this.file?.text()) ?? "");
      return true;
    } catch {
      return false;
    }
  }
}

/** Null for a part that is too long or too deep to hand to Python. */
export function bounded(part: unknown): unknown {
  try {
    return JSON.stringify(part).length <= LARGEST_PART ? part : null;
  } catch {
    return null;
  }
}

export class Outgoing {
  private readonly games: string[] = [];
  private readonly aside = new Map<string, unknown>();

  addGames(games: unknown[]): void {
    for (const game of games) this.games.push(JSON.stringify(game));
  }

  addAside(parts: unknown[]): void {
    for (const part of parts) this.aside.set(spelling(part), part);
  }

  end({ app, format, ...rest }: Record<string, unknown>): Blob {
    const head = JSON.stringify({ app, format, ...rest, aside: [...this.aside.values()] }).slice(0, -1);
    return new Blob([head, ',"games":[\n', this.games.join(",\n"), "\n]}\n"], { type: "application/json" });
  }
}
