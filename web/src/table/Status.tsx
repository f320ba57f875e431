import type { ComponentChild } from "preact";
import { Soon } from "../dialogs/Later";
import type { Download, TableShown } from "../protocol";
import { useShell } from "../shell/context";
import type { Texts } from "../texts/en";
import { Sentence, unbroken } from "../texts/unbroken";

/** Whether it is the player's turn, and they have no choice but the pass that is about to be made for them. */
export const passesByItself = (table: TableShown) => table.cannot_beat && table.pause !== null && !table.auto_play;

/** While a computer plays, the glow round its face says enough. */
export function turnText(t: Texts, table: TableShown): string {
  const { state, phase, to_beat, lead_from } = table;
  if (state === "loading") return t.shuffling;
  if (table.auto_play) return t.autoPlaying;
  if (phase !== "playing") return state === "your-turn" ? t.yourSay(2 - table.unseen_tens) : t.rounds[phase];
  if (state !== "your-turn" && !passesByItself(table)) return "";
  if (to_beat) return (table.cannot_beat ? t.nothingBeats : t.yourTurn)(to_beat);
  return lead_from === null ? t.yourLead : t.yourInheritance(lead_from);
}

export function DownloadNote({ download }: { download: Download }) {
  const { t } = useShell();
  return (
    <span class="download">
      {download.state === "retrying" ? t.downloadFailed : t.downloading}
      <progress aria-label={t.downloading} value={download.progress} />
    </span>
  );
}

/** One that is `pressing` comes even before an answer. */
export interface Note {
  says: ComponentChild;
  pressing?: boolean;
}

interface StatusProps {
  table: TableShown;
  download: Download;
  note?: Note;
}

/** The one line that speaks to the player: an answer to what they just did; or else a note; or else their turn. */
export function Status({ table, download, note }: StatusProps) {
  const { t, show } = useShell();
  const { refused, hint } = table;
  const hinted = !refused && !table.cannot_beat && !note?.pressing ? hint : null;
  const message = refused && unbroken(t.refusal(refused, table.to_beat, table.rules));
  const waits = table.needs_kernel && <DownloadNote download={download} />;
  const words = waits || message;
  const answer =
    !note?.pressing && (words ? <p>{words}</p> : hinted && <Soon>{({ Hinted }) => <Hinted hint={hinted} />}</Soon>);
  return (
    <div class={`status${refused ? " refused" : ""}${table.state === "your-turn" ? " mine" : ""}`}>
      <div role="status" class="answer">
        {answer}
      </div>
      <div class="notes" hidden={Boolean(answer)}>
        {note?.says}
      </div>
      {!answer && !note?.says && !table.result && <Sentence key={table.state}>{turnText(t, table)}</Sentence>}
      {hinted?.advice && hinted.plan.length > 0 && (
        <button type="button" class="link" onClick={() => show("why")}>
          {t.whyThis}
        </button>
      )}
    </div>
  );
}
