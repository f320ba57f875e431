import type { Result, Screen } from "../protocol";
import { linkTo } from "../shell/address";
import type { Texts } from "../texts/en";
import { dateOf } from "../texts/numbers";

/** A line about the result, and a link. Those of today's daily deal give no card away. */
export function message(t: Texts, { table, par, today }: Screen, result: Result): { text: string; url: string } {
  const url = linkTo(table.daily === today ? "today" : result.deal);
  if (!result.own) return { text: table.daily === today ? t.share.inviteToday : t.share.invite, url };
  if (!table.daily) return { text: t.share.line(result, table.level), url };
  const day = dateOf(table.daily).toLocaleDateString(t.code, { dateStyle: "medium" });
  return { text: t.share.daily(day, result.points[0], par, result.accuracy), url };
}
