"""Runs on CPython and on MicroPython, which must give the same answers."""

from redten.players.levels import choose
from redten.rules.dealing import deal
from redten.rules.record import read_record, write_record


def game(kernel, number):
    levels = ("easy", "normal", "hard" if number % 20 == 0 else "normal", "easy")
    played = deal(number)
    while played.turn is not None:
        played.play(choose(levels[(played.turn + number) % 4], played.view(played.turn), number, kernel, "light"))
    pasted = write_record(played).lower().replace("s", "♠\ufe0f").replace("t", "10").replace("-", "%20-")
    return write_record(read_record("“https://example.org/#" + pasted + "”"))
