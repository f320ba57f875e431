"""The registry of house rules, the named presets, and the rules that a game is played by, as one value."""

from collections.abc import Iterable

from redten.rules.fault import Fault

# Each rule's name, and its letter in a record. Its place gives its bit in `Rules.number` and its input in the networks,
# so a new rule goes at the end.
HOUSE_RULES = (
    ("tens-high", "H"),
    ("tens-bomb", "B"),
    ("short-straights", "S"),
    ("declaring", "D"),
    ("catching", "C"),
    ("partner-leads", "F"),
    ("challenging", "J"),
)
NAMES = tuple([name for name, _ in HOUSE_RULES])
LETTERS = "".join([letter for _, letter in HOUSE_RULES])
_BIT = {name: 1 << place for place, name in enumerate(NAMES)}
SPELLINGS = [""]  # each set's letters, by its number
for _letter in LETTERS:
    SPELLINGS += [letters + _letter for letters in SPELLINGS]


class BadRules(Fault):
    """`given` is no house rule's name or letter."""

    def __init__(self, given: str, known: Iterable[str]) -> None:
        super().__init__(f"{given[:40]!r} is not a house rule; they are {', '.join(known)}")
        self.given = given[:40]


class Rules:
    """The standard rules, and the house rules with these names. It never changes. Raises BadRules."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._number = 0
        for name in (names,) if isinstance(names, str) else names:
            if name not in NAMES:
                raise BadRules(str(name), NAMES)
            self._number |= _BIT[name]

    @staticmethod
    def from_letters(letters: str) -> "Rules":
        number = 0
        for letter in letters:
            if letter.upper() not in LETTERS:
                raise BadRules(letter, LETTERS)
            number |= 1 << LETTERS.index(letter.upper())
        return _numbered(number)

    @property
    def number(self) -> int:
        """Its place in EVERY: one bit for each house rule."""
        return self._number

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([name for name in NAMES if self.has(name)])

    @property
    def letters(self) -> str:
        return SPELLINGS[self._number]

    @property
    def shortest_straight(self) -> int:
        return 3 if self.has("short-straights") else 5

    def has(self, name: str) -> bool:
        """Whether the house rule of this name is on. A name that is no rule's raises KeyError."""
        return self._number & _BIT[name] > 0

    def with_rule(self, name: str, on: bool) -> "Rules":
        return Rules([other for other in self.names if other != name] + [name] * on)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._number == other._number

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return f"Rules({list(self.names) or ''})"


def _numbered(number: int) -> Rules:
    rules = Rules()
    rules._number = number
    return rules


EVERY = tuple([_numbered(number) for number in range(len(SPELLINGS))])
STANDARD = Rules()
NORTHEASTERN = Rules.from_letters("HBSDCFJ")
PRESETS = {"standard": STANDARD, "northeastern": NORTHEASTERN}
