"""A learner at an exercise, and the sentences that the page shows them."""

import json
import subprocess
from pathlib import Path


def line(seated):
    return seated.screen["teaching"]["line"]


def syllabus(seated):
    return seated.run("syllabus")


def game_of(seated):
    return seated.host.session.modes[-1].table.game


def make(seated, move):
    call = {("D",): "declare", ("X",): "challenge", (): "pass"}.get(move[:1])
    for card in () if call else move:
        seated.send("toggle", card=card)
    seated.send(call or "play")


def sentences(screens):
    """In each language, the teacher's sentence on each screen, and the moves that each lesson's words explain."""
    given = json.dumps([[screen["teaching"], screen["table"]] for screen in screens])
    script = Path(__file__).with_name("session") / "teacher.js"
    return json.loads(subprocess.check_output(["node", script], input=given, text=True))
