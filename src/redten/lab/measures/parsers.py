"""The page's parsers, each with what must hold of anything that it takes. This runs on MicroPython too."""

import json

from redten.rules.dealing import deal, long_number
from redten.rules.game import Game
from redten.rules.notation import BadRecord
from redten.rules.record import read_deal, read_record
from redten.saves.new_game import Moment
from redten.saves.save import LoadedSave
from redten.saves.saved_game import SavedGame
from redten.saves.stored import BadData
from redten.session.session import Session

MOMENT = Moment(1_800_000_000_000, 20270115, "0123456789abcdef" * 3)


def _game_in(parser: str, given: object) -> Game | None:
    if parser == "record":
        return read_record(str(given))
    if parser == "link":
        return read_deal(str(given))[0]
    if parser == "imported game":
        return SavedGame.read(given).game
    found, session = LoadedSave(given, MOMENT), Session(MOMENT)
    session.take_up(found.save)
    session.code_loaded("later")
    session.resume_modes()
    json.dumps([session.modes[-1].screen(), session.common(), session.save.write()])
    return None if found.unusable else session.save.current.game


def taken(parser: str, given: object) -> str | None:
    """The record of the valid game that it found, or None for a clear refusal."""
    try:
        game = _game_in(parser, given)
    except (BadRecord, BadData):
        return None
    if game and (read_record(game.record()).record(), deal(long_number(game)).dealt) != (game.record(), game.dealt):
        raise AssertionError("the game is not valid")
    return game.record() if game else None
