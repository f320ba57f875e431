"""A game with all that is kept about it: how it began, how it counts, and what reproduces its moves."""

from typing import Any

from redten.players.levels import BUDGETS, LEVELS
from redten.protocol.history import ListedGame
from redten.protocol.names import Stored
from redten.rules.cards import red_tens
from redten.rules.game import Game
from redten.rules.notation import LONGEST_RECORD, BadRecord, parse_record, rules_of
from redten.rules.outcome import BLACK, RED
from redten.saves.migration import game_fields
from redten.saves.stored import FORMAT, LARGEST, BadData, Fields

HUMAN = 0
ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
SCORED, ASSISTED, PRACTICE = KINDS = ("scored", "assisted", "practice")
ROLES = (RED, BLACK, "alone")
WON, LOST, DRAWN, ABANDONED = OUTCOMES = ("won", "lost", "drawn", "abandoned")
PLAIN_FIELDS = ("id", "kind", "level", "seed", "start", "budget", "weights", "daily", "began", "ended", "accuracy")


def own_role(dealt: tuple[str, ...]) -> str:
    return (BLACK, RED, "alone")[red_tens(dealt)]


def own_outcome(points: list[int] | None) -> str:
    return ABANDONED if points is None else WON if points[HUMAN] > 0 else LOST if points[HUMAN] else DRAWN


def _accuracy(fields: Fields) -> int | None:
    return None if fields.data.get("accuracy") is None else fields.whole("accuracy", 0, 100)


def _dated(fields: Fields) -> int:
    return fields.whole("dated", 1, LARGEST) if "dated" in fields.data else 0


class SavedGame:
    def __init__(self, identity: str, game: Game, number: int, kind: str, level: str, seed: int) -> None:
        self.id = identity
        self.game = game
        self.number = number
        self.kind = kind
        self.level = level
        self.seed = seed  # the players'; it has nothing to do with the deal
        self.start = len(game.table.history)  # moves that came with the deal, from a link or "try again"
        self.budget = ""  # these two are fixed at the deal, or as soon after as the kernel arrives
        self.weights = ""
        self.daily = 0  # the date whose daily deal this is
        self.guesses: list[str | None] = [None] * 4
        self.auto_played: list[int] = []  # the places in the record of the moves that auto-play made
        self.began = 0  # when the player first moved, in milliseconds since 1970; a pass made for them is no move
        self.ended = 0  # when it was finished or given up
        self.dated = 0  # what the clock said then, if `ended` had to be later to keep the history in order
        self.accuracy: int | None = None  # once the coach has been through it
        self._written: tuple[object, str] = (None, "")

    def record(self) -> str:
        """It is asked for several times a move."""
        if self._written[0] is not self.game.table:
            self._written = (self.game.table, self.game.record())
        return self._written[1]

    def in_progress(self) -> bool:
        """Whether leaving now would give the game up."""
        return bool(self.began) and not self.ended

    def came_finished(self) -> bool:
        """Whether it is somebody's finished game, from a link."""
        return self.game.over and self.start == len(self.game.table.history)

    def is_own_result(self) -> bool:
        """Whether the score is the player's to share: of a whole game without help, or a daily's first attempt."""
        return self.kind == SCORED or not (self.daily or self.start or self.auto_played or self.kind == ASSISTED)

    def assist(self) -> None:
        if self.kind == SCORED:
            self.kind = ASSISTED

    def as_kind(self, kind: str) -> "SavedGame":
        """A copy that counts as this kind."""
        return SavedGame.read(dict(self.write(), kind=kind))

    def write(self) -> dict[str, object]:
        stored: dict[str, object] = {"format": FORMAT, "record": self.record(), "number": str(self.number)}
        for name in PLAIN_FIELDS:
            stored[name] = getattr(self, name)
        stored["guesses"] = self.guesses[:]
        if self.auto_played:
            stored["auto_played"] = self.auto_played[:]
        if self.dated:
            stored["dated"] = self.dated
        if self.ended:
            stored.update(result_fields(self.game.dealt[HUMAN], self.game.points()))
        return stored

    @staticmethod
    def read(stored: object) -> "SavedGame":
        fields = game_fields(stored)
        try:
            game = parse_record(fields.text("record", LONGEST_RECORD))
        except BadRecord:
            raise BadData("damaged", "record") from None
        found = checked_fields(fields, len(game.table.history), game.over)
        saved = SavedGame(found["id"], game, int(found["number"]), found["kind"], found["level"], found["seed"])
        for name in PLAIN_FIELDS:
            setattr(saved, name, found[name])
        saved.guesses, saved.auto_played = found["guesses"], found.get("auto_played", [])
        saved.dated = found.get("dated", 0)
        return saved


