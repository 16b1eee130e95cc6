"""A player that follows a written route through The Long Ebb, and keeps itself fed on the way.

A route's steps are taken in order. Each has a place, `at`, and one of:

- `take` and `until`: explore, preferring those choices (by id, or by how their words begin),
  until one of those paragraphs has been read. `tries` is how often before giving it up;
- `take` and `stock`: explore, one member at a time, until each has that much on average;
- `light`: light the menhir, unless its dial already stands at that number or more.
"""

from collections import defaultdict

import networkx

from campaign.recordings import name_of, paragraphs_read, plain, read, take
from campaign.tactics import RETREATS, best_play, value
from tablewright.engine.game import Game
from tablewright.lowering import program_of

LAST_DAY = 60
#: Places whose action gives food, or magic, with no encounter.
LARDERS = {"111", "131", "114", "116", "118"}
SHRINES = {"102", "114"}
MAGIC_FOR_A_MENHIR = 2


class Guide:
    def __init__(self, pack, route, seed):
        self.game = Game(program_of(pack), players=len(route["characters"]), seed=seed)
        self.route, self.steps = route, [dict(step) for step in route["steps"]]
        self.days = defaultdict(list)
        self.read, self.wishes, self.is_foraging = set(), [], False
        places = read(pack.folder / "map.yaml")["maps"]["marram_bay"]["places"]
        self.spots = {str(n): str(place.get("replaces", n)) for n, place in places.items()}
        self.roads = networkx.DiGraph()
        for number, place in places.items():
            for way in ("north", "east", "south", "west"):
                if way in place and "replaces" not in place:
                    risk = "arrival" in places[place[way]]
                    self.roads.add_edge(str(number), str(place[way]), weight=2 + risk)

    def play(self):
        game = self.game
        while game.pending and game.state.variables["day"] <= LAST_DAY:
            day, since = game.state.variables["day"], game.state.log
            name = self.decide()
            self.days[day].append(name)
            take(game, name)
            self.read.update(paragraphs_read(game, since))
        return game.result

    def decide(self):
        options = self.game.options()
        names, prompt = [name_of(option) for option in options], self.game.prompt()
        if any(retreat in names for retreat in RETREATS):
            return best_play(self.game)
        if "Pass for the rest of the day" in [option.label for option in options]:
            return self.spend_the_day(names)
        if "experience" in prompt:
            return first_of(names, *self.route["learn"], "pass")
        if prompt.startswith("Who joins"):
            return first_of(names, "done")
        if all(isinstance(value, int) for option in options for value in option.values) and (
            "keep" not in names and "pass" not in names
        ):
            return self.turn_the_page(options)
        return first_of(names, *self.route["characters"], "keep", "share_food", "avoid", "pass")

    def turn_the_page(self, options):
        for wish in self.wishes:
            for option in options:
                if wish == option.id or option.label.startswith(wish):
                    self.wishes.remove(wish)
                    return name_of(option)
        return name_of(options[-1])

    def spend_the_day(self, names):
        state = self.game.state
        party, everyone = state.variables["party"], state.players
        place = value(self.game, party[0], "location")
        if self.is_foraging and len(state.variables["waiting"]) < len(everyone):
            return self.forage(names)
        self.is_foraging = False
        if chore := self.chore(names, place):
            return chore
        while self.steps and self.is_done(self.steps[0]):
            self.steps.pop(0)
        if not self.steps or self.needs_rest():
            return "pass"
        step, here = self.steps[0], self.spots[plain(place)]
        if here != str(step["at"]):
            return self.travel(names, here, str(step["at"]))
        if "light" in step:
            more_magic = self.average("magic") < MAGIC_FOR_A_MENHIR
            ways = ["personal_action wystan", "card_action almanac"] if more_magic else []
            choice = first_of(names, "light_the_menhir", *ways, "pass")
            if choice.startswith("light_the_menhir"):
                self.steps.pop(0)
            return choice
        if "explore" not in names:
            return "pass"
        if "stock" in step:
            self.is_foraging = all(value(self.game, who, "energy") for who in everyone)
            return self.forage(names) if self.is_foraging else "pass"
        self.wishes = list(step["take"])
        step["tries"] = step.get("tries", LAST_DAY) - 1
        return "explore"

    def forage(self, names):
        if len(self.game.state.variables["party"]) > 1:
            return "regroup"
        self.wishes = list(self.steps[0]["take"])
        return first_of(names, "explore", "pass")

    def chore(self, names, place):
        """What is worth doing wherever the route has got to."""
        wanted = []
        if self.average("food") < 2:
            wanted += ["card_action red_herrings"]
            wanted += ["location_action"] * (plain(place) in LARDERS)
        if self.average("food") < 1:
            wanted += ["personal_action jennet"]
        if self.average("magic") < MAGIC_FOR_A_MENHIR:
            wanted += ["card_action bottled_message"]
            wanted += ["location_action"] * (plain(place) in SHRINES)
        if self.average("health") < 5:
            wanted += ["card_action tar_and_oakum", "card_action wicks_bucket"]
        return next((name for want in wanted for name in names if name.startswith(want)), None)

    def needs_rest(self):
        weakest = min(value(self.game, who, "health") for who in self.game.state.players)
        return weakest <= 2 and self.average("food") >= 1 and "light" not in self.steps[0]

    def is_done(self, step):
        if "stock" in step:
            return all(self.average(what) >= amount for what, amount in step["stock"].items())
        if "light" in step:
            versions = [
                t for t in self.game.state.rows if self.spots.get(plain(t)) == str(step["at"])
            ]
            lit = [thing for thing in versions if value(self.game, thing, "lit")]
            return any(value(self.game, thing, "dial") >= step["light"] for thing in lit)
        return step.get("tries") == 0 or not self.read.isdisjoint(step["until"])

    def travel(self, names, here, there):
        open_roads = {self.spots[n.split()[-1]]: n for n in names if n.startswith("travel")}
        left = networkx.shortest_path_length(self.roads, target=there, weight="weight")
        nearer = [spot for spot in open_roads if left[spot] < left[here]]
        if not nearer:
            return "pass"
        return open_roads[min(nearer, key=lambda s: left[s] + self.roads[here][s]["weight"])]

    def average(self, field):
        players = self.game.state.players
        return sum(value(self.game, who, field) for who in players) / len(players)


def first_of(names, *wanted):
    """The first name that begins as wanted, in order of preference, or else the first of all."""
    return next((name for want in wanted for name in names if name.startswith(want)), names[0])
