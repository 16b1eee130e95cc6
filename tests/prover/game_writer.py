"""Writes small games at random: cards, zones, effects and abilities, with a story among them."""

import json
import random
from typing import NamedTuple

from tablewright.pack.loader import load_pack

#: Steps may set off only what comes later here, so that most games come to an end.
ORDER = ("turn", "first", "second", "cards", "third", "give", "drop")
CARDS = ORDER.index("cards")
ITEMS, RELICS = ("axe", "bow", "cup"), ("orb", "urn")
ZONES = ("you.bag", "you.bag", "shelf", "vault")
FLAGS, ERAS = "abcd", ("dawn", "noon", "dusk")

KINDS = {
    "player": {
        "fields": {
            "gold": {"type": "number", "start": 1, "max": 2},
            "pet": {"type": "item", "start": "none"},
        }
    },
    "item": {
        "fields": {
            "power": {"type": "number", "default": 0},
            "heavy": {"type": "flag", "default": False},
            "charge": {"type": "number", "start": 0, "max": 2},
            "twin": {"type": "item", "optional": True},
            "page": {"type": "paragraph", "optional": True},
            "use": {"type": "steps", "optional": True},
            "ready": {"type": "condition"},
        }
    },
    "age": {"fields": {"hour": {"type": "number"}, "dark": {"type": "flag", "default": False}}},
    "beast": {"resolved_by": "fight"},
}


