"""Writes small stories at random."""

import json
import random

from tablewright.pack.loader import load_pack


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.pick, self.between = self.dice.choice, self.dice.randint
        self.main = [f"p{n}" for n in range(self.between(2, 7))]
        self.verses = [f"v{n}" for n in range(self.between(0, 3))]
        self.paragraphs = {}

    def often(self, chance):
        return self.dice.random() < chance

    def condition(self, depth=0):
        if depth < 2 and self.often(0.35):
            a, b = self.condition(depth + 1), self.condition(depth + 1)
            return self.pick([f"({a} and {b})", f"({a} and {b})", f"({a} or {b})", f"not ({a})"])
        sign, number = self.pick(["<", "<=", "==", "!=", ">=", ">"]), self.between(0, 3)
        return self.pick(
            [
                *("a", "b", "c", "not a", "not b"),
                f"coins {sign} {number}",
                f"coins {self.pick('+-*/%')} mood {sign} {number}",
                f"{self.between(1, 3)} {self.pick(['in', 'not in'])} bell",
                f"count(bell) {sign} {number}",
                f"tide == {self.pick(['low', 'high', 'slack'])}",
            ]
        )

    def steps(self, readable, depth=0):
        return [self.step(readable, depth) for _ in range(self.between(1, 2))]

    def step(self, readable, depth):
        if not depth and self.often(0.15):
            then, otherwise = self.steps(readable, 1), self.steps(readable, 1)
            return {"if": self.condition(), "then": then, "else": otherwise}
        if readable and self.often(0.08):
            return {"read": self.pick(readable)}
        if self.often(0.03):
            face = [
                {"choose": "face", "from": "1 to 2", "by": "chance"},
                {"gain": {"coins": "face"}},
            ]
            return self.pick(
                [
                    {"if": "true", "then": face},
                    {"repeat": "coins", "do": [{"gain": {"mood": 1}}]},
                    {"may": [{"set": {"a": True}}], "cost": {"coins": 1}},
                    {"toll": "mood + 1"},
                    {"end": self.pick(["victory", "defeat"])},
                ]
            )
        return self.pick(
            [
                {"set": {self.pick("abc"): self.pick([True, True, False, "not b"])}},
                {"set": {self.pick("abc"): True}},
                {self.pick(["gain", "lose", "set"]): {"coins": self.pick([1, 1, 2, "mood"])}},
                {self.pick(["gain", "lose"]): {"mood": 1}},
                {self.pick(["mark", "mark", "unmark"]): {"bell": self.between(1, 3)}},
                {"mark": {"bell": self.pick([[1, 2], "count(bell) + 1", 3])}},
                {"set": {"tide": self.pick(["low", "high", "slack"])}},
            ]
        )

    def paragraph(self, name, targets, readable, endings):
        def by_way_of(number):
            """Each branch and band has a paragraph of its own, to show that it was taken."""
            self.paragraphs[f"{name}_{number}"] = {"goto": self.pick(targets)}
            return f"{name}_{number}"

        def choice():
            written = {"text": "On"}
            written |= {"if": self.condition()} if self.often(0.55) else {}
            written |= {"cost": {self.pick(["coins", "mood"]): 1}} if self.often(0.2) else {}
            written |= {"do": self.steps(readable)} if self.often(0.5) else {}
            is_end = self.often(0.2)
            return written | (
                {"end": self.pick(endings)} if is_end else {"goto": self.pick(targets)}
            )

        written = {"do": self.steps(readable)} if self.often(0.4) else {}
        sort = self.pick([*["choices"] * 6, "branch", "roll", "visit", "goto", "end", "encounter"])
        if sort == "choices":
            written["choices"] = [choice() for _ in range(self.between(1, 4))]
        elif sort == "branch":
            arms = [{"if": self.condition(), "goto": by_way_of(n)} for n in range(2)]
            written["branch"] = arms + [{"goto": by_way_of(2)}] * self.often(0.7)
        elif sort == "roll":
            bands = self.pick([("1-2", "3+"), ("0-1", "2-4", "5+"), ("1", "2-3")])
            written["roll"] = {"dice": 2, "die": 2} if len(bands) == 3 else {"die": 3}
            written["roll"]["bands"] = {b: by_way_of(n) for n, b in enumerate(bands)}
            written["roll"] |= {"plus": self.pick(["coins", "mood"])} if self.often(0.5) else {}
        elif sort == "visit" and readable:
            written["visit"] = {"read": self.pick(readable), "then": self.pick(targets)}
        elif sort == "encounter":
            foe = self.pick([{"card": "wolf"}, {"deck": "wild"}])
            written["encounter"] = foe | {"won": self.pick(targets), "lost": self.pick(targets)}
        elif sort == "goto":
            written["goto"] = self.pick(targets)
        else:
            written["end"] = self.pick(endings)
        self.paragraphs[name] = written

    def pack(self):
        for name in self.main:
            self.paragraph(name, self.main, self.verses, ["victory", "defeat", "neutral", "back"])
        self.paragraphs["back"] = {"end": "back"}
        for number, name in enumerate(self.verses):
            later = self.verses[number + 1 :]
            self.paragraph(name, [*later, "back"], later, ["back", "back", "victory", "defeat"])
        state = {flag: {"type": "flag"} for flag in "abc"} | {
            "coins": {"type": "number", "start": self.between(0, 2), "max": 3},
            "mood": {"type": "number", "min": -1, "max": 1},
            "bell": {"type": "parts", "parts": 3},
            "tide": {"type": "choice", "of": ["low", "high", "slack"]},
        }
        for name in ("bell", "coins"):
            if self.often(0.25):
                read = self.pick([*self.verses, "back", self.main[-1]])
                state[name]["when"] = [{"if": self.condition(), "read": f"s.{read}"}]
        scenarios = {"one": {"start": "s.p0"}}
        if self.often(0.15):
            scenarios["one"]["next"] = "two"
            scenarios["two"] = {"start": f"s.{self.pick(self.main)}"}
        return {
            "format": 1,
            "title": "Random",
            "state": state,
            "scenarios": scenarios,
            "effects": {"toll": {"takes": {"sum": "number"}, "do": [{"lose": {"coins": "sum"}}]}},
            "encounters": {
                "wolf": {"deck": "wild", "won": [{"set": {"c": True}}]},
                "boar": {"deck": "wild", "lost": [{"lose": {"coins": 1}}]},
            },
            "journal": {"s": {"paragraphs": self.paragraphs}},
        }


def random_story(seed, folder):
    (folder / "pack.yaml").write_text(json.dumps(Writer(seed).pack(), indent=1))
    pack = load_pack(folder)
    assert not pack.blockers, pack.blockers
    return pack
