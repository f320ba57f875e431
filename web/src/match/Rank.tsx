import { useDialogShell } from "../dialogs/texts";
import type { Rating, StandingShown, Tier } from "../protocol";
import { signed } from "../texts/numbers";

const COLOURS: Record<Tier, [light: string, dark: string]> = {
  newcomer: ["#cfe3cf", "#6f9477"],
  bronze: ["#e8b083", "#9a5a2b"],
  silver: ["#f4f6f8", "#8c98a4"],
  gold: ["#ffe49b", "#c98d12"],
  jade: ["#8fe3bb", "#13875a"],
  diamond: ["#c9edff", "#3b8fd4"],
  master: ["#dcc2ff", "#7440c4"],
  champion: ["#ffb199", "#b8202e"],
};

function Emblem({ tier }: { tier: Tier }) {
  const [light, dark] = COLOURS[tier];
  return (
    <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
      <path d="m24 2 19 7v14q0 16-19 23Q5 39 5 23V9z" fill={dark} />
      <path d="m24 6 15 5.5V23q0 13-15 19Q9 36 9 23V11.5z" fill={light} />
      <path d="m24 12 9 11-9 11-9-11z" fill={dark} />
      <path d="M24 19v8M20 23h8" stroke={light} stroke-width="2" stroke-linecap="round" />
    </svg>
  );
}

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
        {next ? words.toNext(to_points - points, words.tiers[next]) : words.atTop(points)}
      </p>
    </section>
  );
}

export function RankRules({ match, finish, tiers, rating, played, won }: StandingShown) {
  const { t } = useDialogShell();
  const words = t.match;
  const [ceiling, top] = [tiers.indexOf(match.ceiling), tiers.length - 1];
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
          {match.forfeits > 0 && <p class="note">{words.forfeits(match.forfeits)}</p>}
        </>
      )}
      {ceiling < top && <p class="note">{words.ceiling(t.levels[match.level], words.tiers[match.ceiling])}</p>}
      {played > 0 && <p class="note">{words.record(played, won)}</p>}
      <details>
        <summary>{words.how}</summary>
        <ol class="ladder">
          {tiers.map((tier) => (
            <li key={tier} aria-current={tier === rating.tier}>
              <Emblem tier={tier} />
              {words.tiers[tier]}
            </li>
          ))}
        </ol>
        {words.explained.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
    </>
  );
}
