"""A session driven as the page's worker drives it."""

import json
import random
from pathlib import Path

from worker import Store, Worker

from redten.host import Host
from redten.kernel.native import shipped_kernel
from redten.rules.record import write_record

SAMPLES = Path(__file__).parent / "samples"
TODAY = 20270115


def sample(version=1):
    return json.loads((SAMPLES / f"export-{version}.json").read_text())


def totals_of(games, begins="r1."):
    scored = [game for game in games if game["kind"] == "scored" and game["record"].startswith(begins)]
    return [sum(game["points"][seat] for game in scored) for seat in range(4)]


class Fault(Exception):
    pass


def relay(request, numbers):
    return json.dumps(shipped_kernel().ask(request, json.loads(numbers)))


class Seated:
    def __init__(self, seed=1, store=None, equipped=True, today=TODAY, with_all_code=True):
        self.chance, self.store = random.Random(seed), store or Store()
        self.today, self.now, self.longest_message = today, 1_800_000_100_000, 0
        self.grading = False  # whether to wait for the accuracy of each finished game
        self.host = Host(relay, json.dumps(self.moment()))
        self.run("open")
        for bundle in ("later", "learn") if with_all_code else ():
            self.run("code_loaded", bundle)
        if equipped:
            self.equip()
        self.settle()

    @property
    def save(self):
        return self.store.data["save"]

    @property
    def history(self):
        return self.store.data["games"]

    @property
    def in_progress(self):
        return self.host.session.save.current.in_progress()

    def equip(self, speed=20):
        self.run("attach_kernel", "test", speed)
        self.settle()

    def moment(self):
        self.now += 1
        return {"now": self.now, "today": self.today, "random": f"{self.chance.getrandbits(144):036x}"}

    def call(self, method, *given):
        question = json.dumps(given)
        answer = self.host.call(method, question)
        self.longest_message = max(self.longest_message, len(question), len(answer))
        return json.loads(answer)

    def run(self, task, *given, text=""):
        self.worker = Worker(self.store, text)
        step = self.call("start", task, given, self.moment())
        while "request" in step:
            step = self.call("step", self.worker.reply(*step["request"]))
        assert self.worker.open is None
        if "fault" in step:
            raise Fault(*step["fault"].values())
        return step["value"]

    def only_grading(self):
        job = self.host.session.modes[-1].job()
        return job is not None and job.kind in ("grades", "par")

    def settle(self):
        while self.call("work", self.now)["more"] and (self.grading or not self.only_grading()):
            pass
        self.run("store")
        screen, common, same = self.call("screen")
        self.screen, seated = screen | common, screen.get("beneath", screen)
        seated["table"]["log"][:0] = self.table["log"][:same] if same else []
        # The table, together with what the mode says of its game.
        self.table = seated["table"] | seated.get("game", {})
        if self.table.get("summary"):
            self.table["result"] = self.table["result"] | self.table["summary"]
        self.prompt = common["prompt"] and common["prompt"]["kind"]

    def send(self, kind, /, **more):
        self.run("command", {"type": kind, **more})
        self.settle()
        return self.table

    def reply(self, agreed):
        return self.send("reply", to=self.prompt, agreed=agreed) if self.prompt else self.table

    def export(self, partial=False):
        self.run("export_file", partial)
        return self.worker.written

    def take_in(self, export, salvage=False):
        text = json.dumps(export)
        self.report = self.run("import_file", salvage, text=text)
        self.progress = self.worker.shares
        self.settle()
        return self.report["outcomes"]

    def wait(self):
        while self.table["state"] == "waiting":
            self.send("advance")
        return self.table

    def move(self):
        self.wait()
        self.send("hint")
        return self.send("confirm")

    def finish(self):
        while self.wait()["state"] != "over":
            self.move()
        return self.table["result"]

    def statistics(self, rules=""):
        return self.run("statistics", rules)["found"]["tallies"]

    def standing(self, latest=False):
        return self.run("standing", latest)

    def open(self, game):
        self.send("open", text=write_record(game))
        return self.reply(True)
