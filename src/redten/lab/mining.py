"""`redten mine`: finds puzzles and lessons' positions in played games, and prints the module that ships them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from redten.coach.advice import correction
from redten.coach.analysis import analyse
from redten.kernel.native import shipped_kernel
from redten.kernel.search import Search
from redten.lab.matches.contestants import play
from redten.lab.matches.trials import Trial, over_deals
from redten.players.levels import choose
from redten.rules.game import Game
from redten.rules.house import STANDARD, Rules
from redten.rules.moves import Move
from redten.rules.phases import phase_after
from redten.rules.record import write_cards
from redten.rules.view import View
from redten.tasks import run_to_end
from redten.teach.solver import Solver, TooLarge

PUZZLES = 160
MOST_CARDS, LONGEST_HAND = 20, 7
MOST_POSITIONS = 3000  # so that a slow phone solves it within the pause before a reply
CLEARLY = 0.3  # by which a lesson's move beats every other, for each point at stake


def positions(game: Game) -> Iterator[Game]:
    """Each position of a game, turned so that seat 0 is to move."""
    for moves, turn in enumerate(game.table.history):
        turned = Game([game.dealt[(turn.seat + step) % 4] for step in range(4)], game.rules)
        for move in game.table.moves[:moves]:
            turned.play(move)
        yield turned


class Puzzle(NamedTuple):
    difficulty: int
    number: int
    record: str
    solution: str


def puzzle_in(trial: Trial) -> Puzzle | None:
    """The first position with one winning move, which neither Easy nor Normal would make."""
    for game in positions(trial.play(["normal"] * 4)):
        sizes, view = [len(hand) for hand in game.hands], game.view(0)
        if sum(sizes) > MOST_CARDS or max(sizes) > LONGEST_HAND or len(view.legal_moves()) < 3:
            continue
        try:
            efforts = Solver(game, MOST_POSITIONS).efforts(game)
        except TooLarge:
            continue
        winners = [(effort, move) for effort, move in efforts if effort > 0]
        if len(winners) == 1 and all(choose(level, view, 0) != winners[0][1] for level in ("easy", "normal")):
            return Puzzle(winners[0][0] * len(efforts), trial.number, game.record(), write_cards(winners[0][1]))
    return None


def puzzles(deals: range, jobs: int) -> Iterator[str]:
    found = sorted(filter(None, over_deals(puzzle_in, deals, (STANDARD,), jobs)))
    chosen = sorted({found[place * (len(found) - 1) // (PUZZLES - 1)] for place in range(PUZZLES)}) if found else []
    yield '"""From `redten mine puzzles`, easiest first: the deal number, the record and the one winning move."""'
    yield "\nPUZZLES = ("
    yield from (f'    ({puzzle.number}, "{puzzle.record}", "{puzzle.solution}"),' for puzzle in chosen)
    yield ")"


def _leading(view: View) -> bool:
    return view.table.to_beat is None


def _about_hidden_owner(view: View) -> bool:
    owner = view.table.owner
    return owner is not None and view.table.shown_sides()[owner] is None and not view.alone()


def _against_a_lone_player(view: View) -> bool:
    return max(view.table.tens_shown[1:]) == 2


# For each position of each lesson: the reasons that its move may have, and what else must hold.
WANTED: dict[str, list[tuple[set[str], Callable[[View], bool]]]] = {
    "planning": [({"keeps"}, lambda _: True), ({"keeps"}, lambda _: True), ({"can_retake"}, lambda _: True)],
    "lead": [({"takes_lead", "sure_exit"}, lambda _: True), ({"likely_lead"}, lambda _: True)],
    "bombs": [({"saves_bomb"}, lambda _: True), ({"keeps"}, lambda _: True), ({"bombs_in_time"}, lambda _: True)],
    "sides": [({"partner_stands"}, _about_hidden_owner), ({"contests"}, _about_hidden_owner)],
    "feeding": [({"feeds"}, _leading), ({"feeds"}, _leading)],
    "covering": [({"covers"}, lambda view: not _leading(view)), ({"blocks"}, _leading)],
    "alone": [({"takes_lead", "can_retake", "likely_lead"}, View.alone), ({"partner_stands"}, _against_a_lone_player)],
    "declaring": [
        ({"strong_hand"}, lambda view: not any(view.table.exposed)),
        ({"weak_hand", "weak_alone"}, lambda _: True),
    ],
}
MOST_MOVES = 8


def is_clearly_best(view: View, move: Move, margin: float) -> bool:
    """Whether it is the coach's hint, and every other move loses this much."""
    analysis = run_to_end(analyse(view, "hard", shipped_kernel()))
    losses = (run_to_end(analysis.gap(other, shipped_kernel())).loss for other in analysis.order[1:])
    return analysis.best == analysis.listed(move) and all(loss >= margin for loss in losses)


def lessons(deals: range, _jobs: int) -> Iterator[str]:
    found: dict[tuple[str, int], str] = {}
    for number in deals:
        rules = Rules(["declaring"]) if number % 4 == 0 else STANDARD
        for game in positions(play(Trial(number, rules).deal(), ["hard:none"] * 4, number)):
            view, moves = game.view(0), game.legal_moves()
            if not 1 < len(moves) <= MOST_MOVES or len(view.hand) < 3 or view.table.phase != phase_after(rules, None):
                continue
            (_, move), (_, rival), *_ = sorted(zip(Search(shipped_kernel(), view).policy(moves), moves), reverse=True)
            if view.table.phase == "declaring":
                move, rival = moves if number % 8 else moves[::-1]  # each in turn, whatever the network likes
            why = correction(view, move, rival).reason
            open_places = [
                (name, place)
                for name, wanted in WANTED.items()
                for place, (codes, fits) in enumerate(wanted)
                if (name, place) not in found and why and why["code"] in codes and fits(view)
            ]
            if open_places and is_clearly_best(view, move, CLEARLY):
                found[open_places[0]] = f'("{game.record()}", "{write_cards(move)}", "{write_cards(rival)}")'
                break
        if len(found) == sum(map(len, WANTED.values())):
            break
    yield '"""From `redten mine lessons`: each position\'s record, the move that it teaches, and the tempting one."""'
    yield "\nPOSITIONS = {"
    for name, wanted in WANTED.items():
        yield f'    "{name}": ('
        yield from (f"        {found[name, place]}," for place in range(len(wanted)) if (name, place) in found)
        yield "    ),"
    yield "}"


def mine(what: str, games: int, start: int, jobs: int) -> int:
    print("\n".join({"puzzles": puzzles, "lessons": lessons}[what](range(start, start + games), jobs)))
    return 0
