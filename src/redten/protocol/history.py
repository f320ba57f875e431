"""What the page can learn of the history, and of an export or an import."""

from typing import Generic, Literal, TypedDict, TypeVar

from redten.protocol.names import GameKind, LevelName, OwnOutcome, Role, SettingName
from redten.protocol.public import RuleSet

Value = TypeVar("Value")
RowName = Literal["all"] | LevelName | Role
FaultCode = Literal[
    "too_big", "not_json", "not_ours", "later_version", "damaged", "full", "unavailable", "silent", "stopped"
]
SavePart = Literal["settings", "progress"]

# What an import may do with a game, or another part of the file
ImportOutcome = Literal[
    "added",
    "partial",
    "resumed",
    "advanced",
    "finished",
    "waiting",
    "late_daily",
    "known",
    "behind",
    "differs",
    "over_here",
    "still_played",
    "set_aside",
    "dropped",
    "unknown_settings",
]


class ImportReport(TypedDict):
    """How many games or parts had each outcome, the settings that were changed, and those that were not."""

    outcomes: dict[ImportOutcome, int]
    changed: list[SettingName]
    kept: list[SettingName]
    damaged: list[SavePart]


class Row(TypedDict):
    games: int
    wins: int
    points: int


class TallyShown(TypedDict):
    """`chart` has games and running points, and `span` the times of the first and the last.

    `accuracy` has graded games, and the mean of the last ten.
    """

    rows: dict[RowName, Row]
    draws: int
    abandoned: int
    streak: int
    best_streak: int
    chart: list[tuple[int, int]]
    accuracy: list[tuple[int, int]]
    span: tuple[int, int]


class Figures(TypedDict):
    tallies: dict[GameKind, TallyShown]
    played: list[RuleSet]


class ListedGame(TypedDict):
    id: str
    level: LevelName
    role: Role
    outcome: OwnOutcome
    points: int
    ended: int
    accuracy: int | None


class Read(TypedDict, Generic[Value]):
    """If storage cannot be read, what is found is partial: only the games that are in memory."""

    found: Value
    partial: bool


class DataFault(TypedDict):
    """`game` counts from 1 if the fault is in one of a file's games, and is otherwise 0."""

    code: FaultCode
    field: str
    game: int
