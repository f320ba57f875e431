import { minifySync, type Plugin, transformWithOxc } from "vite";

const FIXED = {
  // Without its parts for Node it is smaller, and has no top-level `await`, which the oldest browsers cannot parse.
  "typeof process": '"undefined"',
  process: "undefined",
  "globalThis.process": "undefined",
  "import.meta.url": "location.href",
  // It would refuse browsers by their names, which many borrow from old ones. Only features may decide.
  "navigator.userAgent": '""',
};
/** It was published with Emscripten's checks for developers, whose messages are a tenth of it. */
const DEBUGGING = [
  "assert",
  "warnOnce",
  "missingLibrarySymbol",
  "unexportedRuntimeSymbol",
  "ignoredModuleProp",
  "legacyModuleProp",
];

/** Tells MicroPython's loader, at build time, that it runs in a browser. */
export function forBrowsersAlone(): Plugin {
  return {
    name: "for-browsers-alone",
    enforce: "pre",
    async transform(code, id) {
      if (!id.endsWith("micropython.mjs")) return;
      const fixed = await transformWithOxc(code, id, { define: FIXED });
      return minifySync(id, fixed.code, { module: true, compress: { treeshake: { manualPureFunctions: DEBUGGING } } })
        .code;
    },
  };
}
