"""`redten mine`: finds puzzles in played games, and proves the lessons."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from redten.coach.afterstate import Afterstate, Situation
from redten.lab.matches.trials import Trial, over_deals
from redten.players.levels import choose
from redten.protocol.learn import Theme
from redten.rules.game import Game
from redten.rules.house import STANDARD
from redten.rules.moves import Move
from redten.rules.record import read_record, write_cards
from redten.teach.composed import name_of
from redten.teach.lessons import LESSONS
from redten.teach.proof import natural_move, refutation
from redten.teach.puzzle_list import PUZZLES
from redten.teach.puzzles import HARDEST
from redten.teach.solver import Solver, TooLarge

WANTED = 420
MOST_CARDS, LONGEST_HAND = 20, 7
MOST_POSITIONS = 3000  # so that a slow phone solves it within the pause before a reply
MOST_BY_THUMB = {"pass": 0.18, "lowest": 0.33, "highest": 0.33, "longest": 0.33}  # shares of the puzzles


class Puzzle(NamedTuple):
    """`effort` is the size of its proof, times its number of moves. `thumbs` are the rules of thumb that solve it."""

    effort: int
    number: int
    record: str
    solution: str
    theme: Theme
    thumbs: list[str]


def positions(game: Game) -> Iterator[Game]:
    """Each position of a game, turned so that seat 0 is to move."""
    for moves, turn in enumerate(game.table.history):
        turned = Game([game.dealt[(turn.seat + step) % 4] for step in range(4)], game.rules)
        for move in game.table.moves[:moves]:
            turned.play(move)
        yield turned


def _theme(game: Game, solution: Move) -> Theme:
    around, table = Situation(game.view(0), deduce=True), game.table
    after, next_up = Afterstate(around, solution), around.others[0]
    partners = [seat for seat in around.others if game.sides[seat] == game.sides[0]]
    last_plays = [table.pattern_of(game.hands[seat]) for seat in partners]
    if len(after.bombs()) < len(Afterstate(around, ()).bombs()):
        return "bomb"
    if after.play and next_up not in partners and table.left[next_up] == 1:
        return "cover"
    if after.play and any(last and not last.is_bomb and last.beats(after.play) for last in last_plays):
        return "feed"
    if table.owner in partners:
        return "partner"
    if after.play and not after.is_whole():
        return "split"
    return "timing" if table.to_beat else "order"


def _thumbs(game: Game, solution: Move) -> list[str]:
    """However a player breaks the ties, or ranks the bombs. Among plays that are all as long, none is the longest."""
    plays, play = (
        [found for move in game.legal_moves() if (found := game.table.pattern_of(move))],
        game.table.pattern_of(solution),
    )
    if play is None:
        return ["pass"]
    ordinary = [other for other in plays if not other.is_bomb] or plays
    sizes = {other.size for other in plays}
    lowest = play.low == min(other.low for other in plays) or play.low == min(other.low for other in ordinary)
    highest = play.high == max(other.high for other in ordinary) or not any(
        (other.power, other.high) > (play.power, play.high) for other in plays
    )
    longest = play.size == max(sizes) and (len(sizes) > 1 or lowest or highest)
    return ["lowest"] * lowest + ["highest"] * highest + ["longest"] * longest


def _puzzle(number: int, game: Game) -> Puzzle | None:
    """None unless just one move wins."""
    try:
        efforts = Solver(game, MOST_POSITIONS).efforts(game)
    except TooLarge:
        return None
    winners = [(effort, move) for effort, move in efforts if effort > 0]
    if len(winners) != 1:
        return None
    effort, move = winners[0]
    return Puzzle(
        effort * len(efforts), number, game.record(), write_cards(move), _theme(game, move), _thumbs(game, move)
    )


def puzzles_in(trial: Trial) -> list[tuple[int, Puzzle]]:
    """Each position with one winning move, and how many of Easy and Normal would make that."""
    found = []
    for game in positions(trial.play(["normal"] * 4)):
        sizes, view = [len(hand) for hand in game.hands], game.view(0)
        small = sum(sizes) <= MOST_CARDS and max(sizes) <= LONGEST_HAND and len(view.legal_moves()) >= 3
        if small and (puzzle := _puzzle(trial.number, game)):
            made = [write_cards(choose(level, view, 0)) for level in ("easy", "normal")]
            found.append((made.count(puzzle.solution), puzzle))
    return found


def _topped_up(chosen: list[Puzzle], found: list[Puzzle]) -> list[Puzzle]:
    """Each new one is from another deal, and of the rarest theme that no rule of thumb's limit forbids."""
    while len(chosen) < WANTED:
        numbers, themes = {one.number for one in chosen}, Counter(one.theme for one in chosen)
        solved = Counter(thumb for one in chosen for thumb in one.thumbs)
        spent = {thumb for thumb, most in MOST_BY_THUMB.items() if solved[thumb] >= most * WANTED}
        found = [one for one in found if one.number not in numbers and not spent.intersection(one.thumbs)]
        if not found:
            break
        chosen.append(min(found, key=lambda one: themes[one.theme]))
    return chosen


def puzzles(deals: range, jobs: int) -> Iterator[str]:
    """The shipped ones stay, since players' progress names them."""
    shipped = [kept for number, record, *_ in PUZZLES if (kept := _puzzle(number, read_record(record)))]
    found = [one for in_deal in over_deals(puzzles_in, deals, (STANDARD,), jobs) for one in in_deal]
    least_obvious = sorted(found, key=lambda one: (one[0], -one[1].effort))
    chosen = sorted(_topped_up(shipped, [puzzle for _, puzzle in least_obvious]))
    yield '"""From `redten mine puzzles`, easiest first: the deal, record, winning move, theme and difficulty."""'
    yield "\nfrom redten.protocol.learn import Theme"
    yield "\nPUZZLES: tuple[tuple[int, str, str, Theme, int], ...] = ("
    for place, one in enumerate(chosen):
        difficulty = 1 + place * HARDEST // len(chosen)
        yield f'    ({one.number}, "{one.record}", "{one.solution}", "{one.theme}", {difficulty}),'
    yield ")"


def lessons() -> Iterator[str]:
    """Each legal move of each position, and how the page plays it out. Whoever composes a lesson writes from this."""
    for name, composed in LESSONS:
        for place, position in enumerate(composed, 1):
            yield f"{name} {place}: {len(list(position.deals()))} deals fit"
            for move in position.game().legal_moves():
                refuted = refutation(position, name_of(move))
                game = refuted or position.game()
                hands, start = "/".join(name_of(hand) if hand else "" for hand in game.hands), len(game.table.history)
                game.play(move)
                while not game.over:
                    game.play(natural_move(game))
                line = " ".join(f"{turn.seat}:{name_of(turn.move)}" for turn in game.table.history[start:])
                yield f"  {'wrong' if refuted else 'right'} in {hands}: {line}; {(game.points() or [0])[0]:+} points"


def mine(what: str, games: int, start: int, jobs: int) -> int:
    print("\n".join(lessons() if what == "lessons" else puzzles(range(start, start + games), jobs)))
    return 0