def checked_fields(fields: Fields, moves: int, over: bool) -> Stored:
    """All but the record and what follows from it, for a game of this many moves. Raises BadData."""
    found = {
        "format": FORMAT,
        "id": fields.spelled("id", ID_LETTERS),
        "number": str(int(fields.spelled("number", "0123456789"))),
        "kind": fields.one_of("kind", KINDS),
        "level": fields.one_of("level", LEVELS),
        "seed": fields.whole("seed", 0, 1 << 30),
        "start": fields.whole("start", 0, moves),
        "budget": fields.one_of("budget", tuple(BUDGETS) + ("",)),
        "weights": fields.text("weights", 64),
        "daily": fields.whole("daily", 0, 99991231),
        "ended": fields.whole("ended", int(over), LARGEST),
        "began": fields.whole("began", 0, LARGEST),
        "accuracy": _accuracy(fields),
        "guesses": fields.by_seat("guesses"),
    }
    if auto_played := fields.places("auto_played", moves):
        found["auto_played"] = auto_played
    if dated := _dated(fields):
        found["dated"] = dated
    for guess in fields.by_seat("guesses"):
        if guess not in (None, RED, BLACK):
            raise BadData("damaged", "guesses")
    return found


def result_fields(hand: tuple[str, ...], points: list[int] | None) -> Stored:
    """From the hand that the player was dealt, and the points, if the game was finished.

    These follow from the record. They are written out so that statistics need not replay it.
    """
    return {"outcome": own_outcome(points), "points": points or [0] * 4, "role": own_role(hand)}


class GameSummary:
    """What statistics and lists need of a game in the history, read without replaying it."""

    def __init__(self, stored: object) -> None:
        self.fields = fields = game_fields(stored)
        self.id = fields.text("id", 64)
        self.record = fields.text("record", LONGEST_RECORD)
        try:
            self.rules = rules_of(self.record)
        except BadRecord:
            raise BadData("damaged", "record") from None
        self.number = fields.text("number", 64)
        self.kind = fields.one_of("kind", KINDS)
        self.level = fields.one_of("level", LEVELS)
        self.role = fields.one_of("role", ROLES)
        self.outcome = fields.one_of("outcome", OUTCOMES)
        self.points = fields.points("points")
        self.daily = fields.whole("daily", 0, 99991231)
        self.began = fields.whole("began", 0, LARGEST)
        self.ended = fields.whole("ended", 1, LARGEST)
        self.dated = _dated(fields) or self.ended
        self.accuracy = _accuracy(fields)

    def listed(self) -> ListedGame:
        return {
            "id": self.id,
            "level": self.level,
            "role": self.role,
            "outcome": self.outcome,
            "points": self.points[HUMAN],
            "ended": self.dated,
            "accuracy": self.accuracy,
        }


def summaries(stored_games: list[Any]) -> list[GameSummary]:
    """The results that can be read. Any other game stays in storage as it is, uncounted."""
    readable = []
    for stored in stored_games:
        try:
            readable.append(GameSummary(stored))
        except BadData:
            continue
    return readable
