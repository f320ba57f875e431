import { useState } from "preact/hooks";
import { useShell } from "../shell/context";
import { copy } from "../shell/device";
import { Outcome } from "./Outcome";

export interface Made {
  file: File;
  text: string;
  games: number;
  partial: boolean;
}

/** The page cannot tell whether a download was saved, so it offers other ways out. */
export function Exported({ file, text, games, partial }: Made) {
  const words = useShell().t.backup;
  const [said, say] = useState("");
  // Share sheets take text files, but not JSON.
  const shared = { files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] };
  const share = () => navigator.share(shared).catch((error) => error.name !== "AbortError" && say(words.notShared));
  const copyText = ({ currentTarget }: Event) =>
    say(copy(text, (currentTarget as Element).closest(".outcome") as Element) ? words.copied : words.notCopied);
  return (
    <Outcome mood="done" title={partial ? words.madePartial(games) : words.made(games)}>
      <p class="note">{said || words.noFile(file.name)}</p>
      <div class="buttons">
        {navigator.canShare?.(shared) && (
          <button type="button" class="button" onClick={share}>
            {words.share}
          </button>
        )}
        <button type="button" class="button" data-action="copy-backup" onClick={copyText}>
          {words.copy}
        </button>
      </div>
    </Outcome>
  );
}
