import { useDialogShell } from "../dialogs/texts";
import type { Card, Download, TableShown } from "../protocol";
import { isFalling } from "../shell/context";
import { Actions } from "../table/Controls";
import { Hand } from "../table/Hand";
import { type Action, useKeys } from "../table/keys";
import { keepFocusOff } from "../table/pointer";
import { Status } from "../table/Status";

/** A decision, to be made again. */
export function Trial({ table, download }: { table: TableShown; download: Download }) {
  const shell = useDialogShell();
  const { t, send, settings } = shell;
  const act = (type: Action) => type === "hint" || type === "new" || send({ type, about: table.position });
  const pick = (card: Card, type: "tap" | "toggle" = "toggle") => send({ type, card });
  useKeys(true, settings.letter_keys, act, pick);
  return (
    <>
      <Hand
        table={table}
        falling={isFalling(shell)}
        selected={new Set(table.selected)}
        pick={pick}
        play={() => act("play")}
      />
      <section class="trial" aria-label={t.review.findBetter} onMouseDownCapture={keepFocusOff}>
        <h2>{t.review.findBetter}</h2>
        <Status table={table} download={download} />
        <Actions table={table} act={act} hints={false} />
        <button type="button" class="link" onClick={() => send({ type: "disclose" })}>
          {t.review.disclose}
        </button>
      </section>
    </>
  );
}
