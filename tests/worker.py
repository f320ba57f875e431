"""The worker's I/O (web/src/worker/io.ts), done on a store in memory that can be made to fail."""

import copy
import json

INDEXES = {"ended": ("ended", "id"), "number": ("number", "id"), "kind": ("kind", "ended", "id")}
ON_STORAGE = (
    "begin",
    "commit",
    "load",
    "store",
    "find",
    "put",
    "page",
    "recall",
    "remember",
    "set_aside",
    "export_stored_aside",
)


class Store:
    """One browser's database, which its tabs share. `fails` is given each storage request's name and number."""

    def __init__(self, save=None, games=()):
        self.data = {"save": save, "revision": 0, "games": {game["id"]: game for game in games}, "aside": []}
        self.calls = 0
        self.mend()

    def mend(self):
        self.fails = lambda name, call: False

    def fill_up(self):
        self.fails = lambda name, call: name in ("put", "store") and "full"

    def block(self):
        self.fails = lambda name, call: "unavailable"


class Worker:
    def __init__(self, store, text=""):
        self.database, self.text = store, text
        self.open = self.file = self.written = None
        self.checked, self.shares = [], []

    def reply(self, name, given):
        if name in ON_STORAGE:
            self.database.calls += 1
            if failure := self.database.fails(name, self.database.calls):
                self.open = None
                return {"failure": failure}
        return {"value": getattr(self, name)(*given)}

    def begin(self, mode):
        self.open = {name: copy.copy(value) for name, value in self.database.data.items()}
        self.mode = mode

    def commit(self):
        assert self.mode == "readwrite" or self.open == self.database.data
        self.database.data, self.open = self.open, None

    def load(self):
        return {"save": self.open["save"], "revision": self.open["revision"]}

    def store(self, save, revision):
        self.open |= {"save": save, "revision": revision}

    def recall(self, name):
        return self.open.get(name)

    def remember(self, name, value):
        self.open[name] = value

    def find(self, ids):
        return [self.open["games"][identity] for identity in ids if identity in self.open["games"]]

    def put(self, games):
        self.open["games"] |= {game["id"]: game for game in games}

    def page(self, index, prefix, after, count, backwards):
        def key(game):
            return [game[field] for field in INDEXES[index]]

        games = [game for game in self.open["games"].values() if key(game)[: len(prefix)] == prefix]
        games = [game for game in games if after is None or (key(game) < after if backwards else key(game) > after)]
        games = sorted(games, key=key, reverse=backwards)[:count]
        return {"games": games, "last": key(games[-1]) if games else None}

    def part(self, place):
        data = self.file if place[0] == "file" else self.open[place[0]]
        for key in place[1:]:
            data = data.get(key) if isinstance(data, dict) else data[key] if isinstance(data, list) else None
        return data

    def set_aside(self, places):
        add_once(self.open["aside"], map(self.part, places))

    def size(self):
        return len(self.text)

    def parse(self):
        try:
            self.file = json.loads(self.text)
        except ValueError:
            return False
        return True

    def length(self, place):
        return len(self.part(place)) if isinstance(self.part(place), list) else None

    def games(self, start, most):
        return self.file["games"][start : start + most]

    def hold(self, games):
        self.checked += games

    def held(self, start, count):
        return self.checked[start : start + count]

    def progress(self, share):
        self.shares.append(share)

    def begin_export(self):
        self.outgoing = {"aside": [], "games": []}

    def export_games(self, games):
        self.outgoing["games"] += games

    def export_aside(self, places):
        add_once(self.outgoing["aside"], map(self.part, places))

    def export_stored_aside(self):
        add_once(self.outgoing["aside"], self.open["aside"])

    def end_export(self, head):
        self.written = head | self.outgoing


def add_once(kept, parts):
    for part in parts:
        if part is not None and part not in kept:
            kept.append(part)
