// Dialogs about the game being played.

import { useEffect } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import { type Download, type Evidence, type LogEntry, type PlayScreen, SEATS } from "../protocol";
import { SideBadge } from "../table/Badge";
import { DownloadNote } from "../table/Status";
import { signed } from "../texts/numbers";
import "./aids.css";

export function Log({ log }: { log: LogEntry[] }) {
  const { t } = useDialogShell();
  const rows = log.map((move, place) => (
    <li key={place} class={move.leads ? "leads" : undefined}>
      <Avatar seat={move.seat} />
      <span class="name">{t.names[move.seat]}</span>
      {move.cards.length > 0 && <Fan cards={move.cards} />}
      {!move.play && <span class="note">{t.deed(move)}</span>}
      {move.heir !== null && <span class="note">{t.inherits(move.heir)}</span>}
      {move.reveals && <SideBadge side={move.reveals} />}
    </li>
  ));
  return (
    <Dialog title={t.log}>
      <p class="note">{log.length ? t.latestFirst : t.noPlaysYet}</p>
      <ol class="log" reversed>
        {rows.reverse()}
      </ol>
    </Dialog>
  );
}

function Fact({ fact }: { fact: Evidence }) {
  const { t } = useDialogShell();
  const { shift } = fact;
  return (
    <li>
      {t.evidence(fact)}
      {shift && <small>{`${t.pointsTo[shift > 0 ? "red" : "black"]}${t.comma}${signed(100 * shift)}%`}</small>}
    </li>
  );
}

export function SideReading({ screen: { table, game }, download }: { screen: PlayScreen; download: Download }) {
  const { t, send } = useDialogShell();
  useEffect(() => send({ type: "explain_sides" }), [table.position]);
  return (
    <Dialog title={t.reading}>
      <p class="note">{t.readingNote(game.level)}</p>
      {download.state !== "ready" && <DownloadNote download={download} />}
      {SEATS.slice(1).map((seat) => {
        const reading = table.reading?.[seat];
        return (
          <section key={seat} class="reading">
            <h3>
              <Avatar seat={seat} />
              {t.names[seat]}
              {reading ? (
                <span class="badge unknown">{t.redChance(reading.red)}</span>
              ) : (
                <SideBadge side={table.seats[seat].side} />
              )}
            </h3>
            <ul>
              {reading?.evidence.map((fact, place) => (
                <Fact key={place} fact={fact} />
              ))}
            </ul>
            {reading?.evidence.length === 0 && <progress aria-label={t.reading} />}
          </section>
        );
      })}
    </Dialog>
  );
}
