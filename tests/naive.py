"""A twin of the rules of play that shares nothing with them."""

from collections import Counter


def naive_play(chosen):
    """(kind, size, rank), or None."""
    held = Counter("3456789TJQKA2".index(card[0]) for card in chosen)
    low, widths = min(held), set(held.values())
    if len(held) == 1:
        return ("set", len(chosen), low)
    in_a_row = max(held) - low + 1 == len(held) and max(held) < 12
    if in_a_row and ((widths == {1} and len(held) >= 5) or (widths == {2} and len(held) >= 3)):
        return (f"run of {held[low]}", len(chosen), low)
    return None


def naive_beats(play, top):
    power, top_power = (size if kind == "set" and size > 2 else 0 for kind, size, _ in (play, top))
    return power > top_power or (play[:2] == top[:2] and play[2] > top[2])
