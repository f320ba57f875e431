#!/bin/sh
# Makes sure that the tests have a Chromium: the system's, Debian's if we may install it, or else Playwright's.
set -eu

found() {
  node --input-type=module -e 'import { launchOptions } from "./tests/browser/chromium.js"; process.exit(launchOptions.executablePath ? 0 : 1)'
}

if found; then exit 0; fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  apt-get install -y -qq chromium
else
  npx playwright install chromium
fi
