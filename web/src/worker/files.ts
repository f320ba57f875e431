// A backup file on its way in or out. It stays here, and Python sees a part at a time.

import type { Stored } from "../protocol";
import { spelling } from "./storage";

const LARGEST_PART = 200_000; // characters

const BEGINNING = /\{\s*"(app|format|save|aside|games|partial)"/;

/** The backup among the words of a message, whose app may have curled its quotes, or broken and quoted its lines. */
function amongWords(message: string): string {
  const text = message.replace(/[“”]/g, '"').replace(/[\r\n][> ]*|\u00a0/g, "");
  const start = text.search(BEGINNING);
  let [depth, quoted] = [0, false];
  for (let at = start; start >= 0 && at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === '"') quoted = !quoted;
    else if (!quoted && text[at] === "{") depth++;
    else if (!quoted && text[at] === "}" && --depth === 0) return text.slice(start, at + 1);
  }
  return "";
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Incoming {
  content: unknown;
  /** The games that Python has checked. */
  readonly held: Stored[] = [];

  constructor(readonly file?: Blob) {}

  /** False if it holds no JSON text. */
  async parse(): Promise<boolean> {
    const text = (await this.file?.text().catch(() => "")) ?? "";
    this.content = parsed(text);
    if (this.content === undefined) this.content = parsed(amongWords(text));
    return this.content !== undefined;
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

/** As many of the first parts as Python can take at once, and at least one. */
export function someOf(parts: unknown[]): unknown[] {
  return parts.length > 1 && !bounded(parts) ? someOf(parts.slice(0, parts.length / 2)) : parts.map(bounded);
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
