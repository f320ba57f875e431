"""Reads the coach's sentences as a player would, in either language, and checks what they say against the cards.

It is given no code or field of a reason. A sentence that it cannot read is an error.
"""

import json
import re
import subprocess
from collections import Counter
from pathlib import Path

from checker import After, faces, fewest_plays, plays_of

from redten.rules.cards import RANK, RED_TENS, red_tens
from redten.rules.plays import pattern_of
from redten.session.table.public import move_shown

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
WORDS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "双红十": "对red 10", "红十": "red 10", "黑十": "black 10"}
SIZES = {"pair of ": 2, "two ": 2, "three ": 3, "four ": 4, "对": 2, "三个": 3, "四个": 4, None: 1}
RUNS = {"straight ": 1, "pair run ": 2, "顺子": 1, "连对": 2}
STEPS = {"Fox": 1, "Panda": 2, "Owl": 3, "狐狸": 1, "熊猫": 2, "猫头鹰": 3}
NUMBERS = {"one": 1, "报单了": 1, "两": 2, "三": 3}
CALLS = {"Pass": "", "Stay hidden": "", "Don’t challenge": "", "Declare": "D", "Challenge": "X"}
CALLS |= {"不出": "", "不亮": "", "不揪": "", "亮十": "D", "揪": "X"}


def rendered(cases):
    """For each game, move and reason, the page's sentence in each language."""
    given = [
        [move_shown(move, game.table), reason and reason | {"seat": (reason.get("seat", 0) - game.turn) % 4}]
        for game, move, reason in cases
    ]
    script = Path(__file__).with_name("coach") / "render.js"
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(given), text=True))


def found_in(name, cards):
    """The cards of this name among these, or None."""
    for word, plain in WORDS.items():
        name = name.replace(word, plain)
    if run := re.fullmatch(rf"({'|'.join(RUNS)})(\w+)–(\w+)", name):
        wanted = dict.fromkeys(range(RANKS.index(run[2]), RANKS.index(run[3]) + 1), RUNS[run[1]])
    else:
        size, colour, rank = re.fullmatch(
            r"(pair of |two |three |four |对|三个|四个)?(red |black )?(10|\w)s?", name
        ).groups()
        wanted = {RANKS.index(rank): SIZES[size]}
        cards = [card for card in cards if not colour or (card in RED_TENS) == (colour == "red ")]
    found = [card for rank, count in wanted.items() for card in [one for one in cards if RANK[one] == rank][:count]]
    return tuple(found) if len(found) == sum(wanted.values()) else None


class Claims:
    """One method for each thing that a sentence can say. `mine` is the move advised, and `theirs` its rival."""

    def __init__(self, game, move, rival):
        self.game, self.table, self.mine, self.theirs = game, game.table, After(game, move), After(game, rival)
        self.play, self.rest, self.me = self.mine.play, self.mine.rest, game.turn

    def is_all(self, name, cards):
        return len(found_in(name, cards) or ()) == len(cards) > 0

    def allied(self, seat):
        return self.game.sides[seat] == self.game.sides[self.me]

    def may_be_foe(self, seat):
        return self.game.view(self.me).partner_chances()[seat] < 1

    def is_next(self, seat):
        return seat == next((self.me + step) % 4 for step in (1, 2, 3) if self.game.hands[(self.me + step) % 4])

    def stands_to_lead(self, seat):
        return self.table.to_beat and self.mine.heir() == seat and self.game.hands[seat]

    def unbeatable(self):
        return self.play and self.rest and not self.mine.answers(self.play)

    def keeps(self, cards):
        """It is all still in the hand, and after the rival it would not be."""
        return found_in(cards, self.rest) and not found_in(cards, self.theirs.rest)

    def saves(self, cards):
        spared = Counter(faces(self.rest)) - Counter(faces(self.theirs.rest))
        return found_in(cards, self.rest) and any(face in spared for face in faces(found_in(cards, self.rest)))

    def hidden(self):
        return not self.table.tens_shown[self.me] and red_tens(self.mine.hand)

    def sheds(self, size, highest):
        whole = not any(RANK[card] == RANK[self.mine.move[0]] for card in self.rest)
        runs = [
            cards for cards, play in plays_of(self.mine.hand, self.game.rules) if play.length > 1 and len(cards) > 4
        ]
        free = not any(set(self.mine.move) <= set(cards) for cards in runs)
        tidier = fewest_plays(self.rest, self.game.rules) < fewest_plays(self.mine.hand, self.game.rules)
        return len(self.mine.move) == size and whole and free and tidier and self.play.low <= RANKS.index(highest)

    def is_high(self):
        return self.play.low >= min(RANKS.index("Q"), max(RANK[card] for card in self.rest))

    def retakes(self, cards):
        later = pattern_of(found_in(cards, self.rest), self.game.rules)
        stays_in = not self.is_all(cards, self.rest)
        return stays_in and later.beats(self.play) and all(answer.is_bomb for answer in self.mine.answers(later))

    def has_partner_in(self):
        return any(self.allied(seat) and self.game.hands[seat] for seat in range(4) if seat != self.me)

    def can_get_out(self):
        plays = [After(self.game, move) for move in self.game.legal_moves() if move]
        return any(
            not one.rest or (pattern_of(one.rest, self.game.rules) and not one.answers(one.play)) for one in plays
        )


