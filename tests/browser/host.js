// A static host for the built site, in a subfolder, whose files a test can change.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

const SITE = new URL("../../src/redten/built/site/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};
const FOLDER = "/games/red-ten/";
const isWorker = (name) => name.startsWith("assets/main-");

export function siteFiles(site = SITE) {
  const names = readdirSync(site, { recursive: true }).filter((name) => statSync(new URL(name, site)).isFile());
  return new Map(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(new URL(name, site))]));
}

/** Runs in the worker. Its random bytes follow from the seed, and from how many deals have been asked for. */
function seedWorker(seed) {
  let deals = 0;
  addEventListener("message", ({ data }) => {
    deals += /^(new|open|daily|replay|set|house_rule|learn|take_step)$/.test(data.command?.type);
  });
  crypto.getRandomValues = (bytes) =>
    bytes.map((_, place) => Math.abs(Math.sin(seed + deals * 1e3 + place / 99)) * 1e9);
}

const compressed = new WeakMap();

/**
 * `deliver` may slow a response down, and `cache` sets how long assets may be kept. `host.fallback` replaces a 404.
 * With `host.seed`, each worker that starts deals the same cards in every run.
 */
export async function startHost({ deliver = (response, body) => response.end(body), cache = "max-age=600" } = {}) {
  const host = { files: siteFiles(), cache };
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const served = host.files.has(name) ? name : host.fallback;
    let file = host.files.get(served);
    if (!file) return response.writeHead(404).end();
    const seeded = host.seed && isWorker(name);
    if (seeded) file = Buffer.from(`(${seedWorker})(${host.seed++});${file}`);
    if (!compressed.has(file)) compressed.set(file, gzipSync(file, { level: 9 }));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(served)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": name.startsWith("assets/") && !seeded ? host.cache : "no-cache",
    });
    deliver(response, compressed.get(file), name);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.server = server;
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  /** Puts a script before the worker's own, to change the world that it finds. */
  host.patchWorker = (script) => {
    const name = [...host.files.keys()].find(isWorker);
    host.files.set(name, Buffer.from(`{${script}};${siteFiles().get(name)}`));
  };
  return host;
}

/** The same site as a later release would have it: every asset renamed, and a mark on the page. */
export function nextVersion(files) {
  const assets = [...files.keys()].filter((name) => name.startsWith("assets/")).map((name) => name.slice(7));
  const renamed = (text) =>
    assets.reduce((result, name) => result.replaceAll(name, `v2-${name.replace("-", "_")}`), text);
  const changed = (text) =>
    renamed(text)
      .replace("<body", '<body id="v2"')
      .replaceAll(/(revision:.)(?=[0-9a-f]{8,}\W)/g, "$1v2");
  const next = new Map();
  const digest = (file) => createHash("sha256").update(file).digest("base64");
  let serviceWorker = changed(String(files.get("service-worker.js")));
  for (const [name, file] of files) {
    next.set(renamed(name), /\.(html|js)$/.test(name) ? Buffer.from(changed(String(file))) : file);
    serviceWorker = serviceWorker.replace(digest(file), digest(next.get(renamed(name))));
  }
  return next.set("service-worker.js", Buffer.from(serviceWorker));
}
