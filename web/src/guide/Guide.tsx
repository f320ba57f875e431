import { Dialog } from "../dialogs/Dialog";
import type { RuleSet } from "../protocol";
import { useShell } from "../shell/context";
import { fileOf } from "../texts/languages";
import { drawn } from "./drawn";
import "./guide.css";

const FILES = import.meta.glob<string>("../texts/??.ts", { query: "?dialogs", import: "guide", eager: true });

export function Guide({ rules }: { rules: RuleSet }) {
  const { t, language } = useShell();
  return (
    <Dialog title={t.guide} kind="wide">
      <article id="guide" class={rules.tens_rank_high ? "high-tens" : undefined}>
        <section dangerouslySetInnerHTML={{ __html: drawn(FILES[fileOf(language)] ?? "", t, rules.names) }} />
      </article>
    </Dialog>
  );
}
