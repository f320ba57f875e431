"""Seeded randomness that gives the same numbers on every interpreter."""

_MASK = (1 << 64) - 1


def whole(number: int) -> int:
    """Python's own integer for anything with `__index__`, since NumPy's overflow. MicroPython has no `operator`."""
    return number if isinstance(number, int) else range(number).stop


class Rng:
    """The SplitMix64 generator. Any change to it changes every numbered deal."""

    def __init__(self, *seeds: int) -> None:
        self._state = 0
        for seed in seeds:
            self._state = self._next() ^ (whole(seed) & _MASK)

    def _next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self._next() * limit) >> 64

    def seed(self) -> int:
        """A seed that fits MicroPython's small integers and the kernel's arguments."""
        return self.below(1 << 30)

    def weighted(self, weights: list[int]) -> int:
        """An index, drawn in proportion to its weight."""
        drawn, index = self.below(sum(weights)), 0
        while drawn >= weights[index]:
            drawn -= weights[index]
            index += 1
        return index

    def shuffled(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        order = list(cards)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)
