import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Backup } from "../backup/Backup";
import { Dialog } from "../dialogs/Dialog";
import { Choice } from "../dialogs/inputs";
import { useDialogShell } from "../dialogs/texts";
import type { Answer, Figures, GameKind, ImportReport, ListedGame, Read, TallyShown } from "../protocol";
import { seatedIn } from "../protocol";
import { usePastReview } from "../review/past";
import type { Known } from "../shell/connection";
import { dated, percent, signed } from "../texts/numbers";
import { rulesName } from "../texts/rules";
import { Chart } from "./Chart";
import "./statistics.css";

const PAGE = 10;

function Tally({ tally }: { tally: TallyShown }) {
  const { t } = useDialogShell();
  const words = t.statistics;
  const { games, wins, points } = tally.rows.all;
  const [from, to] = tally.span.map((time) => dated(time, t.code)) as [string, string];
  const running = tally.chart.map(([, total]) => total);
  const [graded = 0, accuracy] = tally.accuracy[tally.accuracy.length - 1] ?? [];
  const tiles = [
    [words.games, games],
    [words.winShare, games ? percent(wins / games) : "–"],
    [words.points, signed(points)],
    [words.streak, tally.streak],
    [words.bestStreak, tally.best_streak],
    [words.abandoned, tally.abandoned],
    ...(tally.draws ? [[words.draws, tally.draws]] : []),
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
      {tally.draws > 0 && <p class="note">{words.drawsInStreak}</p>}
      {games > 0 && (
        <figure>
          <figcaption class="note">{words.chart(points, games)}</figcaption>
          <Chart
            label={words.chart(points, games)}
            points={tally.chart}
            filled
            across={[0, games]}
            up={[Math.min(...running), Math.max(...running)]}
            ends={[from, to === from ? "" : to]}
          />
        </figure>
      )}
      {accuracy !== undefined && tally.accuracy.length > 1 && (
        <figure>
          <figcaption class="note">{words.accuracy(accuracy)}</figcaption>
          <Chart
            label={words.accuracy(accuracy)}
            points={tally.accuracy}
            across={[1, graded]}
            up={[0, 100]}
            ends={["1", `${graded}`]}
            level={String}
          />
        </figure>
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
              const row = tally.rows[key as keyof TallyShown["rows"]];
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

function PastGame({ game, kind }: { game: ListedGame; kind: GameKind }) {
  const { t } = useDialogShell();
  const when = dated(game.ended, t.code, "short");
  const { review, fault } = usePastReview(game.id);
  return (
    <li>
      <span>
        <b>
          {t.statistics.outcomes[game.outcome]} {game.points !== 0 && signed(game.points)}
        </b>{" "}
        · {t.levels[game.level]} · {t.roles[game.role]}
        {game.accuracy !== null && ` · ${t.accuracy} ${game.accuracy}`}
        <small>{game.outcome === "abandoned" ? when : `${when} · ${t.kinds[kind]}`}</small>
        {fault}
      </span>
      {game.outcome !== "abandoned" && (
        <button type="button" class="button" onClick={review}>
          {t.reviewTitle}
        </button>
      )}
    </li>
  );
}

const found = <Found,>(answer?: Answer<Read<Found>>) => (answer && "value" in answer ? answer.value.found : undefined);
const failed = (answer?: Answer<Read<unknown>>) => answer && ("fault" in answer || answer.value.partial);

export function Statistics({ known }: { known: Known }) {
  const { t, connection } = useDialogShell();
  const [kind, setKind] = useState<GameKind>("scored");
  const [picked, setRules] = useState<string>();
  const rules = picked ?? (known.screen ? seatedIn(known.screen).table.rules.letters : "");
  const grading = known.screen?.grading;
  const [figures, setFigures] = useState<Answer<Read<Figures>>>();
  const [list, setList] = useState<Answer<Read<ListedGame[]>>>();
  const [wanted, setWanted] = useState(PAGE);
  const [imports, setImports] = useState(0);
  useLayoutEffect(() => setList(undefined), [rules, kind]);
  useEffect(
    () => void connection.query("latest", [rules, kind, wanted + 1]).then(setList),
    [rules, kind, wanted, imports, grading],
  );
  useEffect(() => void connection.query("statistics", [rules]).then(setFigures), [rules, imports, grading]);
  const [{ tallies, played = [] } = {}, games = []] = [found(figures), found(list)];
  // The new figures push the import's outcome down.
  const seenImports = useRef(0);
  useLayoutEffect(() => {
    if (imports > seenImports.current) document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
    seenImports.current = imports;
  }, [figures]);
  const showImported = ({ changed }: ImportReport) => {
    if (changed.includes("rules")) setRules(connection.known.screen?.chosen_rules.letters);
    setImports(imports + 1);
  };
  const unread = failed(figures) || failed(list);
  return (
    <Dialog title={t.statistics.title} kind="wide tall" held={known.importing !== null}>
      {unread && (
        <p class="fault" role="alert">
          {t.statistics.unread}
        </p>
      )}
      {played.length > 0 && (
        <label class="field">
          {t.settings.rules}
          <select value={rules} onChange={({ currentTarget }) => setRules(currentTarget.value)}>
            {played.map((set) => (
              <option key={set.letters} value={set.letters}>
                {rulesName(t, set)}
              </option>
            ))}
          </select>
        </label>
      )}
      <Choice<GameKind> label={t.statistics.kind} value={kind} names={t.kinds} choose={setKind} />
      {tallies && <Tally tally={tallies[kind]} />}
      {!figures && <progress aria-label={t.statistics.title} />}
      <h3>{t.statistics.history}</h3>
      {list && !unread && games.length === 0 && <p class="note">{t.statistics.empty}</p>}
      <ul class="history">
        {games.slice(0, wanted).map((game) => (
          <PastGame key={game.id} game={game} kind={kind} />
        ))}
      </ul>
      {games.length > wanted && (
        <button type="button" class="link" onClick={() => setWanted(wanted * 3)}>
          {t.statistics.more}
        </button>
      )}
      <h3>{t.backup.title}</h3>
      <Backup known={known} onImport={showImported} />
    </Dialog>
  );
}
