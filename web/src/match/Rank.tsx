import { Emblem } from "../art/Emblem";
import { useDialogShell } from "../dialogs/texts";
import type { Rating, StandingShown } from "../protocol";
import { signed } from "../texts/numbers";

/** The rank and the way to the next; and, with the rating `before` a match, what that changed. */
export function Rank({ rating, before }: { rating: Rating; before?: Rating }) {
  const { match: words } = useDialogShell().t;
  const { tier, next, points, from_points, to_points } = rating;
  const moved = before && before.tier !== tier && (points > before.points ? words.promoted : words.demoted);
  return (
    <section class={`rank${moved && points > before.points ? " promoted" : ""}`} aria-label={words.rank}>
      <Emblem tier={tier} />
      <h3>{moved ? moved(words.tiers[tier]) : words.rankIs(words.tiers[tier])}</h3>
      {next && <progress aria-label={words.rank} value={points - from_points} max={to_points - from_points} />}
      <p class="note">
        {before && <b>{words.changed(points - before.points)}</b>}
        {next ? words.toNext(points, to_points - points, words.tiers[next]) : words.atTop(points)}
      </p>
    </section>
  );
}

export function RankRules({ match, finish, tiers: ladder, ceilings, rating, played, won }: StandingShown) {
  const tiers = ladder.map(([tier]) => tier);
  const { t } = useDialogShell();
  const words = t.match;
  const [ceiling, top] = [tiers.indexOf(ceilings[match.level]), tiers.length - 1];
  return (
    <>
      {!finish && tiers.indexOf(rating.tier) <= ceiling && (
        <>
          <h3>{words.worth}</h3>
          <dl class="tiles">
            {match.worth.map((points, place) => (
              <div key={place}>
                <dt>{t.matchPlaces[place + 1]}</dt>
                <dd>{signed(points)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
      {ceiling < top && <p class="note">{words.ceiling(t.levels[match.level], words.tiers[ceilings[match.level]])}</p>}
      {played > 0 && <p class="note">{words.record(played, won)}</p>}
      <details onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}>
        <summary>{words.how}</summary>
        <ol class="ladder">
          {ladder.map(([tier, least]) => (
            <li key={tier} aria-current={tier === rating.tier}>
              <Emblem tier={tier} />
              {words.tiers[tier]}
              <small>{least}</small>
            </li>
          ))}
        </ol>
        {words.explained(words.tiers[ceilings.easy], words.tiers[ceilings.normal]).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
    </>
  );
}
