// The counting behind a piece of advice: the move beside its rival.

import { useDialogShell } from "../dialogs/texts";
import type { AdviceShown, Prospect } from "../protocol";
import { rankName } from "../texts/ranks";

export function Prospects({ advice: { move, rival, prospects } }: { advice: AdviceShown }) {
  const { t } = useDialogShell();
  const words = t.prospects;
  const [first] = prospects;
  if (!first) return null;
  const row = (name: string, cell: (prospect: Prospect) => string | number) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {prospects.map((prospect, place) => (
        <td key={place}>{cell(prospect)}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table class="prospects">
        <thead>
          <tr>
            <td />
            <th scope="col">{words.choice(move)}</th>
            <th scope="col">{words.choice(rival)}</th>
          </tr>
        </thead>
        <tbody>
          {row(words.plays, ({ plays }) => plays)}
          {row(words.singles, ({ singles }) => singles.map((card) => rankName(card.charAt(0))).join(" ") || "–")}
          {row(words.beatenBy, ({ beaten_by }) => (beaten_by ? words.beaten[beaten_by] : "–"))}
          {row(words.leads, ({ leads }) => words.tenths(leads))}
          {first.goes_out.map(([seat], place) =>
            row(words.goesOut(seat), ({ goes_out }) => words.tenths(goes_out[place]?.[1] ?? 0)),
          )}
        </tbody>
      </table>
      <p class="note">{words.note}</p>
    </>
  );
}
