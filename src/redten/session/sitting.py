"""Play at the table: the selection, the human's moves, the computers' moves and the aids."""

from redten.players.levels import BUDGETS, STRONGEST, level_named, think
from redten.rules.cards import in_order, red_tens, without
from redten.rules.legality import IllegalMove
from redten.rules.moves import PASS, declaration, tens_exposed
from redten.rules.outcome import BLACK, RED
from redten.rules.plays import legal_moves
from redten.rules.table import Table
from redten.rules.view import View
from redten.saves.kept_game import HUMAN, KeptGame
from redten.saves.save import Save
from redten.session.log import Log
from redten.session.selection import completion, swept
from redten.session.thinking import Job
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.kernel.search import Kernel
    from redten.protocol.coach import Evidence
    from redten.rules.codes import Refusal
    from redten.tasks import Task

LONGEST_SEARCH = 900  # milliseconds; a device that needs more for the full budget gets the light one


class Device:
    """The kernel, once it has arrived, and how many network evaluations it makes in a millisecond."""

    def __init__(self, kernel: "Kernel", speed: float) -> None:
        self.kernel = kernel
        self.speed = speed
        self.budget = "full" if BUDGETS["full"] / speed <= LONGEST_SEARCH else "light"


class Workings:
    """What has been worked out or asked for since the last move. The next move, or an undo, drops it all."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.coming: tuple[str, ...] | None = None  # the move that will be made for the seat on turn
        self.due = False  # the page has waited long enough for it
        self.hints: list[tuple[str, ...]] | None = None
        self.tempting: tuple[str, ...] | None = None  # the next best move, which may be a pass
        self.hints_asked = 0
        self.hinted: tuple[str, ...] | None = None  # the hint that is showing
        self.sides_read = False
        self.evidence_asked = False
        self.evidence: list[list[Evidence]] | None = None
        self.refused: Refusal | None = None


class Sitting:
    """One game being played."""

    open_hands = False  # whether the player is shown every hand

    def __init__(self, save: Save, kept: KeptGame, device: Device | None) -> None:
        self.save = save
        self.kept = kept
        self.device: Device | None = None
        self.workings = Workings(self.kept.game.table)
        self.log = Log(kept.game.table)
        self.selected: tuple[str, ...] = ()
        self.completion: tuple[str, ...] = ()  # the selected cards that came up by themselves
        self.auto_play = False
        self.hurrying = False
        self.red_chances: list[float] | None = None
        if device:
            self.equip(device)

    def equip(self, device: Device) -> None:
        self.device = device
        if not self.kept.ended and not self.kept.weights:
            self.kept.budget, self.kept.weights = self.kept.budget or device.budget, device.kernel.weights_version

    def view(self) -> View:
        return self.kept.game.view(HUMAN)

    def my_turn(self) -> bool:
        """Whether the table waits for the player. It does not for one who has nothing to declare."""
        silent = self.workings.table.phase == "declaring" and not red_tens(self.view().hand)
        return self.kept.game.turn == HUMAN and not self.auto_play and not silent

    def cannot_beat(self) -> bool:
        return (
            self.kept.game.turn == HUMAN and bool(self.workings.table.to_beat) and self.view().legal_moves() == [PASS]
        )

    def moves_by_itself(self) -> bool:
        """Whether the next move needs only time."""
        if self.kept.game.over:
            return False
        return not self.my_turn() or (bool(self.save.settings["auto_pass"]) and self.cannot_beat())

    def needs_kernel(self) -> bool:
        """Whether play waits for it. Hard waits even with a forced move, or the wait would show its hand."""
        turn = self.kept.game.turn
        if self.device or turn is None:
            return False
        if turn == HUMAN:
            return self.auto_play or (self.workings.hints_asked > 0 and self.workings.hints is None)
        return level_named(self.kept.level).needs_kernel

    def toggle(self, card: str) -> None:
        if card in self.view().hand:
            self._select(without(self.selected, (card,)) if card in self.selected else self.selected + (card,))

    def tap(self, card: str) -> None:
        """As `toggle`, but where only one play makes sense, the rest of it comes up too.

        Only the player's own taps are toggled, so whoever taps out a play ends with that play, at any speed.
        """
        tapped = without(self.selected, self.completion)
        if card in tapped:
            self._select(without(tapped, (card,)))
        elif card in self.view().hand:
            rest = completion(tapped + (card,), self.view()) if self.my_turn() else ()
            self._select(tapped + (card,) + rest)
            self.completion = rest

    def sweep(self, cards: list[str]) -> None:
        view = self.view()
        crossed = tuple([card for card in cards if card in view.hand])
        if crossed:
            to_beat = view.table.to_beat if self.my_turn() else None
            self._select(swept(self.selected, crossed, to_beat, view.table.rules))

    def clear(self) -> None:
        self._select(())

    def _select(self, cards: tuple[str, ...]) -> None:
        self.selected = in_order(cards)
        self.completion = ()
        self.workings.hinted = self.workings.refused = None
        if self.workings.hints is None:
            self.workings.hints_asked = 0

    def hint(self) -> None:
        if self.my_turn():
            self.workings.hints_asked += 1
            moves = self.view().legal_moves()
            if len(moves) == 1:
                self.workings.hints = moves
            self._show_hint()

    def _show_hint(self) -> None:
        workings = self.workings
        if workings.hints and workings.hints_asked:
            move = workings.hints[(workings.hints_asked - 1) % len(workings.hints)]
            self._select(tens_exposed(move) or move)
            workings.hinted = move

    def play(self, now: int) -> None:
        if self.my_turn() and not self.selected:
            self.workings.refused = "must_speak" if self.workings.table.phase == "declaring" else "nothing_selected"
        else:
            self._try(self.selected, now)

    def confirm(self, now: int) -> None:
        """Makes the hinted move, which may be a pass or a declaration; or else plays."""
        if self.workings.hinted is None:
            self.play(now)
        else:
            self._try(self.workings.hinted, now)

    def declare(self, now: int) -> None:
        if self.workings.table.phase == "declaring":
            self._try(declaration(self.view().hand), now)

    def pass_turn(self, now: int) -> None:
        self._try(PASS, now)

    def _try(self, cards: tuple[str, ...], now: int) -> None:
        if self.my_turn():
            try:
                self._move(cards, now, chosen=True)
            except IllegalMove as refusal:
                self.workings.refused = refusal.code

    def _move(self, cards: tuple[str, ...], now: int, chosen: bool = False) -> None:
        game = self.kept.game
        mine, hinted = game.turn == HUMAN, self.workings.hinted is not None
        game.play(cards)
        self.workings = Workings(game.table)
        if mine:
            if chosen or self.auto_play:
                self.kept.began = self.kept.began or now
            self._select(() if cards or hinted else without(self.selected, self.completion))
            if self.auto_play:
                self.kept.assist()
                self.kept.auto_played.append(len(game.table.history) - 1)
        if game.over:
            self.selected, self.auto_play = (), False
            self._finished(now)
        self._moved()

    def _finished(self, now: int) -> None:
        self.save.close_game(now)

    def _moved(self) -> None:
        """For an exercise to take note of."""

    def advance(self, now: int) -> None:
        """Makes the coming move if it is both ready and due."""
        workings = self.workings
        if workings.coming is not None and (workings.due or self.hurrying) and self.moves_by_itself():
            self._move(workings.coming, now)

    def undo_point(self) -> int | None:
        """The number of moves made before the human's last real choice."""
        if self.kept.ended:
            return None
        hand, history, rules = self.view().hand, self.workings.table.history, self.kept.game.rules
        for index in reversed(self.kept.own_moves()):
            turn = history[index]
            hand += turn.cards
            if (
                red_tens(hand)
                if turn.phase == "declaring"
                else turn.cards or len(legal_moves(hand, turn.to_beat, rules)) > 1
            ):
                return index
        return None

    def undo(self) -> None:
        moves = self.undo_point()
        if moves is not None:
            self.kept.assist()
            self.kept.game = self.kept.game.rewound(moves)
            self.kept.auto_played = [place for place in self.kept.auto_played if place < moves]
            self.workings = Workings(self.kept.game.table)
            self.clear()
            self.red_chances = None
            self.auto_play = self.hurrying = False

    def guess(self, seat: int) -> None:
        """Steps the mark on a hidden seat through red, black and none."""
        if seat != HUMAN and self.kept.game.shown_sides()[seat] is None and not self.workings.table.must_be_black(seat):
            self.kept.guesses[seat] = {None: RED, RED: BLACK, BLACK: None}[self.kept.guesses[seat]]

    def job(self) -> Job | None:
        """The work that the table wants next."""
        workings, device = self.workings, self.device
        if self.kept.game.over:
            return None
        if device and self.my_turn() and workings.hints is None:
            return Job("hints", workings, self._prepare_hints(device))
        # The sides come before a computer's move, or the moment at which they appear would show how long it thought.
        if device and self.save.settings["read_sides"] and not workings.sides_read and not self.hurrying:
            return Job("sides", workings, self._read_sides(device))
        if device and self.red_chances and workings.evidence_asked and workings.evidence is None:
            return Job("evidence", workings, self._weigh_evidence(self.red_chances, device))
        if self.moves_by_itself() and workings.coming is None and not self.needs_kernel():
            return Job("move", workings, self._prepare_move())
        return None

    def _prepare_move(self) -> "Task[None]":
        kept, seat = self.kept, self.workings.table.turn
        level, kernel = STRONGEST if seat == HUMAN else kept.level, self.device.kernel if self.device else None
        self.workings.coming = yield from think(level, kept.game.view(seat), kept.seed, kernel, kept.budget)

    def _prepare_hints(self, device: Device) -> "Task[None]":
        from redten.coach.hints import hints

        best, *others = yield from hints(self.view(), self.kept.seed, device.kernel, self.kept.budget)
        self.workings.hints = [best] + [move for move in others if move]
        self.workings.tempting = others[0] if others else None
        self._show_hint()

    def _read_sides(self, device: Device) -> "Task[None]":
        from redten.coach.sides import red_chances

        self.red_chances = yield from red_chances(self.view(), self.kept.level, device.kernel, self.kept.budget)
        self.workings.sides_read = True

    def _weigh_evidence(self, chances: list[float], device: Device) -> "Task[None]":
        from redten.coach.evidence import evidence

        self.workings.evidence = yield from evidence(self.view(), chances, self.kept.level, device.kernel)
