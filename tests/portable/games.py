"""Runs on CPython and on MicroPython, which must give the same answers."""

from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.rules.house import EVERY, STANDARD
from redten.rules.record import read_deal, read_record, write_record
from redten.teach.composed import name_of
from redten.teach.lessons import NAMES, POSITIONS
from redten.teach.proof import natural_move, refutation
from redten.teach.puzzle_list import PUZZLES
from redten.teach.puzzles import next_puzzle
from redten.teach.solver import Solver


def game(kernel, number):
    levels = ("easy", "normal", "hard" if number % 19 == 0 else "normal", "easy")
    played = deal(number, EVERY[number % len(EVERY)] if number % 3 else STANDARD)
    while played.turn is not None:
        played.play(choose(levels[(played.turn + number) % 4], played.view(played.turn), number, kernel, "light"))
    pasted = write_record(played).lower().replace("s", "♠\ufe0f").replace("t", "10").replace("-", "%20-")
    read = read_deal("来玩“https://example.org/#" + pasted + "”，好玩")[0]
    puzzle = read_record(PUZZLES[number * 7 % len(PUZZLES)][1]) if number % 10 == 0 else None
    solved = str(Solver(puzzle).efforts(puzzle)) if puzzle else ""
    position = POSITIONS[NAMES[number % len(NAMES)]][number % 3]
    for move in position.game().legal_moves()[:1] if number < 40 else ():
        taught = (None if name_of(move) in position.right else refutation(position, name_of(move))) or position.game()
        solved += str(taught.hands) + str(natural_move(taught)) + str(next_puzzle([(number, False)], {number}, None))
    return solved + " ".join(
        [write_record(read), str(read.points()), str(read_deal("牌局 1 " + str(100 + number) + "。")[1])]
    )
