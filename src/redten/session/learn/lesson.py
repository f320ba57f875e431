"""A lesson's positions. In each the learner makes one move, which is then played out with the hands face up."""

from redten.protocol.learn import Step, Teaching
from redten.protocol.names import Stored
from redten.rules.game import Game
from redten.rules.moves import Move
from redten.rules.table import Turn
from redten.session.context import Context
from redten.session.learn.exercise import Exercise
from redten.teach.composed import move_named, name_of
from redten.teach.lessons import NAMES, POSITIONS
from redten.teach.proof import natural_move, refutation


class LessonMode(Exercise):
    kind = "lesson"

    def __init__(self, context: Context, name: str, place: int = 0, answer: str = "", moves: int = 0) -> None:
        """After a reload it has the `answer` that was given, and the number of `moves` that were made in all."""
        self._name, self._place, self._position = name, place, POSITIONS[name][place]
        game = self._position.game()
        super().__init__(context, game, len(game.table.history), not self._position.hidden)
        self._answer = ""
        if move_named(answer, game) is not None:
            self._play_out(answer)
            while len(self.table.game.table.history) < moves and not self.table.game.over:
                self.table.game.play(self.right_move())

    def stored(self) -> Stored:
        moves = len(self.table.game.table.history)
        return {"mode": self.kind, "name": self._name, "place": self._place, "answer": self._answer, "moves": moves}

    def _play_out(self, answer: str) -> None:
        """A wrong answer is played in a deal that punishes it, among those that the learner could not tell apart."""
        position, right = self._position, answer in self._position.right
        game = (None if right else refutation(position, answer)) or position.game()
        game.play(_move(answer, game))
        self._answer, self.table.game, self.table.open_hands = answer, game, True
        if right and self._is_last():
            self.context.save.progress.mark("lessons", self._name)

    def after_move(self, turn: Turn, chosen: bool) -> None:
        if chosen:
            self._play_out(name_of(turn.move))

    def plays_for_player(self) -> bool:
        return bool(self._answer)

    def right_move(self) -> Move:
        game = self.table.game
        return natural_move(game) if self._answer else _move(self._position.right[0], game)

    def _is_last(self) -> bool:
        return self._place + 1 == len(POSITIONS[self._name])

    def teaching(self) -> Teaching:
        told: Teaching = {"line": "ask", "steps": [], "lesson": self._name, "answer": self._answer}
        told["place"], told["of"] = self._place + 1, len(POSITIONS[self._name])
        if self._answer in self._position.right:
            told["line"], told["steps"] = "right", ["finish" if self._is_last() else "next"]
            if self._is_last() and self._name != NAMES[-1]:
                told["next_lesson"] = NAMES[NAMES.index(self._name) + 1]
        elif self.table.game.over:
            told["line"], told["steps"] = "wrong", ["retry"]
        elif self._answer:
            told["line"] = "playing_out"
        elif self._position.hidden:
            told["unseen"] = self.table.view().unseen()
        return told

    def take_step(self, step: Step) -> None:
        self.context.show(LessonMode(self.context, self._name, self._place + (step == "next")))


def _move(name: str, game: Game) -> Move:
    return move_named(name, game) or ()
