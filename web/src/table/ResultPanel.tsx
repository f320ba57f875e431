import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { message } from "../deals/sharing";
import { useDialogShell } from "../dialogs/texts";
import type { Common, PlayScreen, Result, Summary } from "../protocol";
import { signed, spaced } from "../texts/numbers";

/** Milliseconds until it has been in view long enough for a tap to be meant for it. */
const IN_VIEW = 1200;
const LONGEST_NUMBER = 9;

interface ResultProps {
  screen: Common & PlayScreen;
  result: Result;
  summary: Summary;
  newGame(): void;
}

/** How the player's points came about, such as 3 × 2 declared × 2 caught = 12. */
function Sum({ result: { base, factors, points, lone } }: { result: Result }) {
  const { t } = useDialogShell();
  return (
    <p class="sum">
      <span>
        {t.base(base)}
        {base > 1 && <small>{t.gloss(t.forAlone)}</small>}
      </span>{" "}
      {factors.map(([doubling, factor]) => (
        <Fragment key={doubling}>
          <span>
            × {factor}
            <small>{t.gloss(factor > 2 ? t.declaredTwice : t.doublings[doubling])}</small>
          </span>{" "}
        </Fragment>
      ))}
      <span>= {Math.abs(points[0])}</span> {lone !== null && <small>{t.gloss(t.tripled(lone))}</small>}
    </p>
  );
}

/** The accuracy and Hard's score come late. Room is kept for them, so that no button moves under a finger. */
export function ResultPanel({ screen, result, summary, newGame }: ResultProps) {
  const { par, number, accuracy } = summary;
  const { score } = screen.game;
  const { t, send, show } = useDialogShell();
  const [arriving, setArriving] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setArriving, IN_VIEW, false);
    return () => clearTimeout(timer);
  }, []);

  const look = result.shared ? "shared" : result.outcome;
  const guesses = result.guessed_right.filter((right) => right !== null);
  const notes = [
    result.shared ? t.sharedGame : screen.game.kind === "practice" && t.practiceNote,
    summary.auto_played && t.ownMovesOnly,
    guesses.length > 0 && t.guessScore(guesses.filter(Boolean).length, guesses.length),
  ];
  const share = () => {
    if (!navigator.share) return show("share");
    navigator
      .share({ title: t.title, ...message(t, screen, summary) })
      .catch((error) => error.name !== "AbortError" && show("share"));
  };
  return (
    <section class={`result ${look}${arriving ? " arriving" : ""}`} aria-labelledby="outcome">
      <header>
        <h2 id="outcome">{score?.finished ? t.lastOutcomes[result.outcome] : t.headline(result)}</h2>
        <button type="button" class="link" onClick={() => show("share")}>
          {number.length > LONGEST_NUMBER ? t.thisDeal : t.dealNumber(spaced(number))}
        </button>
      </header>
      <div class="account">
        <p class="why">{t.why(result)}</p>
        {result.factors.length > 0 && <Sum result={result} />}
        <p class="note">
          {score && <b>{score.counts ? t.standing(result.points[0], score) : t.notCounted(score.game)}</b>}
          {score?.finished && (
            <button type="button" class="link" data-action="new" onClick={newGame}>
              {t.nextMatch}
            </button>
          )}
          {notes.map((note) => note && <span key={note}>{note}</span>)}
        </p>
        {screen.game.daily > 0 && !result.shared && <p class="note">{t.par(par === null ? "…" : signed(par))}</p>}
      </div>
      <footer>
        <button type="button" class="button" onClick={share}>
          {t.sharing.button}
        </button>
        <button type="button" class="button" data-action="review" onClick={() => send({ type: "review" })}>
          <span>{t.reviewTitle}</span>
          {accuracy !== null && <small>{`${t.accuracy} ${accuracy}`}</small>}
        </button>
        {score?.finished ? (
          <button type="button" class="button main" data-action="finish" onClick={() => show("match")}>
            {t.toFinish}
          </button>
        ) : (
          <button type="button" class="button main" data-action="new" onClick={newGame}>
            {summary.can_go_back ? t.backToGame : score ? t.nextGame : t.newGame}
          </button>
        )}
      </footer>
    </section>
  );
}
