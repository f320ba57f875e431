"""The session takes the page's commands and gives back screens (`redten.protocol`)."""

from redten.rules.dealing import deal
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.saves import newgame
from redten.saves.kept_game import SCORED, KeptGame
from redten.saves.stored import BadData
from redten.session.screen import stamp
from redten.session.sitting import Sitting
from redten.session.state import SessionState
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from redten.protocol.names import Aid, Card, HouseRule, SeatNumber, SettingName, UpkeepEvent
    from redten.protocol.screen import Notice
    from redten.protocol.teaching import Kind, Step, Tip

NEED_ALL_CODE = ("review", "learn")


class Session(SessionState):
    """Each command is a method named `on_` and its type, with the command's other fields as arguments."""

    def command(self, command: "dict[str, Any]") -> None:
        arguments = {name: value for name, value in command.items() if name not in ("type", "stamp")}
        if command["type"] in NEED_ALL_CODE and not self.complete:
            self._put_off = command
        elif command.get("stamp") in (None, stamp(self._at_hand()), self.sitting.kept.id):
            getattr(self, "on_" + command["type"])(**arguments)
        if self.reviewing:
            self.reviewing.take_attempt()
        if self.welcomed():
            self.save.settings.choose("welcomed", True)

    def extend(self) -> None:
        """The rest of the code has arrived."""
        self.complete, put_off, self._put_off = True, self._put_off, None
        if put_off:
            self.command(put_off)

    def _at_hand(self) -> Sitting:
        """Where the player's cards are: on the table, or in a decision that they are trying again."""
        return (self.reviewing and self.reviewing.trial) or self.sitting

    # At the table

    def on_toggle(self, card: "Card") -> None:
        self._at_hand().toggle(card)

    def on_tap(self, card: "Card") -> None:
        self._at_hand().tap(card)

    def on_sweep(self, cards: "list[Card]") -> None:
        self._at_hand().sweep(cards)

    def on_clear(self) -> None:
        self._at_hand().clear()

    def on_hint(self) -> None:
        """Answers before the next command, which may well be to play the hint."""
        self.sitting.hint()
        while self.sitting.my_turn() and self.sitting.workings.hints is None and self.job() and not self.reviewing:
            self.work(self.moment.now)

    def on_play(self) -> None:
        self._at_hand().play(self.moment.now)

    def on_confirm(self) -> None:
        steps = self.exercise.teaching()["steps"] if self.exercise and not self.exercise.my_turn() else []
        if steps:
            self.on_take_step(steps[0])
        elif self._at_hand().workings.hinted == ():
            self.on_pass()
        else:
            self._at_hand().confirm(self.moment.now)

    def on_declare(self) -> None:
        self._at_hand().declare(self.moment.now)

    def on_pass(self) -> None:
        self._forced_passes += (
            self.sitting.my_turn() and self.sitting.cannot_beat() and not (self.exercise or self.reviewing)
        )
        self._at_hand().pass_turn(self.moment.now)

    def on_advance(self) -> None:
        self.sitting.workings.due = self.sitting.moves_by_itself()
        self.sitting.advance(self.moment.now)

    def on_skip(self) -> None:
        self.sitting.hurrying = not self.sitting.view().hand
        self.sitting.advance(self.moment.now)

    def on_undo(self) -> None:
        if self.sitting.undo_point() is not None:
            self._want("undo")

    def on_auto_play(self, on: bool) -> None:
        if on and not (self.sitting.kept.ended or self.exercise):
            self._want("auto_play")
        else:
            self.sitting.auto_play = False

    def _want(self, aid: "Aid") -> None:
        self.wanted = aid
        if self.sitting.kept.kind != SCORED:
            self.on_assist(True)

    def on_assist(self, agreed: bool) -> None:
        wanted, self.wanted = self.wanted, None
        if agreed and wanted == "undo":
            self.sitting.undo()
        elif agreed and wanted:
            self.sitting.auto_play = not self.sitting.kept.ended

    def on_guess(self, seat: "SeatNumber") -> None:
        self.sitting.guess(seat)

    def on_explain_sides(self) -> None:
        self.sitting.workings.evidence_asked = True

    # Settings

    def on_set(self, name: "SettingName", value: "str | bool") -> None:
        """A new level or set of rules applies at once to a deal that the player has not touched."""
        self.save.settings.choose(name, value)
        if self.save.apply_settings([name], self.moment):
            self.sit()

    def on_house_rule(self, name: "HouseRule", on: bool) -> None:
        self.on_set("rules", self.save.settings.rules().with_rule(name, on).letters)

    # Beginning a game

    def _offer(self, kept: KeptGame) -> None:
        self.offered, self.bad_text = kept, None
        if not self.save.current.in_progress():
            self.on_replace(True)

    def _offer_named(self, level: str, game: Game, number: int, like: KeptGame | None = None) -> None:
        kept = newgame.named(self.moment, level, game, number)
        if like:  # so that the same moves get the same answers
            kept.seed, kept.budget = like.seed, like.budget
        newgame.as_daily(kept, self.daily(), self._daily_tried())
        begun = self.daily().unfinished(self.save)
        if begun and kept.daily and not (like or kept.start) and game.rules == begun.game.rules:
            self.save.switch_to(begun)
            self.show(None)
        elif kept.ended:
            self.show(kept)
        else:
            self._offer(kept)

    def on_new(self) -> None:
        if self.exercise or (self.visited and self.save.current.in_progress()):
            self.show(None)
        else:
            self._offer(newgame.fresh(self.moment, self.save.settings))

    def on_daily(self) -> None:
        self._offer_named(self.save.settings.level(), deal(self.daily().number), self.daily().number)

    def on_open(self, text: str) -> None:
        from redten.rules.record import page_named, read_deal

        try:
            self.page = page_named(text)
            if self.page:
                return
            game, number = read_deal(text)
            if not self.daily().has_number(number):  # the daily deal is standard, also by its number
                game = read_deal(text, self.save.settings.rules())[0]
            self._offer_named(self.save.settings.level(), game, number)
        except BadRecord as fault:
            self.bad_text = {"code": fault.code, "at": fault.at, "given": fault.given}

    def on_replay(self, step: int) -> None:
        """Plays the game under review, or else the finished one on the table, again from this move."""
        kept = self.reviewing.kept if self.reviewing else self.sitting.kept
        if kept.ended and 0 <= step < len(kept.game.table.history):
            self._offer_named(kept.level, kept.game.rewound(step), kept.number, kept)

    def on_switch_game(self) -> None:
        self.on_dismiss("waiting")
        if self.save.waiting:
            self.save.switch_to(self.save.waiting[0])
            self.show(None)

    def on_replace(self, agreed: bool) -> None:
        offered, self.offered = self.offered, None
        if offered and agreed:
            if self.save.current.in_progress():
                self.save.close_game(self.moment.now)
            self.save.current = offered
            self.show(None)

    # Learning

    def on_learn(self, kind: "Kind", place: int = 0) -> None:
        from redten.session.learning import begun

        self.show(None, begun(kind, place, self.save, self.moment))

    def on_take_step(self, step: "Step") -> None:
        if self.exercise and step in self.exercise.teaching()["steps"]:
            self.show(None, None if step == "finish" else self.exercise.take_step(step, self.moment))

    def on_leave_guide(self) -> None:
        self._guide_was_left = True

    def on_take_tip(self, tip: "Tip") -> None:
        self.save.progress.mark("tips", tip)

    # Notices

    def on_look(self) -> None:
        """Asks for the screen afresh, since the date may have changed."""

    def on_dismiss(self, notice: "Notice | None" = None) -> None:
        self.bad_text = self.page = None
        self.notices = [shown for shown in self.notices if shown != notice]

    def on_upkeep(self, event: "UpkeepEvent") -> None:
        self.save.upkeep.note(event, self.moment.now)

    # The review

    def on_review(self, game: object = None) -> None:
        """Opens a game from the history, or else the one just finished."""
        from redten.session.reviewing import Reviewing

        try:
            kept = self.sitting.kept if game is None else KeptGame.read(game)
        except BadData:
            self.bad_text = {"code": "not_a_record", "at": 0, "given": ""}
            return
        if kept.game.over:
            self.reviewing = Reviewing(kept, self.grader.review_of(kept))

    def on_step(self, step: int) -> None:
        if self.reviewing:
            self.reviewing.go_to(step)

    def on_step_by(self, moves: int) -> None:
        if self.reviewing:
            self.reviewing.go_to(self.reviewing.step + moves)

    def on_face_up(self, on: bool) -> None:
        if self.reviewing:
            self.reviewing.face_up = on

    def on_try_again(self) -> None:
        if self.reviewing:
            self.reviewing.begin_trial(self.save.settings)

    def on_disclose(self) -> None:
        if self.reviewing:
            self.reviewing.disclose()

    def on_test_move(self) -> None:
        if self.reviewing and self.reviewing.can_test(self.device):
            self.reviewing.test_seed = self.moment.seed

    def on_close_review(self) -> None:
        self.reviewing = None
