"""All that the page draws: the screen of the mode that is on top, and what every screen has."""

from typing import Annotated, Literal, Required, TypedDict

from redten.protocol.company import Company
from redten.protocol.ladder import Score
from redten.protocol.learn import ExerciseKind, Teaching, Tip
from redten.protocol.names import Aid, Budget, Bundle, GameKind, LevelName, Notice
from redten.protocol.public import RuleSet
from redten.protocol.review import ReviewShown
from redten.protocol.table import TableShown
from redten.rules.codes import RecordFault
from redten.rules.record import PAGES

Settings = dict[str, object]  # TypeScript gets each one's values, from `saves/settings.py`
PromptKind = Literal["give_up", "bad_text", "page", "loading"] | Aid


class BadText(TypedDict):
    code: RecordFault
    at: int
    given: str


class Prompt(TypedDict, total=False):
    """The one thing that waits for a reply: a question, a refused text, a link's page, or code that is on its way.

    A question about a scored game has the `cost` of agreeing, in rank points.
    """

    kind: Required[PromptKind]
    cost: int
    bad_text: BadText
    page: Annotated[str, PAGES]
    bundle: Bundle


class UpkeepShown(TypedDict):
    """When everything was last exported, or 0, and the games played since then. In a `first_game`, none is stored."""

    exported: int
    at_risk: int
    first_game: bool
    remind: bool
    ask_to_persist: bool


class Common(TypedDict):
    """With `told_of_app`, the player has read that a chat app's browser keeps the saves to itself."""

    settings: Settings
    chosen_rules: RuleSet
    today: int
    daily: Literal["new", "unfinished", "played"]
    grading: bool
    waiting: int
    told_of_app: bool
    notices: list[Notice]
    upkeep: UpkeepShown
    prompt: Prompt | None


class Summary(TypedDict):
    """`par` is what Hard scores in the daily deal. A score is shared only if it is the player's `own`."""

    accuracy: int | None
    par: int | None
    number: str
    record: str
    deal: str
    own: bool
    auto_played: bool
    can_go_back: bool


class GameShown(TypedDict):
    """With `spends_daily`, a move would be the first attempt at the daily deal, and yet only practice.

    With `offers_new_rules`, the player's rules are what "Northeastern" meant before it had all of today's.
    """

    level: LevelName
    kind: GameKind
    daily: int
    budget: Budget
    can_undo: bool
    spends_daily: bool
    offers_new_rules: bool
    tip: Tip | None
    score: Score | None
    company: Company | None
    summary: Summary | None


class PlayScreen(TypedDict):
    mode: Literal["play"]
    table: TableShown
    game: GameShown


class LearnScreen(TypedDict):
    mode: ExerciseKind
    table: TableShown
    teaching: Teaching


class ReviewScreen(TypedDict):
    mode: Literal["review"]
    review: ReviewShown
    beneath: PlayScreen | LearnScreen


ModeScreen = PlayScreen | LearnScreen | ReviewScreen
