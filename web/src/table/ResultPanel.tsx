import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import { type Result, SEATS, type Table } from "../protocol";
import { useShell } from "../shell/context";
import { signed, spaced } from "../texts/numbers";
import { SideBadge } from "./Player";

export function ResultPanel({ table, result, newGame }: { table: Table; result: Result; newGame(): void }) {
  const { t, send, show } = useShell();
  const guesses = result.guessed_right.filter((right) => right !== null);
  const notes = [
    !result.shared && t.kindNotes[table.kind],
    guesses.length > 0 && t.guessScore(guesses.filter(Boolean).length, guesses.length),
  ];
  return (
    <section class={`result ${result.shared ? "shared" : result.won ? "won" : "lost"}`} aria-labelledby="outcome">
      <header>
        <h2 id="outcome">{result.shared ? t.sharedGame : result.won ? t.youWin : t.youLose}</h2>
        <p>{t.sideWins(result.winner, result.one_against_three)}</p>
        {notes.map((note) => note && <p key={note}>{note}</p>)}
      </header>
      <table>
        <thead>
          <tr>
            {t.resultColumns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat} class={result.points[seat] > 0 ? "winner" : undefined}>
              <th scope="row">
                <span class="who">
                  <Avatar seat={seat} />
                  <span>
                    {t.names[seat]}
                    {result.guessed_right[seat] !== null && <small> {t.guessMark(result.guessed_right[seat])}</small>}
                  </span>
                  <SideBadge side={table.seats[seat].side} />
                </span>
              </th>
              <td>{result.hands[seat].length ? <Fan cards={result.hands[seat]} /> : t.isOut}</td>
              <td class="points">{signed(result.points[seat])}</td>
              <td>{signed(result.totals[seat])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer>
        <button type="button" class="link" onClick={() => show("share")}>
          {t.dealAndShare(spaced(result.number))}
        </button>
        <button type="button" class="button" data-action="review" onClick={() => send({ type: "review" })}>
          {t.review.title}
        </button>
        <button type="button" class="button main" data-action="new" onClick={newGame}>
          {result.can_go_back ? t.backToGame : t.newGame}
        </button>
      </footer>
    </section>
  );
}
