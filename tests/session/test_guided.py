"""The guided game: whatever the learner does, each thing is explained once, and every sentence is true of the table."""

import random
import re
from itertools import pairwise
from typing import get_args

import pytest
from seated import Seated
from sentences import STEPS, found_in
from teacher import game_of, line, make, sentences, syllabus
from worker import Store

from redten.protocol.learn import Cue, Topic
from redten.rules.cards import red_tens
from redten.rules.record import read_record

SEATS = STEPS | {"You": 0, "you": 0, "your": 0, "你": 0}
SEAT = "|".join(SEATS)
FIELDS = {name: f"(?P<{name}>{SEAT})(?:’s)?" for name in ("seat", "other", "third")}
FIELDS |= {name: f"(?P<{name}>.+?)" for name in ("cards", "more")} | {"rest": ".*"}


class Facts:
    """What is so at a table, from the true hands."""

    def __init__(self, game):
        self.game, self.table, self.history = game, game.table, game.table.history
        self.plays, self.partner = [turn for turn in self.history if turn.cards], game.sides.index("red", 1)

    def is_play(self, turn, seat, name):
        return turn.seat == seat and len(found_in(name, turn.cards) or ()) == len(turn.cards) > 0

    def just(self, seat, cards, kind=""):
        return self.is_play(self.history[-1], seat, cards) and re.fullmatch(kind or ".*", self.history[-1].pattern.kind)

    def stood(self, seat, cards):
        return self.is_play(self.plays[-1], seat, cards) and self.table.to_beat is None

    def faces(self, seat, cards):
        return self.game.turn == 0 and self.table.to_beat and self.is_play(self.plays[-1], seat, cards)

    def may_play(self, name):
        return any(len(found_in(name, move) or ()) == len(move) > 0 for move in self.game.legal_moves())

    def could_beat(self):
        return any(self.game.legal_moves())

    def has_only_bombs(self):
        return all(self.table.pattern_of(move).is_bomb for move in self.game.legal_moves() if move)

    def are_black(self, *seats):
        return sorted(seats) == [seat for seat in range(4) if self.game.sides[seat] == "black"]

    def unmet(self, kind):
        return self.game.over and not any(re.fullmatch(kind, turn.pattern.kind) for turn in self.plays)


