"""Plain values.

Python sees `Annotated[str, VALUES]` as any text, and TypeScript as one of the values. Where a later layer has the
registry of those values, `Registered` stands for them, and the build fills them in.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from redten.rules.cards import SEATS
from redten.rules.house import NAMES, PRESETS
from redten.rules.outcome import BLACK, RED
from redten.rules.patterns import KINDS


class Registered(NamedTuple):
    name: str


Each = TypeVar("Each")
BySeat = Annotated[Sequence[Each], len(SEATS)]

Card = str
Cards = Sequence[Card]
Stored = dict[str, Any]  # a save or a game as JSON (docs/formats.md)
SeatNumber = Annotated[int, SEATS]
Side = Annotated[str, (RED, BLACK)]
PlayKind = Annotated[str, (*KINDS, "top_ten", "tens_bomb")]
HouseRule = Annotated[str, NAMES]
Preset = Annotated[str, tuple(PRESETS)]
LevelName = Annotated[str, Registered("levels")]
Budget = Annotated[str, Registered("budgets")]
SettingName = Annotated[str, Registered("settings")]
Role = Annotated[str, Registered("roles")]
GameKind = Annotated[str, Registered("kinds of game")]
OwnOutcome = Annotated[str, Registered("outcomes")]
Aid = Literal["undo", "auto_play"]
Notice = Literal["cannot_save", "kept_damaged", "kept_later", "waiting", "late_daily"]
Bundle = Literal["later", "learn"]  # of Python that follows the first hand, in the order of its arrival
