"""Comparing by content."""


class Value:
    """Two of one class are equal, and hash alike, if their keys are."""

    def key(self) -> object:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and type(other) is type(self) and self.key() == other.key()

    def __hash__(self) -> int:
        return hash(self.key())
