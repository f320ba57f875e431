"""The check of the level and the budget that a program names."""

from redten.players.levels import BUDGETS, LEVELS


def check_level(level: str, budget: str = "full") -> None:
    if level not in LEVELS or budget not in BUDGETS:
        raise ValueError(f"the level is one of {', '.join(LEVELS)}, and the budget one of {', '.join(BUDGETS)}")
