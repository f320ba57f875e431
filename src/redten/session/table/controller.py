"""One game at the table, from the player's seat. Whatever differs from mode to mode is asked of its owner."""

from typing import TypeAlias

from redten.protocol.coach import Evidence
from redten.protocol.commands import Command
from redten.protocol.public import AdviceShown
from redten.rules.cards import in_order, without
from redten.rules.codes import Refusal
from redten.rules.game import Game
from redten.rules.legality import IllegalMove
from redten.rules.moves import PASS, Move, cards_spent, tens_exposed
from redten.rules.outcome import BLACK, RED
from redten.rules.table import Turn
from redten.rules.view import View
from redten.saves.saved_game import HUMAN
from redten.session.scheduler import Job
from redten.session.table.log import Log
from redten.session.table.selection import completion, swept
from redten.tasks import Task

Hints: TypeAlias = tuple[list[Move], AdviceShown | None]


class TableOwner:
    """What a table asks of its mode. By default it has no hints, and nobody moves but the player."""

    def next_move(self) -> Task[Move] | None:
        """The move of the seat on turn; None while that cannot be worked out."""

    def hints(self) -> Task[Hints] | None:
        """The player's moves, best first, and any advice for the first; likewise."""

    def after_move(self, turn: Turn, chosen: bool) -> None:
        """`chosen` is for a move that the player made by hand."""

    def holds_table(self) -> bool:
        """Whether play stands still."""
        return False

    def passes_for_player(self) -> bool:
        return False

    def plays_for_player(self) -> bool:
        return False


class PositionCache:
    """What has been worked out or asked for since the last move. The next move drops it all."""

    def __init__(self) -> None:
        self.coming: Move | None = None  # the move that will be made for the seat on turn
        self.due = False  # the page has waited long enough for it
        self.hints: list[Move] | None = None
        self.advice: AdviceShown | None = None
        self.hints_asked = 0
        self.hinted: Move | None = None  # the hint that is showing
        self.sides_read = self.evidence_asked = False
        self.evidence: list[list[Evidence]] | None = None
        self.refused: Refusal | None = None


