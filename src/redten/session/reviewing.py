"""A finished game laid out for review: stepping through it, the coach's findings and the test of fairness."""

from math import ceil

from redten.coach.review import Review, Verdict
from redten.players.levels import think
from redten.players.thought import TYPE_CHECKING
from redten.rules.dealing import redeal
from redten.session.kept_game import HUMAN, KeptGame
from redten.session.log import Log
from redten.session.public import move_shown, seats_shown
from redten.session.sitting import Device
from redten.session.thinking import Job

if TYPE_CHECKING:
    from redten.players.thought import Thought
    from redten.session.protocol.review import FairnessTest, Mistake, ReviewShown


class Reviewing:
    def __init__(self, kept: KeptGame) -> None:
        self.kept = kept
        self.review = Review(kept.game, HUMAN, kept.level, kept.seed, 0 if kept.came_finished() else kept.start)
        self.log = Log(kept.game.table).up_to(kept.game.table)
        self.go_to(self.review.start)

    def go_to(self, step: int) -> None:
        """Shows the table after this many moves."""
        self.step = max(0, min(step, len(self.log)))
        self.shown = self.kept.game.rewound(self.step)
        self.test_seed: int | None = None
        self.test: FairnessTest | None = None

    def can_test(self) -> bool:
        return self.step > 0 and self.shown.table.history[-1].seat != HUMAN

    def ask_for_test(self, seed: int) -> None:
        if self.can_test():
            self.test_seed = seed

    def job(self, device: Device) -> Job | None:
        budget = self.kept.budget or device.budget
        if self.test_seed is not None:
            return Job("test", self.shown, self._test(self.test_seed, device, budget))
        if self.review.progress() < 1:
            return Job("review", self, self.review.work(device.kernel, budget))
        return None

    def _test(self, seed: int, device: Device, budget: str) -> "Thought[None]":
        """Asks the computer for its last move again, with the cards that it could not see dealt afresh."""
        kept, turn = self.kept, self.shown.table.history[-1]
        real = kept.game.rewound(self.step - 1)
        fresh = redeal(real.view(turn.seat), seed)
        before = yield from think(kept.level, real.view(turn.seat), kept.seed, device.kernel, budget)
        after = yield from think(kept.level, fresh.view(turn.seat), kept.seed, device.kernel, budget)
        self.test_seed = None
        self.test = {
            "seat": turn.seat,
            "hands": fresh.hands,
            "move": move_shown(after, real.table),
            "same": after == before,
            "as_played": after == turn.move,
        }

    def screen(self) -> "ReviewShown":
        game, review = self.shown, self.review
        points = review.points()
        chart = review.expected + ([(len(self.log), points)] if review.progress() == 1 else [])
        worth, play, luck = review.parts()
        return {
            "step": self.step,
            "log": self.log,
            "seats": seats_shown(game),
            "hands": game.hands,
            "true_sides": game.sides,
            "progress": review.progress(),
            "chart": chart,
            "stake": max([1, abs(points)] + [ceil(abs(expected)) for _, expected in chart]),
            "points": points,
            "worth": worth,
            "play": play,
            "luck": luck,
            "mistakes": [_mistake(verdict) for verdict in review.mistakes()],
            "can_test": self.can_test(),
            "test": self.test,
        }


def _mistake(verdict: Verdict) -> "Mistake":
    return {
        "step": verdict.index,
        "played": move_shown(verdict.played, verdict.view.table),
        "better": move_shown(verdict.best, verdict.view.table),
        "loss": verdict.loss,
        "reason": verdict.reason(),
    }
