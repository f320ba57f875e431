import { useDialogShell } from "../dialogs/texts";
import type { Hint } from "../protocol";
import { unbroken } from "../texts/unbroken";

export function Hinted({ hint }: { hint: Hint }) {
  return <p>{unbroken(useDialogShell().t.hinted(hint))}</p>;
}
