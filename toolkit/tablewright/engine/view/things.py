"""Cards, players and zones as one seat sees them."""

from collections.abc import Iterable

from tablewright.engine.catalog import zone_id
from tablewright.engine.faults import RuleError
from tablewright.engine.state import State
from tablewright.engine.view.descriptions import Describer, Description
from tablewright.engine.view.model import SpaceView, ThingView, ZoneView
from tablewright.engine.visibility import sees
from tablewright.program.displays import Display
from tablewright.program.types import ZoneRule


class Public:
    """What the viewers of one state share: what an onlooker is told, and so no secret."""

    def __init__(self) -> None:
        #: By id, and whether it is pictured. None where a seat might be told something else.
        self.things: dict[tuple[str, bool], Description | None] = {}
        #: Those on which nothing stands.
        self.spaces: dict[str, SpaceView] = {}

    def clear(self) -> None:
        self.things.clear()
        self.spaces.clear()


class Viewer:
    def __init__(
        self, state: State, seat: int, pictured: bool = False, public: Public | None = None
    ) -> None:
        self.state, self.seat, self.program = state, seat, state.program
        self.displays = self.program.displays[pictured]()
        self._pictured, self.public = pictured, public
        self._open: set[str] = set()
        self._described: dict[str, Description] = {}
        self._public_keys: dict[str, int] = {}
        self._secret_keys: dict[str, int] = {}

    def seen(self, things: tuple[str, ...]) -> list[str]:
        return [thing for thing in things if sees(self.state, self.seat, thing)]

    def thing(self, id_: str) -> ThingView:
        """Only for a thing that the seat can see."""
        display = self.displays.kinds[self.state.rows[id_]["@kind"]]
        # Once, though a card may be in a hand and in several options.
        if id_ not in self._described:
            self._described[id_] = self._as_to_all(display, id_) or self._as_to_seat(display, id_)
        thing, rules = self._described[id_]
        # Cards may lie in each other's zones, round in a ring.
        is_nested = id_ in self._open
        self._open.add(id_)
        zones = [] if is_nested else self.zones(display, rules, id_)
        self._open.discard(id_)
        return {**thing, "key": self._key(id_), "zones": zones}

    def zones(
        self, display: Display, zones: Iterable[ZoneRule], holder: str = ""
    ) -> list[ZoneView]:
        views: list[ZoneView] = []
        for zone in zones:
            held = self.state.contents[zone_id(zone.id, holder)]
            held = tuple(card for card in held if "@laid" not in self.state.rows[card])
            cards = [self.thing(card) for card in self.seen(held)]
            views.append(
                {
                    "id": zone.id,
                    "name": zone.name,
                    "style": display.styles[zone.id],
                    "cards": cards,
                    "hidden": len(held) - len(cards),
                }
            )
        return views

    def _key(self, id_: str) -> int:
        """Secret things are counted apart, so that what all can see looks the same to all."""
        if sees(self.state, 0, id_):
            return self._public_keys.setdefault(id_, len(self._public_keys) + 1)
        return -self._secret_keys.setdefault(id_, len(self._secret_keys) + 1)

    def _as_to_seat(self, display: Display, id_: str) -> Description:
        return Describer(self.state, self.seat, display, id_).description(self._pictured)

    def _as_to_all(self, display: Display, id_: str) -> Description | None:
        if self.public is None or not sees(self.state, 0, id_):
            return None
        state, public, key = self.state, self.public.things, (id_, self._pictured)
        if key not in public:
            onlooker, work = Describer(state, 0, display, id_), state.work
            try:
                description = onlooker.description(self._pictured)
            except RuleError:
                # A template may need what only the seat can see.
                description = None
            public[key] = description if onlooker.is_public else None
            state.work = state.work if public[key] else work
        return public[key]
