// Fetching the Python that can wait, and the kernel and its weights, until it works.

import simdBuild from "../../../src/redten/built/kernel.wasm?url";
import plainBuild from "../../../src/redten/built/kernel-plain.wasm?url";
import laterFile from "../../../src/redten/built/later.bin?url";
import learnFile from "../../../src/redten/built/learn.bin?url";
import weightsFile from "../../../src/redten/kernel/weights.bin?url";
import type { Bundle, Download } from "../protocol";
import { Kernel } from "./kernel";

const STALLED = 20_000;
const LONGEST_WAIT = 10_000;
const STEPS = 10; // of the progress bar; the page is drawn afresh for each

async function bytesOf(url: string, cache: RequestCache, counted?: (bytes: number) => void) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED);
  let timer = watch();
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    let bytes = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part.value);
      bytes += part.value.length;
      counted?.(bytes);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

async function tryOnce(cache: RequestCache, report: (download: Download) => void): Promise<Kernel> {
  let shown = 0;
  const count = (bytes: number) => {
    const progress = Math.floor((STEPS * bytes) / WEIGHTS.bytes) / STEPS;
    if (progress > shown) report({ state: "loading", progress });
    shown = progress;
  };
  const [simd, weights] = await Promise.all([bytesOf(simdBuild, cache), bytesOf(weightsFile, cache, count)]);
  return Kernel.from(WebAssembly.validate(simd) ? simd : await bytesOf(plainBuild, cache), weights);
}

async function persist<Got>(attempt: (cache: RequestCache) => Promise<Got>, report: (download: Download) => void) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures ? "reload" : "default");
    } catch {
      report({ state: "retrying", progress: 0 });
      await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT, 1000 * 2 ** failures)));
    }
  }
}

export const downloadPython = (
  name: Bundle,
  take: (bundle: Uint8Array) => void,
  report: (download: Download) => void,
) => persist(async (cache) => take(await bytesOf({ later: laterFile, learn: learnFile }[name], cache)), report);

export const downloadKernel = (report: (download: Download) => void) =>
  persist((cache) => tryOnce(cache, report), report);
