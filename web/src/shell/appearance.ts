// The language, theme and size of text. They are settings, copied to localStorage so that the first paint need not wait.

import type { Settings } from "../protocol";
import type { Texts } from "../texts/en";
import * as registry from "../texts/languages";

export const LANGUAGES: Record<string, Texts> = registry;
export type Appearance = Pick<Settings, "language" | "theme" | "large_text">;

export function rememberedAppearance(): Partial<Appearance> {
  try {
    return JSON.parse(localStorage.getItem("redten-appearance") ?? "{}");
  } catch {
    return {};
  }
}

export function rememberAppearance({ language, theme, large_text }: Appearance): void {
  try {
    localStorage.setItem("redten-appearance", JSON.stringify({ language, theme, large_text }));
  } catch {
    // Storage is blocked, which the table says already.
  }
}

function firstLanguage(wishes: readonly string[]): string | undefined {
  return wishes.map((wish) => String(wish).slice(0, 2).toLowerCase()).find((code) => code in LANGUAGES);
}

/** The address overrides the setting, until the player chooses a language. */
export function languageInAddress(): string | undefined {
  return firstLanguage([new URLSearchParams(location.search).get("lang") ?? ""]);
}

export function textsFor(setting: string): Texts {
  return LANGUAGES[languageInAddress() ?? firstLanguage([setting, ...navigator.languages]) ?? ""] ?? registry.en;
}

/** The language that one tap changes to, with its code as a setting. */
export function nextLanguage(t: Texts): [string, Texts] {
  const all = Object.entries(LANGUAGES);
  return all[(all.findIndex(([, texts]) => texts === t) + 1) % all.length] ?? ["auto", t];
}

export function forgetLanguageInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  addEventListener("popstate", forgetLanguageInAddress); // closing a dialog with Back would bring it back
}
