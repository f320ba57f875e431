"""The player's choices. Only those that were made are stored, so an import can fill in the rest."""

# Each setting's values, with the default first.
CHOICES: dict[str, tuple[object, ...]] = {
    "level": ("normal", "easy", "hard"),
    "speed": ("steady", "calm", "quick"),
    "sort": ("rank", "plays"),
    "theme": ("auto", "light", "dark"),
    "language": ("auto", "en", "zh"),
    "sound": (True, False),
    "letter_keys": (True, False),
    "auto_pass": (False, True),
    "counter": (False, True),
    "read_sides": (False, True),
    "welcomed": (False, True),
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

    def __getitem__(self, name: str) -> object:
        return self.chosen.get(name, CHOICES[name][0])
