// Which language the page speaks. Only that one is downloaded before the first hand.

import { useEffect, useState } from "preact/hooks";
import { fetchCode } from "../dialogs/Later";
import type { Texts } from "../texts/en";
import { fileOf, LANGUAGES } from "../texts/languages";

const FILES = import.meta.glob<Texts>("../texts/??.ts", { query: "?table", import: "table" });
const loader = (language: string) => FILES[fileOf(language)] as () => Promise<Texts>;

export interface Spoken {
  language: string;
  t: Texts;
}

function firstLanguage(wishes: readonly string[]): string | undefined {
  return wishes.map((wish) => String(wish).slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES);
}

/** The address overrides the setting, until the player chooses a language. */
export function languageInAddress(): string | undefined {
  return firstLanguage([new URLSearchParams(location.search).get("lang") ?? ""]);
}

const languageFor = (setting = "auto") =>
  languageInAddress() ?? firstLanguage([setting, ...navigator.languages]) ?? "en";

/** Throws if the texts cannot be downloaded. */
export async function firstSpoken(setting?: string): Promise<Spoken> {
  const language = languageFor(setting);
  const t = await loader(language)();
  if (!t) throw new Error("the file was cut short of its exports");
  return { language, t };
}

/** The page stays in one language until the next has arrived. Once it has `started`, they are all fetched ahead. */
export function useLanguage(first: Spoken, setting: string, started: boolean): Spoken {
  const [spoken, setSpoken] = useState(first);
  const language = languageFor(setting);
  useEffect(() => {
    let wanted = true;
    fetchCode(loader(language)).then((t) => wanted && t !== "failed" && setSpoken({ language, t }));
    return () => {
      wanted = false;
    };
  }, [language]);
  useEffect(() => {
    if (started) for (const other of Object.keys(LANGUAGES)) fetchCode(loader(other));
  }, [started]);
  return spoken;
}

/** The language that one tap changes to. */
export function nextLanguage(language: string): string {
  const all = Object.keys(LANGUAGES);
  return all[(all.indexOf(language) + 1) % all.length] ?? language;
}

export function forgetLanguageInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  addEventListener("popstate", forgetLanguageInAddress); // closing a dialog with Back would bring it back
}
