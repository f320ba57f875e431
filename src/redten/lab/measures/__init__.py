"""`redten measure`. The names are apart from the code, so that `--help` need not load it."""

SUMMARIES = {
    "manners": "how often each level beats a partner's high play, or misses a win",
    "partner": "one Normal beside a Hard partner and beside a Normal one",
    "blunders": "Normal's costliest kinds of decision",
    "merits": "what each merit of a move should be worth to Normal",
    "sides": "the Brier score and calibration of the coach's reading of sides",
    "habits": "how Hard's moves follow its network, for reading sides",
    "losses": "the review's summed losses against the real shortfall",
    "mistakes": "how often the review faults Hard, and flags planted blunders",
    "accuracy": "the accuracy and praise of each level's play, and of thrown games",
    "reasons": "how often first hints and mistakes have a reason, and which",
    "soak": "random games through the rules and the kernel, with invariants",
    "fuzz": "damaged records, links, questions and imports",
}
