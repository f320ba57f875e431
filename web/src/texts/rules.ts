import type { LevelName, RuleSet } from "../protocol";
import type { Texts } from "./en";

/** A preset's name, or else each house rule's. The table has room for one, and counts more. */
export function rulesName(t: Texts, { preset, names }: RuleSet, short = false): string {
  if (preset) return t.presets[preset];
  return short && names.length > 1 ? t.someRules(names.length) : names.map((name) => t.houseRules[name][0]).join(" · ");
}

export const tableName = (t: Texts, { level, rules }: { level: LevelName; rules: RuleSet }, short = false): string =>
  `${t.levels[level]} · ${rulesName(t, rules, short)}`;
