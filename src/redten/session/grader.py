"""The coach's reviews of the latest games. They begin when a game ends, and go on whenever the table is idle."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from redten.saves.saved_game import HUMAN, SavedGame
from redten.session.scheduler import Job

if TYPE_CHECKING:
    from redten.coach.review import Review
    from redten.session.context import Device

REVIEWS_KEPT = 3  # finished ones, so that they open at once


class Grader:
    def __init__(self, graded: Callable[[str, int], None]) -> None:
        """`graded` is given a game's id and its accuracy."""
        self._graded = graded
        self._reviews: list[tuple[SavedGame, Review]] = []

    def review_of(self, saved: SavedGame) -> "Review":
        """It is begun if need be. Moves that auto-play made are not the player's, and are left out."""
        from redten.coach.review import Review

        for known, review in self._reviews:
            if known.id == saved.id:
                return review
        review = Review(saved.game, HUMAN, saved.level, saved.seed, 0 if saved.came_finished() else saved.start)
        review.decisions = [one for one in review.decisions if len(one[0].table.history) not in saved.auto_played]
        done = [entry for entry in self._reviews if entry[1].progress() == 1]
        self._reviews = [entry for entry in self._reviews if entry not in done[:-REVIEWS_KEPT]] + [(saved, review)]
        return review

    def busy(self) -> bool:
        return any(review.progress() < 1 for _, review in self._reviews)

    def job(self, device: "Device | None", watched: "Review | None" = None) -> Job | None:
        """For the newest review; or only for one that is `watched`, whose screen changes with each grade."""
        for saved, review in reversed(self._reviews):
            if device and review.progress() < 1 and watched in (None, review):
                return Job("review" if watched else "grades", review, self._work(saved, review, device, bool(watched)))
        return None

    def _work(self, saved: SavedGame, review: "Review", device: "Device", watched: bool) -> Iterator[bool]:
        from redten.coach.accuracy import accuracy

        shown = len(review.verdicts)
        for _ in review.work(device.kernel, saved.budget or device.budget):
            yield watched and len(review.verdicts) > shown
            shown = len(review.verdicts)
        found = accuracy(review.verdicts)
        if found is not None:
            self._graded(saved.id, found)
