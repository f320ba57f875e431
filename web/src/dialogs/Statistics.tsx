import { useEffect, useState } from "preact/hooks";
import { Chart } from "../art/Chart";
import type { GameKind, ListedGame, Tally } from "../protocol";
import { useShell } from "../shell/context";
import { percent, signed } from "../texts/numbers";
import { Backup } from "./Backup";
import { Dialog } from "./Dialog";
import { Choice } from "./inputs";

const PAGE = 10;

function Figures({ tally }: { tally: Tally }) {
  const { t } = useShell();
  const words = t.statistics;
  const { games, wins, points } = tally.rows.all;
  const day = (place: number) => new Date(tally.chart.at(place)?.[0] ?? 0).toLocaleDateString(t.code);
  const running = [0, ...tally.chart.map(([, total]) => total)];
  const tiles = [
    [words.games, games],
    [words.winShare, games ? percent(wins / games) : "–"],
    [words.points, signed(points)],
    [words.streak, tally.streak],
    [words.bestStreak, tally.best_streak],
    [words.abandoned, tally.abandoned],
  ];
  return (
    <>
      <dl class="tiles">
        {tiles.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {games > 0 && (
        <Chart
          label={words.chart(points, games)}
          points={running.map((total, place) => [place, total])}
          across={[0, tally.chart.length]}
          up={[Math.min(...running), Math.max(...running)]}
          ends={[day(0), day(-1)]}
        />
      )}
      <table class="figures">
        <thead>
          <tr>
            {[words.levelOrRole, words.games, words.wins, words.points].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        {[t.levels, t.roles].map((names, group) => (
          <tbody key={group}>
            {Object.entries(names).map(([key, name]) => {
              const row = tally.rows[key as keyof Tally["rows"]];
              return (
                <tr key={key}>
                  <th scope="row">{name}</th>
                  <td>{row.games}</td>
                  <td>{row.games ? `${row.wins} (${percent(row.wins / row.games)})` : "–"}</td>
                  <td>{signed(row.points)}</td>
                </tr>
              );
            })}
          </tbody>
        ))}
      </table>
    </>
  );
}

function PastGame({ game }: { game: ListedGame }) {
  const { t, send, connection } = useShell();
  const when = new Date(game.ended).toLocaleString(t.code, { dateStyle: "medium", timeStyle: "short" });
  const review = async () => send({ type: "review", game: await connection.request("game", game.id) });
  return (
    <li>
      <span>
        <b>
          {t.statistics.outcomes[game.outcome]} {game.outcome !== "abandoned" && signed(game.points)}
        </b>{" "}
        · {t.levels[game.level]} · {t.roles[game.role]}
        <small>
          {when} · {t.kinds[game.kind]}
        </small>
      </span>
      {game.outcome !== "abandoned" && (
        <button type="button" class="button" onClick={review}>
          {t.review.title}
        </button>
      )}
    </li>
  );
}

export function Statistics({ importing }: { importing: number }) {
  const { t, connection } = useShell();
  const [kind, setKind] = useState<GameKind>("scored");
  const [tallies, setTallies] = useState<Record<GameKind, Tally> | null>(null);
  const [games, setGames] = useState<ListedGame[]>([]);
  const [wanted, setWanted] = useState(PAGE);
  const [imports, setImports] = useState(0);
  useEffect(() => void connection.request("latest", wanted + 1).then(setGames), [connection, wanted, imports]);
  useEffect(() => void connection.request("statistics").then(setTallies), [connection, imports]);
  return (
    <Dialog title={t.statistics.title} kind="wide tall">
      <Choice<GameKind> label={t.statistics.kind} value={kind} names={t.kinds} choose={setKind} />
      {tallies ? <Figures tally={tallies[kind]} /> : <progress aria-label={t.statistics.title} />}
      <h3>{t.statistics.history}</h3>
      {games.length === 0 && <p class="note">{t.statistics.empty}</p>}
      <ul class="history">
        {games.slice(0, wanted).map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ul>
      {games.length > wanted && (
        <button type="button" class="link" onClick={() => setWanted(wanted * 3)}>
          {t.statistics.more}
        </button>
      )}
      <Backup importing={importing} onImport={() => setImports(imports + 1)} />
    </Dialog>
  );
}
