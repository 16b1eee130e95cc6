"""Makes up small adventures at random, sound or not."""

import random
from itertools import combinations

from search.adventures import POSITIONS, Adventure, Road


def random_adventure(seed):
    return Writer(seed).adventure


class Writer:
    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        ground = ("grid", "places")[seed % 2]
        position = dice.choice(list(POSITIONS) if ground == "grid" else ["field", "state"])
        self.adventure = adventure = Adventure(ground, dice.randint(3, 4), position)
        adventure.is_shared, adventure.wealth = self.often(0.5), dice.randint(0, 2)
        adventure.chapters = dice.choice([1, 1, 2])
        if self.often(0.3):
            adventure.last_day, adventure.has_deadline = dice.randint(3, 6), self.often(0.7)
        #: What a door, a deed or an ending may ask for.
        self.prizes = []
        episodes = [self.key, self.key, self.lever, self.counter, self.purse, self.quest]
        episodes += [self.swap] * (ground == "places")
        for episode in dict.fromkeys(dice.sample(episodes, dice.randint(2, 3))):
            episode()
        self.roads()
        self.endings()

    def often(self, chance):
        return self.dice.random() < chance

    def room(self):
        return self.dice.choice([*range(self.adventure.rooms), *self.adventure.swaps])

    def price(self):
        return {"pay": {"wealth": self.dice.randint(1, 3)}}

    def needs(self, chance=0.2):
        adventure = self.adventure
        options = [*self.prizes, *self.prizes, *(f"not ({prize})" for prize in self.prizes[:1])]
        options += [f"chapter == {self.dice.randint(1, 2)}"] * (adventure.chapters - 1)
        options += [f"day <= {self.dice.randint(1, 2)}"] * bool(adventure.last_day)
        return [self.dice.choice(options)] if options and self.often(chance) else []

    def key(self):
        adventure, give = self.adventure, [{"gain_item": "key"}]
        adventure.items.append("key")
        adventure.once(self.room(), "found", self.needs(), give)
        self.prizes.append("has(key)")
        if self.often(0.4):
            sale = [{"receive": {"wealth": self.dice.randint(1, 2)}}]
            adventure.deed(self.room(), "sell", [], sale, cost={"lose_item": "key"})
        elif self.often(0.4):
            adventure.once(self.room(), "unlocked", cost={"lose_item": "key"})
            self.prizes.append("unlocked")
        if self.often(0.4):
            adventure.deed(self.room(), "buy", ["not has(key)"], give, cost=self.price())

    def lever(self):
        way = self.dice.choice(["back", "roll"])
        self.adventure.once(self.room(), "pulled", self.needs(), way=way)
        self.prizes.append("pulled")
        if self.often(0.3):
            self.adventure.deed(self.room(), "push", self.needs(), [{"set": {"pulled": False}}])

    def counter(self):
        adventure, step = self.adventure, [{"gain": {"favour": self.dice.randint(1, 2)}}]
        adventure.state["favour"] = {"type": "number", "max": 3}
        write = self.dice.choice([adventure.once, adventure.deed])
        write(
            self.room(), "helped", self.needs(), step, cost=self.price() if self.often(0.4) else {}
        )
        if self.often(0.3):
            adventure.deed(self.room(), "offend", self.needs(), [{"lose": {"favour": 1}}])
        self.prizes.append(f"favour {self.dice.choice(['>=', '=='])} {self.dice.randint(1, 2)}")

    def purse(self):
        adventure, gain = self.adventure, [{"receive": {"wealth": self.dice.randint(1, 3)}}]
        adventure.once(self.room(), "dug", self.needs(), gain)
        adventure.once(self.room(), "paid", self.needs(), cost=self.price())
        self.prizes.append("paid")
        if self.often(0.4):
            adventure.deed(self.room(), "drink", cost=self.price())

    def quest(self):
        adventure = self.adventure
        adventure.quests.append("errand")
        adventure.once(self.room(), "asked", self.needs(), [{"begin_quest": "errand"}])
        needs = ["on_quest(errand)", *self.needs(0.9)]
        adventure.deed(self.room(), "delivered", needs, [{"complete_quest": "errand"}])

    def swap(self):
        adventure, room = self.adventure, self.room()
        new = adventure.rooms
        adventure.swaps[new] = self.dice.randrange(adventure.rooms)
        adventure.once(room, "burnt", self.needs(), [{"replace_location": adventure.spot(new)}])
        self.prizes.append("burnt")

    def roads(self):
        rooms = range(self.adventure.rooms)
        for start, end in combinations(rooms, 2):
            if end == start + 1 or self.often(0.3):
                ends = (start, end) if end == start + 1 else (end, start)
                condition = "".join(self.needs(0.4 if start else 0.1))
                self.adventure.roads.append(Road(*ends, condition, self.often(0.15)))

    def endings(self):
        adventure = self.adventure
        for number in range(1, adventure.chapters + 1):
            needs = [f"chapter == {number}"] * (adventure.chapters - 1)
            needs += self.dice.sample(self.prizes, min(len(self.prizes), self.dice.randint(1, 2)))
            adventure.deed(self.room(), f"ending{number}", needs, way="victory")
        if self.often(0.15):
            adventure.deed(self.room(), "fall", self.needs(), way="defeat")
