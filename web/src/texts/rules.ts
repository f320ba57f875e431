import type { RuleSet } from "../protocol";
import type { Texts } from "./en";

/** A preset's name, or else each house rule's: on the table, the short ones. */
export function rulesName(t: Texts, { preset, names }: RuleSet, short = false): string {
  if (preset) return t.presets[preset];
  return names.map((name) => (short && t.houseRules[name][2]) || t.houseRules[name][0]).join(" · ");
}
