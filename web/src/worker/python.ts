// MicroPython, running src/redten/host.py.

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import bundleFile from "../../../src/redten/built/python.bin?url";
import restFile from "../../../src/redten/built/python-rest.bin?url";
import interpreter from "../generated/micropython.wasm?url";
import type { Answer, Common, Database, Files, ModeScreen } from "../protocol";
import { unpack } from "./bundle";
import { yieldToEvents } from "./queue";

type Step = { request: [name: keyof Database | keyof Files, given: unknown[]] } | Answer<unknown>;

export interface Python {
  start(name: string, given: unknown[], now: ReturnType<typeof moment>): Step;
  step(reply: unknown): Step;
  work(now: number): { changed: boolean; more: boolean };
  screen(): [ModeScreen, Common, logSentBefore: number];
  /** Adds a bundle's modules. */
  unpack(bundle: Uint8Array): void;
}

const bytesOf = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());

export async function startPython(askKernel: (request: string, numbers: number[]) => number[]): Promise<Python> {
  const [micropython, bundle] = await Promise.all([
    loadMicroPython({ url: interpreter, pystack: 16384, heapsize: 4 << 20 }),
    bytesOf(bundleFile),
  ]);
  const rest = bytesOf(restFile); // it comes while the first is imported
  await yieldToEvents();
  unpack(bundle, micropython.FS);
  const relay = (request: string, numbers: string) => JSON.stringify(askKernel(request, JSON.parse(numbers)));
  micropython.globals.set("relay", relay);
  micropython.globals.set("moment", JSON.stringify(moment()));
  micropython.runPython("import redten.rules.game");
  unpack(await rest, micropython.FS);
  micropython.runPython("from redten.host import Host\ncall = Host(relay, moment).call");
  const call = micropython.globals.get("call") as (method: string, given: string) => string;
  const method =
    (name: string) =>
    (...given: unknown[]) =>
      JSON.parse(call(name, JSON.stringify(given)));
  return {
    start: method("start"),
    step: method("step"),
    work: method("work"),
    screen: method("screen"),
    unpack: (later) => unpack(later, micropython.FS),
  };
}

/** What Python may not find out for itself. `getRandomValues` needs no secure context. */
export function moment() {
  const date = new Date();
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(18)));
  return {
    now: date.getTime(),
    today: date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate(),
    random: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
  };
}
