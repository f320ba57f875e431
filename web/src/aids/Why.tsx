// What lies behind a piece of advice: the move beside its rival, and the plan for the rest of the hand.

import { Fan } from "../art/Fan";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { AdviceShown, Card, Prospect } from "../protocol";
import { Sentence, unbroken } from "../texts/unbroken";

/** Only what differs between the two moves is listed. */
function Prospects({ advice: { move, rival, prospects } }: { advice: AdviceShown }) {
  const words = useDialogShell().t.prospects;
  const row = (name: string, cell: (prospect: Prospect) => string | Card[]) => ({ name, cells: prospects.map(cell) });
  const rows = [
    ...(move.play && rival.play
      ? [
          row(words.cards, ({ cards }) => `${cards}`),
          row(words.plays, ({ plays }) => `${plays}`),
          row(words.beatenBy, ({ beaten_by }) => words.beaten[beaten_by ?? "plays"]),
        ]
      : []),
    row(words.singles, ({ singles }) => (singles.length ? [...singles] : "–")),
    row(words.bombs, ({ bombs }) => `${bombs}`),
    row(words.leads, ({ leads }) => words.tenths(leads)),
    ...(prospects[0]?.goes_out ?? []).map(([seat], place) =>
      row(words.goesOut(seat), ({ goes_out }) => words.tenths(goes_out[place]?.[1] ?? 0)),
    ),
  ].filter(({ cells }) => String(cells[0]) !== String(cells[1]));
  if (!rows.length) return null;
  return (
    <table class="prospects">
      <thead>
        <tr>
          <td />
          <th scope="col">{unbroken(words.choice(move))}</th>
          <th scope="col">{unbroken(words.choice(rival))}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, place) => (
              <td key={place}>{typeof cell === "string" ? cell : <Fan cards={cell} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Why({ advice, plan }: { advice: AdviceShown; plan?: Card[][] }) {
  const { t } = useDialogShell();
  return (
    <Dialog title={t.whyThis}>
      <Sentence class="verdict">{t.advise(advice.move, advice.reason)}</Sentence>
      {(advice.ahead || advice.even) && <Sentence>{t.prospects.outcome(advice)}</Sentence>}
      <Prospects advice={advice} />
      {advice.caveat && <Sentence>{t.prospects.caveats[advice.caveat](advice.rival)}</Sentence>}
      {plan && (
        <>
          <Sentence>{t.planNote}</Sentence>
          <div class="plan">
            {plan.map((cards) => (
              <Fan key={cards[0]} cards={cards} />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
