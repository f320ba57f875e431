"""The session takes the page's commands and gives back screens. It keeps the stack of modes, and runs their jobs."""

from collections.abc import Callable

from redten.protocol.commands import Command, Learn
from redten.protocol.names import Bundle, Notice
from redten.protocol.screen import Common
from redten.rules.notation import BadRecord
from redten.saves.new_game import Moment
from redten.saves.save import Save
from redten.saves.saved_game import SavedGame
from redten.saves.settings import rules_shown
from redten.saves.stored import LARGEST, BadData, Fields
from redten.session.context import Context, Mode
from redten.session.play import starting
from redten.session.play.mode import PlayMode
from redten.session.play.tips import NEW_RULES, has_old_preset
from redten.session.scheduler import Scheduler

QUESTIONS = ("give_up", "undo", "auto_play")  # the prompts that are about the game in progress, and pause it


class Session(Context):
    def __init__(self, moment: Moment) -> None:
        super().__init__(moment)
        self.notices: list[Notice] = []
        self._play = PlayMode(self, self.save.current)
        self.modes.append(self._play)
        self._scheduler = Scheduler()

    def take_up(self, save: Save) -> None:
        if (save.current.ended or save.current.id != self._play.saved.id) and self.is_asking(*QUESTIONS):
            self.prompt = None
        self.save = save
        self._play.follow(save.current)

    def handle(self, command: Command) -> None:
        table = self.modes[-1].table
        if command.get("about") in (None, table.position_id(), table.id):
            self._route(command)
        # A hint is answered before the next command, which may well be to play it.
        while table.awaits_hints() and table.hint_job():
            self.work()
        self._advance()
        self._settle()
        if self.save.current.in_progress():
            self.save.settings.choose("welcomed", True)

    def return_to_game(self) -> None:
        self.show()
        self._settle()

    def _route(self, command: Command) -> None:
        """The commands that can come from any mode. The rest are for the one on top."""
        top, save = self.modes[-1], self.save
        if command["type"] == "set":
            self._choose(command["name"], command["value"])
        elif command["type"] == "house_rule":
            self._choose("rules", save.settings.rules().with_rule(command["name"], command["on"]).letters)
        elif command["type"] == "open":
            self._open(command["text"])
        elif command["type"] == "daily":
            self._open(str(self.daily().number))
        elif command["type"] == "replay" and top.saved:
            starting.replay(self, top.saved, command["step"])
        elif command["type"] == "switch_game" and save.waiting:
            self._dismiss("waiting")
            starting.switch_to(self, save.waiting[0])
        elif command["type"] == "review":
            stored, step = command.get("game"), command.get("step")
            self._with_code("later", lambda: self._review(stored, step))
        elif command["type"] == "learn":
            asked = command
            self._with_code("learn", lambda: self._learn(asked))
        elif command["type"] == "reply":
            self.reply(command["to"], command["agreed"])
        elif command["type"] == "dismiss":
            self._dismiss(command["notice"])
        elif command["type"] == "take_tip":
            save.progress.mark("tips", command["tip"])
        elif command["type"] == "upkeep":
            save.upkeep.note(command["event"], self.moment.now)
        else:
            top.handle(command)

    def _choose(self, name: str, value: object) -> None:
        self.save.settings.choose(name, value)
        if name == "rules" and has_old_preset(self.save):
            self.save.progress.mark("tips", NEW_RULES)
        self.save.apply_settings([name], self.moment)

    def _dismiss(self, notice: Notice) -> None:
        self.notices = [shown for shown in self.notices if shown != notice]

    def _open(self, text: str) -> None:
        from redten.rules.record import page_named

        try:
            if page := page_named(text):
                self.ask({"kind": "page", "page": page})
            elif finished := starting.open_text(self, text):
                self.show(PlayMode(self, finished))
        except BadRecord as fault:
            self.ask({"kind": "bad_text", "bad_text": {"code": fault.code, "at": fault.at, "given": fault.given}})

    def _learn(self, asked: Learn) -> None:
        from redten.session.learn.syllabus import begun

        self.show(begun(self, asked))

    def _review(self, stored: object, step: int | None) -> None:
        from redten.session.review.mode import ReviewMode

        try:
            saved = self.modes[-1].saved if stored is None else SavedGame.read(stored)
        except BadData:
            self.ask({"kind": "bad_text", "bad_text": {"code": "not_a_record", "at": 0, "given": ""}})
            return
        if saved and saved.game.over:
            beneath = [mode for mode in self.modes[1:] if not isinstance(mode, ReviewMode)]
            self.show(*(beneath + [ReviewMode(self, saved, step)]))

    # Loading code, and resuming

    def _with_code(self, bundle: Bundle, action: Callable[[], None]) -> None:
        if bundle in self.arrived:
            action()
        else:
            self.ask({"kind": "loading", "bundle": bundle}, action)

    def awaited(self) -> Bundle | None:
        return self.prompt.get("bundle") if self.prompt else None

    def code_loaded(self, bundle: Bundle) -> None:
        self.arrived.append(bundle)
        if self.awaited() == bundle:
            self.reply("loading", agreed=True)
            self._settle()

    def resume_modes(self) -> None:
        """Puts back what lay over the game before a reload. What cannot be read is only a place, and is let go."""
        entries = self.save.modes

        def resume() -> None:
            try:
                self.show(*[self._mode_from(entry) for entry in entries[:2]])
            except BadData:
                self.show()

        if entries:
            only_games = all(isinstance(entry, dict) and "game" in entry for entry in entries)
            self._with_code("later" if only_games else "learn", resume)

    def _mode_from(self, entry: object) -> Mode:
        """Raises BadData."""
        from redten.session.review.mode import ReviewMode

        fields = Fields(entry, "modes")
        if "game" not in fields.data:
            from redten.session.learn.syllabus import resumed

            return resumed(self, fields)
        saved = SavedGame.read(fields.data["game"])
        if not saved.game.over:
            raise BadData("damaged", "modes")
        if fields.one_of("mode", ("play", "review")) == "play":
            return PlayMode(self, saved)
        return ReviewMode(self, saved, fields.whole("step", 0, LARGEST))

    # Work, and the screen

    def _advance(self) -> bool:
        return not self.is_asking(*QUESTIONS) and self.modes[-1].table.advance()

    def _settle(self) -> None:
        """Brings the table and the save up to date with each other, after the player or a computer has acted."""
        self.take_up(self.save)
        if not self.is_asking("loading"):
            self.save.modes = [mode.stored() for mode in self.modes[1:]]

    def work(self) -> dict[str, bool]:
        """Does one short step of the top mode's job, and says whether the screen changed and there may be more."""
        job = self.modes[-1].job()
        changed = job is not None and self._scheduler.step(job)
        if self._advance():
            self._settle()
            changed = True
        return {"changed": changed, "more": changed or job is not None}

    def common(self) -> Common:
        save, settings = self.save, self.save.settings
        return {
            "settings": dict(settings.every(), welcomed=settings["welcomed"] or save.current.in_progress()),
            "chosen_rules": rules_shown(settings.rules()),
            "today": self.moment.today,
            "daily": "unfinished" if self.daily().unfinished(save) else "played" if self.daily_tried() else "new",
            "grading": self.grader.busy(),
            "waiting": len(save.waiting),
            "told_of_app": save.progress.has("tips", "chat_app"),
            "notices": [notice for notice in self.notices if notice != "waiting" or save.waiting],
            "upkeep": save.upkeep.screen(self.moment.now, not save.current.in_progress()),
            "prompt": self.prompt,
        }
