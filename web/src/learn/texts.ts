// The teacher's words. They lie in each language's file, and are downloaded apart from the rest of it.

import { useEffect, useState } from "preact/hooks";
import { fetchCode } from "../dialogs/Later";
import { useShell } from "../shell/context";
import type { TeachingTexts } from "../texts/en";
import { fileOf } from "../texts/languages";

const FILES = import.meta.glob<TeachingTexts>("../texts/??.ts", { query: "?teaching", import: "teaching" });

/** Null if they could not be downloaded. */
export function useTeaching(): TeachingTexts | null | undefined {
  const { language } = useShell();
  const [words, setWords] = useState<TeachingTexts | null>();
  useEffect(() => {
    const load = FILES[fileOf(language)];
    if (load) fetchCode(load).then((got) => setWords(got === "failed" ? null : got));
  }, [language]);
  return words;
}
