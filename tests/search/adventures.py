"""Writes a small adventure as a pack: with rules of its own, or for Tainted Grail.

Its own rules borrow Tainted Grail's words, so that one journal serves for both.
"""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

ORCHARD = Path(__file__).parent / "campaigns/orchard"
CHAPTERS = ("one", "two")
#: The ways in which rules may keep where the player stands.
POSITIONS = {"field": "you.here", "state": "here", "pawn": "pawn.space", "player": "you.space"}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
MOST_WEALTH = 6

RULES = """
kinds:
  player: {fields: {}}
  item: {}
  token: {}
  quest: {fields: {completed: steps}}
zones:
  quests: {holds: quest, in_play: true}
terms:
  has: {takes: {thing: item}, is: thing in BAG}
  on_quest: {takes: {task: quest}, is: task in quests}
effects:
  gain_item: {takes: {thing: item}, do: [{move: thing, to: BAG}]}
  lose_item: {takes: {thing: item}, needs: has(thing), do: [{move: thing, to: none}]}
  receive: {takes: {wealth: number}, do: [gain: {PURSE: wealth}]}
  pay: {takes: {wealth: number}, needs: PURSE >= wealth, do: [lose: {PURSE: wealth}]}
  begin_quest: {takes: {task: quest}, log: "begin {{ task }}", do: [{move: task, to: quests}]}
  complete_quest:
    takes: {task: quest}
    needs: on_quest(task)
    log: "finish {{ task }}"
    do: [{move: task, to: none}, run: task.completed]
  turn: {checkpoint: true, do: [offer: main]}
"""


class Road(NamedTuple):
    start: int
    end: int
    condition: str = ""
    is_one_way: bool = False


@dataclass
class Deed:
    """A choice in a room's paragraph, which leads to a paragraph of its own."""

    room: int
    id: str
    needs: list = field(default_factory=list)
    do: list = field(default_factory=list)
    cost: dict = field(default_factory=dict)
    #: How its paragraph goes on: an ending, `stay`, or `roll` if its steps take a high roll.
    way: str = "back"


