// Builds src/redten/built/: the kernel's three builds, the page's Python, and the site.

import { execFileSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import asc from "assemblyscript/asc";
import { build } from "vite";

const python = process.env.PYTHON ?? "python";

for (const [script, file] of [
  ["kernel/write_rules.py", "kernel/generated/rules.ts"],
  ["scripts/write_protocol.py", "web/src/generated/protocol.ts"],
  ["scripts/write_english.py", "web/src/generated/english.ts"],
]) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, execFileSync(python, [script], { env: { ...process.env, PYTHONPATH: "src" } }));
}
for (const [target, entry] of Object.entries({ simd: "for-page", plain: "for-page", lab: "for-python" })) {
  const { error } = await asc.main(
    [`kernel/${entry}.ts`, "--config", "kernel/asconfig.json", "--target", target],
    process,
  );
  if (error) throw error;
}

// The interpreter is encoded with reference types, which it does not use, and which Chrome has only from version 96.
const [given, encoded] = ["node_modules/@micropython/micropython-webassembly-pyscript", "web/src/generated"].map(
  (folder) => `${folder}/micropython.wasm`,
);
if (!(statSync(encoded, { throwIfNoEntry: false })?.mtimeMs > statSync(given).mtimeMs)) {
  const options = ["-Os", "--disable-reference-types", "--disable-call-indirect-overlong", "--strip-target-features"];
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", given, "--output", encoded, ...options]);
}

execFileSync(python, ["scripts/bundle_python.py"], { stdio: "inherit" });
await build({ root: "web", logLevel: "warn" });
