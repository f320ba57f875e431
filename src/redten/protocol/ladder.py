"""Matches and the player's rank. Since cards have ranks too, the code says `tier`, and `rating` for rank points."""

from typing import Annotated, Literal, TypedDict

from redten.protocol.company import Mood, Remark
from redten.protocol.names import BySeat, LevelName, Registered
from redten.protocol.public import MoveShown, RuleSet

Tier = Annotated[str, Registered("tiers")]
HighlightCode = Literal["alone", "caught_all", "last_bomb", "outbid", "long_run", "first_out", "bomb", "play"]


class Score(TypedDict):
    """The match at the table. `game` counts from 1, and `points` have that game's if it `counts` and is over."""

    game: int
    of: int
    points: BySeat[int]
    places: BySeat[int]
    finished: bool
    counts: bool
    tier: Tier


class Rating(TypedDict):
    """The tier runs `from_points` up `to_points`, where the `next` begins."""

    points: int
    tier: Tier
    next: Tier | None
    from_points: int
    to_points: int


class Highlight(TypedDict):
    """The player's best moment: in which `game`, counted from 1, with that game's `id`, after `step` moves."""

    code: HighlightCode
    game: int
    id: str
    step: int
    move: MoveShown


class Finish(TypedDict):
    """`earned` is for the place alone: the mean of `shared`, which has the worth of each place in a tie.

    `owed` is what the forfeits cost, and `waived` the part of that which would have gone below zero.
    With `at_ceiling`, this level can take the rating no higher.
    """

    earned: int
    shared: list[int]
    owed: int
    waived: int
    at_ceiling: bool
    before: Rating
    after: Rating
    moods: BySeat[Mood | None]
    remark: Remark | None
    highlight: Highlight | None


class MatchShown(TypedDict):
    """`games` has each finished game's points, and `penalty` is the cost of those that were `forfeited`.

    `worth` is the change of rating for each place, as things stand.
    """

    level: LevelName
    rules: RuleSet
    of: int
    games: list[BySeat[int]]
    points: BySeat[int]
    places: BySeat[int]
    forfeited: int
    penalty: int
    worth: BySeat[int]


class StandingShown(TypedDict):
    """`played` counts the finished matches, and `won` those in first place. `totals` are under the match's rules.

    `tiers` has each one's first rating, and `ceilings` the highest tier at each level. It is `partial` if storage
    cannot be read, so that games may be missing.
    """

    partial: bool
    rating: Rating
    tiers: list[tuple[Tier, int]]
    ceilings: dict[LevelName, Tier]
    least_forfeit: int
    played: int
    won: int
    match: MatchShown
    finish: Finish | None
    waiting: list[MatchShown]
    totals: BySeat[int]
