import type { Result, Screen } from "../protocol";
import type { Texts } from "../texts/en";
import { dateOf } from "../texts/numbers";
import { linkTo } from "./address";

/** A line about the result, and a link. Those of a daily deal give no card away. */
export function message(t: Texts, { table, par }: Screen, result: Result): { text: string; url: string } {
  if (!table.daily || result.shared) return { text: t.share.line(result, table.level), url: linkTo(result.deal) };
  const day = dateOf(table.daily).toLocaleDateString(t.code, { dateStyle: "medium" });
  return { text: t.share.daily(day, result.points[0], par, result.accuracy), url: linkTo("today") };
}
