"""The measures. Each is a function of one trial, and a function with `report_` before that name, on many.

The registry gives each one's place in `redten.lab`, and a summary. It imports none, so that `--help` stays quick.
"""

MEASURES = {
    "manners": ("measures.players:manners", "how often each level makes each kind of silly move, and what it gains"),
    "doubling": ("measures.players:doubling", "how often each level declares and challenges, and what it gains"),
    "partner": ("measures.players:partner", "one Normal beside a Hard partner and beside a Normal one"),
    "blunders": ("measures.blunders:blunders", "Normal's costliest kinds of decision"),
    "merits": ("training.fit_normal:valued", "the best weights for the features of Normal's evaluation"),
    "sides": ("measures.coach:sides", "the Brier score and calibration of the coach's reading of sides"),
    "habits": ("measures.calibration:choices", "the calibration by which Hard's moves follow its policy"),
    "losses": ("measures.coach:losses", "the review's summed losses against the real shortfall"),
    "mistakes": ("measures.coach:mistakes", "how often the review faults Hard, and flags planted blunders"),
    "depth": ("measures.depth:depth", "hints and mistakes, checked by an analysis with twenty times the budget"),
    "accuracy": ("measures.grades:accuracies", "the accuracy and praise of each level's play, and of thrown games"),
    "reasons": ("measures.grades:reasons", "how often first hints and mistakes have a reason, and which"),
    "ranks": ("measures.ranks:ranks", "the rank that each level earns as the player, in matches of eight games"),
    "soak": ("measures.soak:soak", "random games through the rules and the kernel, with invariants"),
    "fuzz": ("measures.fuzz:fuzz", "damaged records, links, questions and imports"),
}
