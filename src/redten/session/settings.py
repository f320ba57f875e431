"""The player's choices. Only those that were made are stored, so an import can fill in the rest."""

from redten.session.stored import BadData, Fields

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
        self.chosen: dict[str, object] = {}
        for name, value in Fields(stored, "settings").data.items():
            self.choose(name, value)

    def choose(self, name: str, value: object) -> None:
        if value not in CHOICES.get(name, ()):
            raise BadData("damaged", "settings")
        self.chosen[name] = CHOICES[name][CHOICES[name].index(value)]

    def __getitem__(self, name: str) -> object:
        return self.chosen.get(name, CHOICES[name][0])
