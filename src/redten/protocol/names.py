"""Plain values. Python sees `Annotated[str, VALUES]` as any text, and TypeScript as one of the values."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from redten.players.levels import BUDGETS, LEVELS
from redten.rules.cards import SEATS
from redten.rules.house import NAMES
from redten.rules.outcome import BLACK, RED
from redten.saves.kept_game import KINDS, OUTCOMES, ROLES
from redten.saves.settings import DEFAULTS
from redten.session.public import PLAY_KINDS

Each = TypeVar("Each")
BySeat = Annotated[Sequence[Each], len(SEATS)]

Card = str
Cards = Sequence[Card]
SeatNumber = Annotated[int, SEATS]
Side = Annotated[str, (RED, BLACK)]
Role = Annotated[str, ROLES]
Level = Annotated[str, LEVELS]
Budget = Annotated[str, (*BUDGETS, "")]
GameKind = Annotated[str, KINDS]
Outcome = Annotated[str, OUTCOMES]
PlayKind = Annotated[str, PLAY_KINDS]
HouseRule = Annotated[str, NAMES]
SettingName = Annotated[str, tuple(DEFAULTS)]
Aid = Literal["undo", "auto_play"]
UpkeepEvent = Literal["exported", "reminded", "asked"]
