import { useDialogShell } from "../dialogs/texts";
import type { Hint } from "../protocol";
import { Sentence } from "../texts/unbroken";

export function Hinted({ hint }: { hint: Hint }) {
  return <Sentence>{useDialogShell().t.hinted(hint)}</Sentence>;
}
