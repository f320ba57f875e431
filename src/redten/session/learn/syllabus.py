"""What there is to learn and to do today, and how each exercise begins or resumes."""

from redten.protocol.commands import Learn
from redten.protocol.learn import Syllabus, Theme
from redten.rules.notation import LONGEST_RECORD
from redten.saves.progress import day_number
from redten.saves.save import Save
from redten.saves.stored import LARGEST, Fields
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.session.learn.guided import GuidedMode
from redten.session.learn.lesson import LessonMode
from redten.session.learn.puzzle import PLACES, PuzzleMode, chosen_for, solved
from redten.teach import lessons
from redten.teach.puzzle_list import PUZZLES
from redten.teach.puzzles import NAMES, THEMES, daily_puzzle


def begun(context: Context, asked: Learn) -> Exercise:
    progress, place, theme = context.save.progress, asked.get("place"), asked.get("theme")
    if asked["kind"] == "guided":
        return GuidedMode(context, progress.guided)
    if asked["kind"] == "lesson":
        return LessonMode(context, lessons.NAMES[(place or 0) % len(lessons.NAMES)])
    place = chosen_for(progress, theme) if place is None else place % len(PUZZLES)
    return PuzzleMode(context, place, context.moment.today, theme)


def resumed(context: Context, stored: Fields) -> Exercise:
    """Raises BadData."""
    kind = stored.one_of("mode", ("guided", "lesson", "puzzle"))
    if kind == "lesson":
        name = stored.one_of("name", lessons.NAMES)
        place = stored.whole("place", 0, len(lessons.POSITIONS[name]) - 1)
        return LessonMode(
            context, name, place, stored.text("answer", LONGEST_RECORD), stored.whole("moves", 0, LARGEST)
        )
    record = stored.text("record", LONGEST_RECORD)
    if kind == "guided":
        return GuidedMode(context, record, stored.whole("place", 0, LARGEST))
    named = stored.one_of("theme", ("",) + THEMES)
    chosen = [theme for theme in THEMES if theme == named]
    place, date = PLACES[stored.one_of("name", NAMES)], stored.whole("begun", 0, 99991231)
    return PuzzleMode(context, place, date, chosen[0] if chosen else None, record)


def syllabus(save: Save, today: int) -> Syllabus:
    progress, done = save.progress, solved(save.progress)

    def counted(theme: Theme) -> tuple[Theme, int, int]:
        places = [place for place, puzzle in enumerate(PUZZLES) if puzzle[3] == theme]
        return theme, len(done.intersection(places)), len(places)

    return {
        "guided": "begun" if progress.guided else "done" if progress.has("guide", "done") else "new",
        "lessons": [(name, progress.has("lessons", name)) for name in lessons.NAMES],
        "puzzles": [place in done for place in range(len(PUZZLES))],
        "themes": [counted(theme) for theme in THEMES],
        "today": today,
        "daily_puzzle": daily_puzzle(day_number(today)),
        "streak": progress.streak(today),
        "deal_days": progress.dates("deal"),
        "puzzle_days": progress.dates("puzzle"),
    }
