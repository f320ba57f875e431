import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";
import { getManifest } from "workbox-build";

/** Once the site is written, builds the service worker with the list of its files and their digests. */
export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "" }) {
      const { manifestEntries = [], warnings } = await getManifest({
        globDirectory: dir,
        globPatterns: ["**/*"],
        dontCacheBustURLsMatching: /^assets\//,
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      });
      if (warnings.length) this.error(warnings.join("\n"));
      const digest = (url: string) =>
        createHash("sha256")
          .update(readFileSync(join(dir, url)))
          .digest("base64");
      const files = manifestEntries.map((entry) => ({ ...entry, integrity: `sha256-${digest(entry.url)}` }));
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
