"""How strong a computer player can be."""

LEVELS = ("easy", "normal", "hard")

# The most network evaluations for a move at Hard. With none, the network plays alone.
BUDGETS = {"full": 30_000, "light": 6_000, "none": 0}