@dataclass
class Adventure:
    #: grid, places or grail
    ground: str
    rooms: int
    position: str = "field"
    #: Whether the bag and the purse are the table's, and not the player's.
    is_shared: bool = False
    chapters: int = 1
    wealth: int = 0
    #: The day passes with each journey, and is counted up to this.
    last_day: int = 0
    #: Whether the game is lost on the last day.
    has_deadline: bool = False
    roads: list = field(default_factory=list)
    deeds: list = field(default_factory=list)
    state: dict = field(default_factory=dict)
    items: list = field(default_factory=list)
    quests: list = field(default_factory=list)
    #: By each room that is a later state of another, that other.
    swaps: dict = field(default_factory=dict)
    #: Later states that are written with no direction keys.
    keyless: set = field(default_factory=set)
    #: The rooms with a menhir, besides the first.
    menhirs: set = field(default_factory=set)
    #: More sections of the pack, and steps for the start of each chapter.
    extras: dict = field(default_factory=dict)
    set_up: list = field(default_factory=list)
    prose: str = "The wind has dropped."

    @property
    def chapter(self):
        return "chapter.number" if self.ground == "grail" else "chapter"

    def spot(self, room):
        """A room's id in the pack. On a grid, the fourth and later are on a second map."""
        if self.ground != "grid":
            return f"land.{101 + room}"
        return f"{'land' if room < 3 else 'cave'}.{'ACEGI'[room if room < 3 else room - 3]}1"

    def flag(self, name):
        self.state[name] = {"type": "flag"}
        return name

    def deed(self, room, id_, needs=(), do=(), **more):
        self.deeds.append(Deed(room, id_, list(needs), list(do), **more))
        return self.deeds[-1]

    def once(self, room, id_, needs=(), do=(), **more):
        """A deed that sets a flag of its own name, and so cannot be done again."""
        self.flag(id_)
        return self.deed(room, id_, [f"not {id_}", *needs], [{"set": {id_: True}}, *do], **more)

    def write(self, folder):
        pack = {"format": 1, "title": "An Adventure", "state": dict(self.state)}
        pack["cards"] = {id_: {"kind": "item"} for id_ in self.items}
        for id_ in self.quests:
            pack["cards"][id_] = {"kind": "quest", "name": id_, "completed": [{"say": "Thanks."}]}
        pack["maps"] = self._grids() if self.ground == "grid" else self._places()
        pack["journal"] = {f"room{room}": self._section(room) for room in self._all_rooms()}
        folder.mkdir(parents=True, exist_ok=True)
        if self.ground == "grail":
            self._add_campaign(pack)
            shutil.copytree(ORCHARD / "characters", folder / "characters", dirs_exist_ok=True)
        else:
            self._add_rules(pack)
        for section, entries in self.extras.items():
            pack[section] = pack.get(section, {}) | entries
        text = yaml.dump({k: v for k, v in pack.items() if v}, Dumper=_Plain, sort_keys=False)
        (folder / "pack.yaml").write_text(text)
        return folder

    def _all_rooms(self):
        return [*range(self.rooms), *self.swaps]

    def _section(self, room):
        choices, paragraphs = [], {}
        for deed in (*self.deeds, *self._ferries()):
            if deed.room != room:
                continue
            choice = {"if": " and ".join(deed.needs), "cost": deed.cost, "goto": deed.id}
            choices.append({key: value for key, value in choice.items() if value})
            outcome = {"text": self.prose, **({"do": deed.do} if deed.do else {})}
            if deed.way == "roll":
                bands = {"1-1": "arrive", "2+": f"{deed.id}_well"}
                paragraphs[deed.id] = {"text": self.prose, "roll": {"die": 2, "bands": bands}}
                paragraphs[f"{deed.id}_well"] = outcome | {"end": "back"}
            else:
                way = {"goto": "arrive"} if deed.way == "stay" else {"end": deed.way}
                paragraphs[deed.id] = outcome | way
        for number, choice in enumerate(choices := [*choices, {"end": "back"}], 1):
            choice["text"] = f"choice room{room}.arrive {number}"
        return {"paragraphs": {"arrive": {"text": self.prose, "choices": choices}, **paragraphs}}

    def _is_keyed(self, road):
        is_plain = not road.condition and not road.is_one_way
        return self.ground != "grid" and is_plain and self._direction(road)

    def _direction(self, road):
        """Tainted Grail's rooms lie round the first, and others' in a row."""
        if self.ground == "grail":
            return list(OPPOSITE)[road.end - 1] if road.start == 0 else "north"
        return "east" if road.end == road.start + 1 else ""

    def _ferries(self):
        """Rules cannot follow a portal between places, so the journal does."""
        for number, road in enumerate(self.roads if self.ground != "grid" else ()):
            ends = [(road.start, road.end), (road.end, road.start)][: 2 - road.is_one_way]
            for start, end in () if self._is_keyed(road) else ends:
                needs = [road.condition] if road.condition else []
                for room in (start, *(new for new, old in self.swaps.items() if old == start)):
                    yield Deed(room, f"ferry{number}", needs, [{"go_to": self._standing(end)}])

    def _standing(self, room):
        return 101 + room if self.ground == "grail" else f"standing({self.spot(room)})"

    def _portals(self):
        portals = {}
        for number, road in enumerate(self.roads):
            start, end = self.spot(road.start), self.spot(road.end)
            portal = {"from": start, "to": end} if road.is_one_way else {"between": [start, end]}
            if not self._is_keyed(road):
                portals[f"door{number}"] = portal | (
                    {"if": road.condition} if road.condition else {}
                )
        return {"portals": portals} if portals else {}

    def _grids(self):
        def grid(rooms):
            return {"shape": "square", "legend": {".": "floor"}, "rows": "_".join("." * rooms)}

        maps = {"land": grid(min(self.rooms, 3)) | {"starts": ["A1"]} | self._portals()}
        return maps | ({"cave": grid(self.rooms - 3)} if self.rooms > 3 else {})

    def _places(self):
        places = {
            room: {"kind": "location", "journal": f"room{room}"} for room in self._all_rooms()
        }
        for road in filter(self._is_keyed, self.roads):
            direction = self._direction(road)
            places[road.start][direction] = 101 + road.end
            places[road.end][OPPOSITE[direction]] = 101 + road.start
        for new, old in self.swaps.items():
            keys = {} if new in self.keyless else places[old]
            places[new] = keys | places[new] | {"replaces": 101 + old}
        if self.ground == "grail":
            for room in (0, *self.menhirs):
                places[room]["menhir"] = {"cost": {"energy": 1}}
            forage = [{"receive": {"food": 2}}]
            places[0]["action"] = {"name": "Forage", "cost": {"energy": 1}, "do": forage}
        numbered = {101 + room: place for room, place in places.items()}
        return {"land": {"shape": "places", "starts": [101], "places": numbered} | self._portals()}

    def _scenarios(self, steps_of):
        ids = CHAPTERS[: self.chapters]
        scenarios = {id_: {"players": 1, "do": steps_of(n)} for n, id_ in enumerate(ids, 1)}
        if self.chapters > 1:
            scenarios["one"]["next"] = "two"
        return scenarios

    def _add_campaign(self, pack):
        pack["extends"] = ["tainted-grail"]
        pack["scenarios"] = self._scenarios(lambda n: [{"play_chapter": f"chapter_{n}"}])
        cards = pack["cards"]
        for id_ in self.items:
            cards[id_]["reserved"] = True
        for id_ in self.quests:
            cards[id_]["goal"] = "Bring it home."
        for number in range(1, self.chapters + 1):
            chapter = {"kind": "chapter", "number": number, "start": 101, "difficulties": [1]}
            cards[f"chapter_{number}"] = chapter
        cards["calm"] = {"kind": "event", "random": True, "effect": [{"say": "All is calm."}]}
        if self.has_deadline:
            cards["chapter_1"]["events"] = ["hurry"]
            cards["hurry"] = {"kind": "quest", "goal": "Be quick.", "days": self.last_day}
            cards["hurry"]["time_up"] = [{"end": "defeat"}]

    def _add_rules(self, pack):
        bag, purse = ("bag", "coins") if self.is_shared else ("you.bag", "you.coins")
        pack |= yaml.safe_load(RULES.replace("BAG", bag).replace("PURSE", purse))
        own = pack["kinds"]["player"]["fields"]
        coins = {"type": "number", "start": self.wealth, "max": MOST_WEALTH}
        (pack["state"] if self.is_shared else own)["coins"] = coins
        pack["zones"]["bag"] = {"holds": "item"} | (
            {} if self.is_shared else {"for_each": "player"}
        )
        pack["state"]["chapter"] = {"type": "number", "max": 2}
        here, sort = POSITIONS[self.position], "space" if self.ground == "grid" else "location"
        if self.position in ("field", "state"):
            (own if self.position == "field" else pack["state"])["here"] = {
                "type": sort,
                "start": "none",
            }
            move = {"set": {here: "there"}}
        else:
            move = {"move": here.partition(".")[0], "to": "there"}
            pack["cards"]["pawn"] = {"kind": "token"}
        pack["effects"]["go_to"] = {"takes": {"there": sort}, "do": [move]}
        ways = self._add_grid_rules(pack) if self.ground == "grid" else self._add_place_rules(pack)
        walk = [{"go_to": "there"}]
        if self.last_day:
            pack["state"]["day"] = {"type": "number", "max": self.last_day}
            is_late = f"day >= {self.last_day + (not self.has_deadline)}"
            walk += [{"gain": {"day": 1}}, {"if": is_late, "then": [{"end": "defeat"}]}]
        action = {"action": "main", "with": {"there": ways}, "text": "Go to {{ there }}"}
        pack["rules"]["walk"] = action | {"do": walk}
        pack["scenarios"] = self._scenarios(
            lambda number: [
                {"set": {"chapter": number}},
                {"if": f"not {here}", "then": [{"go_to": self.spot(0)}, *self.set_up]},
                {"while": True, "do": ["turn"]},
            ]
        )
        for scenario in pack["scenarios"].values():
            scenario["map"] = "land"

    def _add_grid_rules(self, pack):
        here = POSITIONS[self.position]
        pack["terrain"] = {"floor": {}}
        pack["rules"] = {
            f"look{room}": {"action": "main", "if": f"{here} == {self.spot(room)}", "text": "Look"}
            | {"do": [{"read": f"room{room}"}]}
            for room in range(self.rooms)
        }
        return f"neighbours({here}) + portal_exits({here})"

    def _add_place_rules(self, pack):
        here = POSITIONS[self.position]
        pack["kinds"]["location"] = {"fields": {"later": {"type": "location", "start": "none"}}}
        standing = {"takes": {"spot": "location"}, "is": "spot.later if spot.later else spot"}
        pack["terms"]["standing"] = standing
        pack["effects"]["replace_location"] = {
            "takes": {"new": "location"},
            "do": [
                {"set": {"new.replaces.later": "new"}},
                {"if": f"{here} == new.replaces", "then": [{"go_to": "new"}]},
            ],
        }
        look = {"action": "main", "text": "Look", "do": [{"read": f"{here}.journal"}]}
        pack["rules"] = {"look": look}
        return f"each([{here}.east, {here}.west] where it, standing(it))"


class _Plain(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True
