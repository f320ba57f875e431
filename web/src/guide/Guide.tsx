import { useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { RuleSet } from "../protocol";
import { fileOf } from "../texts/languages";
import { rulesName } from "../texts/rules";
import { drawn } from "./drawn";
import "./guide.css";

const FILES = import.meta.glob<string>("../texts/??.ts", { query: "?dialogs", import: "guide", eager: true });

/** For the rules that the player has chosen. If the game on the table has others, it offers those too. */
export function Guide({ chosen, onTable }: { chosen: RuleSet; onTable: RuleSet }) {
  const { t, language } = useDialogShell();
  const [own, setOwn] = useState(true);
  const [rules, other] = own ? [chosen, onTable] : [onTable, chosen];
  const [says, offer] = t.guideFor(rulesName(t, rules), rulesName(t, other, true), own);
  return (
    <Dialog title={t.guide} kind="wide">
      {chosen.letters !== onTable.letters && (
        <p class="note">
          {says}{" "}
          <button type="button" class="link" onClick={() => setOwn(!own)}>
            {offer}
          </button>
        </p>
      )}
      <article id="guide" class={rules.tens_rank_high ? "high-tens" : undefined}>
        <section dangerouslySetInnerHTML={{ __html: drawn(FILES[fileOf(language)] ?? "", t, rules.names) }} />
      </article>
    </Dialog>
  );
}
