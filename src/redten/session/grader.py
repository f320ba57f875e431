"""The coach's reviews of the latest games. They begin when a game ends, and go on whenever the table is idle."""

from redten.saves.kept_game import HUMAN, KeptGame
from redten.session.thinking import Job
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from redten.coach.review import Review
    from redten.session.sitting import Device
    from redten.tasks import Task

GAMES_KEPT = 3  # finished reviews, so that they open at once


class Grader:
    def __init__(self, graded: "Callable[[str, int], None]") -> None:
        """`graded` is given a game's id and its accuracy."""
        self._graded = graded
        self._reviews: list[tuple[KeptGame, Review]] = []

    def review_of(self, kept: KeptGame) -> "Review":
        """It is begun if need be."""
        from redten.coach.review import Review

        for known, review in self._reviews:
            if known.id == kept.id:
                return review
        review = Review(kept.game, HUMAN, kept.level, kept.seed, 0 if kept.came_finished() else kept.start)
        review.decisions = [one for one in review.decisions if len(one[0].table.history) not in kept.auto_played]
        done = [entry for entry in self._reviews if entry[1].progress() == 1]
        self._reviews = [entry for entry in self._reviews if entry not in done[:-GAMES_KEPT]] + [(kept, review)]
        return review

    def busy(self) -> bool:
        return any(review.progress() < 1 for _, review in self._reviews)

    def job(self, device: "Device", only: "Review | None" = None) -> Job | None:
        for kept, review in reversed(self._reviews):
            if review.progress() < 1 and only in (None, review):
                return Job("review", review, self._work(kept, review, device))
        return None

    def _work(self, kept: KeptGame, review: "Review", device: "Device") -> "Task[None]":
        from redten.coach.accuracy import accuracy

        yield from review.work(device.kernel, kept.budget or device.budget)
        found = accuracy(review.verdicts)
        if found is not None:
            self._graded(kept.id, found)
