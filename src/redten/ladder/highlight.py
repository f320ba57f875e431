"""The player's best moment in a match."""

from redten.protocol.ladder import HighlightCode
from redten.rules.game import Game
from redten.rules.table import Turn
from redten.saves.saved_game import HUMAN

LONG_RUN = 7  # cards
WON = 25  # what a moment gains from being in a game that the player won


def _moment(game: Game, turn: Turn, is_last: bool) -> tuple[HighlightCode, int]:
    """What a play of the player's was, and how much it is worth telling."""
    assert game.outcome
    assert turn.pattern
    won, goes_out = game.outcome.points[HUMAN] > 0, is_last and not game.hands[HUMAN]
    kinds: list[tuple[HighlightCode, object, int]] = [
        ("alone", goes_out and won and game.view(HUMAN).alone(), 70),
        ("caught_all", goes_out and won and game.outcome.all_caught and game.outcome.order[0] == HUMAN, 45),
        ("last_bomb", goes_out and turn.pattern.is_bomb, 40),
        ("outbid", turn.to_beat and turn.to_beat.is_bomb, 35),
        ("long_run", len(turn.cards) >= LONG_RUN, 25),
        ("first_out", goes_out and game.outcome.order[0] == HUMAN, 25),
        ("bomb", turn.pattern.is_bomb, 15),
        ("play", True, 0),
    ]
    code, _, worth = [kind for kind in kinds if kind[1]][0]
    return code, worth + 2 * len(turn.cards) + won * (WON + game.outcome.points[HUMAN])


def highlight(games: list[Game]) -> tuple[int, int, HighlightCode] | None:
    """The game, the place of the play in it, and what that was. Nothing, if the player never played a card."""
    moments = []
    for number, game in enumerate(games):
        history = game.table.history
        plays = [place for place, turn in enumerate(history) if turn.seat == HUMAN and turn.cards]
        for place in plays:
            code, worth = _moment(game, history[place], place == plays[-1])
            moments.append((worth, number, place, code))
    return max(moments)[1:] if moments else None
