// The language and theme. They are settings, copied to localStorage so that the first paint need not wait for them.

import type { Settings } from "../protocol";

export type Language = "en" | "zh";
export type Appearance = Pick<Settings, "language" | "theme">;

export function rememberedAppearance(): Appearance {
  try {
    const { language = "auto", theme = "auto" } = JSON.parse(localStorage.getItem("redten-appearance") ?? "{}");
    return { language, theme };
  } catch {
    return { language: "auto", theme: "auto" };
  }
}

export function rememberAppearance({ language, theme }: Appearance): void {
  try {
    localStorage.setItem("redten-appearance", JSON.stringify({ language, theme }));
  } catch {
    // Storage is blocked, which the table says already.
  }
}

function firstLanguage(wishes: readonly string[]): Language | undefined {
  return wishes.map((wish) => String(wish).slice(0, 2).toLowerCase()).find((code) => code === "zh" || code === "en");
}

/** The address overrides the setting, until the player chooses a language. */
export function languageInAddress(): Language | undefined {
  return firstLanguage([new URLSearchParams(location.search).get("lang") ?? ""]);
}

export function languageFor(setting: Settings["language"]): Language {
  return languageInAddress() ?? firstLanguage([setting, ...navigator.languages]) ?? "en";
}

export function forgetLanguageInAddress(): void {
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}
