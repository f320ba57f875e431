import { useState } from "preact/hooks";
import { useDialogShell } from "../dialogs/texts";
import { copy } from "../shell/device";
import { Report } from "./Report";

export interface Made {
  file: File;
  text: string;
  games: number;
  partial: boolean;
}

/**
 * The page cannot tell whether a download was saved, so it asks, and offers other ways out.
 * Only a whole backup that is known to have left is noted as one.
 */
export function Exported({ file, text, games, partial }: Made) {
  const { t, send } = useDialogShell();
  const words = t.backup;
  const [said, say] = useState("");
  const hasLeft = (how: string) => {
    say(how);
    if (!partial) send({ type: "upkeep", event: "exported" });
  };
  // Share sheets take text files, but not JSON.
  const shared = { files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] };
  const share = () =>
    navigator.share(shared).then(
      () => hasLeft(words.shared),
      (error) => error.name !== "AbortError" && say(words.notShared),
    );
  const copyText = ({ currentTarget }: Event) =>
    copy(text, (currentTarget as Element).closest(".outcome") as Element)
      ? hasLeft(words.copied)
      : say(words.notCopied);
  return (
    <Report mood="done" title={partial ? words.madePartial(games) : words.made(games)}>
      <p class="note">{said || words.lookFor(file.name)}</p>
      <div class="buttons">
        {!partial && said !== words.noted && (
          <button type="button" class="button main" onClick={() => hasLeft(words.noted)}>
            {words.haveFile}
          </button>
        )}
        {navigator.canShare?.(shared) && (
          <button type="button" class="button" onClick={share}>
            {words.share}
          </button>
        )}
        <button type="button" class="button" data-action="copy-backup" onClick={copyText}>
          {words.copy}
        </button>
      </div>
    </Report>
  );
}
