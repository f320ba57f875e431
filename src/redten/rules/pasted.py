"""The one reader of whatever a person types or pastes to name a game: a deal number, a record, or a link to either."""

from redten.rules.dealing import deal, long_number
from redten.rules.finding import numbers_in, record_in
from redten.rules.game import BadDeal, Game
from redten.rules.record import BadRecord, read_record, readable

LONGEST_NUMBER = 40  # digits


def read_deal(text: str) -> tuple[Game, int]:
    """The game, and its deal number. Raises BadRecord."""
    found = readable(text)
    numbers = [] if record_in(found) else numbers_in(found)
    if not numbers:
        game = read_record(text)
        return game, long_number(game)
    if len(numbers) > 1:
        raise BadRecord("many_numbers", "there is more than one number; give the deal's alone")
    number = int(numbers[0]) if numbers[0].isdigit() and len(numbers[0]) <= LONGEST_NUMBER else 0
    try:
        return deal(number), number
    except BadDeal as fault:
        raise BadRecord("bad_number", str(fault)) from None
