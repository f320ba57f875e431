"""A solver that shares nothing with the real one but the referee, and plays on to the end."""


def points(game, known):
    """Seat 0's, with best play. Before the first lead, the other seats say no more than they must."""
    if game.over:
        return game.points()[0]
    table = game.table
    key = (tuple(game.hands), table.phase, table.stake, table.turn, table.to_beat, table.owner)
    if key not in known:
        moves = game.legal_moves() if table.phase == "playing" else game.legal_moves()[:1]
        sign = 1 if game.sides[table.turn] == game.sides[0] else -1
        for move in reversed(moves):
            known[key] = points_after(game, move, known)
            if known[key] * sign > 0:
                break
    return known[key]


def points_after(game, move, known):
    after = game.copy()
    after.play(move)
    return points(after, known)
