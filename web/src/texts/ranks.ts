const LETTERS = "3456789TJQKA2";

/** The name of a rank, given by its number or by its letter. */
export function rankName(rank: number | string): string {
  const letter = typeof rank === "number" ? LETTERS.charAt(rank) : rank;
  return letter === "T" ? "10" : letter;
}
