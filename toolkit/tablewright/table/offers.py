"""Which options each card, space and word on the table stands for."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from operator import itemgetter

from tablewright.engine.view.model import ThingView, ValueView, View, ZoneView
from tablewright.program.maps import Grid
from tablewright.program.model import Program
from tablewright.table.views import cards_in, options_of, outer_zones

# A card's values are drawn only as its `line`.
_plain_parts = itemgetter(*ThingView.__required_keys__ - {"values", "zones", "spot"})
_zone_parts = itemgetter(*ZoneView.__required_keys__ - {"cards"})


class Offers:
    """Each answer is the options' numbers, from 0, with spaces between."""

    def __init__(self, view: View, program: Program) -> None:
        self._view = view
        # A tile is laid by the cells of its board, and by nothing else on the table.
        is_laying = any(board["laying"] for board in view["boards"])
        self._options = [] if is_laying else options_of(view)
        self._numbers: dict[tuple[str, object], list[int]] = defaultdict(list)
        maps = (program.maps[grid["id"]] for grid in view["grids"])
        grids = [map_ for map_ in maps if isinstance(map_, Grid)]
        for number, option in enumerate(self._options):
            in_areas = (
                f"{grid.id}.{space.name}"
                for grid in grids
                for word in option["words"]
                if word in grid.areas
                for space in grid.area(word)
            )
            for subject in {
                *(("thing", thing["key"]) for thing in option["things"]),
                *(("space", space) for space in (*option["spaces"], *in_areas)),
                *(("word", word) for word in option["words"]),
                *(("point", tuple(point)) for point in option["points"][-1:]),
            }:
                self._numbers[subject].append(number)
        self._so_far = chosen = view["choice"]["chosen"] if view["choice"] else []
        self._chosen = {thing["key"] for option in chosen for thing in option["things"]}
        self._chosen_spaces = {space for option in chosen for space in option["spaces"]}
        self._chosen_words = Counter(word for option in chosen for word in option["words"])
        self._offer_copies()

    def _offer_copies(self) -> None:
        """Rules may offer only one of the copies in a hand, and then any stands for that one."""
        for zone in outer_zones(self._view):
            held = [card for card in zone["cards"] if card["key"] < 0 and not self.is_chosen(card)]
            offered = [card for card in held if self.thing(card)]
            for card in (card for card in held if card not in offered):
                for copy in (one for one in offered if {**one, "key": card["key"]} == card):
                    self._numbers["thing", card["key"]] = self._numbers["thing", copy["key"]]

    def is_chosen(self, thing: ThingView) -> bool:
        return thing["key"] in self._chosen

    def is_space_chosen(self, grid: str, name: str) -> bool:
        return f"{grid}.{name}" in self._chosen_spaces

    def times_chosen(self, word: str) -> int:
        return self._chosen_words[word]

    def thing(self, thing: ThingView) -> str:
        return self._listed("thing", thing["key"])

    def space(self, grid: str, name: str) -> str:
        return self._listed("space", f"{grid}.{name}")

    def word(self, word: str) -> str:
        return self._listed("word", word)

    def points(self) -> list[tuple[object, str]]:
        return [(at, self._listed(sort, at)) for sort, at in self._numbers if sort == "point"]

    def elsewhere(self) -> list[ThingView]:
        """The cards on offer that lie nowhere in sight, such as those in a pile or in no zone."""
        drawn = {thing["key"] for thing in in_sight(self._view)}
        options = (*self._so_far, *self._options)
        about = {thing["key"]: thing for option in options for thing in option["things"]}
        return [thing for key, thing in about.items() if key not in drawn]

    def thing_key(self, thing: ThingView) -> Hashable:
        """All that its drawing depends on. So are the next two."""
        marks = self.thing(thing), self.is_chosen(thing)
        return _plain_parts(thing), *marks, *thing["spot"], *map(self.zone_key, thing["zones"])

    def zone_key(self, zone: ZoneView) -> Hashable:
        return _zone_parts(zone), *map(self.thing_key, zone["cards"])

    def value_key(self, value: ValueView) -> Hashable:
        words = map(str, value["value"]) if isinstance(value["value"], list) else ()
        return repr(value), *((self.word(word), self.times_chosen(word)) for word in words)

    def _listed(self, sort: str, subject: object) -> str:
        numbers = self._numbers.get((sort, subject))
        return " ".join(map(str, numbers)) if numbers else ""


def in_sight(view: View) -> Iterator[ThingView]:
    yield from view["players"]
    yield from cards_in(outer_zones(view), with_piles=False)
    for grid in view["grids"]:
        yield from (thing for space in grid["spaces"] for thing in space["things"])
    for map_ in view["places"]:
        yield from (thing for at in map_["places"] for thing in (at["card"], *at["things"]))
    for tile in (tile for board in view["boards"] for tile in board["tiles"]):
        yield from (tile["thing"], *(figure for _, figure in tile["figures"]))
    for table in view["tables"]:
        yield from (one["thing"] for one in table["standing"] if one["thing"])