# Each sentence in both languages, and what must then hold.
SENTENCES = [
    ("Everyone has 13 cards{rest}", "每人13张牌{rest}", lambda f: f.table.left == (13,) * 4),
    ("You hold a red ten, so you are Red{rest}", "你有一张红十{rest}",
     lambda f: red_tens(f.game.hands[0]) == 1 and not any(f.table.tens_shown)),
    ("The 3 is the lowest card{rest}", "3最小{rest}", lambda f: not f.game.rules.letters),
    ("Whoever is dealt the 3 of hearts leads.*\\. {seat} played the {cards}\\. T{rest}",
     "抓到红桃3的人先出.*。{seat}出了{cards}。之后{rest}",
     lambda f, seat, cards: "3H" in f.game.dealt[seat] and len(f.history) == 1 and f.just(seat, cards)),
    ("{seat} beat {other} {more} with the {cards}\\. To beat{rest}", "{seat}用{cards}管上了{other}的{more}。“管”{rest}",
     lambda f, seat, other, cards, more: f.just(seat, cards, f.history[-1].to_beat.kind)
     and f.is_play(f.plays[-2], other, more)),
    ("{seat} passed\\.{rest}", "{seat}没出。{rest}",
     lambda f, seat: f.history[-1].seat == seat and not f.history[-1].cards),
    ("Nobody beat {seat} {cards}, so {other} leads? next{rest}",
     "{seat}的{cards}没人管，这一轮就结束了。下一轮{other}先出{rest}",
     lambda f, seat, cards, other: f.stood(seat, cards) and f.game.turn == other == seat),
    ("Nobody beat {seat} {cards}\\. {other} (?:is|are) out, .*: {third}\\.",
     "{seat}的{cards}没人管。{other}已经走了.*也就是{third}。",
     lambda f, seat, cards, other, third: f.stood(seat, cards) and not f.game.hands[other] and f.game.turn == third),
    ("{seat} played the {cards}\\. Two cards of{rest}", "{seat}出了{cards}。两张一样的是对子{rest}",
     lambda f, seat, cards: f.just(seat, cards, "pair")),
    ("{seat} played the {cards}\\. Five or more{rest}", "{seat}出了{cards}。五张或更多{rest}",
     lambda f, seat, cards: f.just(seat, cards, "straight")),
    ("{seat} played the {cards}\\. Three or more pairs{rest}", "{seat}出了{cards}。三对或更多{rest}",
     lambda f, seat, cards: f.just(seat, cards, "pair_run")),
    ("{seat} played the {cards}\\. Three or four of{rest}", "{seat}出了{cards}。三张或四张{rest}",
     lambda f, seat, cards: f.just(seat, cards, "bomb.")),
    ("You have played your red ten{rest}", "你打出了红十{rest}", lambda f: red_tens(f.table.played_by(0))),
    ("{seat} has played the other red ten, and so is your partner! {other} and {third} are Black\\.",
     "{seat}打出了另一张红十，就是你的队友！{other}和{third}是黑方。",
     lambda f, seat, other, third: red_tens(f.table.played_by(seat)) and f.are_black(other, third)),
    ("{seat} (?:is|are) out, with no cards left{rest}",
     "{seat}的牌出完了{rest}", lambda f, seat: not f.game.hands[seat]),
    ("You win! {seat} had the other red ten{rest}", "你们赢了！另一张红十是{seat}的{rest}",
     lambda f, seat: seat == f.partner and not f.game.hands[0] and not f.game.hands[seat]),
    ("{seat} had the other red ten, and was your partner\\. {other} and {third} were the first{rest}",
     "另一张红十是{seat}的，你们俩是队友。{other}和{third}两家先走完了{rest}",
     lambda f, seat, other, third: seat == f.partner and f.are_black(other, third) and f.game.winner == "black"),
    ("Each winner gets 1 point{rest}", "赢家每人得1分{rest}", lambda f: sorted(f.game.points()) == [-1, -1, 1, 1]),
    ("This did not come up\\. Two cards{rest}", "这局没碰上：两张{rest}", lambda f: f.unmet("pair")),
    ("This did not come up\\. Five{rest}", "这局没碰上：五张{rest}", lambda f: f.unmet("straight")),
    ("This did not come up\\. Three or more{rest}", "这局没碰上：三对{rest}", lambda f: f.unmet("pair_run")),
    ("This did not come up\\. Three or four{rest}", "这局没碰上：三张{rest}", lambda f: f.unmet("bomb.")),
    ("One last thing{rest}", "最后一条{rest}", lambda f: f.game.over),
    ("This did not come up\\. If nobody{rest}", "这局没碰上：有人走了{rest}",
     lambda f: all(turn.to_beat or turn.seat == before.owner for before, turn in pairwise(f.history))),
    ("It is {seat} turn\\.", "轮到{seat}。", lambda f, seat: f.game.turn == seat),
    ("A bomb, .*, beats {seat} {more}\\. Try the marked {cards}\\.",
     "三张.*管得上{seat}的{more}。试试标出来的{cards}：{rest}",
     lambda f, seat, more, cards: f.faces(seat, more) and f.may_play(cards) and re.match("three|four|.个", cards)),
    ("Only a bomb of yours, .*, could beat {seat} {cards}\\. Try{rest}", "{seat}的{cards}，你只有炸弹{rest}",
     lambda f, seat, cards: f.faces(seat, cards) and f.could_beat() and f.has_only_bombs()),
    ("You are out\\. You win if{rest}", "你已经走了。只要{rest}", lambda f: not f.game.hands[0] and not f.game.over),
    ("You lead, with any play\\. Try the marked {cards}:{rest}", "该你先出，出什么都行。试试标出来的{cards}：{rest}",
     lambda f, cards: f.game.turn == 0 and not f.table.to_beat and f.may_play(cards)),
    ("Beat {seat} {more}, or pass\\. Try the marked {cards}:{rest}",
     "{seat}的{more}，管不管都行。试试标出来的{cards}：{rest}",
     lambda f, seat, more, cards: f.faces(seat, more) and f.may_play(cards)),
    ("You could beat {seat} {cards}, but you do not have to{rest}", "{seat}的{cards}你管得上，但不是{rest}",
     lambda f, seat, cards: f.faces(seat, cards) and f.could_beat()),
    ("{seat} {cards} is your partner’s{rest}", "{seat}的{cards}是队友{rest}",
     lambda f, seat, cards: f.faces(seat, cards) and f.could_beat() and f.table.tens_shown[seat]),
    ("You have nothing that beats {seat} {cards}, so{rest}", "{seat}的{cards}你管不上{rest}",
     lambda f, seat, cards: f.faces(seat, cards) and not f.could_beat()),
]  # fmt: skip


