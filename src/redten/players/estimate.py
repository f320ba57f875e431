"""Means of played-out points, with their noise."""

from math import sqrt


def mean(values: list[int] | list[float]) -> float:
    return sum(values) / len(values)


def gain(points: list[int], baseline: list[int]) -> tuple[float, float]:
    """How much more one move scores than another in the same deals, and the standard error of that."""
    gaps = [points[deal] - baseline[deal] for deal in range(min(len(points), len(baseline)))]
    average = mean(gaps)
    # One more game, lost for won, keeps a short run of equal results from looking certain.
    spread = (sum([gap * gap for gap in gaps]) + 4) / len(gaps) - average * average
    return average, sqrt(spread / len(gaps))
