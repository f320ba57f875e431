"""The house rule `partner-leads`. Seat 0 goes out with a straight and then a 2."""

import pytest
from positions import game_with, suited

from redten.rules.house import Rules
from redten.rules.question import BadQuestion, read_question
from redten.rules.record import read_cards

RUN = suited("H", "3456789TJQKA")


def after(letters, moves, partner=2):
    return game_with(
        RUN + "2H", *["TD" * (seat == partner) for seat in (1, 2, 3)], moves=moves, rules=Rules.from_letters(letters)
    )


@pytest.mark.parametrize("partner", [1, 2, 3])
def test_the_lead_goes_to_the_partner_once_both_tens_are_shown(partner):
    declared = " ".join("DTD" if seat == partner else "P" for seat in range(4))
    table = after("DF", f"{declared} {RUN} P P P 2H P P P", partner).table
    assert (table.turn, table.to_beat, table.lead_from) == (partner, None, 0)
    assert after("D", f"{declared} {RUN} P P P 2H P P P", partner).turn == 1


def test_while_a_ten_is_hidden_the_next_seat_leads():
    red_out = after("F", f"{RUN} P P P 2H P P P").table
    hidden = game_with(suited("S", "3456789TJQKA") + "3H", "TH", "", "TD", rules=Rules.from_letters("DF"))
    for move in f"P DTH P P {suited('S', '3456789TJQKA')} P P P 3H P P P".split():
        hidden.play(read_cards(move))
    assert [(table.turn, table.lead_from) for table in (red_out, hidden.table)] == [(1, None)] * 2


def test_opponents_may_still_beat_the_last_play_and_then_keep_the_lead():
    table = after("DF", f"P P DTD P {RUN} P P P 2H 4S4C4D P P").table
    assert (table.turn, table.to_beat, table.lead_from) == (1, None, None)


def test_against_a_lone_player_the_next_black_seat_leads():
    run = suited("S", "3456789TJQKA")
    game = game_with(run + "3H", "THTD", moves=f"P DTHTD P P {run} P P P 3H P P P", rules=Rules.from_letters("DCF"))
    assert (game.turn, game.table.lead_from) == (2, 0)


def test_a_question_that_plays_on_after_a_whole_side_is_out_is_refused():
    moves = f"DTH P DTD P {RUN} P P P 2H P P P {suited('D', '3456789TJQKA')} P P 2D P P".split()
    with pytest.raises(BadQuestion):
        read_question(
            {"seat": 1, "hand": suited("S"), "first": 0, "moves": moves, "rules": ["declaring", "partner-leads"]}
        )
