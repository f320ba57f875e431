import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import type { Syllabus } from "../protocol";
import { useShell } from "../shell/context";
import "./learn.css";
import type { TeachingTexts } from "../texts/en";
import { useTeaching } from "./texts";

const LOOK_EVERY = 1000;

interface SyllabusDialogProps {
  title(words: TeachingTexts): string;
  children(syllabus: Syllabus, words: TeachingTexts): ComponentChild;
}

/** What it shows holds now, also if it lies open at midnight. */
export function SyllabusDialog({ title, children }: SyllabusDialogProps) {
  const { t, connection } = useShell();
  const words = useTeaching();
  const [syllabus, setSyllabus] = useState<Syllabus | null>(null);
  useEffect(() => {
    const look = () =>
      connection.query("syllabus", []).then((answer) => "value" in answer && setSyllabus(answer.value));
    const timer = setInterval(() => document.hidden || look(), LOOK_EVERY);
    look();
    return () => clearInterval(timer);
  }, []);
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