class TableController:
    def __init__(self, identity: str, game: Game, start: int, owner: TableOwner, open_hands: bool = False) -> None:
        """The first `start` moves came with the game. With `open_hands`, the player is shown every hand."""
        self.id, self.game, self.start, self.open_hands = identity, game, start, open_hands
        self._owner = owner
        self.cache, self.log = PositionCache(), Log(game.opening)
        self.selected: tuple[str, ...] = ()
        self.completion: tuple[str, ...] = ()  # the selected cards that came up by themselves
        self.auto_play = self.hurrying = False
        self.guesses: list[str | None] = [None] * 4
        self.red_chances: list[float] | None = None
        self.choices: list[tuple[View, Move]] = []  # those made by hand, until the owner takes them

    def position_id(self) -> str:
        return f"{self.id}:{len(self.game.table.history)}"

    def view(self) -> View:
        return self.game.view(HUMAN)

    def own_moves(self) -> list[int]:
        """Their places in the game."""
        history = self.game.table.history
        return [place for place in range(self.start, len(history)) if history[place].seat == HUMAN]

    def my_turn(self) -> bool:
        """Whether the table waits for the player. Before the first lead, it does not for one who has no choice."""
        if self.game.turn != HUMAN or self.auto_play or self._owner.holds_table() or self._owner.plays_for_player():
            return False
        return self.game.table.phase == "playing" or len(self.game.legal_moves()) > 1

    def cannot_beat(self) -> bool:
        return self.game.turn == HUMAN and bool(self.game.table.to_beat) and self.game.legal_moves() == [PASS]

    def moves_by_itself(self) -> bool:
        """Whether the next move needs only time."""
        if self.game.over or self._owner.holds_table():
            return False
        return not self.my_turn() or (self._owner.passes_for_player() and self.cannot_beat())

    def awaits_hints(self) -> bool:
        return self.cache.hints_asked > 0 and self.cache.hints is None

    def handle(self, command: Command) -> None:
        if command["type"] == "toggle" or command["type"] == "tap":
            self._pick(command["card"], command["type"] == "tap")
        elif command["type"] == "sweep":
            self._sweep(tuple([card for card in command["cards"] if card in self.view().hand]))
        elif command["type"] == "clear":
            self._select(())
        elif command["type"] == "guess":
            self._guess(command["seat"])
        elif command["type"] == "auto_play" and not command["on"]:
            self.auto_play = False
        elif command["type"] == "advance":
            self.cache.due = self.moves_by_itself()
        elif command["type"] == "skip":
            self.hurrying = not self.view().hand
        elif self.my_turn():
            self._take_turn(command["type"])

    def _pick(self, card: str, completes: bool) -> None:
        """A tap also raises the rest of the only sensible play.

        Only the player's own taps are toggled, so whoever taps out a play ends with that play, at any speed.
        """
        picked = without(self.selected, self.completion) if completes else self.selected
        if card in picked:
            self._select(without(picked, (card,)))
        elif card in self.view().hand:
            rest = completion(picked + (card,), self.view()) if completes and self.my_turn() else ()
            self._select(picked + (card,) + rest)
            self.completion = rest

    def _sweep(self, crossed: tuple[str, ...]) -> None:
        if crossed:
            to_beat = self.game.table.to_beat if self.my_turn() else None
            self._select(swept(self.selected, crossed, to_beat, self.game.rules))

    def _select(self, cards: tuple[str, ...]) -> None:
        self.selected, self.completion = in_order(cards), ()
        self.cache.hinted = self.cache.refused = None
        if self.cache.hints is None:
            self.cache.hints_asked = 0

    def _guess(self, seat: int) -> None:
        """Steps the mark on a hidden seat through red, black and none."""
        if seat != HUMAN and self.game.shown_sides()[seat] is None and not self.game.table.must_be_black(seat):
            self.guesses[seat] = {None: RED, RED: BLACK, BLACK: None}[self.guesses[seat]]

    def _take_turn(self, action: str) -> None:
        """`confirm` makes the hinted move, which may be no play; or else it plays."""
        cache, playing = self.cache, self.game.table.phase == "playing"
        if action == "hint":
            cache.hints_asked += 1
            moves = self.game.legal_moves()
            cache.hints = moves if len(moves) == 1 else cache.hints
            self._show_hint()
        elif action == "confirm" and cache.hinted is not None:
            self._try(cache.hinted)
        elif action in ("play", "confirm") and self.selected:
            self._try(self.selected)
        elif action in ("play", "confirm"):
            cache.refused = "nothing_selected" if playing else "must_speak"
        elif action == "pass":
            self._try(PASS)
        elif action in ("declare", "challenge") and not playing:
            self._try(self.game.legal_moves()[-1])  # one key does both

    def _show_hint(self) -> None:
        cache = self.cache
        if cache.hints and cache.hints_asked:
            move = cache.hints[(cache.hints_asked - 1) % len(cache.hints)]
            self._select(tens_exposed(move) or cards_spent(move))
            cache.hinted = move

    def _try(self, move: Move) -> None:
        try:
            self._make(move, chosen=True)
        except IllegalMove as refusal:
            self.cache.refused = refusal.code

    def _make(self, move: Move, chosen: bool) -> None:
        mine, hinted = self.game.turn == HUMAN, self.cache.hinted is not None
        view = self.view()
        self.game.play(move)
        if chosen:
            self.choices.append((view, move))
        self.cache = PositionCache()
        if mine:
            self._select(() if move or hinted else without(self.selected, self.completion))
        self._owner.after_move(self.game.table.history[-1], chosen)
        if self.game.over:
            self.selected, self.auto_play = (), False

    def advance(self) -> bool:
        """Makes the coming move if it is both ready and due, and says whether it did."""
        coming = self.cache.coming
        if coming is None or not (self.cache.due or self.hurrying) or not self.moves_by_itself():
            return False
        self._make(coming, chosen=False)
        return True

    def hint_job(self) -> Job | None:
        task = self._owner.hints() if self.cache.hints is None and self.my_turn() else None
        return Job("hints", self.cache, self._take_hints(task)) if task else None

    def _take_hints(self, task: Task[Hints]) -> Task[None]:
        moves, self.cache.advice = yield from task
        self.cache.hints = moves[:1] + [move for move in moves[1:] if move]
        self._show_hint()

    def move_job(self) -> Job | None:
        """It is quiet, or the moment at which a screen came would show how long the seat thought."""
        task = self._owner.next_move() if self.cache.coming is None and self.moves_by_itself() else None
        return Job("move", self.cache, self._take_move(task), quiet=True) if task else None

    def _take_move(self, task: Task[Move]) -> Task[None]:
        self.cache.coming = yield from task
