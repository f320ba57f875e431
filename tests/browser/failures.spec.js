// Failing storage, in Chromium. others.spec.js runs the same cases in Firefox and WebKit.

import { expect, test } from "./fixtures.js";
import { CASES, SWEEPS } from "./inside/cases.js";
import { allPassed, visit } from "./visit.js";

test.use({ hurried: false });

for (const name of Object.keys({ ...CASES, ...SWEEPS })) {
  test(name, async ({ page, host }) => {
    expect(await visit(host, [name], (url) => page.goto(url))).toEqual(allPassed([name]));
  });
}
