"""The four seats' points over the scored games, under each set of rules."""

from redten.rules.cards import SEATS
from redten.rules.house import SPELLINGS, STANDARD, Rules
from redten.saves.saved_game import SCORED, GameSummary
from redten.saves.stored import Fields


class Totals:
    """It never changes: `plus` gives the next."""

    def __init__(self, by_letters: dict[str, list[int]]) -> None:
        self._by_letters = by_letters

    @staticmethod
    def read(save: Fields) -> "Totals":
        house = Fields(save.data.get("house_totals"), "house_totals")
        totals = {letters: house.points(letters) for letters in house.data if letters in SPELLINGS}
        totals[STANDARD.letters] = save.points("totals")
        return Totals(totals)

    def under(self, rules: Rules) -> list[int]:
        return self._by_letters.get(rules.letters, [0] * 4)[:]

    def house(self) -> dict[str, list[int]]:
        return {letters: points[:] for letters, points in self._by_letters.items() if letters and any(points)}

    def plus(self, summary: GameSummary, sign: int = 1) -> "Totals":
        if summary.kind != SCORED:
            return self
        totals, before = self._by_letters.copy(), self.under(summary.rules)
        totals[summary.rules.letters] = [before[seat] + sign * summary.points[seat] for seat in SEATS]
        return Totals(totals)
