// The language, theme and size of text. They are settings, copied to localStorage so that the first paint need not wait.

import type { Settings } from "../protocol";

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
