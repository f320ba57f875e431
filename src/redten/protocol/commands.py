"""What the player can do. A command changes the session, and is answered by the next screen."""

from typing import Literal, NotRequired, TypedDict

from redten.protocol.learn import ExerciseKind, Step, Theme, Tip
from redten.protocol.names import Card, HouseRule, Notice, SeatNumber, SettingName, Stored
from redten.protocol.screen import PromptKind


class Act(TypedDict):
    """It is ignored if it is `about` a game or a position, by its id, that is no longer on the table."""

    type: Literal["play", "confirm", "declare", "challenge", "pass", "hint", "clear", "advance", "skip", "undo", "new"]
    about: NotRequired[str]


class Request(TypedDict):
    """`look` only asks for the screen afresh, since the date may have changed."""

    type: Literal["look", "daily", "switch_game", "explain_sides", "retry", "disclose", "test_move", "close_review"]


class Pick(TypedDict):
    type: Literal["toggle", "tap"]
    card: Card


class Sweep(TypedDict):
    type: Literal["sweep"]
    cards: list[Card]


class Guess(TypedDict):
    type: Literal["guess"]
    seat: SeatNumber


class Switch(TypedDict):
    type: Literal["auto_play", "face_up"]
    on: bool


class Choose(TypedDict):
    type: Literal["set"]
    name: SettingName
    value: str | bool


class ChooseRule(TypedDict):
    type: Literal["house_rule"]
    name: HouseRule
    on: bool


class Open(TypedDict):
    type: Literal["open"]
    text: str


class Review(TypedDict):
    """Of a game from the history, or else of the one on the table. It opens after `step` moves, if that is given."""

    type: Literal["review"]
    step: NotRequired[int]
    game: NotRequired[Stored | None]


class GoTo(TypedDict):
    """`step` counts moves: from the deal, or for `step_by` from the one that is showing."""

    type: Literal["step", "step_by", "replay"]
    step: int


class Learn(TypedDict):
    """`place` counts lessons and puzzles from 0. Without it, a puzzle is chosen for the player, from any `theme`."""

    type: Literal["learn"]
    kind: ExerciseKind
    place: NotRequired[int]
    theme: NotRequired[Theme]


class TakeStep(TypedDict):
    type: Literal["take_step"]
    step: Step


class TakeTip(TypedDict):
    type: Literal["take_tip"]
    tip: Tip


class Reply(TypedDict):
    """To the prompt of this kind, if that is still the one that is showing."""

    type: Literal["reply"]
    to: PromptKind
    agreed: bool


class Dismiss(TypedDict):
    type: Literal["dismiss"]
    notice: Notice


class NoteUpkeep(TypedDict):
    type: Literal["upkeep"]
    event: Literal["exported", "reminded", "asked"]


AtTheTable = Act | Pick | Sweep | Guess | Switch | TakeStep
Anywhere = Request | Choose | ChooseRule | Open | Review | GoTo | Learn | TakeTip | Reply | Dismiss | NoteUpkeep
Command = AtTheTable | Anywhere
