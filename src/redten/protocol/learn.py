"""The guided game, the lessons, the puzzles and today's things to do."""

from typing import Annotated, Literal, Required, TypedDict

from redten.protocol.names import Cards, Registered, SeatNumber
from redten.protocol.public import MoveShown
from redten.rules.house import NAMES

ExerciseKind = Literal["guided", "lesson", "puzzle"]
Theme = Literal["order", "timing", "split", "bomb", "partner", "feed", "cover"]
Step = Literal["next", "retry", "why", "finish"]
# The guided game explains a topic, or else says what the learner can do.
Topic = Literal[
    "goal", "sides", "ranks", "lead", "beat", "pass", "trick", "pair", "straight", "pair_run", "bomb", "own_ten",
    "partner", "out", "lead_passes", "won", "lost", "points", "no_pair", "no_straight", "no_pair_run", "no_bomb",
    "no_lead_passes", "alone",
]  # fmt: skip
Cue = Literal[
    "watch", "cheer", "your_lead", "follow", "bomb_it", "hold_back", "save_bomb", "partners_play", "cannot_beat"
]
LessonLine = Literal["ask", "playing_out", "right", "wrong"]
PuzzleLine = Literal["find_win", "on_track", "slipped", "refuting", "solved", "refuted"]
Line = Topic | Cue | LessonLine | PuzzleLine
LessonName = Annotated[str, Registered("lessons")]
Tip = Annotated[str, ("alone", "against_one", "first_out", "new_rules", "chat_app", *NAMES)]


class Teaching(TypedDict, total=False):
    """What the teacher says and offers.

    The guided game has a `suggested` move, and names the `partner` once that is known. A lesson has the learner's
    `answer`, as `teach/composed.py` writes moves, and the `unseen` cards if the hands are hidden. A puzzle tells its
    `theme` only if the player chose that, or has solved it.
    """

    line: Required[Line]
    steps: Required[list[Step]]
    suggested: MoveShown
    partner: SeatNumber
    place: int
    of: int
    lesson: LessonName
    answer: str
    unseen: Cards
    next_lesson: LessonName
    theme: Theme
    difficulty: int
    daily: bool


class Syllabus(TypedDict):
    """Each lesson and puzzle says whether it is done, and each theme how many of its puzzles are, and of how many.

    Dates are written as 20261231.
    """

    guided: Literal["new", "begun", "done"]
    lessons: list[tuple[LessonName, bool]]
    puzzles: list[bool]
    themes: list[tuple[Theme, int, int]]
    today: int
    daily_puzzle: int
    streak: int
    deal_days: list[int]
    puzzle_days: list[int]
