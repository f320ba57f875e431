// Finding Chromium: the CHROMIUM setting, then the system's, and otherwise the one that Playwright installs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") ?? [MAC_CHROME].find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};
