"""The four seats' points over the scored games, under each set of rules."""

from redten.rules.cards import SEATS
from redten.rules.house import EVERY, STANDARD, Rules
from redten.saves.kept_game import SCORED, Result
from redten.saves.stored import LATEST_TIME, Fields


class Totals:
    """It never changes: `plus` gives the next."""

    def __init__(self, by_letters: dict[str, list[int]]) -> None:
        self._by_letters = by_letters

    @staticmethod
    def read(save: Fields) -> "Totals":
        house = Fields(save.data.get("house_totals"), "house_totals")
        totals = {
            rules.letters: house.wholes(rules.letters, LATEST_TIME) for rules in EVERY if rules.letters in house.data
        }
        totals[STANDARD.letters] = save.wholes("totals", LATEST_TIME)
        return Totals(totals)

    def under(self, rules: Rules) -> list[int]:
        return self._by_letters.get(rules.letters, [0] * 4)[:]

    def standard(self) -> list[int]:
        return self.under(STANDARD)

    def house(self) -> dict[str, list[int]]:
        return {letters: points[:] for letters, points in self._by_letters.items() if letters and any(points)}

    def plus(self, result: Result, sign: int = 1) -> "Totals":
        if result.kind != SCORED:
            return self
        totals, before = self._by_letters.copy(), self.under(result.rules)
        totals[result.rules.letters] = [before[seat] + sign * result.points[seat] for seat in SEATS]
        return Totals(totals)
