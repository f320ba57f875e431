"""The house rules that a game is played by, as one value."""

from redten.rules.fault import Fault
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

NAMES = ("tens-high", "tens-bomb", "short-straights", "declaring", "catching")
LETTERS = "HBSDC"


class BadRules(Fault):
    """`given` is no house rule's name or letter."""

    def __init__(self, given: str, known: "Iterable[str]") -> None:
        super().__init__(f"{given[:40]!r} is not a house rule; they are {', '.join(known)}")
        self.given = given[:40]


class Rules:
    """The standard rules, and the house rules with these names. It never changes. Raises BadRules."""

    def __init__(self, names: "Iterable[str]" = ()) -> None:
        self._number = 0
        for name in (names,) if isinstance(names, str) else names:
            if name not in NAMES:
                raise BadRules(str(name), NAMES)
            self._number |= 1 << NAMES.index(name)

    @staticmethod
    def from_letters(letters: str) -> "Rules":
        for letter in letters:
            if letter.upper() not in LETTERS:
                raise BadRules(letter, LETTERS)
        return Rules([NAMES[LETTERS.index(letter.upper())] for letter in letters])

    @property
    def number(self) -> int:
        """Its place in EVERY: one bit for each house rule."""
        return self._number

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([name for place, name in enumerate(NAMES) if self._number >> place & 1])

    @property
    def letters(self) -> str:
        return "".join([LETTERS[NAMES.index(name)] for name in self.names])

    @property
    def tens_high(self) -> bool:
        return self._number & 1 > 0

    @property
    def tens_bomb(self) -> bool:
        return self._number & 2 > 0

    @property
    def shortest_straight(self) -> int:
        return 3 if self._number & 4 else 5

    @property
    def declaring(self) -> bool:
        return self._number & 8 > 0

    @property
    def catching(self) -> bool:
        return self._number & 16 > 0

    def with_rule(self, name: str, on: bool) -> "Rules":
        return Rules([other for other in self.names if other != name] + [name] * on)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._number == other._number

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return f"Rules({list(self.names) or ''})"


EVERY = tuple(
    [Rules([name for bit, name in enumerate(NAMES) if number >> bit & 1]) for number in range(1 << len(NAMES))]
)
STANDARD, NORTHEASTERN = EVERY[0], EVERY[-1]
