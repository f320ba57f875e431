// Our cards, as SVG text: the build draws the guide's pictures with them too.

import { COURTS } from "./courts.ts";

/** Strokes in a box of 18 by 26. */
const INDICES: Record<string, string> = {
  "2": "M1.5 6.5C1.5-1.8 16.5-2.2 16.5 7.2c0 6-11 11-15 18.8H17",
  "3": "M2 0h14L8 10c11-1 12 16 .5 16C5 26 2.5 24.5 1 22",
  "4": "M13 26V0L0 18.5h18",
  "5": "M16 0H4L2.5 12C8 7 17 10 17 17.5 17 27 4.5 28.5 1 22",
  "6": "M12.5 0C7 4 1 11 1 18a8 8 0 1 0 16 0A8 8 0 0 0 1 18",
  "7": "M1 0h16L6.5 26",
  "8": "M9 11.5a6.5 5.75 0 1 1 .01 0a8 7.25 0 1 1-.02 0",
  "9": "M5.5 26C11 22 17 15 17 8A8 8 0 1 0 1 8a8 8 0 0 0 16 0",
  T: "M-1.5 2.5 1.5 0v26M8.5 7a5.5 7 0 0 1 11 0v12a5.5 7 0 0 1-11 0z",
  J: "M7 0h8v18.5c0 10-14 10-14 1",
  Q: "M1 9a8 9 0 0 1 16 0v8a8 9 0 0 1-16 0zM10.5 19.5 18 28",
  K: "M2 0v26M16 0 2 16M7.5 10.5 17 26",
  A: "M0 26 9 0l9 26M3.5 18h11",
};

/** Shapes in a box of 20 by 20. */
const SUITS: Record<string, string> = {
  S: "M10 0C7 4.5.6 7.5.6 12.2c0 4.3 5.5 5.6 8.3 2.3C8.7 17 8 18.8 6.3 20h7.4c-1.7-1.2-2.4-3-2.6-5.5 2.8 3.3 8.3 2 8.3-2.3C19.4 7.5 13 4.5 10 0z",
  H: "M10 19.5C7 15 .3 11.5.3 6.2.3.2 8.2-.8 10 4.8 11.8-.8 19.7.2 19.7 6.2c0 5.3-6.7 8.8-9.7 13.3z",
  C: "M7.3 8.4a4.6 4.6 0 1 1 5.4 0 4.6 4.6 0 1 1-1.7 5.4c.2 3 1 5 2.7 6.2H6.3C8 18.8 8.8 16.8 9 13.8a4.6 4.6 0 1 1-1.7-5.4z",
  D: "M10-.5Q13.5 5.3 18.5 10 13.5 14.7 10 20.5 6.5 14.7 1.5 10 6.5 5.3 10-.5z",
};

const STAR = '<path class="gilt" d="M14 72l2.2 6 6 2.2-6 2.2-2.2 6-2.2-6-6-2.2 6-2.2z"/>';
const RING = '<circle class="halo" cx="46" cy="75" r="19"/>';

/** A red ten has a star, so it can be told in greyscale too. Where it ranks high, the styles make it light on dark. */
export function cardSvg(card: string): string {
  const [rank = "", suit = ""] = card;
  const redTen = card === "TH" || card === "TD";
  const ink = redTen ? "red-ten" : "HD".includes(suit) ? "red-suit" : "black-suit";
  const pip = (place: string) => `<path transform="translate(${place})" d="${SUITS[suit]}"/>`;
  const large = COURTS[rank] ?? (redTen || rank === "A" ? RING + pip("34 63)scale(1.2") : pip("30 59)scale(1.65"));
  return `<svg class="card ${ink}" viewBox="0 0 70 100" aria-hidden="true">
<rect class="paper" x=".5" y=".5" width="69" height="99" rx="7"/>${redTen ? STAR : ""}
<path class="index" transform="translate(6.3 8.5)scale(.88)" d="${INDICES[rank]}"/>${pip("5.5 37)scale(.88")}
<g class="large">${large}</g></svg>`;
}

export const BACK_SVG = `<svg class="card back" viewBox="0 0 70 100" aria-hidden="true">
<rect class="paper" x=".5" y=".5" width="69" height="99" rx="7"/>
<path class="halo" d="M8 8h54v84H8zM35 26l17 24-17 24-17-24zM35 41v18M27 50h16"/></svg>`;
