import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../art/icons";
import { useDialogShell } from "../dialogs/texts";
import type { ReviewShown } from "../protocol";
import { signed } from "../texts/numbers";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The chart of expected points is the slider that moves through the game. */
export function Scrubber({ review }: { review: ReviewShown }) {
  const { t, send } = useDialogShell();
  const { step, log, chart, stake, next_mistake: mistake } = review;
  const words = t.review;
  const goTo = (to: number) => send({ type: "step", step: to });
  const stepBy = (by: number) => send({ type: "step_by", step: Math.max(-log.length, Math.min(log.length, by)) });

  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      stepBy(by);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });

  const x = (at: number) => (100 * at) / log.length;
  const y = (points: number) => 50 - (40 * points) / stake;
  const spot = (at: number, points: number) => ({ left: `${x(at)}%`, top: `${y(points)}%` });
  const expected = (at: number) => chart.filter(([moves]) => moves <= at).pop()?.[1];
  const line = chart.map(([at, points]) => `${x(at)},${y(points)}`).join(" ");
  const now = expected(step);
  return (
    <div class="scrubber">
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="zero" d="M0 50H100" />
          {line && (
            <polygon points={`${x(chart[0]?.[0] ?? 0)},50 ${line} ${x(chart[chart.length - 1]?.[0] ?? 0)},50`} />
          )}
          <polyline points={line} />
          <path class="now" d={`M${x(step)} 0V100`} />
        </svg>
        {log.map(
          ({ reveals }, place) =>
            reveals === "red" && <i key={place} class="revealed" style={{ left: `${x(place + 1)}%` }} />,
        )}
        {review.marks.map(({ step: at, grade }) => (
          <i key={at} class={`mark ${grade}`} style={spot(at, expected(at) ?? 0)} />
        ))}
        <input
          type="range"
          aria-label={words.chart}
          aria-valuetext={[words.move(step), now !== undefined && signed(now, 1)].filter(Boolean).join(t.comma)}
          min={0}
          max={log.length}
          value={step}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton icon="back" label={words.back} word={words.backShort} off={step === 0} onClick={() => stepBy(-1)} />
      <button
        type="button"
        class="button"
        aria-disabled={mistake === null}
        onClick={() => mistake === null || goTo(mistake)}
      >
        {words.nextMistake}
      </button>
      <IconButton
        icon="forward"
        label={words.forward}
        word={words.forwardShort}
        off={step === log.length}
        onClick={() => stepBy(1)}
      />
    </div>
  );
}
