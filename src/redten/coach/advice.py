"""A move to make, with the one reason for it, and the comparison with its rival that lies behind that."""

from redten.coach.afterstate import Afterstate, Situation
from redten.coach.analysis import Analysis, Gap
from redten.coach.reasons import Rivalry
from redten.coach.tuning import OUT_MATTERS
from redten.protocol.coach import Caveat, Prospect, Reason
from redten.rules.moves import Move
from redten.rules.view import View

DECISIVE = ("goes_out", "sure_exit")  # reasons that are given even where the moves are close


class Advice:
    """Its reason is the `preferred` one if that holds, or else the weightiest, or None.

    The move is `ahead` if the deals favour it. If they do not, it rests on the policy.
    """

    def __init__(self, rivalry: Rivalry, ahead: bool, close: bool = False, preferred: Reason | None = None) -> None:
        self.view, self.move, self.rival = rivalry.around.view, rivalry.mine.made, rivalry.theirs.made
        self._rivalry, self.ahead = rivalry, ahead
        facts = list(rivalry.facts())
        self.reason = preferred if preferred in facts else facts[0] if facts else None
        if close and not (self.reason and self.reason["code"] in DECISIVE):
            self.reason = rivalry.closeness() or self.reason

    def is_even(self) -> bool:
        """Whether to add that the rival does about as well.

        The reason may have said so, or may be a certainty. Before the first lead, the deals are too noisy to tell.
        """
        said = self.reason and (self.reason["code"] in DECISIVE or self.reason == self._rivalry.closeness())
        return not (self.ahead or said) and self.view.table.phase == "playing"

    def caveat(self, prospects: list[Prospect]) -> Caveat | None:
        """What to add where its prospects seem to tell against the outcome."""
        if not prospects:
            return None
        own, other = prospects
        if self.ahead:
            return "not_worth" if own["leads"] < other["leads"] else None
        return "evens_out" if own["goes_out"] or abs(own["leads"] - other["leads"]) > 2 else None

    def prospects(self) -> list[Prospect]:
        """Of the move and of its rival, once play has begun. Chances are in tenths, which is as far as they hold."""
        rivalry = self._rivalry
        both, tricks = (rivalry.mine, rivalry.theirs), rivalry.tricks
        if tricks is None:
            return []
        swings = [(abs(tricks[0].out[seat] - tricks[1].out[seat]), seat) for seat in rivalry.around.others]
        leaving = [seat for swing, seat in swings if swing >= 1.5 * OUT_MATTERS]
        return [
            {
                "cards": len(after.rest),
                "plays": after.plays_needed(),
                "singles": [cards[0] for cards in after.shortest_plan() if len(cards) == 1],
                "bombs": len(after.bombs()),
                "beaten_by": after.beaten_by(),
                "leads": round(10 * trick.leads[self.view.seat]),
                "goes_out": [(seat, round(10 * trick.out[seat])) for seat in leaving],
            }
            for after, trick in zip(both, tricks)
        ]


def advice(analysis: Analysis, deduce: bool) -> Advice:
    """The first hint's. It names a side only if the table has been shown it, unless it may `deduce`."""
    around, rival = Situation(analysis.view, deduce), analysis.rival
    mine, theirs = Afterstate(around, analysis.best), Afterstate(around, rival)
    close = rival in analysis.close
    rivalry = Rivalry(around, mine, theirs, analysis.outlook, in_sight=False)
    return Advice(rivalry, analysis.margin.is_clear() and not close, close)


def correction(view: View, better: Move, played: Move, gap: Gap, hinted: Reason | None = None) -> Advice:
    """For a player who has made another move. It keeps to the hint's reason, if that holds against this move too."""
    around = Situation(view, deduce=True)
    rivalry = Rivalry(around, Afterstate(around, better), Afterstate(around, played), gap.outlook, in_sight=True)
    return Advice(rivalry, gap.is_clear(), preferred=hinted)
