"""All that the page draws."""

from typing import Annotated, Literal, TypedDict

from redten.protocol.names import Aid
from redten.protocol.public import RuleSet
from redten.protocol.review import ReviewShown
from redten.protocol.table import Table
from redten.protocol.teaching import Teaching, Tip
from redten.rules.codes import RecordFault
from redten.rules.record import PAGES

Notice = Literal["cannot_save", "kept_damaged", "kept_later", "waiting", "late_daily"]
Settings = dict[str, object]  # TypeScript gets each one's values, from `saves/settings.py`


class BadText(TypedDict):
    code: RecordFault
    at: int
    given: str


class UpkeepShown(TypedDict):
    """When everything was last exported, or 0, and the games played since then."""

    exported: int
    at_risk: int
    remind: bool
    ask_to_persist: bool


class Screen(TypedDict):
    """With `spends_daily`, a move would be the first go at the daily deal, and yet only practice.

    `par` is what Hard scores in the daily deal. `guide_waits` is for a guided game that a reload cut short.
    `page` is one that a link has asked for.
    """

    table: Table
    settings: Settings
    chosen_rules: RuleSet
    offers_auto_pass: bool
    today: int
    daily: Literal["new", "unfinished", "played"]
    grading: bool
    page: Annotated[str, PAGES] | None
    spends_daily: bool
    waiting: int
    notices: list[Notice]
    upkeep: UpkeepShown
    asks_to_replace: bool
    asks_to_assist: Aid | None
    teaching: Teaching | None
    tip: Tip | None
    guide_waits: bool
    par: int | None
    waits_for_code: bool
    bad_text: BadText | None
    review: ReviewShown | None
