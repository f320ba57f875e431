"""`redten measure`. The names are apart from the code, so that `--help` need not load it."""

SUMMARIES = {
    "manners": "how often each level beats a partner's high play, or misses a win",
    "partner": "one Normal beside a Hard partner and beside a Normal one",
    "blunders": "Normal's costliest kinds of decision",
    "merits": "the best weights for the features of Normal's evaluation",
    "sides": "the Brier score and calibration of the coach's reading of sides",
    "habits": "the calibration by which Hard's moves follow its policy",
    "losses": "the review's summed losses against the real shortfall",
    "mistakes": "how often the review faults Hard, and flags planted blunders",
    "accuracy": "the accuracy and praise of each level's play, and of thrown games",
    "reasons": "how often first hints and mistakes have a reason, and which",
    "soak": "random games through the rules and the kernel, with invariants",
    "fuzz": "damaged records, links, questions and imports",
}
