// MicroPython, running src/redten/session/host.py.

import sources from "virtual:python";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import interpreter from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import type { BadFile } from "../protocol";

/** Stored or imported data that Python will not use. */
export class BadData extends Error {
  constructor(readonly fault: BadFile) {
    super(fault.code);
  }
}

export type Python = <Answer = void>(method: string, ...given: unknown[]) => Answer;

export async function startPython(askKernel: (request: string, numbers: number[]) => number[]): Promise<Python> {
  const micropython = await loadMicroPython({ url: interpreter, pystack: 16384, heapsize: 4 << 20 });
  for (const [path, source] of Object.entries(sources)) {
    micropython.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    micropython.FS.writeFile(`/lib/${path}`, source);
  }
  const relay = (request: string, numbers: string) => JSON.stringify(askKernel(request, JSON.parse(numbers)));
  micropython.globals.set("relay", relay);
  micropython.runPython("from redten.session.host import Host\ncall = Host(relay).call");
  const call = micropython.globals.get("call") as (method: string, given: string) => string;
  return (method, ...given) => {
    const { value, fault } = JSON.parse(call(method, JSON.stringify(given)));
    if (fault) throw new BadData(fault);
    return value;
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
