import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const SOURCE = new URL("../../src/", import.meta.url);
const PORTABLE = ["rules", "kernel", "players", "coach", "session"];
const NATIVE_ONLY = ["redten/kernel/native.py", "redten/rules/question.py"];

/** The Python that runs in the page, by path. Docstrings are blanked, which leaves line numbers as they are. */
export function pythonSources(): Record<string, string> {
  const paths = PORTABLE.flatMap((folder) =>
    readdirSync(new URL(`redten/${folder}`, SOURCE)).map((name) => `redten/${folder}/${name}`),
  );
  const shipped = [
    "redten/__init__.py",
    ...paths.filter((path) => path.endsWith(".py") && !NATIVE_ONLY.includes(path)),
  ];
  const blank = (docstring: string) => `pass${docstring.replace(/[^\n]/g, "")}`;
  return Object.fromEntries(
    shipped.map((path) => [
      path,
      readFileSync(new URL(path, SOURCE), "utf8").replace(/(?<=^ *)"""[\s\S]*?"""/gm, blank),
    ]),
  );
}

export function python(): Plugin {
  return {
    name: "python",
    resolveId: (id) => (id === "virtual:python" ? `\0${id}` : null),
    load: (id) => (id === "\0virtual:python" ? `export default ${JSON.stringify(pythonSources())}` : null),
  };
}
