import type { Common, PlayScreen, Summary } from "../protocol";
import { linkTo } from "../shell/address";
import type { DialogTexts, Texts } from "../texts/en";
import { dated, dateOf } from "../texts/numbers";

/** A line about the result, and a link. Those of today's daily deal give no card away. */
export function message(
  t: Texts & DialogTexts,
  { table: { result }, game, today }: Common & PlayScreen,
  summary: Summary,
) {
  const url = linkTo(game.daily === today ? "today" : summary.deal);
  if (!result || !summary.own) return { text: game.daily === today ? t.sharing.inviteToday : t.sharing.invite, url };
  if (!game.daily) return { text: t.sharing.line(result, game.level), url };
  const day = dated(dateOf(game.daily).getTime(), t.code);
  return { text: t.sharing.daily(day, result.points[0], summary.par, summary.accuracy), url };
}
