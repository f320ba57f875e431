"""What a session holds, the work that it wants done, and the screen that shows it."""

from redten.saves.daily import Daily
from redten.saves.kept_game import PRACTICE, KeptGame
from redten.saves.newgame import Moment
from redten.saves.save import Save
from redten.saves.settings import Settings
from redten.session.grader import Grader
from redten.session.par import Par
from redten.session.public import rules_shown
from redten.session.screen import table_screen
from redten.session.sitting import Device, Sitting
from redten.session.thinking import Job, Thinking
from redten.session.tips import due_tip
from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from redten.protocol.names import Aid
    from redten.protocol.review import ReviewShown
    from redten.protocol.screen import BadText, Notice, Screen
    from redten.session.exercise import Exercise
    from redten.session.reviewing import Reviewing

FORCED_PASSES = 3  # after this many, the player is asked once whether they should be automatic


class SessionState:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.device: Device | None = None
        self.thinking = Thinking()
        self.grader = Grader(lambda identity, accuracy: self.save.grade(identity, accuracy))
        self.par = Par()
        self.reviewing: Reviewing | None = None
        self.offered: KeptGame | None = None  # waits for the player to agree to give up the current game
        self.wanted: Aid | None = None  # waits for the player to agree that the game will count as assisted
        self.visited: KeptGame | None = None  # a finished game from a link, shown over the current one
        self.exercise: Exercise | None = None  # the guided game, a lesson or a puzzle, likewise
        self.complete = False  # whether the code for the coach and the exercises has arrived
        self._put_off: dict[str, Any] | None = None  # a command that waits for it
        self.bad_text: BadText | None = None
        self.page: str | None = None  # one that a link has asked for
        self.saved = True  # whether storage holds all that this tab has done
        self.notices: list[Notice] = []
        self._forced_passes = 0
        self._guide_was_left = False
        self._daily: Daily | None = None
        self._daily_played = 0  # the date whose daily deal the stored history was last seen to hold
        self.save = Save.fresh(moment, Settings({}))
        self.sit()

    def resume(self, save: Save) -> None:
        """Takes up another save. If the game is the same, this tab keeps its selection and its auto-play."""
        before, offered, wanted = self.sitting, self.offered, self.wanted
        save.accuracies, self.save = self.save.accuracies, save
        self.sit()
        if self.sitting.kept.id == before.kept.id and not self.sitting.kept.ended:
            self.sitting.selected = tuple([card for card in before.selected if card in self.sitting.view().hand])
            self.sitting.completion = before.completion
            self.sitting.auto_play, self.offered, self.wanted = before.auto_play, offered, wanted

    def adopt(self, save: Save, daily_played: int | None, notices: "list[Notice]") -> None:
        """Takes up what has just been stored, and what was learnt in storing it."""
        if save.current is self.save.current:
            self.save = self.sitting.save = save
        else:
            self.resume(save)
        if daily_played is not None:
            self._daily_played = daily_played
        self.saved = True
        self.notices = [notice for notice in self.notices if notice not in notices and notice != "cannot_save"]
        self.notices += notices

    def fail_to_save(self) -> None:
        if self.saved:
            self.saved = False
            self.notices.append("cannot_save")

    def show(self, visited: KeptGame | None, exercise: "Exercise | None" = None) -> None:
        self._guide_was_left = self._guide_was_left or self.exercise is not None
        self.visited, self.exercise, self.reviewing, self.bad_text = visited, exercise, None, None
        self.sit()

    def sit(self) -> None:
        self.sitting = self.exercise or Sitting(self.save, self.visited or self.save.current, self.device)
        self.sitting.save = self.save
        self.offered = self.wanted = None

    def daily(self) -> Daily:
        if self._daily is None or self._daily.date != self.moment.today:
            self._daily = Daily(self.moment.today)
        return self._daily

    def _daily_tried(self) -> bool:
        return self._daily_played == self.moment.today or bool(self.daily().goes_in_memory(self.save))

    def welcomed(self) -> bool:
        return bool(self.save.settings["welcomed"] or self.exercise or self.save.current.in_progress())

    def equip(self, device: Device) -> None:
        self.device = device
        if not self.exercise:
            self.sitting.equip(device)

    def job(self) -> Job | None:
        device, reviewing, current = self.device, self.reviewing, self.save.current
        if device is None:
            return None if reviewing else self.sitting.job()
        if reviewing:
            return reviewing.job(device) or self.grader.job(device, reviewing.review)
        if current.game.over and current.accuracy is None:
            self.grader.review_of(current)
        return self.sitting.job() or self.grader.job(device) or self.par.job(current, device)

    def work(self, now: int) -> bool:
        """Does one short step of `job`, and says whether the screen changed."""
        job, reviewing = self.job(), self.reviewing
        if job is None:
            return False
        if reviewing:
            progress = reviewing.review.progress()
            return self.thinking.step(job) or reviewing.review.progress() > progress
        workings = self.sitting.workings
        if not self.thinking.step(job):
            return False
        self.sitting.advance(now)
        return job.kind != "move" or self.sitting.workings is not workings

    def screen(self) -> "Screen":
        kept, tried, settings = self.sitting.kept, self._daily_tried(), self.save.settings
        guide_waits = bool(self.save.progress.guided) and not (self.exercise or self._guide_was_left)
        return {
            "table": table_screen(self.sitting),
            "settings": dict(settings.every(), welcomed=self.welcomed()),
            "chosen_rules": rules_shown(settings.rules()),
            "offers_auto_pass": self._forced_passes >= FORCED_PASSES
            and "auto_pass" not in settings.chosen
            and not self.exercise,
            "today": self.moment.today,
            "daily": "unfinished" if self.daily().unfinished(self.save) else "played" if tried else "new",
            "grading": self.grader.busy(),
            "page": self.page,
            "spends_daily": kept.daily == self.moment.today and kept.kind == PRACTICE and not (tried or kept.ended),
            "waiting": len(self.save.waiting),
            "notices": [notice for notice in self.notices if notice != "waiting" or self.save.waiting],
            "upkeep": self.save.upkeep.screen(self.moment.now, not self.save.current.in_progress()),
            "asks_to_replace": self.offered is not None,
            "asks_to_assist": self.wanted,
            "teaching": self.exercise.teaching() if self.exercise else None,
            "tip": None
            if self.exercise or kept.ended or guide_waits
            else due_tip(self.sitting.view(), self.save.progress),
            "guide_waits": guide_waits,
            "par": self.par.points(kept),
            "waits_for_code": self._put_off is not None,
            "bad_text": self.bad_text,
            "review": self._review_screen(self.reviewing) if self.reviewing else None,
        }

    def _review_screen(self, reviewing: "Reviewing") -> "ReviewShown":
        from redten.session.review_screen import review_screen

        return review_screen(reviewing, self.device)
