// Writes the move table from the Python rules, and compiles the kernel with and without SIMD.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const env = { ...process.env, PYTHONPATH: "src" };
mkdirSync("kernel/generated", { recursive: true });
writeFileSync(
  "kernel/generated/moves.ts",
  execFileSync(process.env.PYTHON ?? "python3", ["kernel/write_moves.py"], { env }),
);
for (const target of ["simd", "plain"]) {
  const { error } = await asc.main(["--config", "kernel/asconfig.json", "--target", target], process);
  if (error) throw error;
}
