// The dialogs' words, which come with their code.

import { useShell } from "../shell/context";
import type { DialogTexts } from "../texts/en";
import { fileOf } from "../texts/languages";

const FILES = import.meta.glob<DialogTexts>("../texts/??.ts", { query: "?dialogs", import: "dialogs", eager: true });

export function useDialogShell() {
  const shell = useShell();
  return { ...shell, t: { ...shell.t, ...(FILES[fileOf(shell.language)] as DialogTexts) } };
}
