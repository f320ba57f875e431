// Builds src/redten/built/: the kernel with and without SIMD, the page's Python, and the site.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { build } from "vite";

const python = process.env.PYTHON ?? "python3";

mkdirSync("kernel/generated", { recursive: true });
const rules = execFileSync(python, ["kernel/write_rules.py"], { env: { ...process.env, PYTHONPATH: "src" } });
writeFileSync("kernel/generated/rules.ts", rules);
for (const target of ["simd", "plain"]) {
  const { error } = await asc.main(["--config", "kernel/asconfig.json", "--target", target], process);
  if (error) throw error;
}
execFileSync(python, ["scripts/bundle_python.py"], { stdio: "inherit" });
await build({ root: "web", logLevel: "warn" });
