// The match at the table and the player's rank; or, after the last game, the match's finish.

import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import { type Answer, type MatchShown, SEATS, type Seated, type StandingShown } from "../protocol";
import { signed } from "../texts/numbers";
import { rulesName, tableName } from "../texts/rules";
import { Finish } from "./Finish";
import { Rank, RankRules } from "./Rank";
import "./match.css";

function Sheet({ match, totals }: StandingShown) {
  const { t } = useDialogShell();
  const row = (name: string, points: number[], kind?: string) => (
    <tr key={name} class={kind}>
      <th scope="row">{name}</th>
      {points.map((value, seat) => (
        <td key={seat}>{signed(value)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table class="sheet">
        <thead>
          <tr>
            <td />
            {SEATS.map((seat) => (
              <th key={seat} scope="col">
                {t.names[seat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(t.match.total, match.points, "total")}
          {match.games.map((points, place) => row(t.match.game(place + 1), points))}
        </tbody>
      </table>
      {totals.some((points, seat) => points !== match.points[seat]) && (
        <p class="note">{t.match.allTime(rulesName(t, match.rules), totals)}</p>
      )}
    </>
  );
}

function Waiting({ match, game }: { match: MatchShown; game: string }) {
  const { t, send, set, show } = useDialogShell();
  const choose = () => {
    set("level", match.level);
    send({ type: "set", name: "rules", value: match.rules.letters });
    send({ type: "new", about: game }); // an untouched game has been dealt again by now, so this then does nothing
    show(null);
  };
  return (
    <li>
      <span>
        {tableName(t, match)}
        <small>{t.match.soFar(match)}</small>
      </span>
      <button type="button" class="button" onClick={choose}>
        {t.match.carryOn}
      </button>
    </li>
  );
}

function Standing({ standing, screen, lookBack }: { standing: StandingShown; screen: Seated; lookBack(): void }) {
  const { t } = useDialogShell();
  const { match, finish, waiting } = standing;
  return (
    <>
      {finish ? <Finish match={match} finish={finish} screen={screen} /> : <Rank rating={standing.rating} />}
      {!finish && standing.played > 0 && (
        <button type="button" class="link" onClick={lookBack}>
          {t.match.lastResult}
        </button>
      )}
      <h3>
        {tableName(t, match)}
        {!finish && <small>{t.match.soFar(match)}</small>}
      </h3>
      {match.games.length > 0 && <Sheet {...standing} />}
      {!finish && match.penalty > 0 && <p class="note">{t.match.owed(match)}</p>}
      {waiting.length > 0 && (
        <>
          <h3>{t.match.waiting}</h3>
          <ul class="history">
            {waiting.map((other) => (
              <Waiting key={other.level + other.rules.letters} match={other} game={screen.table.game} />
            ))}
          </ul>
        </>
      )}
      <RankRules {...standing} />
    </>
  );
}

export function MatchDialog({ screen }: { screen: Seated }) {
  const { t, connection } = useDialogShell();
  const [answer, setAnswer] = useState<Answer<StandingShown>>();
  const [latest, setLatest] = useState(false);
  const score = screen.mode === "play" ? screen.game.score : null;
  useEffect(() => void connection.query("standing", [latest]).then(setAnswer), [JSON.stringify(score), latest]);
  const standing = answer && "value" in answer ? answer.value : undefined;
  return (
    <Dialog title={standing?.finish ? t.match.over : t.matchAndRank} kind="wide tall match-dialog">
      {standing?.partial && <p class="fault">{t.statistics.unread}</p>}
      {standing && <Standing standing={standing} screen={screen} lookBack={() => setLatest(true)} />}
      {answer ? !standing && <p class="fault">{t.broken}</p> : <progress aria-label={t.loading} />}
    </Dialog>
  );
}
