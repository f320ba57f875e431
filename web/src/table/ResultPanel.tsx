import { useEffect, useState } from "preact/hooks";
import { message } from "../deals/sharing";
import { type Result, type Screen, SEATS } from "../protocol";
import { useShell } from "../shell/context";
import { signed, spaced } from "../texts/numbers";

/** Milliseconds until it has been in view long enough for a tap to be meant for it. */
const IN_VIEW = 1200;
const LONGEST_NUMBER = 9;

export function ResultPanel({ screen, result, newGame }: { screen: Screen; result: Result; newGame(): void }) {
  const { table, par } = screen;
  const { t, send, show } = useShell();
  const [arriving, setArriving] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setArriving, IN_VIEW, false);
    return () => clearTimeout(timer);
  }, []);

  const guesses = result.guessed_right.filter((right) => right !== null);
  const notes = [
    par !== null && t.par(par),
    result.shared ? t.sharedGame : t.kindNotes[table.kind],
    guesses.length > 0 && t.guessScore(guesses.filter(Boolean).length, guesses.length),
  ];
  const share = () => {
    if (!navigator.share) return show("share");
    navigator
      .share({ title: t.title, ...message(t, screen, result) })
      .catch((error) => error.name !== "AbortError" && show("share"));
  };
  return (
    <section
      class={`result ${result.shared ? "shared" : result.outcome}${arriving ? " arriving" : ""}`}
      aria-labelledby="outcome"
    >
      <header>
        <h2 id="outcome">{t.headline(result)}</h2>
        <button type="button" class="link" onClick={() => show("today")}>
          {t.today}
        </button>
        <button type="button" class="link" onClick={() => show("share")}>
          {result.number.length > LONGEST_NUMBER ? t.thisDeal : t.dealNumber(spaced(result.number))}
        </button>
      </header>
      <p class="why">{t.why(result)}</p>
      <p class="note">
        {table.kind === "scored" && (
          <>
            <b>{t.totals}</b>
            {SEATS.map((seat) => (
              <span key={seat}>
                {t.names[seat]} {signed(result.totals[seat])}
              </span>
            ))}
          </>
        )}
        {notes.map((note) => note && <span key={note}>{note}</span>)}
      </p>
      <footer>
        <button type="button" class="button" onClick={share}>
          {t.share.button}
        </button>
        <button type="button" class="button" data-action="review" onClick={() => send({ type: "review" })}>
          <span>{t.review.title}</span>
          {result.accuracy !== null && <small>{`${t.review.accuracy} ${result.accuracy}`}</small>}
        </button>
        <button type="button" class="button main" data-action="new" onClick={newGame}>
          {result.can_go_back ? t.backToGame : t.newGame}
        </button>
      </footer>
    </section>
  );
}
