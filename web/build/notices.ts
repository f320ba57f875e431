import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const ROOT = new URL("../../", import.meta.url);

/** What the site carries that is not ours, and where each one's licence is. */
const LICENCES = {
  "Red Ten": "LICENSE",
  MicroPython: "web/build/micropython-licence.txt",
  Preact: "node_modules/preact/LICENSE",
  idb: "node_modules/idb/LICENSE",
  Workbox: "node_modules/workbox-precaching/LICENSE",
  "The voices": "web/build/voices-notice.txt",
  "AssemblyScript's standard library, in the kernel": "node_modules/assemblyscript/NOTICE",
  "The licence of Kokoro and of AssemblyScript": "node_modules/assemblyscript/LICENSE",
};

export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const parts = Object.entries(LICENCES).map(
        ([name, file]) => `==== ${name} ====\n\n${readFileSync(new URL(file, ROOT), "utf8")}`,
      );
      this.emitFile({ type: "asset", fileName: "notices.txt", source: parts.join("\n\n") });
    },
  };
}
