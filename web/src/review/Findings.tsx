import { Chart } from "../art/Chart";
import { Fan } from "../art/Fan";
import type { Download, Mistake, Move, ReviewShown } from "../protocol";
import { useShell } from "../shell/context";
import { DownloadNote } from "../table/Status";
import { signed } from "../texts/numbers";
import { useReplay } from "./replay";

export function MoveShown({ move }: { move: Move }) {
  const { t } = useShell();
  return move.play ? <Fan cards={move.cards} /> : <span class="said">{move.declares ? t.declare : t.pass}</span>;
}

function ExpectedPoints({ review }: { review: ReviewShown }) {
  const { t } = useShell();
  const { chart, log, stake } = review;
  const marks = (x: (step: number) => number, y: (points: number) => number) => (
    <>
      <path class="now" d={`M${x(review.step)} ${y(stake)}V${y(-stake)}`} />
      {log.map(
        ({ reveals }, place) =>
          reveals === "red" && (
            <path key={place} class="reveal-mark" d={`M${x(place + 1)} ${y(stake) - 8}l6 8-6 8-6-8z`} />
          ),
      )}
      {review.mistakes.map(({ step }) => (
        <circle
          key={step}
          class="mistake-mark"
          cx={x(step + 1)}
          cy={y(chart.find(([at]) => at === step + 1)?.[1] ?? 0)}
          r="5"
        />
      ))}
    </>
  );
  return (
    <figure>
      <Chart
        label={t.review.chart}
        points={chart}
        across={[0, log.length]}
        up={[-stake, stake]}
        ends={t.review.chartEnds}
        marks={marks}
      />
      <figcaption class="note">{t.review.chartKey}</figcaption>
    </figure>
  );
}

function Decision({ mistake }: { mistake: Mistake }) {
  const { t, send } = useShell();
  const replay = useReplay();
  const { step } = mistake;
  const look = () => {
    send({ type: "step", step });
    document.querySelector(".replayed")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <li>
      <b>{t.review.cost(step + 1, mistake.loss)}</b>
      <div class="compared">
        <span>{t.review.played}</span>
        <MoveShown move={mistake.played} />
        <span>{t.review.better}</span>
        <MoveShown move={mistake.better} />
      </div>
      <p>{mistake.reason ? t.reason(mistake.reason) : t.review.noReason}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={look}>
          {t.review.look}
        </button>
        <button type="button" class="button main" onClick={() => replay(step)}>
          {t.review.tryAgain}
        </button>
      </div>
    </li>
  );
}

export function Findings({ review, download }: { review: ReviewShown; download: Download }) {
  const { t } = useShell();
  const words = t.review;
  const done = review.progress === 1;
  const parts = [
    [words.worth, review.worth],
    [words.play, review.play],
    [words.luck, review.luck],
  ] as const;
  return (
    <section class="findings" aria-label={words.chart} aria-busy={!done}>
      <h3>{words.chart}</h3>
      <ExpectedPoints review={review} />
      <dl class="tiles">
        {parts.map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{points === null ? "…" : signed(points, 2)}</dd>
          </div>
        ))}
      </dl>
      <p class="note">{words.partsNote(review.points)}</p>
      <h3>{words.decisions}</h3>
      {download.state !== "ready" ? (
        <DownloadNote download={download} />
      ) : (
        !done && <progress aria-label={words.working} value={review.progress} />
      )}
      {done && review.mistakes.length === 0 && <p>{words.noMistakes}</p>}
      <ol class="mistakes">
        {review.mistakes.map((mistake) => (
          <Decision key={mistake.step} mistake={mistake} />
        ))}
      </ol>
    </section>
  );
}
