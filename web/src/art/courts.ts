// The court cards' figures, in the lower right of a card of 70 by 100. Their robes take the suit's colour.

const [GOLD, SKIN, INK, CREAM, BLUE] = ["#e0aa3e", "#f7d9b5", "#3a2a22", "#fffdf7", "#2f6aa8"];

const filled = (colour: string, shape: string) => `<path fill="${colour}" d="${shape}"/>`;
const outlined = (colour: string, shape: string) =>
  `<path fill="${colour}" stroke="${INK}" stroke-width=".7" stroke-linejoin="round" d="${shape}"/>`;
const lines = (colour: string, width: number, shape: string) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" d="${shape}"/>`;

const ROBE =
  filled("currentColor", "M24 95c0-16 7-25 21-25s21 9 21 25z") +
  filled(BLUE, "M37 71h16l3 24H34z") +
  lines(GOLD, 2, "M36.5 73 33.5 94M53.5 73l3 21") +
  filled(GOLD, "m45 83 3.5 5-3.5 5-3.5-5z");
const FACE =
  outlined(SKIN, "M36.5 46h17v9c0 7-4 11-8.5 11s-8.5-4-8.5-11z") +
  lines(INK, 2, "M41.3 53.3v.6M48.7 53.3v.6") +
  lines(INK, 0.7, "M39.3 50.6q2-1.3 3.8-.2M50.7 50.6q-2-1.3-3.8-.2M45.2 54l-1 3.8h1.6");

export const COURTS: Record<string, string> = {
  J:
    ROBE +
    outlined("#b9772e", "M34 45c-2 8-3 14 0 19h22c3-5 2-11 0-19z") +
    outlined(CREAM, "M40 63h10l7 8-7 7-5-6-5 6-7-7z") +
    FACE +
    lines(INK, 0.8, "M42.5 60.5q2.5 1.8 5 0") +
    outlined(GOLD, "M49 41c-1-10 6-17 15-17 0 9-5 15-15 17z") +
    lines(INK, 0.6, "m50 40 10-12") +
    outlined("currentColor", "M35 46c-7-5-1-12 10-12s18 6 10 12z") +
    outlined(BLUE, "M35 43.5h20V47H35z"),
  Q:
    outlined("#5b3524", "M35 44c-4 8-2 14-6 22-2 6 2 10 7 10h18c5 0 9-4 7-10-4-8-2-14-6-22z") +
    ROBE +
    outlined(SKIN, "M41.5 63h7v6l4.5 2c-2 9-14 9-16 0l4.5-2z") +
    lines(GOLD, 1.4, "M40.5 70q4.5 6 9 0") +
    FACE +
    filled("#c8232f", "M42.3 60.7q1.5-1.3 2.7-.6 1.2-.7 2.7.6-2.7 2.8-5.4 0z") +
    filled("#ef9f8f", "M39.5 56a1.6 1.6 0 1 0 .01 0m11 0a1.6 1.6 0 1 0 .01 0") +
    filled("#5b3524", "M35.5 53V44h19v9q-3-6-9.5-6.5Q38.5 47 35.5 53z") +
    outlined(GOLD, "M36 45l-3-10q6 0 7.5 4 .5-7 4.5-10 4 3 4.5 10 1.5-4 7.5-4l-3 10q-9-2-18 0z") +
    filled("currentColor", "m45 35.5 2 3-2 3-2-3z"),
  K:
    ROBE +
    outlined("#ddd6c8", "M34.5 45c-2 8-4 14-1 20h23c3-6 1-12-1-20z") +
    FACE +
    outlined("#ddd6c8", "M36.5 56c-1 13 4 19 8.5 23 4.5-4 9.5-10 8.5-23-2 4-5 3.5-8.5 3-3.5.5-6.5 1-8.5-3z") +
    lines(INK, 0.7, "M39 63q4 0 6-3 2 3 6 3M43.5 64h3M45 68v6M41.5 67l1 4M48.5 67l-1 4") +
    outlined(GOLD, "M35 47l-3.5-16 7.5 6.5L45 26l6 11.5 7.5-6.5L55 47z") +
    lines(INK, 0.6, "M34.3 43.5h21.4") +
    filled("currentColor", "m45 35 2 3-2 3-2-3z"),
};
