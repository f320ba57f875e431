"""What a match does to the player's rank. `redten measure ranks` shows where each level ends up as the player."""

from redten.protocol.ladder import Rating
from redten.saves.match import FIRST_TIER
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
BY_PLACE = (3, 1, -1, -3)  # seats on balance
FIRST, THIRD = BY_PLACE[0], BY_PLACE[2]


def _step(rating: int) -> int:
    return len([least for _, least, _ in LADDER if least <= rating]) - 1


def balance(points: list[int]) -> int:
    """The seats with fewer points than the player, less those with more."""
    return sum([(points[HUMAN] > other) - (points[HUMAN] < other) for other in points])


def change(rating: int, level: str, ahead: int) -> int:
    """A match below the player's tier changes nothing, since there they could only lose."""
    gain, ceiling = TABLES[level]
    above = TIERS.index(ceiling) + 1
    if _step(rating) >= above:
        return 0
    if ahead < 0:
        return max(-rating, ahead * LADDER[_step(rating)][2])
    return ahead * gain if above == len(TIERS) else min(ahead * gain, LADDER[above][1] - 1 - rating)


def forfeit(rating: int, level: str) -> int:
    """What it costs to give up a scored game, or to take help in one. Otherwise a loss could be dodged for nothing."""
    return -change(rating, level, THIRD)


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
