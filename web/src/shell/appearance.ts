// The settings that the first paint depends on. They are copied to localStorage, so that it need not wait for the save.

import type { Settings } from "../protocol";

export type Appearance = Pick<Settings, "language" | "theme" | "large_text" | "counter" | "welcomed">;

export function rememberedAppearance(): Partial<Appearance> {
  try {
    const remembered = localStorage.getItem("redten-appearance");
    return remembered ? { welcomed: true, ...JSON.parse(remembered) } : {};
  } catch {
    return {};
  }
}

export function rememberAppearance({ language, theme, large_text, counter, welcomed }: Appearance): void {
  try {
    localStorage.setItem("redten-appearance", JSON.stringify({ language, theme, large_text, counter, welcomed }));
  } catch {
    // Storage is blocked, which the table says already.
  }
}
