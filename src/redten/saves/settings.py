"""The player's choices. Only those that were made are stored, so an import can fill in the rest."""

from redten.players.levels import LEVELS
from redten.protocol.public import RuleSet
from redten.rules.house import PRESETS, SPELLINGS, Rules
from redten.rules.plays import red_ten_plays

# Each setting's values, with the default first.
CHOICES: dict[str, tuple[object, ...]] = {
    "level": ("normal",) + tuple([level for level in LEVELS if level != "normal"]),
    "rules": tuple(SPELLINGS),
    "speed": ("steady", "calm", "quick"),
    "sort": ("rank", "plays"),
    "order": ("auto", "rising", "falling"),
    "theme": ("auto", "light", "dark"),
    "large_text": (False, True),
    "sound": (True, False),
    "calls": (True, False),
    "company": (True, False),
    "letter_keys": (True, False),
    "auto_pass": (True, False),
    "counter": (True, False),
    "read_sides": (False, True),
    "welcomed": (False, True),
}
DEFAULTS = {name: values[0] for name, values in CHOICES.items()}
DEFAULTS["language"] = "auto"  # or a language's two letters; the page knows which it has


def rules_shown(rules: Rules) -> RuleSet:
    presets = [name for name in PRESETS if PRESETS[name] == rules]
    return {
        "letters": rules.letters,
        "names": list(rules.names),
        "preset": presets[0] if presets else None,
        "shortest_straight": rules.shortest_straight,
        "tens_rank_high": bool(red_ten_plays(rules)),
    }


class Settings:
    def __init__(self, stored: object) -> None:
        """A setting or a value that this version does not know is left out, and counted in `unknown`."""
        given = stored if isinstance(stored, dict) else {}
        self.chosen: dict[str, object] = {}
        for name, value in given.items():
            self.choose(name, value)
        self.unknown = len(given) - len(self.chosen)

    def choose(self, name: str, value: object) -> None:
        if value in CHOICES.get(name, ()):
            self.chosen[name] = CHOICES[name][CHOICES[name].index(value)]
        elif name == "language" and isinstance(value, str) and (value == "auto" or len(value) == 2):
            self.chosen[name] = value

    def __getitem__(self, name: str) -> object:
        return self.chosen.get(name, DEFAULTS[name])

    def every(self) -> dict[str, object]:
        return {name: self[name] for name in DEFAULTS}

    def level(self) -> str:
        return str(self["level"])

    def rules(self) -> Rules:
        return Rules.from_letters(str(self["rules"]))
