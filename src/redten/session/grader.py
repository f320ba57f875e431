"""The coach's reviews of the latest games. They go on whenever the table is idle, also while a game is being played."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from redten.rules.moves import Move
from redten.rules.view import View
from redten.saves.saved_game import HUMAN, SavedGame
from redten.session.scheduler import Job

if TYPE_CHECKING:
    from redten.coach.analysis import Analyses
    from redten.coach.review import Review
    from redten.session.context import Device

REVIEWS_KEPT = 3  # finished ones, so that they open at once


class Grader:
    def __init__(self, graded: Callable[[str, int], None]) -> None:
        """`graded` is given a game's id and its accuracy."""
        self._graded = graded
        self._reviews: list[tuple[SavedGame, Review]] = []
        self._analyses: Analyses | None = None

    def analyses(self) -> "Analyses":
        from redten.coach.analysis import Analyses

        self._analyses = self._analyses or Analyses()
        return self._analyses

    def ahead(self, choices: list[tuple[View, Move]], level: str, device: "Device") -> Job | None:
        """Grades the choices of a game in progress, and takes them off the list, so that its review finds them done."""
        return Job("ahead", choices[0], self._grade(choices, level, device), quiet=True) if choices else None

    def _grade(self, choices: list[tuple[View, Move]], level: str, device: "Device") -> Iterator[None]:
        from redten.coach.grading import judge

        view, move = choices[0]
        if len(view.legal_moves()) > 1:
            yield from judge((yield from self.analyses().of(view, level, device.kernel)), move, device.kernel)
        choices.pop(0)

    def review_of(self, saved: SavedGame) -> "Review":
        """It is begun if need be. Moves that auto-play made are not the player's, and are left out."""
        from redten.coach.review import Review

        for known, review in self._reviews:
            if known.id == saved.id:
                return review
        review = Review(saved.game, HUMAN, saved.level, 0 if saved.came_finished() else saved.start, self.analyses())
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
        for _ in review.work(device.kernel):
            yield watched and len(review.verdicts) > shown
            shown = len(review.verdicts)
        found = accuracy(review.verdicts)
        if found is not None:
            self._graded(saved.id, found)
