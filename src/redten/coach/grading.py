"""The verdict on one decision, by the analysis of its position."""

from redten.coach import tuning
from redten.coach.advice import Advice, advice, correction
from redten.coach.analysis import Analysis, Gap, stake
from redten.kernel.search import Kernel
from redten.protocol.coach import Grade, Mark
from redten.rules.moves import Move
from redten.rules.record import write_cards
from redten.rules.value import Value
from redten.tasks import Task

FAULTS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")


class Verdict(Value):
    """`best` is the first hint, `loss` is how many points `played` is behind it, and `value` what it is worth.

    `doubt`, from 0 to 1, is the policy's dislike of the move played, as far as the deals leave it standing.
    """

    def __init__(self, analysis: Analysis, played: Move, gap: Gap) -> None:
        self.analysis, self.view, self.played, self._gap = analysis, analysis.view, played, gap
        self._listed = analysis.listed(played)
        self.index = len(self.view.table.history)
        self.best = played if self._listed == analysis.best else analysis.best
        self.loss = gap.loss * stake(self.view)
        self.value = analysis.value - self.loss
        self.doubt = analysis.doubts[self._listed] * (1 - max(0, min(1, -gap.behind / tuning.VINDICATED)))

    def key(self) -> object:
        return self.view, self.analysis.level, self.played, self.best, self.value

    def __repr__(self) -> str:
        played, best = write_cards(self.played), write_cards(self.best)
        return f"<Verdict on move {self.index + 1}: {played}, {self.grade()}; best {best}; loss {self.loss:.2f}>"

    def grade(self) -> Grade:
        faults = [grade for grade, least in zip(FAULTS, tuning.GRADE_LOSSES) if self._gap.loss >= least]
        return faults[-1] if faults else "best" if self.best == self.played else "good"

    def is_fault(self) -> bool:
        return self.grade() in FAULTS

    def is_mistake(self) -> bool:
        return self.grade() in ("mistake", "blunder")

    def is_slip(self) -> bool:
        """Whether it is a fault, or a move that the policy dislikes and the deals do not bear out."""
        return self.is_fault() or self.doubt > tuning.DOUBTFUL

    def mark(self) -> Mark:
        """The grade, as the page's review shows it."""
        return "dubious" if self.is_slip() and not self.is_fault() else self.grade()

    def top(self, count: int) -> list[tuple[Move, float]]:
        """The best move, the one played, and any that are nearly as good, each with its loss."""
        analysis = self.analysis
        others = [move for move in analysis.close if move != self._listed]
        losses = [(move, analysis.gaps[move].loss * stake(self.view)) for move in others]
        own = [(self.played, self.loss)] if self.played != self.best else []
        return [(self.best, 0.0)] + losses[: count - 1 - len(own)] + own

    def advice(self) -> Advice:
        """For the best move: against the one played, or else as the hint gave it."""
        hint = advice(self.analysis, deduce=True)
        return (
            hint if self.played == self.best else correction(self.view, self.best, self.played, self._gap, hint.reason)
        )


def judge(analysis: Analysis, played: Move, kernel: Kernel) -> Task[Verdict]:
    return Verdict(analysis, played, (yield from analysis.gap(analysis.listed(played), kernel)))