# Each sentence in both languages, and what must then hold. A seat that is said to have some cards left has that many.
SENTENCES = [
    ("Playing the {cards} is about as good", "出{cards}也差不多",
     lambda c, cards: c.is_all(cards, c.theirs.move) and not c.is_all(cards, c.mine.move)),
    ("Passing is about as good", "不出也行", lambda c: c.play and not c.theirs.play),
    ("It is a close call", "不过差别不大", lambda c: c.table.phase != "playing"),
    ("Your chances are good enough to raise the stake", "赢面够大，值得翻倍",
     lambda c: c.mine.declares or c.mine.challenges),
    ("Your chances are not good enough to raise the stake", "赢面不够，不值得翻倍",
     lambda c: c.theirs.declares or c.theirs.challenges),
    ("Alone against three, it is too risky to raise the stake", "一打三，翻倍太冒险",
     lambda c: c.theirs.declares and red_tens(c.mine.hand) == 2),
    ("Your side does better while nobody knows where the red 10s are", "红十藏着更好打",
     lambda c: c.theirs.declares and not any(c.table.tens_shown)),
    ("That empties your hand", "一手走完", lambda c: not c.rest),
    ("Nobody can beat that, and then you go out with the {cards}", "没人管得上，再出{cards}就走完了",
     lambda c, cards: c.unbeatable() and c.is_all(cards, c.rest)),
    ("Your partner {seat} has {left} left, and may go out on it", "队友{seat}{left}，送一手小的",
     lambda c, seat, left: c.allied(seat) and c.play.size == left and c.mine.ways(seat) > c.theirs.ways(seat)),
    ("{seat} has {left} left, and cannot beat it", "{seat}{left}，这手能顶住",
     lambda c, seat, left: c.play and c.may_be_foe(seat) and not c.mine.ways(seat) and c.theirs.ways(seat)),
    ("{seat} is next, with one card left, so play high", "下家{seat}报单，顶大的",
     lambda c, seat: c.is_next(seat) and len(c.game.hands[seat]) == 1 and c.is_high()),
    ("{seat} has only {left} left, but it is worth the risk", "{seat}{left}，不过这个险值得冒",
     lambda c, seat, left: not c.allied(seat)
     and (c.play.size == left and c.mine.ways(seat) if c.play else c.stands_to_lead(seat))),
    ("If nobody beats {seat}’s last play, you lead", "{seat}这手没人管，就该你先出",
     lambda c, seat: seat == c.table.owner and not c.game.hands[seat] and not c.play and c.stands_to_lead(c.me)),
    ("{seat} is your partner, so let it stand", "{seat}是队友，让一手",
     lambda c, seat: c.allied(seat) and seat == c.table.owner and c.game.hands[seat] and not c.play),
    ("You can go out later, so let your partner {seat} lead first", "不急着走，让队友{seat}先出",
     lambda c, seat: c.allied(seat) and c.stands_to_lead(seat) and not c.play and not c.theirs.rest),
    ("Your partner {seat} played low, so you can get rid of something too", "队友{seat}出得小，顺一手不碍事",
     lambda c, seat: c.allied(seat) and c.stands_to_lead(seat) and c.sheds(len(c.mine.move), "10")),
    ("It leaves a tidier hand, with fewer plays to go", "剩下的牌更整齐",
     lambda c: fewest_plays(c.rest, c.game.rules) < fewest_plays(c.theirs.rest, c.game.rules)),
    ("{seat} passed on your play earlier, and looks like your partner", "{seat}让过你，像是队友",
     lambda c, seat: c.game.view(c.me).partner_chances()[seat] and c.stands_to_lead(seat) and not c.play
     and any(turn.seat == seat and turn.owner == c.me and not turn.cards for turn in c.table.history)),
    ("You could get out, but it is better to stay and help your side", "不急着走，留下来帮队友",
     lambda c: c.rest and c.can_get_out() and c.has_partner_in()),
    ("Keep your {cards} to go out with", "{cards}留着最后走", lambda c, cards: c.is_all(cards, c.rest)),
    ("{seat} has only {left} left, so bomb now", "{seat}{left}，该炸了",
     lambda c, seat, left: c.play.is_bomb and c.may_be_foe(seat) and c.stands_to_lead(seat)),
    ("{seat} has only {left} left, so fight for the lead", "{seat}{left}，不能再让",
     lambda c, seat, left: c.play and c.may_be_foe(seat) and c.stands_to_lead(seat)),
    ("Otherwise {seat} may get the lead", "要是让过去，就该{seat}先出了",
     lambda c, seat: c.play and c.may_be_foe(seat) and c.stands_to_lead(seat)),
    ("Then you have just one play left, the {cards}", "出完就剩(?:一张)?{cards}了",
     lambda c, cards: c.is_all(cards, c.rest)),
    ("Nobody can beat that, so you lead next", "没人管得上，接着还是你出", lambda c: c.unbeatable()),
    ("Unless someone bombs it, you lead next", "没人炸就还是你出",
     lambda c: c.rest and all(one.is_bomb for one in c.mine.answers(c.play))),
    ("Save your {cards} to bomb with later", "{cards}留着后面炸",
     lambda c, cards: c.keeps(cards) and pattern_of(found_in(cards, c.rest), c.game.rules).is_bomb),
    ("Keep your {cards} together", "别拆{cards}", Claims.keeps),
    ("You can spare it, and your {cards} stays whole", "这张多余，出了也不拆{cards}",
     lambda c, cards: c.play and c.keeps(cards)),
    ("Fight for the lead", "争一下牌权", lambda c: c.play and c.rest and c.table.to_beat),
    ("Keep your red 10 back, and stay hidden", "红十先藏着",
     lambda c: c.hidden() and not red_tens(c.mine.move) and red_tens(c.theirs.move)),
    ("The red 10 tells your partner which side you are on", "露出红十，让队友认人",
     lambda c: c.hidden() and red_tens(c.mine.move)
     and c.has_partner_in()),
    ("It is worth breaking up your {cards}", "拆了{cards}也值",
     lambda c, cards: not c.play.is_bomb and len(bomb := found_in(cards, c.mine.hand)) > 2
     and len([card for card in c.rest if RANK[card] == RANK[bomb[0]]]) < 3),
    ("Get it out now, while you have the lead", "趁有牌权，把(?:连对|长顺|顺子)甩了",
     lambda c: c.play.length > 1 and not c.table.to_beat),
    ("It is hard to get rid of without the lead, so take the chance", "趁机把(?:连对|长顺|顺子)走了",
     lambda c: c.play.length > 1 and c.table.to_beat),
    ("Then you can go out in {count} more plays", "剩下的牌{count}手就能走完",
     lambda c, count: count == fewest_plays(c.rest, c.game.rules) < fewest_plays(c.theirs.rest, c.game.rules)),
    ("Your {cards} can win the lead back", "手里有{cards}，能收回来", Claims.retakes),
    ("Get rid of a low single first", "先走小单张", lambda c: c.sheds(1, "10") and not c.table.to_beat),
    ("Get rid of a low pair first", "先走小对", lambda c: c.sheds(2, "10") and not c.table.to_beat),
    ("Take the chance to get rid of a loose card", "顺一张单牌", lambda c: c.sheds(1, "K") and c.table.to_beat),
    ("Take the chance to get rid of a pair", "顺个对子", lambda c: c.sheds(2, "K") and c.table.to_beat),
    ("Save your {cards} for later", "{cards}先留着", Claims.saves),
    ("Try to stop {seat} winning the lead", "别让{seat}接着出",
     lambda c, seat: c.play and seat == c.table.owner and c.may_be_foe(seat) and c.stands_to_lead(seat)),
    ("There is no need to go higher", "管上就行，不用出大的",
     lambda c: c.table.to_beat and c.theirs.play.beats(c.play)),
    ("Play high, so that {seat} cannot slip in something low", "顶一下，别让{seat}顺小牌",
     lambda c, seat: c.is_next(seat) and c.may_be_foe(seat) and c.play.beats(c.theirs.play)),
]  # fmt: skip
FIELDS = {
    "cards": r"(?P<cards>.+?)",
    "seat": f"(?P<seat>{'|'.join(STEPS)})",
    "left": r"(?:只剩)?(?P<left>one|报单了|\d)(?: cards?|张)?",
    "count": r"(?P<count>两|三|\d)",
}


