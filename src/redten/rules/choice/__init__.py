"""The ways in which a program names rules. It is a package of its own because the page does without it."""

from collections.abc import Iterable

from redten.rules.house import EVERY, NAMES, PRESETS, Rules

RulesChoice = Rules | Iterable[str]
NAMED = {name: (rules,) for name, rules in PRESETS.items()} | {"all": (Rules(NAMES),), "any": EVERY}


def rule_sets(rules: RulesChoice) -> tuple[Rules, ...]:
    """The sets that are to take turns, from Rules, house rules' names, or one of NAMED. Raises BadRules."""
    if isinstance(rules, str) and rules in NAMED:
        return NAMED[rules]
    return (rules if isinstance(rules, Rules) else Rules(rules or ()),)
