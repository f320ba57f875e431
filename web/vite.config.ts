import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { defineConfig } from "vite";
import { guide } from "./build/guide.ts";
import { notices } from "./build/notices.ts";
import { offline } from "./build/offline.ts";
import { quickStart } from "./build/start.ts";

const weights = readFileSync(new URL("../src/redten/kernel/weights.bin", import.meta.url));
const interpreter = new URL(
  "../node_modules/@micropython/micropython-webassembly-pyscript/micropython.wasm",
  import.meta.url,
);
const version = createHash("sha256").update(weights).digest("hex").slice(0, 8);

export default defineConfig({
  base: "./",
  plugins: [guide(), quickStart(), notices(), offline()],
  define: {
    WEIGHTS: JSON.stringify({ version, bytes: weights.length }),
    INTERPRETER_BYTES: statSync(interpreter).size,
  },
  worker: {
    format: "es",
    rolldownOptions: {
      // MicroPython imports these only when it runs under Node.
      external: ["node:module", "fs", "path", "url"],
      // Its loader would refuse browsers by their names, which many borrow from old ones. Only features may decide.
      transform: { define: { "navigator.userAgent": '""' } },
    },
  },
  build: {
    outDir: "../src/redten/built/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    target: ["chrome108", "firefox114", "safari16"],
  },
});
