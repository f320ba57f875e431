"""The ways in which a program names rules. It is a package of its own because the page does without it."""

from collections.abc import Iterable, Sequence
from operator import index

from redten.rules.house import EVERY, NAMES, PRESETS, Rules

RulesChoice = Rules | Iterable[str]
NAMED = {name: (rules,) for name, rules in PRESETS.items()} | {"all": (Rules(NAMES),), "any": EVERY}


def rule_sets(rules: RulesChoice) -> tuple[Rules, ...]:
    """The sets that are to take turns, from Rules, house rules' names, or one of NAMED. Raises BadRules."""
    if isinstance(rules, str) and rules in NAMED:
        return NAMED[rules]
    return (rules if isinstance(rules, Rules) else Rules(rules or ()),)


def rules_for(number: int, sets: Sequence[Rules]) -> Rules:
    """The set whose turn it is at this deal number."""
    return sets[index(number) % len(sets)]
