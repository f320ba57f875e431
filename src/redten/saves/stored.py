"""Checks on JSON that comes from storage or from a file (docs/formats.md)."""

from typing import Any

from redten.protocol.history import FaultCode

APP = "redten"
FORMAT = 2
LARGEST = 10**14  # any number; as milliseconds, it is a date that browsers can still show


class BadData(ValueError):
    """`code` is for the page to put into words, and `field` names the place."""

    def __init__(self, code: FaultCode, field: str = "") -> None:
        super().__init__(f"{code} {field}".strip())
        self.code: FaultCode = code
        self.field = field
        self.game = 0  # counted from 1, if the fault is in one of a file's games


class Fields:
    """A JSON object whose fields are checked as they are read."""

    def __init__(self, data: object, name: str) -> None:
        if not isinstance(data, dict):
            raise BadData("damaged", name)
        self.data: dict[str, Any] = data

    def format(self) -> int:
        found = self.whole("format", 1, LARGEST)
        if found > FORMAT:
            raise BadData("later_version")
        return found

    def changed(self, changes: dict[str, object]) -> "Fields":
        return Fields(dict(self.data, **changes), "")

    def whole(self, name: str, least: int, most: int) -> int:
        return _whole(self.data.get(name), name, least, most)

    def points(self, name: str) -> list[int]:
        """Each seat's. No rules set their limit, since later ones may score more."""
        return [_whole(value, name, -LARGEST, LARGEST) for value in self.by_seat(name)]

    def places(self, name: str, length: int) -> list[int]:
        """Places in a list of this length; none if the field is absent."""
        values = self.data.get(name, [])
        if not isinstance(values, list):
            raise BadData("damaged", name)
        return [_whole(value, name, 0, length - 1) for value in values]

    def text(self, name: str, longest: int) -> str:
        value = self.data.get(name)
        if not isinstance(value, str) or len(value) > longest:
            raise BadData("damaged", name)
        return value

    def spelled(self, name: str, letters: str) -> str:
        value = self.text(name, 64)
        if not value or value.strip(letters):
            raise BadData("damaged", name)
        return value

    def one_of(self, name: str, allowed: tuple[str, ...]) -> str:
        value = self.text(name, 20)
        if value not in allowed:
            raise BadData("damaged", name)
        return value

    def by_seat(self, name: str) -> list[Any]:
        values = self.data.get(name)
        if not isinstance(values, list) or len(values) != 4:
            raise BadData("damaged", name)
        return values


def _whole(value: object, name: str, least: int, most: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise BadData("damaged", name)
    return value
