// What the coach says of the whole game, or of the move that is showing.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Switch } from "../dialogs/inputs";
import { useDialogShell } from "../dialogs/texts";
import type { Decision, Download, Mark, Overall, ReviewShown } from "../protocol";
import { LEAST_LOSS } from "../protocol";
import { DownloadNote } from "../table/Status";
import { signed } from "../texts/numbers";
import { Sentence, unbroken } from "../texts/unbroken";
import { useReplay } from "./replay";

export function GradeMark({ grade }: { grade: Mark }) {
  return <b class={`grade ${grade}`}>{useDialogShell().t.review.grades[grade]}</b>;
}

function WholeGame({ review, overall }: { review: ReviewShown; overall: Overall }) {
  const { t, send, show } = useDialogShell();
  const words = t.review;
  const { lesson, story } = overall;
  const parts = [
    [review.start ? words.position : words.theDeal, overall.worth],
    [words.play, overall.play],
    [words.luck, overall.luck],
  ] as const;
  const counts = (["blunder", "mistake", "inaccuracy", "dubious", "good", "best"] as const)
    .map((grade) => [grade, review.marks.filter((mark) => mark.grade === grade).length] as const)
    .filter(([, count]) => count);
  return (
    <>
      <Sentence class="verdict">{words.story(story)}</Sentence>
      {story.move > 0 && (
        <button type="button" class="button main" onClick={() => send({ type: "step", step: story.move })}>
          {words.toMove(story.move)}
        </button>
      )}
      {overall.habit && <Sentence>{words.habit(overall.habit)}</Sentence>}
      {lesson && (
        <button type="button" class="link" onClick={() => show(`lesson ${lesson}`)}>
          {words.toLesson}
        </button>
      )}
      <p class="counts">
        {counts.map(([grade, count]) => (
          <span key={grade}>
            <i class={`mark ${grade}`} />
            {`${words.grades[grade]} ×${count}`}
          </span>
        ))}
      </p>
      {counts.some(([grade]) => grade === "dubious") && <Sentence class="note">{words.dubiousNote}</Sentence>}
      <dl class="tiles">
        {parts.map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{name === words.play && !points ? <small>{words.noLoss}</small> : signed(points, 2)}</dd>
          </div>
        ))}
      </dl>
      <Sentence class="note">{words.partsNote(overall.points)}</Sentence>
    </>
  );
}

function OwnMove({ decision }: { decision: Decision }) {
  const { t, send, show } = useDialogShell();
  const words = t.review;
  const { options, advice, retry, grade, lesson } = decision;
  const widest = Math.max(0.5, ...options.map(({ behind }) => behind * 1.15));
  const compared =
    advice &&
    (grade === "best" || retry?.grade === "best"
      ? words.agreed(advice.reason)
      : grade === "good"
        ? words.alsoGood(advice.move)
        : (grade === "dubious" ? words.usual : words.better)(advice.move, advice.reason));
  return (
    <>
      {!compared && <Sentence>{words.cost(decision)}</Sentence>}
      {retry && (
        <Sentence class="verdict">
          {words.retry(t.moveName(retry.move), retry.grade ? words.grades[retry.grade] : "…")}
        </Sentence>
      )}
      {compared ? (
        <Sentence class={retry ? undefined : "verdict"}>{compared}</Sentence>
      ) : (
        <div class="buttons">
          <button type="button" class="button main" onClick={() => send({ type: "retry" })}>
            {words.tryAgain}
          </button>
          <button type="button" class="button" onClick={() => send({ type: "disclose" })}>
            {words.disclose}
          </button>
        </div>
      )}
      {advice && (
        <button type="button" class="link" onClick={() => show("why")}>
          {t.whyThis}
        </button>
      )}
      {lesson && (
        <button type="button" class="link" onClick={() => show(`lesson ${lesson}`)}>
          {words.toLesson}
        </button>
      )}
      {options.length > 1 && (
        <ol class="options">
          {options.map(({ move: option, behind, played }, place) => (
            <li key={place} class={played ? decision.grade : place ? "good" : "best"}>
              <span>{unbroken(t.moveName(option) + (played ? ` (${words.yours})` : ""))}</span>
              <i style={{ width: `${100 - (100 * behind) / widest}%` }} />
              <b>{place ? (behind < LEAST_LOSS ? words.noLoss : signed(-behind, 2)) : words.grades.best}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function Commentary({ review, download }: { review: ReviewShown; download: Download }) {
  const { t, send } = useDialogShell();
  const replay = useReplay();
  const { step, start, overall, decision, test } = review;
  const words = t.review;
  const move = review.log[step - 1];
  const answered = move?.leads
    ? undefined
    : review.log
        .slice(0, step - 1)
        .filter(({ play }) => play)
        .pop();
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => void panel.current?.scrollTo(0, 0), [step]);
  const done = review.progress === 1;
  const title = start && step === start ? words.begunAt(start) : step ? words.move(step) : words.wholeGame;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={panel} class="commentary" aria-label={t.reviewTitle} aria-busy={!done} tabIndex={0}>
      <h2 aria-live="polite">
        {title} {decision && <GradeMark grade={decision.grade} />}
        {move && <span class="unseen">{t.happened(move)}</span>}
      </h2>
      {decision && answered && <Sentence class="note">{words.answering(answered)}</Sentence>}
      {download.state !== "ready" && <DownloadNote download={download} />}
      {!done && !decision && (
        <>
          <Sentence>{words.working}</Sentence>
          <progress aria-label={words.working} value={review.progress} />
        </>
      )}
      <div role="status">
        {decision && <OwnMove decision={decision} />}
        {test && <Sentence>{words.tested(test.seat, t.moveName(test.move), test.same, test.as_played)}</Sentence>}
      </div>
      {overall && <WholeGame review={review} overall={overall} />}
      {review.can_test && (
        <button type="button" class="button" onClick={() => send({ type: "test_move" })}>
          {words.fairness}
        </button>
      )}
      {(decision || step < review.log.length) && (
        <button type="button" class="link" onClick={() => replay(decision ? step - 1 : step)}>
          {step ? words.playOn : t.share.replay}
        </button>
      )}
      <Switch label={words.faceUp} on={review.face_up} flip={(on) => send({ type: "face_up", on })} />
    </section>
  );
}
