"""A finished game under review: stepping through it, trying a decision again, and the test of fairness."""

from redten.coach.grading import Verdict, judge
from redten.players.levels import think
from redten.protocol.coach import Mark
from redten.protocol.commands import Command
from redten.protocol.names import Stored
from redten.protocol.review import FairnessTest
from redten.protocol.screen import ReviewScreen
from redten.rules.dealing import redeal
from redten.rules.moves import Move
from redten.rules.table import Turn
from redten.saves.saved_game import HUMAN, SavedGame
from redten.session.context import Context, Device, Mode
from redten.session.review.screen import review_shown
from redten.session.scheduler import Job
from redten.session.table.controller import TableController
from redten.session.table.log import Log
from redten.session.table.public import move_shown
from redten.tasks import Task


class ReviewMode(Mode):
    saved: SavedGame

    def __init__(self, context: Context, saved: SavedGame, step: int | None = None) -> None:
        super().__init__(context)
        self.saved, self.review = saved, context.grader.review_of(saved)
        self.log = Log(saved.game.opening).up_to(saved.game.table)
        self.face_up = True
        self.disclosed: set[int] = set()  # the steps whose better move the player has found, or asked to see
        self._go_to(self.review.start if step is None else step)

    def _go_to(self, step: int, trying: bool = False) -> None:
        """Shows the game after this many moves. Its table stands before the last of them, for the player to retry."""
        self.step, self.trying = max(0, min(step, len(self.log))), trying
        before = self.saved.game.rewound(max(0, self.step - 1))
        self.table = TableController(f"{self.saved.id}-again", before, self.step - 1, self)
        self.shown = before.copy()
        if self.step:
            self.shown.play(self.saved.game.table.history[self.step - 1].move)
        self.retry: Move | None = None
        self.retry_grade: Mark | None = None
        self._test_seed: int | None = None
        self.test: FairnessTest | None = None

    def stored(self) -> Stored:
        return {"mode": "review", "game": self.saved.write(), "step": self.step}

    def verdict(self) -> Verdict | None:
        found = [verdict for verdict in self.review.verdicts if verdict.index + 1 == self.step]
        return found[0] if found else None

    def handle(self, command: Command) -> None:
        if command["type"] == "step":
            self._go_to(command["step"])
        elif command["type"] == "step_by":
            self._go_to(self.step + command["step"])
        elif command["type"] == "face_up":
            self.face_up = command["on"]
        elif command["type"] == "retry" and self.verdict():
            self._go_to(self.step, trying=True)
        elif command["type"] == "disclose":
            self.trying = False
            self.disclosed.add(self.step)
        elif command["type"] == "test_move" and self.can_test():
            self._test_seed = self.context.moment.seed
        elif command["type"] == "close_review":
            self.context.modes.pop()
        elif self.trying and command["type"] != "hint":
            self.table.handle(command)

    def holds_table(self) -> bool:
        return not self.trying

    def after_move(self, turn: Turn, chosen: bool) -> None:
        self.retry, self.trying = turn.move, False

    def can_test(self) -> bool:
        """Only a computer's move that was made here, by this version's players, can be made again."""
        device = self.context.device
        ours = device is not None and self.saved.weights == device.kernel.weights_version
        return ours and self.step > self.saved.start and self.log[self.step - 1]["seat"] != HUMAN

    def job(self) -> Job | None:
        device, verdict = self.context.device, self.verdict()
        if device and self._test_seed is not None:
            return Job("test", self.shown, self._test_fairness(self._test_seed, device))
        if device and self.retry is not None and verdict and not self.retry_grade:
            return Job("retry", self.shown, self._judge_retry(self.retry, verdict, device))
        return self.context.grader.job(device, watched=self.review)

    def _judge_retry(self, move: Move, verdict: Verdict, device: Device) -> Task[None]:
        retried = yield from judge(verdict.analysis, move, device.kernel)
        self.retry_grade = retried.mark()
        if not retried.is_fault():
            self.disclosed.add(self.step)

    def _test_fairness(self, seed: int, device: Device) -> Task[None]:
        """Asks the computer for its last move again, with the cards that it could not see dealt afresh."""
        saved, turn, real = self.saved, self.shown.table.history[-1], self.table.game
        fresh, budget = redeal(real.view(turn.seat), seed), saved.budget or device.budget
        before = yield from think(saved.level, real.view(turn.seat), saved.seed, device.kernel, budget)
        after = yield from think(saved.level, fresh.view(turn.seat), saved.seed, device.kernel, budget)
        self._test_seed = None
        self.test = {
            "seat": turn.seat,
            "hands": fresh.hands,
            "move": move_shown(after, real.table),
            "same": after == before,
            "as_played": after == turn.move,
        }

    def screen(self) -> ReviewScreen:
        beneath = self.context.modes[-2].screen()
        assert beneath["mode"] != "review"
        return {"mode": "review", "review": review_shown(self), "beneath": beneath}
