"""Prints the kernel's move table as AssemblyScript, from the Python rules."""

from redten.kernel.moves import MOVES
from redten.rules.cards import TEN
from redten.rules.plays import KINDS, Pattern


def packed(pattern: Pattern | None, spent: int) -> int:
    counts = [*pattern.counts, spent] if pattern else [0] * 14
    counts[TEN] -= spent
    return sum(count << 4 * face for face, count in enumerate(counts))


def answers(top: Pattern | None) -> list[int]:
    """The moves allowed on `top`, as three words of bits."""
    allowed = [(top is None or pattern.beats(top)) if pattern else top is not None for pattern, _ in MOVES]
    bits = sum(bit << number for number, bit in enumerate(allowed))
    return [bits >> 64 * word & (1 << 64) - 1 for word in range(3)]


def table(name: str, kind: str, values: list[int]) -> str:
    return f"export const {name} = memory.data<{kind}>([{', '.join(map(hex, values))}]);"


if __name__ == "__main__":
    patterns = [pattern for pattern, _ in MOVES]
    print(f"export const MOVES = {len(MOVES)};")
    print(table("CARDS", "u64", [packed(*move) for move in MOVES]))
    print(table("ANSWERS", "u64", [word for pattern in patterns for word in answers(pattern)]))
    print(table("KIND", "u8", [KINDS.index(pattern.kind) if pattern else len(KINDS) for pattern in patterns]))
    for field in ("low", "length", "width"):
        print(table(field.upper(), "u8", [getattr(pattern, field, 0) for pattern in patterns]))
