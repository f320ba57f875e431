import type { LogEntry } from "../protocol";
import { useShell } from "../shell/context";

const SHOWN = 30;

/** The latest plays, for the spare width of a large screen. Screen readers have the live log. */
export function Recent({ log }: { log: LogEntry[] }) {
  const { t } = useShell();
  const rows = log.map((move, place) => ({ move, place })).filter(({ move }) => move.event !== "pass");
  return (
    <div class="recent" aria-hidden="true">
      <b>{t.log}</b>
      <ol>
        {rows
          .slice(-SHOWN)
          .reverse()
          .map(({ move, place }) => (
            <li key={place} class={`${move.leads ? "leads" : ""} ${move.reveals === "red" ? "reveals" : ""}`}>
              {t.caption(move)}
            </li>
          ))}
      </ol>
    </div>
  );
}
