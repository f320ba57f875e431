"""The learning curve as a picture."""

from pathlib import Path

from matplotlib.figure import Figure


def draw_curve(curve: list[dict[str, float]], file: Path) -> None:
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    strength, entropy = figure.subplots(2, sharex=True, height_ratios=(3, 1))
    games = [point["games"] / 1e6 for point in curve]
    for rules, colour in (("standard", "#b3202c"), ("any", "#c98a1b")):
        strength.plot(games, [100 * point[rules] for point in curve], marker=".", color=colour, label=f"{rules} rules")
    strength.legend()
    strength.set_ylabel("wins against Normal's imitation, %")
    entropy.plot(games, [point["entropy"] for point in curve], color="#1d5c4b")
    entropy.set(xlabel="millions of games", ylabel="entropy")
    for axes in (strength, entropy):
        axes.grid(alpha=0.3)
    figure.savefig(file, dpi=110)
