"""Sound campaigns, made of the episodes that writers use, and the edits that may befall each.

An episode writes its part, and gives what the ending asks of it. Called with the name of an edit,
it writes that one thing differently.
"""

import random

from search.adventures import POSITIONS, Adventure, Road

ROOMS = 5


class Campaign:
    def __init__(self, seed: int, ground: str, episode: str, edit: str = "") -> None:
        self._dice = dice = random.Random(f"{seed} {ground} {episode}")
        self._edit, self._lasting = edit, list(range(ROOMS))
        position = dice.choice(list(POSITIONS) if ground == "grid" else ["field", "state"])
        self.adventure = self._it = it = Adventure(ground, ROOMS, position, dice.random() < 0.5)
        self._is_grail = ground == "grail"
        for room in range(1, ROOMS):
            start = 0 if self._is_grail else room - 1
            it.roads.append(Road(dice.randrange(room) if ground == "grid" else start, room))
        # One more episode, so that the fault is never all that there is to look at.
        other = dice.choice([one for one in ("lever", "purse", "key") if one != episode])
        self._end = dice.randrange(ROOMS)
        needs = [*getattr(self, episode)(), *getattr(self, other)()]
        it.deed(self._end, "ending", needs, way="victory")
        if edit == "prose":
            it.prose = "Rain has set in, and *nobody* mentions it."

    def _rooms(self, count: int) -> list[int]:
        return self._dice.sample(self._lasting, count)

    def lever(self) -> list[str]:
        (room,), way = self._rooms(1), self._dice.choice(["back", "roll"])
        self._it.once(room, "bell_rung", way=way)
        return ["bell_rung"]

    def key(self) -> list[str]:
        it, edit, give = self._it, self._edit, [{"gain_item": "knife"}]
        home, market, well = self._rooms(3)
        it.items.append("knife")
        it.once(home, "knife_found", do=give)
        if edit in ("key sold", "key bought back", "key too dear to buy back"):
            it.deed(market, "sell", do=[{"receive": {"wealth": 2}}], cost={"lose_item": "knife"})
            it.deeds[-1].do.append({"set": {it.flag("sold"): True}})
        if edit in ("key bought back", "key too dear to buy back"):
            price = {"pay": {"wealth": 2 if edit == "key bought back" else 6}}
            it.deed(market, "buy", ["sold"], [*give, {"set": {"sold": False}}], cost=price)
        elif edit == "key sold":
            it.deed(market, "regret", ["sold"])
        elif edit == "key used up":
            it.deed(well, "throw", ["has(knife)"], [{"lose_item": "knife"}])
        elif edit == "key shown and kept":
            it.deed(well, "show", ["has(knife)"])
        return ["has(knife)"]

    def door(self) -> list[str]:
        """The last room lies behind a lock."""
        it, home, inner = self._it, self._dice.randrange(ROOMS - 1), ROOMS - 1
        it.items.append("iron_key")
        it.roads[-1] = it.roads[-1]._replace(condition="has(iron_key)")
        room = inner if self._edit == "key behind its own door" else home
        it.once(room, "key_found", do=[{"gain_item": "iron_key"}])
        it.once(inner, "idol_seen")
        return ["idol_seen"]

    def purse(self) -> list[str]:
        it, edit, (one, two, toll, inn) = self._it, self._edit, self._rooms(4)
        finds = self._dice.randint(1, 2), self._dice.randint(1, 2)
        # Each of Tainted Grail's characters here begins with 1.
        most = sum(finds) + self._is_grail
        for room, amount in zip((one, two), finds, strict=True):
            it.once(room, f"purse{room}", do=[{"receive": {"wealth": amount}}])
        price = most + {"price too high": 1, "price just met": 0}.get(edit, -1)
        it.once(toll, "toll_paid", cost={"pay": {"wealth": price}})
        if edit in ("money squandered", "money to spare"):
            it.once(inn, "drunk", cost={"pay": {"wealth": 1 + (edit == "money squandered")}})
        return ["toll_paid"]

    def parts(self) -> list[str]:
        it = self._it
        it.state["shards"] = {"type": "parts", "parts": 4}
        for part, room in enumerate(self._rooms(3), 1):
            it.deed(room, f"shard{part}", [f"{part} not in shards"], [{"mark": {"shards": part}}])
        tests = {"too few parts": ">= 4", "exact count": "== 2", "every part needed": ">= 3"}
        return [f"count(shards) {tests.get(self._edit, '>= 2')}"]

    def island(self) -> list[str]:
        """The way back from the last room takes a rope."""
        it, edit, island = self._it, self._edit, ROOMS - 1
        shore = it.roads.pop().start
        it.once(self._dice.randrange(island), "rope_tied")
        it.roads.append(Road(shore, island, "rope_tied" * (edit != "one-way portal"), True))
        it.roads.append(Road(island, shore, "rope_tied", True))
        if edit == "one-way short cut":
            it.roads.append(Road(island, (shore + 2) % island, "", True))
        it.once(island, "egg_taken")
        return ["egg_taken"]

    def chapters(self) -> list[str]:
        it, edit, (gate, elder, tower) = self._it, self._edit, self._rooms(3)
        it.chapters, first, second = 2, f"{it.chapter} == 1", f"{it.chapter} == 2"
        is_early = edit in ("chapter won too soon", "chapter relies on the one before")
        it.once(elder, "password", [first] * is_early)
        needs = [first] + ["password"] * (edit != "chapter won too soon")
        it.deed(gate, "depart", needs, way="victory")
        it.once(tower, "beacon_lit", [second])
        it.deed(elder, "beacon_seen", ["beacon_lit"] + [first] * (edit == "tested too early"))
        return [second, "password", "beacon_lit"]

    def swap(self) -> list[str]:
        it, edit, ruin = self._it, self._edit, ROOMS
        barn = self._dice.choice([room for room in range(1, ROOMS) if room != self._end])
        it.swaps[ruin] = barn
        it.once(barn, "ledger_read")
        needs = ["ledger_read"] * (edit not in ("swap strands", "swap keeps a copy"))
        new = 101 + ruin if self._is_grail else it.spot(ruin)
        it.deed(barn, "burn", needs, [{"replace_location": new}])
        it.once(ruin, "ashes_sifted")
        if edit == "swap keeps a copy":
            it.deed(ruin, "copy", ["not ledger_read"], [{"set": {"ledger_read": True}}])
        it.keyless = {ruin} if edit == "swap with no roads" else set()
        # The other episode must have nothing in the barn.
        self._lasting.remove(barn)
        return ["ledger_read", "ashes_sifted"]

    def quest(self) -> list[str]:
        it, edit, (cage, tree, inn) = self._it, self._edit, self._rooms(3)
        it.quests.append("errand")
        it.items.append("parrot")
        it.once(cage, "asked", do=[{"begin_quest": "errand"}])
        needs = {"quest never finished": "not asked", "quest item found early": ""}.get(
            edit, "asked"
        )
        it.once(tree, "caught", filter(None, [needs]), [{"gain_item": "parrot"}])
        if edit == "quest never finished":
            it.deeds[-2].needs.append("not caught")
        if edit in ("quest stranded", "quest given up"):
            end = [{"complete_quest": "errand"}] * (edit == "quest given up")
            it.deed(
                inn, "let_go", ["has(parrot)", "on_quest(errand)"], [{"lose_item": "parrot"}, *end]
            )
        it.deed(cage, "home", ["has(parrot)", "on_quest(errand)"], [{"complete_quest": "errand"}])
        return []

    def vigil(self) -> list[str]:
        """The ending waits for a day, and the game for a while after."""
        it, day = self._it, self._dice.randint(3, 4) if self._is_grail else 8
        spare = {"deadline too short": -1, "deadline just met": 0}.get(self._edit, 2)
        # Tainted Grail lays the dial at the first dawn, and its own rules lose on the last day.
        it.has_deadline, it.last_day = True, day + spare + (not self._is_grail)
        return [f"day >= {day}"]

    def race(self) -> list[str]:
        """The benchmark sets the deadline, from the quickest win that there is."""
        self._it.has_deadline, self._it.last_day = True, 14
        self._it.once(ROOMS - 1, "warned")
        return ["warned"]

    def window(self) -> list[str]:
        it, edit = self._it, self._edit
        it.last_day, room = 5, self._dice.randrange(2)
        it.once(room, "boat_caught", ["day <= 3"] * (edit in ("window missed", "later boat")))
        if edit == "later boat":
            it.deed(room, "late", ["day > 3", "not boat_caught"], [{"set": {"boat_caught": True}}])
        return ["boat_caught"]

    def far_place(self) -> list[str]:
        """One menhir lights the places round it, and no further."""
        it, edit, near = self._it, self._edit, 1
        if edit in ("out of range", "far place with a menhir"):
            it.rooms += 1
            it.roads.append(Road(near, ROOMS))
            it.menhirs = {near} if edit == "far place with a menhir" else set()
        it.once(it.rooms - 1, "barrow_opened")
        return ["barrow_opened"]

    def deck(self) -> list[str]:
        it, room, is_empty = self._it, self._dice.randrange(ROOMS), self._edit == "empty deck"
        if self._is_grail:
            wolf = {"kind": "combat", "deck": "green", "difficulty": 1, "value": 2}
            it.extras["encounters"] = {"wolf": wolf | {"attacks": {"0+": [{"damage": 1}]}}}
            it.once(room, "hunted", do=[{"meet": "grey" if is_empty else "green"}])
            return ["hunted"]
        it.extras["cards"] = {"raven": {"kind": "token", "tags": ["omen"]}}
        it.extras["cards"]["dove"] = {"kind": "token", "tags": ["blessing"]}
        it.extras["decks"] = {"omens": {"where": {"tags": "omens" if is_empty else "omen"}}}
        it.extras["zones"] = {"pile": {"holds": "token"}, "seen": {"holds": "token"}}
        it.set_up = [{"move": "omens", "to": "pile"}]
        it.once(room, "foretold", do=[{"move": "top(pile, 1)", "to": "seen"}])
        return ["foretold"]

    def reward(self) -> list[str]:
        it, edit, (yard, school) = self._it, self._edit, self._rooms(2)
        number = "you.experience" if self._is_grail else "renown"
        if not self._is_grail:
            it.state[number] = {"type": "number"}
        write = it.deed if edit == "endless reward" else it.once
        write(
            yard,
            "sparred",
            do=[{"gain": {number: 5 if edit == "larger reward" else 2}}],
            way="stay",
        )
        it.once(school, "trained", cost={number: 2})
        return ["trained"]
