// The teacher's words. They lie in each language's file, and are downloaded apart from the rest of it.

import { useEffect, useState } from "preact/hooks";
import { fetchCode } from "../dialogs/Later";
import { LANGUAGES } from "../shell/appearance";
import { useShell } from "../shell/context";
import type { TeachingTexts } from "../texts/en";

const FILES = import.meta.glob<TeachingTexts>("../texts/??.ts", { query: "?teaching", import: "teaching" });

/** Null if they could not be downloaded. */
export function useTeaching(): TeachingTexts | null | undefined {
  const { t } = useShell();
  const [words, setWords] = useState<TeachingTexts | null>();
  useEffect(() => {
    const load = FILES[`../texts/${Object.keys(LANGUAGES).find((code) => LANGUAGES[code] === t)}.ts`];
    if (load) fetchCode(load).then((got) => setWords(got === "failed" ? null : got));
  }, [t]);
  return words;
}
