const LETTERS = "3456789TJQKA2";

/** The name of a rank, given by its number or by its letter. */
export function rankName(rank: number | string): string {
  const letter = typeof rank === "number" ? LETTERS.charAt(rank) : rank;
  return letter === "T" ? "10" : letter;
}

/** Cards as players say them: 999, or 9 10 J. */
export function ranksOf(cards: string[] = []): string {
  const names = cards.map((card) => rankName(card.charAt(0)));
  return names.join(names.includes("10") ? " " : "");
}

export const redTensIn = (cards: string[]) => cards.filter((card) => card === "TH" || card === "TD").length;

/** What the coach's sentences need to name a play by its cards. Only tens that are all alike have a colour. */
export function shapeOf(cards: string[] = []) {
  const ranks = cards.map((card) => rankName(card.charAt(0)));
  const [low = "", high = low] = [ranks[0], ranks[ranks.length - 1]];
  const reds = redTensIn(cards);
  const colour = low !== "10" || high !== low ? null : reds === cards.length ? "red" : reds ? null : "black";
  return { low, high, paired: ranks[0] === ranks[1], size: cards.length, colour } as const;
}
