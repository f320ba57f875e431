"""The guided game. Play stands still while the teacher explains what has just happened for the first time."""

from redten.players.levels import choose
from redten.protocol.learn import Cue, Step, Teaching
from redten.protocol.names import Stored
from redten.rules.cards import red_tens
from redten.rules.dealing import deal
from redten.rules.game import Game
from redten.rules.moves import PASS, Move
from redten.rules.notation import BadRecord, parse_record
from redten.rules.outcome import RED
from redten.rules.table import Turn
from redten.saves.saved_game import HUMAN
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.session.table.public import move_shown
from redten.teach.guided import DEAL, topics
from redten.teach.lessons import NAMES


def _game_in(record: str) -> Game:
    """The teacher can take up any standard game in which the learner has one red ten, such as an older version's."""
    try:
        game = parse_record(record)
    except BadRecord:
        return deal(DEAL)
    return game if red_tens(game.dealt[HUMAN]) == 1 and not game.rules.letters else deal(DEAL)


class GuidedMode(Exercise):
    kind = "guided"

    def __init__(self, context: Context, record: str, read: int = 0) -> None:
        """`read` counts the topics that the learner has read. Those before the latest move are not told again."""
        game = _game_in(record)
        super().__init__(context, game, 0)
        moves = len(game.table.history)
        self._topics, self._read = topics(game), max(read, len(topics(game.rewound(moves - 1))) if moves else 0)
        context.save.progress.mark("guide", "begun")
        self._note_progress()

    def stored(self) -> Stored:
        return {"mode": self.kind, "record": self.table.game.record(), "place": self._read}

    def holds_table(self) -> bool:
        return self._read < len(self._topics)

    def right_move(self) -> Move:
        """The teacher never has a beginner beat their partner, unless they go out by it."""
        game = self.table.game
        move = choose("normal", game.view(game.table.turn), 0)
        return PASS if game.turn == HUMAN and self._is_partners() and move != game.hands[HUMAN] else move

    def _is_partners(self) -> bool:
        table = self.table.game.table
        return table.owner is not None and table.shown_sides()[table.owner] == RED

    def after_move(self, turn: Turn, chosen: bool) -> None:
        self._topics = topics(self.table.game)
        self._note_progress()

    def _note_progress(self) -> None:
        game, progress = self.table.game, self.context.save.progress
        progress.guided = "" if game.over else game.record()
        if game.over:
            progress.mark("guide", "done")

    def _cue(self, suggested: Move) -> Cue:
        table = self.table.game.table
        if table.owner is None:
            return "your_lead"
        if self.table.cannot_beat():
            return "cannot_beat"
        plays = [
            table.pattern_of(move) for move in ([suggested] if suggested else self.table.game.legal_moves()) if move
        ]
        bombs = all(play and play.is_bomb for play in plays)
        if suggested:
            return "bomb_it" if bombs else "follow"
        return "partners_play" if self._is_partners() else "save_bomb" if bombs else "hold_back"

    def teaching(self) -> Teaching:
        game = self.table.game
        told: Teaching = {"line": "watch" if game.hands[HUMAN] else "cheer", "steps": []}
        if self.holds_table() or game.over:
            last = game.over and self._read >= len(self._topics) - 1
            told["line"], told["steps"] = self._topics[-1 if last else self._read], ["finish" if last else "next"]
            if last:
                told["next_lesson"] = NAMES[0]
        elif self.table.my_turn():
            move = self.right_move()
            told["line"], told["suggested"] = self._cue(move), move_shown(move, game.table)
        for seat in (1, 2, 3):
            if game.shown_sides()[seat] == RED:
                told["partner"] = seat
        return told

    def take_step(self, step: Step) -> None:
        self._read += 1
