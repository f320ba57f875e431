"""What the player has learnt and solved, and on which days they came. Two of these join without loss."""

from typing import Any

# "guide" has "begun" and "done". "tries" has each puzzle's name at its first try, with + if that solved it, or else -.
MARKS = ("guide", "tips", "lessons", "puzzles", "tries")
DAILIES = ("deal", "puzzle")
LONGEST_TEXT, MOST_ENTRIES = 1000, 2000


class Progress:
    def __init__(self) -> None:
        self.marks: dict[str, list[str]] = {name: [] for name in MARKS}
        self.days: dict[str, dict[str, int]] = {name: {} for name in DAILIES}  # by month, a bit for each day
        self.guided = ""  # the record of the guided game, while it is unfinished

    @staticmethod
    def read(stored: Any) -> "Progress":
        """Whatever is not as `write` gives it is left out."""
        progress, parts = Progress(), stored if isinstance(stored, dict) else {}
        for name in MARKS:
            marks = parts[name][:MOST_ENTRIES] if isinstance(parts.get(name), list) else []
            progress.marks[name] = [mark for mark in marks if isinstance(mark, str) and len(mark) <= LONGEST_TEXT]
        for name in DAILIES:
            months = parts[name] if isinstance(parts.get(name), dict) else {}
            for month, days in months.items():
                if len(month) == 6 and month.isdigit() and isinstance(days, int) and 0 < days < 1 << 31:
                    progress.days[name][month] = int(days)
        if isinstance(parts.get("guided"), str):
            progress.guided = parts["guided"][:LONGEST_TEXT]
        return progress

    def holds_all_of(self, stored: object) -> bool:
        """Whether nothing was left out in reading it."""
        written = self.write()
        return isinstance(stored, dict) and all(written.get(name) == part for name, part in stored.items())

    def write(self) -> dict[str, object]:
        stored: dict[str, object] = {"guided": self.guided}
        stored.update({name: marks[:] for name, marks in self.marks.items() if marks or name != "tries"})
        stored.update({name: months.copy() for name, months in self.days.items()})
        return stored

    def copy(self) -> "Progress":
        progress = Progress()
        progress.marks = {name: marks[:] for name, marks in self.marks.items()}
        progress.days = {name: months.copy() for name, months in self.days.items()}
        progress.guided = self.guided
        return progress

    def join(self, other: "Progress") -> None:
        for name in MARKS:
            for mark in other.marks[name]:
                self.mark(name, mark)
        for name in DAILIES:
            for month, days in other.days[name].items():
                self.days[name][month] = self.days[name].get(month, 0) | days
        if not self.has("guide", "done") and len(other.guided) > len(self.guided):
            self.guided = other.guided

    def has(self, name: str, mark: str) -> bool:
        return mark in self.marks[name]

    def mark(self, name: str, mark: str) -> None:
        if mark not in self.marks[name]:
            self.marks[name].append(mark)

    def mark_day(self, name: str, date: int) -> None:
        month = str(date // 100)
        if len(month) == 6 and 1 <= date % 100 <= 31:
            self.days[name][month] = self.days[name].get(month, 0) | 1 << date % 100 - 1

    def dates(self, name: str) -> list[int]:
        months = self.days[name].items()
        return sorted([100 * int(month) + day + 1 for month, days in months for day in range(31) if days >> day & 1])

    def streak(self, today: int) -> int:
        """The days in a row with a daily deal finished or a daily puzzle solved. Today may still come."""
        came = {day_number(date) for date in self.dates("deal") + self.dates("puzzle")}
        day = last = day_number(today) - (day_number(today) not in came)
        while day in came:
            day -= 1
        return last - day


def day_number(date: int) -> int:
    """Consecutive dates have consecutive numbers. The year is counted from March, so that a leap day ends it."""
    year, month = divmod(date // 10000 * 12 + date // 100 % 100 - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date % 100
