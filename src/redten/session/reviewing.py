"""A finished game under review: stepping through it, trying a decision again, and the test of fairness."""

from redten.coach.grading import Verdict, judge
from redten.coach.review import Review
from redten.kernel.moves import move_number
from redten.players.levels import think
from redten.rules.dealing import redeal
from redten.saves.kept_game import HUMAN, PRACTICE, KeptGame
from redten.saves.save import Save
from redten.saves.settings import Settings
from redten.session.log import Log
from redten.session.public import move_shown
from redten.session.sitting import Device, Sitting
from redten.session.thinking import Job
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.protocol.coach import Grade
    from redten.protocol.review import FairnessTest
    from redten.tasks import Task

SOUND = ("best", "good")


class Reviewing:
    def __init__(self, kept: KeptGame, review: Review) -> None:
        self.kept = kept
        self.review = review
        self.log = Log(kept.game.table).up_to(kept.game.table)
        self.face_up = True
        self.disclosed: set[int] = set()  # the steps whose better move the player has found, or asked to see
        self.go_to(review.start)

    def go_to(self, step: int) -> None:
        """Shows the table after this many moves."""
        self.step = max(0, min(step, len(self.log)))
        self.shown = self.kept.game.rewound(self.step)
        self.trial: Sitting | None = None  # the position before that move, for the player to make another
        self.attempt: tuple[str, ...] | None = None
        self.attempt_grade: Grade | None = None
        self.test_seed: int | None = None
        self.test: FairnessTest | None = None

    def verdict(self) -> Verdict | None:
        found = [verdict for verdict in self.review.verdicts if verdict.index + 1 == self.step]
        return found[0] if found else None

    def next_mistake(self) -> int | None:
        """The step of the next move that could have been better, going round to the first."""
        steps = [verdict.index + 1 for verdict in self.review.verdicts if verdict.grade() not in SOUND]
        return ([step for step in steps if step > self.step] + steps)[0] if steps else None

    # Trying a decision again

    def begin_trial(self, settings: Settings) -> None:
        if self.verdict():
            self.go_to(self.step)
            before = KeptGame(f"{self.kept.id}-again", self.kept.game.rewound(self.step - 1), 1, PRACTICE, "easy", 0)
            self.trial = Sitting(Save(before, Settings({"sort": settings["sort"]})), before, None)

    def take_attempt(self) -> None:
        """Ends the trial if its move has been made."""
        if self.trial and self.trial.kept.own_moves():
            self.attempt, self.trial = self.trial.kept.game.table.history[-1].move, None

    def disclose(self) -> None:
        self.trial = None
        self.disclosed.add(self.step)

    def _judge_attempt(self, move: tuple[str, ...], verdict: Verdict, device: Device, budget: str) -> "Task[None]":
        table, number = verdict.view.table, move_number(move, verdict.view.table)
        if number == move_number(verdict.best, table):
            self.attempt_grade = "best"
        elif number == move_number(verdict.played, table):
            self.attempt_grade = verdict.grade()
        else:
            judged = yield from judge(verdict.view, move, self.kept.level, self.kept.seed, device.kernel, budget)
            self.attempt_grade = "good" if judged.grade() in SOUND else judged.grade()
        if self.attempt_grade in SOUND:
            self.disclose()

    # "Did it peek?"

    def can_test(self, device: Device | None) -> bool:
        """Only a computer's move that was made here, by this version's players, can be made again."""
        ours = device is not None and self.kept.weights == device.kernel.weights_version
        return ours and self.step > self.kept.start and self.log[self.step - 1]["seat"] != HUMAN

    def _test(self, seed: int, device: Device, budget: str) -> "Task[None]":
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

    def job(self, device: Device) -> Job | None:
        budget, verdict = self.kept.budget or device.budget, self.verdict()
        if self.test_seed is not None:
            return Job("test", self.shown, self._test(self.test_seed, device, budget))
        if self.attempt is not None and verdict and not self.attempt_grade:
            return Job("attempt", self.shown, self._judge_attempt(self.attempt, verdict, device, budget))
        return None
