export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : (value > 0 ? "+" : "−") + size;
}

/** Only a certainty is written as 0% or 100%. */
export function percent(share: number): string {
  return `${share === 0 || share === 1 ? share * 100 : Math.max(1, Math.min(99, Math.round(share * 100)))}%`;
}

/** A deal number in groups of three digits. */
export function spaced(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, " ");
}

/** A date that is written as 20261231. */
export function dateOf(written: number): Date {
  return new Date(Math.floor(written / 10000), (Math.floor(written / 100) % 100) - 1, written % 100);
}

/** As the browser's own region writes dates, if it has one for this language. */
export function dated(time: number, code: string, timeStyle?: "short"): string {
  const own = navigator.languages.find((language) => language.startsWith(code));
  return new Date(time).toLocaleString(own ?? code, { dateStyle: "medium", timeStyle });
}
