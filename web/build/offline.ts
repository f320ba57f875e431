import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

export function fingerprint(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}

/** Once the site is written, builds the service worker with the list of its files. */
export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "" }) {
      const names = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) =>
        statSync(join(dir, name)).isFile(),
      );
      const files = names.sort().map((name) => ({
        url: name.replaceAll("\\", "/"),
        revision: name.startsWith("assets") ? null : fingerprint(readFileSync(join(dir, name))),
      }));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { SITE_FILES: JSON.stringify(files) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            input: fileURLToPath(new URL("../src/worker/service-worker.ts", import.meta.url)),
            output: { format: "iife", entryFileNames: "service-worker.js" },
          },
        },
      });
    },
  };
}
