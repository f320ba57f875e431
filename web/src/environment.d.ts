/// <reference types="vite/client" />

/** Filled in by the build. */
declare const WEIGHTS: { version: string; bytes: number };

declare module "virtual:python" {
  /** The Python that runs in the page, by path. */
  const sources: Record<string, string>;
  export default sources;
}

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
    globals: { get(name: string): unknown; set(name: string, value: unknown): void };
    runPython(code: string): unknown;
  }
  export function loadMicroPython(options: { url?: string; pystack?: number; heapsize?: number }): Promise<MicroPython>;
}
