"""What `import redten` gives (docs/programming.md)."""

from redten.api.deals import deal, redeal, sample_deals
from redten.api.hard import Appraisal, analyse, choose, policy, red_chances, review, value
from redten.coach.accuracy import accuracy
from redten.coach.grading import Verdict
from redten.lab.matches.duplicate import Match, Result, match
from redten.problem import BadPlayer
from redten.rules.game import BadDeal, Game
from redten.rules.house import BadRules, Rules
from redten.rules.legality import IllegalMove
from redten.rules.notation import BadRecord
from redten.rules.question import BadQuestion, read_question
from redten.rules.record import read_cards, read_record, write_cards, write_record
from redten.rules.table import Table, Turn
from redten.rules.view import View

__all__ = [
    "Appraisal",
    "BadDeal",
    "BadPlayer",
    "BadQuestion",
    "BadRecord",
    "BadRules",
    "Game",
    "IllegalMove",
    "Match",
    "Result",
    "Rules",
    "Table",
    "Turn",
    "Verdict",
    "View",
    "accuracy",
    "analyse",
    "choose",
    "deal",
    "match",
    "policy",
    "read_cards",
    "read_question",
    "read_record",
    "red_chances",
    "redeal",
    "review",
    "sample_deals",
    "value",
    "write_cards",
    "write_record",
]
