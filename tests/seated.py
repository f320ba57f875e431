"""A session driven as the page's worker drives it."""

import json
import random

from redten.kernel.native import shipped_kernel
from redten.session.host import Host


def relay(request, numbers):
    return json.dumps(shipped_kernel().ask(request, json.loads(numbers)))


class Seated:
    def __init__(self, seed=1, save=None, history=None, equipped=True):
        self.host, self.chance = Host(relay), random.Random(seed)
        self.save, self.history, self.today = save, history or {}, 20270115
        self.call("open", save, self.moment())
        if equipped:
            self.equip()
        self.settle()

    def equip(self, speed=20):
        self.call("equip", "test", speed)
        self.settle()

    def moment(self):
        now = 1_800_000_000_000 + len(self.history)
        return {"now": now, "today": self.today, "random": f"{self.chance.getrandbits(144):036x}"}

    def call(self, method, *given):
        answer = json.loads(self.host.call(method, json.dumps(given)))
        if "fault" in answer:
            raise ValueError(answer["fault"]["code"])
        return answer["value"]

    def settle(self):
        while self.call("work", self.moment()["now"])["more"]:
            pass
        if changes := self.call("changes"):
            self.save = changes["save"]
            self.history |= {game["id"]: game for game in changes["games"]}
        self.screen = self.call("screen")
        self.table = self.screen["table"]

    def send(self, kind, **more):
        self.call("command", {"type": kind, **more}, self.moment())
        self.settle()
        return self.table

    def wait(self):
        while self.table["state"] == "waiting":
            self.send("advance")
        return self.table

    def move(self):
        self.wait()
        return self.send("play" if self.send("hint")["selected"] else "pass")

    def finish(self):
        while self.wait()["state"] != "over":
            self.move()
        return self.table["result"]

    def statistics(self):
        self.call("tally", sorted(self.history.values(), key=lambda game: game["ended"]))
        return self.call("statistics")
