"""Means of played-out results, with their noise. The results are in hundredths, and the answers in points."""

from math import sqrt


def mean(results: list[int]) -> float:
    return sum(results) / len(results) / 100


def gain(results: list[int], baseline: list[int]) -> tuple[float, float]:
    """How much more one move scores than another in the same deals, and the standard error of that."""
    gaps = [result - base for result, base in zip(results, baseline)]
    average = mean(gaps)
    # The half keeps a short run of equal results from looking certain.
    spread = (sum([gap * gap for gap in gaps]) / 10_000 + 0.5) / len(gaps) - average * average
    return average, sqrt(spread / len(gaps))
