"""Where the players stand, in whatever way a game's rules keep it."""

from collections.abc import Iterable, Iterator

from tablewright.engine.state import State
from tablewright.program import tree
from tablewright.program.model import first_copy
from tablewright.program.types import Field, Thing
from tablewright.search.cells import Cell, CellChange
from tablewright.search.story import WAYFINDING, Goal, Storyline

#: The places and spaces at which anyone stands.
Spot = tuple[str, ...]
_MOST_PAWNS = 2


class Whereabouts:
    def __init__(self, story: Storyline, seen: Iterable[CellChange]) -> None:
        """`seen` is what some random play changed, which shows any card that serves as a pawn."""
        self._story, program = story, story.program
        kinds = story.place_kinds | {"space"}

        def locates(field: Field) -> bool:
            return isinstance(field.type, Thing) and field.type.kinds <= kinds

        self._fields = [f.id for f in program.kinds["player"].fields.values() if locates(f)]
        self._state = [] if self._fields else [f.id for f in program.state.values() if locates(f)]
        self._pawns: list[Cell] = []
        if not self._fields and not self._state:
            moves: dict[Cell, set[str]] = {}
            for cell, old, new in seen:
                if cell[0] and self._ground(old) and self._ground(new):
                    moves.setdefault(cell, set()).update((old, new))
            pawns = (cell for cell in moves if not self._ground(cell[0]))
            self._pawns = sorted(pawns, key=lambda cell: -len(moves[cell]))[:_MOST_PAWNS]
            self._pawns = self._pawns or _stood_at_first(story)
        held = [program.kinds["player"].fields[key] for key in self._fields]
        held += (program.state[name] for name in self._state)
        #: The kinds of ground that anyone is seen to stand on.
        self._kinds = {k for f in held if isinstance(f.type, Thing) for k in f.type.kinds}
        for _, key in self._pawns:
            self._kinds |= {"space"} if key == "@space" else story.place_kinds
        self.is_known = bool(self._fields or self._state or self._pawns)
        #: The state and the fields that hold it.
        self.topics = {*self._fields, *self._state, *(k for _, k in self._pawns if k != "@zone")}

    def holds(self, cell: Cell) -> bool:
        thing, key = cell
        if thing.startswith("@") and key in self._fields:
            return True
        return cell in self._pawns if thing else key in self._state

    def of(self, state: State) -> Spot:
        rows = state.rows
        found = [rows[player].get(key) for player in state.players for key in self._fields]
        if not self._fields:
            found = [state.variables[name] for name in self._state]
            found += (self._ground(rows.get(thing, {}).get(key)) for thing, key in self._pawns)
        if len(found) == 1:
            return (found[0],) if found[0] else ()
        return tuple(sorted({one for one in found if one}))

    def all_goals(self) -> Iterator[Goal]:
        """Every place to stand at, and every portal that the rules let anyone through."""
        program = self._story.program
        for card in program.cards.values():
            if card.role == "place" and card.kind.id in self._kinds:
                yield Goal("place", card.id)
        if self.is_known:
            yield from (Goal("portal", id_) for id_ in self._story.followed_portals)

    def goals(self, state: State, before: Spot, now: Spot) -> Iterator[Goal]:
        """The places come to, and the portals gone through."""
        left, come = ([one.partition("#")[0] for one in spot] for spot in (before, now))
        yield from (Goal("place", id_) for id_ in come if id_ in self._story.program.cards)
        for id_, portal in self._story.portals.items():
            if any(
                str(entrance) in left and str(exit_) in come and entrance != exit_
                for entrance in portal.entrances
                for exit_ in portal.exits
            ):
                yield Goal("portal", id_)

    def _ground(self, value: object) -> str:
        """The place or space that a value is, or is a zone of."""
        if not isinstance(value, str):
            return ""
        thing = value.rpartition("/")[2]
        id_ = thing.partition("#")[0]
        card, maps = self._story.program.cards.get(id_), self._story.program.maps
        is_ground = card.role == "place" if card else "." in id_ and id_.split(".")[0] in maps
        return thing if is_ground else ""


def _stood_at_first(story: Storyline) -> list[Cell]:
    """Whoever the rules ask the way for, since a locked door may have kept them from moving."""
    uses = (node for node in story.live_reads if isinstance(node, tree.Function))
    for use in (one for one in uses if one.name in WAYFINDING):
        match use.arguments[0]:
            case tree.Get(owner=tree.Named(sort="card", id=card), field=Field(id="@space")):
                return [(first_copy(card), "@space")]
            case tree.Get(owner=tree.Local(name="you"), field=Field(id="@space")):
                return [("@1", "@space")]
    return []