def is_true(sentence, game):
    for *forms, holds in SENTENCES:
        for form in forms:
            if match := re.fullmatch(form.format(**FIELDS), sentence):
                said = {name: SEATS.get(text, text) for name, text in match.groupdict().items()}
                return bool(holds(Facts(game), **said))
    return False


def taken(choose, reloads=lambda: False, seated=None):
    """Each screen of a whole guided game, with the game as it then stood."""
    seated, seen = seated or Seated(equipped=False), []
    seated.send("learn", kind="guided")
    while seated.screen["mode"] == "guided":
        if reloads():
            before, seated = seated.screen["teaching"], Seated(2, seated.store, equipped=False)
            assert seated.screen["teaching"] == before
        seen.append((seated.screen, game_of(seated).copy()))
        if seated.screen["teaching"]["steps"]:
            assert seated.table["pause"] is None
            seated.send("confirm")
        elif seated.table["state"] == "waiting":
            seated.send("advance")
        else:
            make(seated, choose(seated))
    assert syllabus(seated)["guided"] == "done"
    return seen


def as_suggested(seated):
    return tuple(seated.screen["teaching"]["suggested"]["cards"])


def assert_true(seen):
    for told in sentences([screen for screen, _ in seen]).values():
        for sentence, (_, game) in zip(told["said"], seen, strict=True):
            assert is_true(sentence, game), (sentence, game)


def topics_of(seen):
    return [screen["teaching"]["line"] for screen, _ in seen if screen["teaching"]["steps"]]


def test_a_learner_who_follows_the_teacher_plays_every_simple_kind_of_play_and_wins():
    seen = taken(as_suggested)
    own = {turn.pattern.kind for turn in seen[-1][1].table.history if turn.seat == 0 and turn.cards}
    assert own == {"single", "pair", "straight", "bomb3"}
    assert {"won", "pair_run", "partner", "own_ten", "trick", "lead_passes"} <= set(topics_of(seen))
    assert_true(seen)


def test_with_random_moves_and_reloads_every_sentence_is_true_and_each_thing_is_explained_once():
    chance, everything = random.Random(1), []
    for _ in range(30):
        seen = taken(lambda seated: chance.choice(game_of(seated).legal_moves()), lambda: chance.random() < 0.03)
        told = [topic.removeprefix("no_") for topic in topics_of(seen)]
        assert len(told) == len(set(told))
        assert {"lead", "beat", "pass", "pair", "straight", "pair_run", "bomb", "out", "lead_passes", "points"} <= set(
            told
        )
        everything += seen
    assert_true(everything)
    met = {screen["teaching"]["line"] for screen, _ in everything + taken(as_suggested)}
    assert set(get_args(Topic) + get_args(Cue)) - met <= {"no_pair", "no_straight", "no_pair_run", "no_bomb"}


OF_1_2_0 = (
    "r1.4S4H5S6H7S8C9STHQSQHQCKS2S-3D6D7D9H9DTCJCJDKDACAD2C2D-3S3C4C4D5H5C6S7H8S8H9CTDKH-"
    "3H5D6C7C8DTSJSJHQDKCASAH2H.6C-KS-P-P-P-4S4H-9H9D-P-JSJH"
)


@pytest.mark.parametrize(("record", "moves"), [(OF_1_2_0, 9), ("r1.damaged", 0)])
def test_a_guided_game_that_was_stored_goes_on_from_where_it_was_left(record, moves):
    save = Seated().save
    save["progress"]["guided"] = record
    seen = taken(as_suggested, seated=Seated(store=Store(save), equipped=False))
    assert len(seen[0][1].table.history) == moves
    assert not moves or seen[0][1].dealt == read_record(record).dealt
    assert_true(seen)


def test_it_can_be_left_and_resumed_and_costs_neither_the_game_nor_any_points():
    seated = Seated()
    game, before = seated.move(), seated.save
    seated.send("learn", kind="guided")
    while line(seated) != "beat":
        seated.send("hint")
        seated.send("confirm")
        seated.send("advance")
    log = seated.table["log"]
    seated.send("new")
    again = Seated(2, seated.store)
    assert (again.table["game"], syllabus(again)["guided"]) == (game["game"], "begun")
    assert topics_of(seen := taken(as_suggested, seated=again))[0] == "beat"
    assert (seen[0][0]["table"]["log"], again.table["game"]) == (log, game["game"])
    assert (again.save | {"progress": None}, again.history) == (before | {"progress": None}, {})
    assert again.send("learn", kind="guided")["log"] == []
