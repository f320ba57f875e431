import { Emblem } from "../art/Emblem";
import { useDialogShell } from "../dialogs/texts";
import type { Finish, MatchShown, Rating, StandingShown } from "../protocol";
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

/** How a match's rank points came about, where its place alone does not say. */
export function RankSum({ match, finish: { earned, shared, owed, waived } }: { match: MatchShown; finish: Finish }) {
  const { match: words } = useDialogShell().t;
  const [place, tied] = [match.places[0], shared.length > 1 && shared.some(Boolean)];
  if (!tied && !owed) return null;
  const row = (name: string, points: number) => (
    <div>
      <dt>{name}</dt>
      <dd>{signed(points)}</dd>
    </div>
  );
  return (
    <dl class="rank-sum">
      {row(
        tied
          ? words.forTie(
              place,
              shared.map((worth) => signed(worth)),
            )
          : words.forPlace(place),
        earned,
      )}
      {owed > 0 && row(words.forForfeits(match.forfeited), -owed)}
      {waived > 0 && row(words.floor, waived)}
    </dl>
  );
}

export function RankRules({
  match,
  finish,
  tiers: ladder,
  ceilings,
  least_forfeit,
  rating,
  played,
  won,
}: StandingShown) {
  const tiers = ladder.map(([tier]) => tier);
  const { t } = useDialogShell();
  const words = t.match;
  const [own, ceiling, top] = [tiers.indexOf(rating.tier), tiers.indexOf(ceilings[match.level]), tiers.length - 1];
  return (
    <>
      {!finish && own <= ceiling && (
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
      {ceiling < top && own >= ceiling - 1 && (
        <p class="note">{words.ceiling(t.levels[match.level], words.tiers[ceilings[match.level]])}</p>
      )}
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
        {words.explained(words.tiers[ceilings.easy], words.tiers[ceilings.normal], least_forfeit).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
    </>
  );
}
