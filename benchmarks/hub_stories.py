"""Generates a hub campaign with planted faults, for benchmarks/prover.py.

A crossroads leads to 60 locations, most of them behind a key from an earlier one. Each is a tree
of choices, branches and rolls that hands out statuses, earns and spends ten counters, visits shared
verses, and leads back. Everything in it can be reached, but for what is planted.
"""

import random
from pathlib import Path
from typing import Any

import yaml
from measuring import WORDS

LOCATIONS, STATUSES, COUNTERS, VERSES = 60, 300, 10, 5
KEYS, OATHS, PLANTED = LOCATIONS, 20, 20

Written = dict[str, Any]


class Campaign:
    def __init__(self, paragraphs: int, seed: int = 0, *, with_faults: bool = True) -> None:
        self.chance = random.Random(seed)
        self.sections: dict[str, dict[str, Written]] = {}
        #: Each finding that must be given, as its code and a subject.
        self.planted: set[tuple[str, str]] = set()
        self.counters = [f"store{n}" for n in range(COUNTERS)]
        deeds = [f"deed{n}" for n in range(STATUSES - KEYS - 2 * OATHS - PLANTED)]
        self.flags = [*deeds, *(f"key{n}" for n in range(KEYS))]
        self.flags += [f"{side}{n}" for n in range(OATHS) for side in ("crown", "rebel")]
        self.flags += [f"mark{n}" for n in range(PLANTED)]
        #: The conditions that can be met by now.
        self.known: list[str] = []
        self.plain: dict[int, list[Written]] = {}
        roads = []
        for place in range(LOCATIONS):
            road = {"text": f"To place {place}", "goto": f"place{place}"}
            if place > 2:
                road["if"] = f"key{self.chance.randrange(max(0, place - 6), place)}"
            roads.append(road)
            self._location(place, paragraphs // LOCATIONS, deeds[place::LOCATIONS])
        last = " and ".join(f"key{n}" for n in range(LOCATIONS - 3, LOCATIONS))
        roads.append({"text": "Go home", "if": last, "cost": {"store0": 5}, "end": "victory"})
        self.sections["hub"] = {"crossroads": {"choices": roads}}
        self.sections["book"] = {f"verse{n}": {"end": "back"} for n in range(VERSES)}
        for number in range(VERSES):
            self._add(
                number, f"hymn{number}", {"visit": {"read": f"book.verse{number}", "then": "hub"}}
            )
        if with_faults:
            self._plant()

    def _location(self, place: int, size: int, deeds: list[str]) -> None:
        chance, section = self.chance, self.sections.setdefault(f"place{place}", {})
        self.plain[place] = []
        # Each waiting paragraph is known by whether the way to it is free of conditions.
        waiting, count = [("p0", True)], 1
        for name, is_free in waiting:
            room = min(size - count, chance.choice((2, 2, 3)))
            children = [f"p{count + n}" for n in range(room)]
            count += room
            section[name], gated = self._paragraph(children, is_free)
            waiting += [(child, is_free and child not in gated) for child in children]
            if is_free and "choices" in section[name]:
                self.plain[place].append(section[name])
        for flag in (f"key{place}", *deeds):
            self._offer(place, {"do": [{"set": {flag: True}}]})
        self._offer(
            place, {"do": [{"gain": {self.counters[place % COUNTERS]: chance.randint(1, 2)}}]}
        )
        self.known += [f"key{place}", *deeds, *(f"not {deed}" for deed in deeds[:1])]
        if place < OATHS:
            for side in ("crown", "rebel"):
                unsworn = f"not crown{place} and not rebel{place}"
                self._offer(place, {"if": unsworn, "do": [{"set": {f"{side}{place}": True}}]})
                self.known.append(f"{side}{place}")

    def _paragraph(self, children: list[str], is_free: bool) -> tuple[Written, list[str]]:
        chance, sort = self.chance, self.chance.random()
        written: Written = {}
        if chance.random() < 0.1:
            written["do"] = [{chance.choice(("gain", "lose")): {chance.choice(self.counters): 1}}]
        if not children:
            if sort < 0.05:
                return written | {
                    "visit": {"read": f"book.verse{chance.randrange(VERSES)}", "then": "hub"}
                }, []
            return written | ({"end": "defeat"} if sort < 0.07 else {"goto": "hub"}), []
        if sort < 0.1 and len(children) == 2 and children[0] != "p1":
            return written | {"roll": {"bands": {"1-3": children[0], "4+": children[1]}}}, []
        if sort < 0.2 and len(children) == 2 and children[0] != "p1" and is_free and self.known:
            test = f"{chance.choice(self.counters)} >= {chance.randint(2, 6)}"
            return written | {
                "branch": [{"if": test, "goto": children[0]}, {"goto": children[1]}]
            }, children
        choices = [{"text": "Go on", "goto": child} for child in children]
        gated = []
        for choice in choices[1:]:
            if is_free and self.known and chance.random() < 0.5:
                choice |= self._gate()
                gated.append(choice["goto"])
        return written | {"choices": [*choices, {"text": "Leave", "goto": "hub"}]}, gated

    def _gate(self) -> Written:
        chance, sort = self.chance, self.chance.random()
        if sort < 0.25:
            return {"cost": {chance.choice(self.counters): chance.randint(1, 4)}}
        a, b = chance.choice(self.known), chance.choice(self.known)
        is_clash = a[-1] == b[-1]  # Rival oaths end alike, as do a deed and its absence.
        return {
            "if": a if sort < 0.6 else f"{a} or {b}" if sort < 0.75 or is_clash else f"{a} and {b}"
        }

    def _offer(self, place: int, choice: Written) -> None:
        self.chance.choice(self.plain[place])["choices"].append(
            {"text": "Act", "goto": "hub"} | choice
        )

    def _add(self, place: int, name: str, paragraph: Written, gate: Written | None = None) -> str:
        self.sections[f"place{place}"][name] = paragraph
        self._offer(place, {"goto": name} | (gate or {}))
        return f"place{place}.{name}"

    def _plant(self) -> None:
        back = {"goto": "hub"}

        def never(name: str, gate: Written, paragraph: Written = back) -> None:
            place = self.chance.randrange(OATHS, LOCATIONS)
            self.planted.add(
                ("unreachable-paragraph", self._add(place, name, dict(paragraph), gate))
            )

        def sets(*flags: str) -> Written:
            return {"do": [{"set": dict.fromkeys(flags, True)}]}

        never("ungiven", {"if": "mark0"})
        never("own_door", {"if": "mark1"}, back | sets("mark1"))
        never("both_sides", {"if": "crown3 and rebel3"})
        never("misplaced_not", {"if": "key40 and not key0 and not key1 and not key2"})
        never("too_dear", {"cost": {"store4": 21}})
        # Any two of three gifts, but never all.
        for gift in ("mark2", "mark3", "mark4"):
            a, b = (other for other in ("mark2", "mark3", "mark4") if other != gift)
            self._offer(self.chance.randrange(LOCATIONS), {"if": f"not ({a} and {b})"} | sets(gift))
        never("three_gifts", {"if": "mark2 and mark3 and mark4"})
        # Six relics in all, and a door that wants seven.
        for number in range(5, 11):
            steps = [{"set": {f"mark{number}": True}}, {"gain": {"relics": 1}}]
            self._offer(self.chance.randrange(LOCATIONS), {"if": f"not mark{number}", "do": steps})
        never("falls_short", {"if": "relics >= 7"})
        # The inn is shut to those who have lost, for a play that can be stuck is no soft-lock.
        inn = {"choices": [{"text": "Pay", "cost": {"store7": 1}, "goto": "hub"}]}
        self.planted.add(("stuck", self._add(30, "inn", inn, {"if": "not mark11"})))
        self.sections["hub"]["crossroads"]["choices"][-1]["if"] += " and not mark11"
        pawn = {
            "choices": [{"text": "Sell the deeds"} | back | sets("mark11"), {"text": "No"} | back]
        }
        self.planted.add(("soft-lock", self._add(45, "pawnshop", pawn)))

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        unused = {"allow": {"unused-state": "Generated."}}
        state = {flag: {"type": "flag"} | unused for flag in self.flags}
        state |= {c: {"type": "number", "max": 20} | unused for c in (*self.counters, "relics")}
        head = {
            "format": 1,
            "title": "Hub",
            "scenarios": {"main": {"start": "hub"}},
            "state": state,
        }
        _dump(folder / "pack.yaml", head)
        for name, paragraphs in self.sections.items():
            worded = {
                id_: {"text": " ".join(self.chance.choices(WORDS, k=12))} | paragraph
                for id_, paragraph in paragraphs.items()
            }
            _dump(folder / f"{name}.yaml", {"journal": {name: {"paragraphs": worded}}})


def _dump(path: Path, content: Written) -> None:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    path.write_text(yaml.dump(content, Dumper=dumper, sort_keys=False), encoding="utf-8")
