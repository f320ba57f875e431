// The teacher's words, which are downloaded apart from the rest of a language.

import { useEffect, useState } from "preact/hooks";
import { fetchCode } from "../dialogs/Later";
import { useShell } from "../shell/context";
import type { TeachingTexts } from "../texts/en";
import { fileOf } from "../texts/languages";
import type { LessonTexts } from "../texts/lessons/en";

export type Words = TeachingTexts & { lessons: LessonTexts };

const FILES = import.meta.glob<TeachingTexts>("../texts/??.ts", { query: "?teaching", import: "teaching" });
const LESSONS = import.meta.glob<LessonTexts>("../texts/lessons/??.ts", { import: "lessons" });

/** Null if they could not be downloaded. */
export function useTeaching(): Words | null | undefined {
  const { language } = useShell();
  const [words, setWords] = useState<Words | null>();
  useEffect(() => {
    const [general, ofLessons] = [FILES[fileOf(language)], LESSONS[fileOf(`lessons/${language}`)]];
    if (general && ofLessons)
      Promise.all([fetchCode(general), fetchCode(ofLessons)]).then(([teaching, lessons]) =>
        setWords(teaching === "failed" || lessons === "failed" ? null : { ...teaching, lessons }),
      );
  }, [language]);
  return words;
}
