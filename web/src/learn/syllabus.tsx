import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import { useEverySecond } from "../menu/Menu";
import type { Syllabus } from "../protocol";
import { useShell } from "../shell/context";
import "./learn.css";
import { useTeaching, type Words } from "./texts";

interface SyllabusDialogProps {
  title(words: Words): string;
  children(syllabus: Syllabus, words: Words): ComponentChild;
}

export function SyllabusDialog({ title, children }: SyllabusDialogProps) {
  const { t, connection } = useShell();
  const words = useTeaching();
  const [syllabus, setSyllabus] = useState<Syllabus | null>(null);
  useEverySecond(() => connection.query("syllabus", []).then((got) => "value" in got && setSyllabus(got.value)));
  return (
    <Dialog title={words ? title(words) : t.loading} kind="wide">
      {syllabus && words ? (
        children(syllabus, words)
      ) : words === null ? (
        <p class="fault">{t.notLoaded}</p>
      ) : (
        <progress aria-label={t.loading} />
      )}
    </Dialog>
  );
}
