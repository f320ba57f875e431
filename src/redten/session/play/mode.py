"""A game against the computers: the one in progress, or somebody's finished game from a link, shown over it."""

from collections.abc import Callable

from redten.players.levels import BUDGETS, STRONGEST, level_named, think
from redten.protocol.commands import Command
from redten.protocol.company import Company
from redten.protocol.ladder import Score
from redten.protocol.names import Aid, Stored
from redten.protocol.screen import PlayScreen, Summary
from redten.protocol.table import TableShown
from redten.rules.moves import Move
from redten.rules.notation import write_deal
from redten.rules.phases import PHASES
from redten.rules.plays import legal_moves
from redten.rules.table import Turn
from redten.saves.match import score
from redten.saves.saved_game import HUMAN, PRACTICE, SCORED, SavedGame
from redten.session.context import Context, Device, Mode
from redten.session.play.starting import new_game
from redten.session.play.tips import due_tip, has_old_preset
from redten.session.scheduler import Job
from redten.session.table.controller import Hints, TableController
from redten.session.table.public import advice_shown
from redten.session.table.screen import table_shown
from redten.tasks import Task


class PlayMode(Mode):
    saved: SavedGame

    def __init__(self, context: Context, saved: SavedGame) -> None:
        super().__init__(context)
        self._par: dict[str, int] = {}  # by id, what the strongest level scores with the player's daily cards
        self._sit(saved)

    def _sit(self, saved: SavedGame) -> None:
        self.saved, self.table = saved, TableController(saved.id, saved.game, saved.start, self)
        self.table.guesses = saved.guesses

    def follow(self, saved: SavedGame) -> None:
        """Takes up the save's game. If that is only another copy, this tab keeps its selection and its auto-play."""
        before, device = self.table, self.context.device
        if saved is not self.saved:
            self._sit(saved)
            if saved.id == before.id and not saved.ended:
                self.table.selected = tuple([card for card in before.selected if card in saved.game.hands[HUMAN]])
                self.table.completion, self.table.auto_play = before.completion, before.auto_play
        if device and not saved.ended and not saved.weights:
            saved.budget, saved.weights = saved.budget or device.budget, device.kernel.weights_version

    def stored(self) -> Stored:
        return {"mode": "play", "game": self.saved.write()}

    def handle(self, command: Command) -> None:
        context = self.context
        if command["type"] == "new" and self.saved is not context.save.current and context.save.current.in_progress():
            context.show()
        elif command["type"] == "new":
            new_game(context)
        elif command["type"] == "undo" and self._undo_point() is not None:
            self._use("undo", self._undo)
        elif command["type"] == "auto_play" and command["on"] and not self.saved.ended:
            self._use("auto_play", self._hand_over)
        elif command["type"] == "explain_sides":
            self.table.cache.evidence_asked = True
        else:
            self.table.handle(command)

    def _use(self, aid: Aid, use: Callable[[], None]) -> None:
        if self.saved.kind == SCORED:
            self.context.ask_to_forfeit(aid, use)
        else:
            use()

    def _hand_over(self) -> None:
        self.table.auto_play = not self.saved.ended

    def _undo_point(self) -> int | None:
        """The number of moves made before the player's last real choice."""
        hand, history = self.table.view().hand, self.table.game.table.history
        for place in reversed([] if self.saved.ended else self.table.own_moves()):
            hand += history[place].cards
            if self._had_a_choice(history[place], hand):
                return place
        return None

    def _had_a_choice(self, turn: Turn, hand: tuple[str, ...]) -> bool:
        if turn.phase != "playing":
            return len(PHASES[turn.phase].legal_moves(self.table.game.table, hand)) > 1
        return bool(turn.cards) or len(legal_moves(hand, turn.to_beat, self.table.game.rules)) > 1

    def _undo(self) -> None:
        saved, moves = self.saved, self._undo_point()
        if moves is not None:
            saved.assist()
            saved.game = saved.game.rewound(moves)
            saved.auto_played = [place for place in saved.auto_played if place < moves]
            self._sit(saved)

    # What the table asks

    def after_move(self, turn: Turn, chosen: bool) -> None:
        saved, now = self.saved, self.context.moment.now
        auto_played = turn.seat == HUMAN and self.table.auto_play
        if chosen or auto_played:
            saved.began = saved.began or now
        if auto_played:
            saved.assist()
            saved.auto_played.append(len(saved.game.table.history) - 1)
        if saved.game.over:
            self.context.save.close_game(now)

    def passes_for_player(self) -> bool:
        """Not in a first visit's own deal while the welcome shows, or the game would run on behind it."""
        settings = self.context.save.settings
        return bool(settings["auto_pass"] and (settings["welcomed"] or self.saved.began or self.saved.kind != SCORED))

    def _needs_kernel(self) -> bool:
        """Whether play waits for it. A level that searches waits even with a forced move, or it would show its hand."""
        turn = self.saved.game.turn
        if self.context.device or turn is None:
            return False
        if turn == HUMAN:
            return self.table.auto_play or self.table.awaits_hints()
        return level_named(self.saved.level).needs_kernel

    def next_move(self) -> Task[Move] | None:
        saved, device, seat = self.saved, self.context.device, self.saved.game.table.turn
        level, kernel = STRONGEST if seat == HUMAN else saved.level, device.kernel if device else None
        return None if self._needs_kernel() else think(level, saved.game.view(seat), saved.seed, kernel, saved.budget)

    def hints(self) -> Task[Hints] | None:
        return self._advise(self.context.device) if self.context.device else None

    def _advise(self, device: Device) -> Task[Hints]:
        from redten.coach.advice import advice

        view = self.table.view()
        if len(view.legal_moves()) == 1:
            return view.legal_moves(), None
        analysis = yield from self.context.grader.analyses().of(view, self.saved.level, device.kernel)
        yield
        return analysis.order, advice_shown(advice(analysis, bool(self.context.save.settings["read_sides"])))

    # Work

    def job(self) -> Job | None:
        saved, device, grader = self.saved, self.context.device, self.context.grader
        if device is None:
            return self.table.move_job()
        if not saved.game.over:
            # The sides come before a computer's move, or their appearing would show how long it thought.
            urgent = self.table.hint_job() or self._sides_job(device) or self.table.move_job()
            return urgent or grader.job(device) or grader.ahead(self.table.choices, saved.level, device)
        if saved.came_finished():
            return grader.job(device)
        if saved.accuracy is None:
            grader.review_of(saved)
        wants_par = saved.daily and saved.id not in self._par
        return grader.job(device) or (Job("par", saved.game, self._play_for_par(device)) if wants_par else None)

    def _sides_job(self, device: Device) -> Job | None:
        table, cache = self.table, self.table.cache
        if self.context.save.settings["read_sides"] and not cache.sides_read and not table.hurrying:
            return Job("sides", cache, self._read_sides(device))
        if table.red_chances and cache.evidence_asked and cache.evidence is None:
            return Job("evidence", cache, self._weigh_evidence(table.red_chances, device))
        return None

    def _read_sides(self, device: Device) -> Task[None]:
        from redten.coach.sides import red_chances

        table, saved = self.table, self.saved
        table.red_chances = yield from red_chances(table.view(), saved.level, device.kernel, saved.budget)
        table.cache.sides_read = True

    def _weigh_evidence(self, chances: list[float], device: Device) -> Task[None]:
        from redten.coach.evidence import evidence

        self.table.cache.evidence = yield from evidence(self.table.view(), chances, self.saved.level, device.kernel)

    def _play_for_par(self, device: Device) -> Task[None]:
        saved = self.saved
        game, budget = saved.game.rewound(0), saved.budget or device.budget
        while (seat := game.turn) is not None:
            yield
            level = STRONGEST if seat == HUMAN else saved.level
            game.play((yield from think(level, game.view(seat), saved.seed, device.kernel, budget)))
        self._par[saved.id] = (game.points() or [])[HUMAN]

    # The screen

    def _longest_work(self) -> int:
        """In milliseconds. The pause covers it, so that the time a move takes says nothing of the hand."""
        saved, device = self.saved, self.context.device
        if device is None or not saved.budget:
            return 0
        from redten.coach.tuning import SIDES_WORK

        search = BUDGETS[saved.budget] if level_named(saved.level).needs_kernel else 0
        sides = SIDES_WORK[saved.budget] if self.context.save.settings["read_sides"] else 0
        return int((search + sides) * 1.5 / device.speed)

    def screen(self) -> PlayScreen:
        context, saved, save = self.context, self.saved, self.context.save
        is_todays = saved.daily == context.moment.today and not saved.ended
        table = table_shown(self.table, save.settings, self._longest_work(), self._needs_kernel())
        match = score(context.standing, saved) if context.standing and saved.kind != PRACTICE else None
        return {
            "mode": "play",
            "table": table,
            "game": {
                "level": saved.level,
                "kind": saved.kind,
                "daily": saved.daily,
                "budget": saved.budget,
                "can_undo": self._undo_point() is not None,
                "spends_daily": is_todays and saved.kind == PRACTICE and not context.daily_tried(),
                "offers_new_rules": saved.game.over and not saved.came_finished() and has_old_preset(save),
                "tip": None if saved.ended else due_tip(self.table.view(), save.progress),
                "score": match,
                "company": self._company(table, match),
                "summary": self._summary() if saved.game.over else None,
            },
        }

    def _company(self, table: TableShown, match: Score | None) -> Company | None:
        if not (self.context.save.settings["company"] and "later" in self.context.arrived):
            return None
        from redten.session.company.screen import company_shown

        return company_shown(table, match, self.context.save)

    def _summary(self) -> Summary:
        saved, save = self.saved, self.context.save
        return {
            "accuracy": saved.accuracy,
            "par": self._par.get(saved.id),
            "number": str(saved.number),
            "record": saved.record(),
            "deal": write_deal(saved.game, saved.number),
            "own": saved.is_own_result(),
            "auto_played": bool(saved.auto_played),
            "can_go_back": save.current.in_progress(),
        }
