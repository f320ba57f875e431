import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { guide } from "./build/guide.ts";
import { forBrowsersAlone } from "./build/loader.ts";
import { notices } from "./build/notices.ts";
import { offline } from "./build/offline.ts";
import { quickStart } from "./build/start.ts";

const weights = readFileSync(new URL("../src/redten/kernel/weights.bin", import.meta.url));
const interpreter = new URL("./src/generated/micropython.wasm", import.meta.url);
const version = createHash("sha256").update(weights).digest("hex").slice(0, 8);

export default defineConfig({
  base: "./",
  plugins: [guide(), quickStart(), notices(), offline()],
  define: {
    WEIGHTS: JSON.stringify({ version, bytes: weights.length }),
    INTERPRETER_BYTES: statSync(interpreter).size,
  },
  worker: {
    format: "iife",
    plugins: () => [forBrowsersAlone()],
  },
  build: {
    outDir: "../src/redten/built/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: ["index.html", "guide.html"].map((page) => fileURLToPath(new URL(page, import.meta.url))),
    },
    target: browserslistToEsbuild(),
  },
});
