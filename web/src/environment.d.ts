/// <reference types="vite/client" />

/** Filled in by the build. */
declare const WEIGHTS: { version: string; bytes: number };
declare const INTERPRETER_BYTES: number;

declare module "@micropython/micropython-webassembly-pyscript" {
  export interface MicroPython {
    FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void };
    globals: { get(name: string): unknown; set(name: string, value: unknown): void };
    runPython(code: string): unknown;
  }
  export function loadMicroPython(options: { url?: string; pystack?: number; heapsize?: number }): Promise<MicroPython>;
}
