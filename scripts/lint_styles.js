// Fails if the built site's styles use what one of the browsers in package.json lacks altogether.

import { readdirSync, readFileSync } from "node:fs";
import DoIUse from "doiuse/lib/DoIUse.js";
import postcss from "postcss";

const SITE = "src/redten/built/site";
// Where these are missing, the page is only a little less polished.
const ignore = ["css-overscroll-behavior", "css-resize", "css-touch-action"];
const MISTAKEN = /:not\(\[[^,]*\]\)/; // one attribute, which doiuse takes for a list of selectors

const sheets = readdirSync(`${SITE}/assets`).filter((name) => name.endsWith(".css"));
const styles = [
  readFileSync(`${SITE}/index.html`, "utf8").match(/<style>(.*)<\/style>/s)[1],
  ...sheets.map((name) => readFileSync(`${SITE}/assets/${name}`, "utf8")),
];
function onFeatureUsage({ feature, featureData, usage, message }) {
  if (!featureData.missing || (feature === "css-not-sel-list" && MISTAKEN.test(usage.selector))) return;
  console.error(`${message}: ${usage.toString().slice(0, 100)}`);
  process.exitCode = 1;
}
await postcss(new DoIUse({ ignore, onFeatureUsage })).process(styles.join("\n"), { from: undefined });
