"""What there is to learn and to do today, and how each exercise begins or resumes."""

from redten.protocol.learn import ExerciseKind, Syllabus
from redten.rules.notation import LONGEST_RECORD
from redten.saves.save import Save
from redten.saves.stored import LARGEST, Fields
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.session.learn.guided import GuidedMode
from redten.session.learn.lesson import LessonMode
from redten.session.learn.puzzle import NAMES, PuzzleMode, daily_puzzle, is_solved
from redten.teach.lesson_list import POSITIONS
from redten.teach.lessons import LESSONS
from redten.teach.puzzle_list import PUZZLES


def begun(context: Context, kind: ExerciseKind, place: int) -> Exercise:
    if kind == "guided":
        return GuidedMode(context, context.save.progress.guided)
    if kind == "lesson":
        return LessonMode(context, LESSONS[place % len(LESSONS)])
    return PuzzleMode(context, place % len(PUZZLES), context.moment.today)


def resumed(context: Context, stored: Fields) -> Exercise:
    """Raises BadData."""
    kind, record = stored.one_of("mode", ("guided", "lesson", "puzzle")), stored.text("record", LONGEST_RECORD)
    if kind == "guided":
        return GuidedMode(context, record, stored.whole("place", 0, LARGEST))
    if kind == "lesson":
        name = stored.one_of("name", LESSONS)
        return LessonMode(context, name, stored.whole("place", 0, len(POSITIONS[name]) - 1), record)
    return PuzzleMode(context, NAMES.index(stored.one_of("name", NAMES)), stored.whole("begun", 0, 99991231), record)


def syllabus(save: Save, today: int) -> Syllabus:
    progress = save.progress
    return {
        "guided": "begun" if progress.guided else "done" if progress.has("guide", "done") else "new",
        "lessons": [(name, progress.has("lessons", name)) for name in LESSONS],
        "puzzles": [is_solved(save, place) for place in range(len(PUZZLES))],
        "today": today,
        "daily_puzzle": daily_puzzle(today),
        "streak": progress.streak(today),
        "deal_days": progress.dates("deal"),
        "puzzle_days": progress.dates("puzzle"),
    }