class Scope(NamedTuple):
    #: Where in ORDER the steps stand.
    level: int = 0
    #: The names that hold an item, and those that hold a number.
    items: tuple = ()
    numbers: tuple = ()
    depth: int = 0
    in_trigger: bool = False

    def deeper(self, *items):
        return self._replace(items=self.items + items, depth=self.depth + 1)


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.between, self.tastes = self.dice.randint, {}
        self.paragraphs, self.names = {}, 0
        #: The paragraphs that only a trigger reads.
        self.triggered = set()

    def pick(self, options):
        """Each game favours a few of any options, so that rare things meet (swarm testing)."""
        if len(options) not in self.tastes:
            self.tastes[len(options)] = [self.dice.random() ** 2 for _ in options]
        return self.dice.choices(options, self.tastes[len(options)])[0]

    def often(self, chance):
        return self.dice.random() < chance

    def name(self, stem):
        self.names += 1
        return f"{stem}{self.names}"

    def item(self, scope):
        if scope.items and self.often(0.6):
            return self.pick(scope.items) + (".twin" if self.often(0.1) else "")
        if self.often(0.8):
            return self.pick(ITEMS + RELICS)
        ends = (f"first({self.pick(ZONES)})", f"last({self.items(scope)})", "top(heavies)")
        return self.pick([*ends, "chosen", "you.pet"])

    def items(self, scope):
        zone = self.pick(ZONES)
        tested = self.pick(["heavy", "ready", "not heavy", "it is relic", "power > 1"])
        listed = f"[{self.pick(ITEMS)}, {self.item(scope)}]"
        return self.pick([zone, zone, f"{zone} where {tested}", listed, "every(relic)", "seen"])

    def condition(self, scope, depth=0):
        if not depth and self.often(0.3):
            a, b = self.condition(scope, 1), self.condition(scope, 1)
            return self.pick([f"{a} and {b}", f"{a} and {b}", f"{a} or {b}", f"not ({a})"])
        item, zone, flag = self.item(scope), self.pick(ZONES), self.pick(FLAGS)
        number = self.pick(["coins", "you.gold", f"{item}.power", f"{item}.charge", *scope.numbers])
        return self.pick(
            [
                *(flag, flag, flag, f"not {flag}", f"{self.between(1, 2)} in bell"),
                *[f"{number} {self.pick(['==', '>=', '<'])} {self.between(1, 3)}"] * 3,
                *[f"{item} {self.pick(['in', 'in', 'not in'])} {zone}", f"holds({item})"] * 2,
                f"{item}.{self.pick(['heavy', 'ready', 'twin'])}",
                f"{item} is {self.pick(['relic', *ITEMS])}",
                f"any({self.items(scope)})",
                f"any({zone}, it is {self.pick(ITEMS)})",
                f"sum({zone}, power) > 2",
                f"era.hour {self.pick(['==', '>=', '<'])} {self.between(1, 3)}",
                self.pick(["era", "era.dark", "era is noon", "era == dusk", "era != dawn"]),
                f"{item} in seen",
            ]
        )

    def steps(self, scope, most=2):
        return [step for _ in range(self.between(1, most)) for step in self.some_steps(scope)]

    def some_steps(self, scope):
        sorts = [self.change, self.change, self.reading, self.reading, self.call, self.call]
        sorts += [self.moving, self.rare, *[self.nesting] * (3 if scope.depth < 2 else 0)]
        return self.pick(sorts)(scope)

    def change(self, scope):
        verb, item = self.pick(["gain", "gain", "lose", "set"]), self.item(scope)
        held = self.pick(scope.items or ITEMS)
        changes = [
            *[{"set": {self.pick(FLAGS): self.often(0.7)}}] * 5,
            *[{verb: {"coins": self.pick([1, 2, "you.gold", *scope.numbers])}}] * 2,
            {self.pick(["mark", "mark", "unmark"]): {"bell": self.between(1, 2)}},
            {verb: {self.pick(["you.gold", f"{held}.charge", *scope.numbers]): 1}},
            {"set": {self.pick(["chosen", "you.pet", *scope.items[1:]]): item}},
            {"set": {"era": self.pick([*ERAS, *ERAS, "none", "dusk if a else noon"])}},
            {"set": {"seen": self.items(scope)}},
        ]
        return [self.pick(changes)]

    def moving(self, scope):
        item, zone = self.item(scope), self.pick(ZONES)
        moves = [
            *[{"move": item, "to": zone}] * 3,
            {"move": self.items(scope), "to": self.pick([zone, "none"])},
            {"move": item, "to": "none"},
            {"move": self.pick(RELICS), "to": "altar"},
            {"create": item, "in": zone},
            {"destroy": f"{zone} where heavy"},
            {"shuffle": zone},
        ]
        return [{"if": item, "then": [self.pick(moves)]} if "(" in item else self.pick(moves)]

    def reading(self, scope):
        if scope.level < CARDS and self.often(0.3):
            item = self.item(scope)
            met = {"encounter": "wolf"}
            return [self.pick([{"read": f"{item}.page"}, *[{"run": f"{item}.use"}] * 2, met])]
        step = {"read": self.verse(scope)}
        return [{"if": self.condition(scope), "then": [step]} if self.often(0.5) else step]

    def call(self, scope):
        later = [effect for effect in ORDER[scope.level + 1 :] if effect != "cards"]
        if not later:
            return self.change(scope)
        card = self.pick([*[self.item(scope)] * 8, "an_item", self.items(scope)])
        return [{self.pick(later): {"card": card, "n": self.pick([0, 1, 2, "coins"])}}]

    def rare(self, scope):
        effect, item = self.pick(["first", "second", "third", "give"]), self.item(scope)
        again = [{"lose": {"fuel": 1}}, {effect: {"card": item, "n": 1}}]
        lasting = {"modify": self.items(scope), **self.modifying()}
        steps = [
            {"if": f"during({effect})", "then": [{"abort": effect}]},
            {"if": "fuel > 0", "then": again},
            {"set": {"toll": {"n": self.pick([0, 1, "coins"])}}},
            {"gain": {"coins": "toll.n"}, "if": self.pick(["toll", self.condition(scope)])},
            lasting | ({"until": "turn"} if self.often(0.5) else {}),
            {"if": self.condition(scope), "then": [{"end": self.pick(["victory", "defeat"])}]},
        ]
        return [self.pick(steps)]

    def modifying(self):
        return self.pick([{"gain": {"power": 2}}, {"set": {"heavy": self.often(0.5)}}])

    def nesting(self, scope):
        inner, name = scope.deeper(), self.name("x")
        match self.pick(["if", "if", "if", "each", "choose", "let", "may", "repeat", "together"]):
            case "if":
                otherwise = {"else": self.steps(inner, 1)} if self.often(0.4) else {}
                return [{"if": self.condition(scope), "then": self.steps(inner)} | otherwise]
            case "each":
                do = self.steps(scope.deeper(name))
                return [{"for_each": name, "in": self.items(scope), "do": do}]
            case "choose":
                choice = {"choose": name, "from": self.items(scope), "optional": self.often(0.6)}
                return [choice, *self.steps(scope.deeper(name))]
            case "let":
                return [{"let": {name: self.item(scope)}}, *self.steps(scope.deeper(name))]
            case "may":
                return [{"may": self.steps(inner)} | self.cost()]
            case "repeat":
                return [{"repeat": self.pick([2, "coins"]), "do": self.steps(inner)}]
        return [{"together": self.steps(inner, 3)}]

    def cost(self):
        return {"cost": {self.pick(["coins", "you.gold"]): 1}} if self.often(0.25) else {}

    def verse(self, scope):
        """A paragraph of its own for each reading, to show that play came to that step."""
        name, inner = self.name("v"), Scope(scope.level, depth=scope.depth + 1)
        self.paragraphs[name] = {"end": "back"}
        if self.often(0.7):
            self.paragraphs[f"{name}_1"] = {"end": "back"}
            tested = "lit" if self.often(0.6) else self.condition(inner)
            arms = [{"if": tested, "goto": f"{name}_1"}, {"goto": f"{name}_2"}]
            self.paragraphs |= {name: {"branch": arms}, f"{name}_2": {"end": "back"}}
        if scope.depth < 2 and self.often(0.3):
            self.paragraphs[name]["do"] = self.steps(inner)
        if scope.in_trigger:
            self.triggered.add(f"s.{name}")
        return f"s.{name}"

    def flash(self, scope):
        """Only the story writes `lit`, and only for a moment, so the order of events tells."""
        light, douse = ({"set": {"lit": value}} for value in (True, False))
        steps = self.pick([self.call, self.call, self.reading, self.steps])(scope)
        if self.often(0.5):
            return [{"together": [*steps, light]}, douse]
        return [light, *steps, douse]

    def chapter(self, name, targets):
        """Each choice has a paragraph of its own, to show that it was taken."""
        scope, choices = Scope(), [{"text": "Leave", "end": "back"}]
        for number in range(2, self.between(3, 5)):
            onward = {"goto": self.pick(targets)} if self.often(0.4) else {"end": "back"}
            self.paragraphs[f"{name}_{number}"] = onward
            choice = {"text": "On", "goto": f"{name}_{number}"} | self.cost()
            choice |= {"if": self.condition(scope)} if self.often(0.6) else {}
            do = self.flash(scope) if self.often(0.4) else self.steps(scope)
            choices.append(choice | ({"do": do} if self.often(0.7) else {}))
        self.paragraphs[name] = {"choices": choices}

    def ability(self, on_card):
        this = ("this",) if on_card else ()
        ability = {"from": self.pick(["shelf", "vault"])} if on_card and self.often(0.2) else {}
        match self.pick(["trigger", "trigger", "trigger", "action", "modifier"]):
            case "trigger":
                effect = self.pick(["first", "second", "third", "give", "give", "drop"])
                timing = self.pick(["when", "when", "before", "instead_of"])
                scope = Scope(ORDER.index(effect), (*this, "card"), ("n",), 1, in_trigger=True)
                do = [{"read": self.verse(scope)}] * self.often(0.5) + self.steps(scope)
                ability |= {timing: effect, "do": do}
                ability |= {"queued": True} if timing == "when" and self.often(0.4) else {}
            case "action":
                scope = Scope(0, (*this, "target"), depth=1)
                ability |= {"action": "main", "with": {"target": self.items(Scope())}}
                ability |= {"do": self.steps(scope)} | self.cost()
            case _:
                return ability | {"modify": self.items(Scope()), **self.modifying()}
        return ability | ({"if": self.condition(scope)} if self.often(0.3) else {})

    def card(self, id_):
        card = {"kind": "relic" if id_ in RELICS else "item"}
        card |= {"power": self.between(0, 2), "heavy": self.often(0.4)}
        scope = Scope(CARDS, ("this",), depth=1)
        makers = {
            "count": lambda: 2,
            "twin": lambda: self.pick(ITEMS + RELICS),
            "page": lambda: self.verse(scope),
            "use": lambda: self.steps(scope),
            "ready": lambda: self.pick(
                [*FLAGS, "lit", "not a", "coins > 1", "this in shelf", False]
            ),
            "abilities": lambda: [self.ability(on_card=True)],
        }
        return card | {key: make() for key, make in makers.items() if self.often(0.35)}

    def effect(self, id_, *first):
        scope = Scope(ORDER.index(id_), ("card",), ("n",))
        takes = {"card": {"type": "item", "optional": True}, "n": "number"}
        more = self.steps(scope) if not first or self.often(0.3) else []
        if self.often(0.15):
            more.insert(
                self.between(0, len(more)), {"if": self.condition(scope), "then": ["return"]}
            )
        needs = self.condition(scope) if self.often(0.25) else "card" if first else "true"
        return {"takes": takes, "needs": needs, "do": [*first, *more]}

    def effects(self, chapters):
        turn = [[{"read": f"s.{chapter}"}] for chapter in chapters]
        turn += [[{"offer": "main", "pass": "Rest"}], self.steps(Scope(depth=1))]
        turn += [self.call(Scope()), self.call(Scope())]
        self.dice.shuffle(turn)
        result = {"set": {"result": f"won if {self.condition(Scope())} else lost"}}
        return {
            **{id_: self.effect(id_) for id_ in ("first", "second", "third")},
            "give": self.effect("give", {"move": "card", "to": "you.bag"}),
            "drop": self.effect("drop", {"move": "card", "to": "none"}),
            "turn": {"checkpoint": True, "do": [step for steps in turn for step in steps]},
            "fight": {
                "takes": {"foe": "beast"},
                "result": {"type": "choice", "of": ["won", "lost"]},
                "do": [result],
            },
        }

    def state(self):
        state = {flag: {"type": "flag"} for flag in (*FLAGS, "lit")} | {
            "coins": {"type": "number", "start": self.between(0, 1), "max": 3},
            "fuel": {"type": "number", "start": 1, "max": 1},
            "bell": {"type": "parts", "parts": 2},
            "chosen": {"type": "item"},
            "seen": {"type": "list", "of": "item"},
            "era": {"type": "age"} | ({"start": "dawn"} if self.often(0.5) else {}),
            "toll": {"type": "bundle", "of": ["n"]},
        }
        for name in self.dice.sample([*FLAGS, "lit", "lit"], self.between(0, 2)):
            holds = self.pick([name, f"{name} and {self.condition(Scope(), 1)}"])
            state[name]["when"] = [{"if": holds, "read": self.verse(Scope(CARDS, depth=1))}]
        return state

    def pack(self):
        chapters = [f"p{n}" for n in range(self.between(1, 2))]
        for name in chapters:
            self.chapter(name, chapters)
        relic = {"like": "item"} | ({"abilities": [self.ability(True)]} if self.often(0.3) else {})
        wolf = {"kind": "beast", self.pick(["won", "lost"]): self.steps(Scope(CARDS, depth=1))}
        twice = self.pick([["turn", "turn"], [{"phase": "turn", "turns": "snake"}]])
        turns = self.pick([["turn"], twice, [{"repeat": 3, "do": ["turn"]}]])
        dealt = [
            {"move": self.pick(ITEMS + RELICS), "to": zone} for zone in ZONES if self.often(0.5)
        ]
        return {
            "format": 1,
            "title": "Random",
            "kinds": KINDS | {"relic": relic},
            "zones": {
                "bag": {"for_each": "player", "holds": "item", "in_play": True},
                "altar": {"holds": "relic", "in_play": True},
                "shelf": {"holds": "item"},
                "vault": {"holds": "item"},
            },
            "terms": {
                "holds": {"takes": {"thing": "item"}, "is": "thing in players.bag"},
                "heavies": {"is": "shelf where heavy"},
                "an_item": {"pick": self.pick(ZONES)},
            },
            "state": self.state(),
            "cards": {id_: self.card(id_) for id_ in ITEMS + RELICS}
            | {id_: {"kind": "age", "hour": n, "dark": n == 3} for n, id_ in enumerate(ERAS, 1)},
            "encounters": {"wolf": wolf},
            "effects": self.effects(chapters),
            "rules": {"rest": {"action": "main", "if": "false", "do": [{"say": "Rest."}]}}
            | {self.name("rule"): self.ability(False) for _ in range(self.between(1, 3))},
            "scenarios": {"one": {"do": [*dealt, *self.steps(Scope(depth=1)), *turns]}},
            "journal": {"s": {"paragraphs": self.paragraphs}},
        }


def random_game(seed, folder):
    """The pack, and the paragraphs that only a trigger reads."""
    writer = Writer(seed)
    (folder / "pack.yaml").write_text(json.dumps(writer.pack(), indent=1))
    pack = load_pack(folder)
    assert not pack.blockers, (seed, pack.blockers)
    return pack, writer.triggered
