// Serves inside/ along with the site, for a browser to visit.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** Has `browse` open an address that runs the named cases, and gives each one's outcome. */
export async function visit(host, names, browse) {
  const page = String(host.files.get("index.html")).replace("<script", '<script src="spy.js"></script><script');
  for (const name of ["visitor.js", "frame.js", "cases.js", "layout.js"]) host.files.set(name, read(`inside/${name}`));
  host.files.set("sample.json", read("../samples/export-1.json"));
  host.files.set("index.html", Buffer.from(page));
  host.files.set("spy.js", Buffer.from("parent.spy(window)"));
  host.files.set("visitor.html", Buffer.from('<!doctype html><body><script type="module" src="visitor.js"></script>'));
  host.patchWorker(read("inside/saboteur.js"));
  const outcomes = new Promise((resolve) => {
    host.server.on("request", ({ url }) => url.includes("/outcomes?") && resolve(url.split("?")[1]));
  });
  await browse(`${host.url}visitor.html?${new URLSearchParams(names.map((name) => ["case", name]))}`);
  return JSON.parse(decodeURIComponent(await outcomes));
}

export const allPassed = (names) => Object.fromEntries(names.map((name) => [name, "passed"]));
