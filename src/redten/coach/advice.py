"""A move to make, with the one reason for it, and the comparison with its rival that lies behind that."""

from redten.coach.afterstate import Afterstate, Situation
from redten.coach.analysis import Analysis
from redten.coach.outlook import Outlook
from redten.coach.reasons import Rivalry
from redten.coach.tuning import OUT_MATTERS
from redten.protocol.coach import Prospect, Reason
from redten.rules.moves import Move
from redten.rules.view import View

DECISIVE = ("goes_out", "sure_exit")  # reasons that are given even where the moves are close


class Advice:
    """It names a side only if the table has been shown it, unless it may `deduce`. It may have no reason."""

    def __init__(
        self, view: View, move: Move, rival: Move, deduce: bool, outlook: Outlook | None = None, close: bool = False
    ) -> None:
        self.view, self.move, self.rival = view, move, rival
        around = Situation(view, deduce)
        self._rivalry = Rivalry(around, Afterstate(around, move), Afterstate(around, rival), outlook)
        self.reason: Reason | None = None
        for fact in self._rivalry.facts():
            self.reason = fact
            break
        if close and not (self.reason and self.reason["code"] in DECISIVE):
            self.reason = self._rivalry.closeness() or self.reason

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
                "plays": after.plays_needed(),
                "singles": [cards[0] for cards in after.plan() if len(cards) == 1],
                "beaten_by": after.beaten_by(),
                "leads": round(10 * trick.leads[self.view.seat]),
                "goes_out": [(seat, round(10 * trick.out[seat])) for seat in leaving],
            }
            for after, trick in zip(both, tricks)
        ]


def advice(analysis: Analysis, deduce: bool) -> Advice:
    """The first hint's."""
    rival = analysis.rival
    return Advice(analysis.view, analysis.best, rival, deduce, analysis.outlook, rival in analysis.close)
