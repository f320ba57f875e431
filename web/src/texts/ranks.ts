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
