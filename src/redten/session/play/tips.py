"""One-time tips, for a player who has taken the guided game, when something new first happens."""

from redten.protocol.learn import Tip
from redten.rules.cards import red_tens
from redten.rules.patterns import STRAIGHT, TENS_BOMB, TOP_TEN
from redten.rules.view import View
from redten.saves.progress import Progress
from redten.saves.save import Save

OLD_NORTHEASTERN = "HBSDC"
NEW_RULES = "new_rules"  # the mark of a player who has been offered them, or has chosen rules with them in sight


def has_old_preset(save: Save) -> bool:
    return save.settings["rules"] == OLD_NORTHEASTERN and not save.progress.has("tips", NEW_RULES)


def due_tip(view: View, progress: Progress) -> Tip | None:
    if not progress.has("guide", "begun"):
        return None
    table, rules, held = view.table, view.table.rules, red_tens(view.hand)
    plays = [turn.pattern for turn in table.history if turn.pattern]
    occasions: list[tuple[Tip, object]] = [
        ("declaring", table.phase == "declaring"),
        ("challenging", table.phase in ("challenging", "showing")),
        ("partner-leads", table.passed_over(table.owner) or table.lead_from is not None),
        ("alone", view.alone()),
        ("against_one", max(table.tens_shown[1:]) == 2),
        ("tens-high", rules.has("tens-high") and (held or TOP_TEN in plays)),
        ("tens-bomb", rules.has("tens-bomb") and (held == 2 or TENS_BOMB in plays)),
        ("short-straights", any(play.kind == STRAIGHT and play.length < 5 for play in plays)),
        ("catching", rules.has("catching") and table.out),
        ("first_out", table.out and not rules.has("catching")),
    ]
    for tip, happened in occasions:
        if happened and not progress.has("tips", tip):
            return tip
    return None
