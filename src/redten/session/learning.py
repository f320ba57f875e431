"""What there is to learn and to do today, and how each begins."""

from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.session.exercise import Exercise
from redten.session.guiding import Guiding, resumed
from redten.session.lessons import LESSONS, Lesson
from redten.session.puzzling import Puzzling, daily_puzzle, is_solved
from redten.tasks import TYPE_CHECKING
from redten.teach.puzzle_list import PUZZLES

if TYPE_CHECKING:
    from redten.protocol.teaching import Kind, Syllabus


def begun(kind: "Kind", place: int, save: Save, moment: Moment) -> Exercise:
    """`place` counts lessons and puzzles from 0."""
    if kind == "guide":
        return Guiding(save, resumed(save.progress.guided), moment)
    if kind == "lesson":
        return Lesson(save, LESSONS[place % len(LESSONS)], 0, moment)
    return Puzzling(save, place % len(PUZZLES), moment)


def syllabus(save: Save, today: int) -> "Syllabus":
    progress = save.progress
    return {
        "guide": "begun" if progress.guided else "done" if progress.has("guide", "done") else "new",
        "lessons": [(name, progress.has("lessons", name)) for name in LESSONS],
        "puzzles": [is_solved(save, place) for place in range(len(PUZZLES))],
        "today": today,
        "daily_puzzle": daily_puzzle(today),
        "streak": progress.streak(today),
        "deal_days": progress.dates("deal"),
        "puzzle_days": progress.dates("puzzle"),
    }