def is_the_move(claims, advice):
    if advice in CALLS:
        return not claims.play and CALLS[advice] == "D" * claims.mine.declares + "X" * claims.mine.challenges
    name, tens = re.fullmatch(r"(?:Play the |出)(.+?)( \(using .+|（含.+）)?", advice).groups()
    reds = 0 if not tens else 2 if re.search("both|双", tens) else 1
    colour_is_said = reds == red_tens(claims.mine.move) or (not tens and re.search("red|红", name))
    return claims.is_all(name, claims.mine.move) and colour_is_said


def is_true(sentence, game, move, rival):
    """Whether the sentence advises this move, and all that it goes on to say holds."""
    claims = Claims(game, move, rival)
    parts = re.fullmatch(r"建议(.+?)(?:，(.+))?。", sentence) or re.fullmatch(r"(.+?)\.(?: (.+)\.)?", sentence)
    advice, reason = parts.groups()
    if not is_the_move(claims, advice):
        return False
    for *forms, holds in SENTENCES if reason else ():
        for form in forms:
            if match := re.fullmatch(form.format(**FIELDS), reason):
                said = match.groupdict()
                said |= {name: int(NUMBERS.get(said[name], said[name])) for name in ("left", "count") if name in said}
                if "seat" in said:
                    said["seat"] = (game.turn + STEPS[said["seat"]]) % 4
                counted = "left" not in said or said["left"] == len(game.hands[said["seat"]])
                return counted and bool(holds(claims, **said))
    return not reason
