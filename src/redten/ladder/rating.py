"""What a match does to the player's rank. `redten measure ranks` shows where each level ends up as the player."""

from redten.protocol.ladder import Rating
from redten.protocol.names import Stored
from redten.saves.match import FIRST_TIER, places
from redten.saves.saved_game import HUMAN

# Each tier's first rating, and what is lost there for each seat that the player is behind on balance. The loss
# grows, so a rating settles where the player's results put it, and playing more does not lift it.
LADDER = (
    (FIRST_TIER, 0, 0),
    ("bronze", 40, 8),
    ("silver", 160, 10),
    ("gold", 600, 19),
    ("jade", 1000, 29),
    ("diamond", 1500, 42),
    ("master", 2100, 62),
    ("champion", 3200, 75),
)
TIERS = tuple([tier for tier, _, _ in LADDER])
# By level: what is gained for each seat that the player is ahead on balance, and the highest tier. The gains are in
# step with the levels' strength, so that a player settles at much the same rating at any table.
TABLES = {"easy": (4, "gold"), "normal": (15, "diamond"), "hard": (45, "champion")}
AHEAD = (3, 1, -1, -3)  # by place: the seats behind the player, less those in front
LEAST_FORFEIT = 8


def _step(rating: int) -> int:
    return len([least for _, least, _ in LADDER if least <= rating]) - 1


def _outgrown(rating: int, level: str) -> bool:
    """A match below the player's tier changes nothing, since there they could only lose."""
    return _step(rating) > TIERS.index(TABLES[level][1])


def worth(rating: int, level: str) -> list[int]:
    """The change of rating for each place. None makes a newcomer of the player again."""
    if _outgrown(rating, level):
        return [0] * len(AHEAD)
    gain, ceiling = TABLES[level]
    rooms = [least - 1 - rating for _, least, _ in LADDER[TIERS.index(ceiling) + 1 :]]
    loss, bronze = LADDER[_step(rating)][2], LADDER[1][1]
    return [min([ahead * gain] + rooms) if ahead > 0 else max(min(0, bronze - rating), ahead * loss) for ahead in AHEAD]


def worth_shared(rating: int, level: str, points: list[int]) -> list[int]:
    """The worth of the player's place in a match with these totals, or of each place that a tie shares."""
    return worth(rating, level)[places(points)[HUMAN] - 1 :][: points.count(points[HUMAN])]


def change(rating: int, level: str, points: list[int]) -> int:
    """A tie gets the mean of its places, rounded down."""
    shared = worth_shared(rating, level, points)
    return sum(shared) // len(shared)


def forfeit(rating: int, level: str) -> int:
    """What it costs to give up a scored game, or to take help in one. Otherwise a loss could be dodged for nothing."""
    return 0 if _outgrown(rating, level) else max(LEAST_FORFEIT, LADDER[_step(rating)][2])


def owed(rating: int, level: str, match: Stored) -> int:
    """What the match's forfeits cost, before the floor at zero."""
    forfeited: int = match["forfeited"]
    return forfeited * forfeit(rating, level)


def rating_shown(rating: int) -> Rating:
    tier, least, _ = LADDER[_step(rating)]
    after = LADDER[_step(rating) + 1 :]
    return {
        "points": rating,
        "tier": tier,
        "next": after[0][0] if after else None,
        "from_points": least,
        "to_points": after[0][1] if after else least,
    }
