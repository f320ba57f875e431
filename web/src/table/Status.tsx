import { type Download, SEATS, type TableShown } from "../protocol";
import { useShell } from "../shell/context";
import type { Texts } from "../texts/en";

export function turnText(t: Texts, table: TableShown): string {
  if (table.state === "loading") return t.shuffling;
  const seat = SEATS.find((number) => table.seats[number].on_turn);
  if (seat === undefined) return "";
  if (table.phase === "declaring") return table.state === "your-turn" ? t.yourSay : t.theirSay(seat);
  if (table.state !== "your-turn") return t.theirTurn(seat, table.to_beat);
  return table.to_beat ? (table.cannot_beat ? t.nothingBeats : t.yourTurn)(table.to_beat) : t.yourLead;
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

/** One line: a refusal or a hint if there is one, and otherwise whose turn it is and what there is to beat. */
export function Status({ table, download }: { table: TableShown; download: Download }) {
  const { t, show } = useShell();
  const { refused, hint } = table;
  const message = refused
    ? t.refusal(refused, table.to_beat, table.rules)
    : hint && !table.cannot_beat
      ? t.hinted(hint, table.phase === "declaring")
      : "";
  return (
    <div class={`status${refused ? " refused" : ""}${table.state === "your-turn" ? " mine" : ""}`}>
      <p role="status">{table.needs_kernel ? <DownloadNote download={download} /> : message}</p>
      {!message && !table.needs_kernel && <p key={table.state}>{turnText(t, table)}</p>}
      {message && !refused && hint && hint.plan.length > 1 && (
        <button type="button" class="link" onClick={() => show("plan")}>
          {t.plan}
        </button>
      )}
    </div>
  );
}
