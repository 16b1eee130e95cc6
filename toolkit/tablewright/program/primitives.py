"""The steps that work out their values, do one thing to the table, and ask nobody.

Reading, checking, lowering, analysis, the schema and plain wording all follow from this table.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tablewright.program.types import (
    NUMBER,
    PLACEMENT,
    REGION,
    TEXT,
    Choice,
    ListOf,
    Type,
    Zone,
    thing,
)

#: `zone` is where cards lie, and `existence` which cards there are.
Sort = Literal["name", "state", "field", "zone", "existence", "log"]
#: A zone or a space; a point or a thing on a table; and such a spot, or a direction.
Union = Literal["destination", "spot", "heading"]


class Write(NamedTuple):
    sort: Sort
    #: The name, the state or the field. Empty for a field that could be any.
    key: str = ""


class Argument(NamedTuple):
    #: As an author writes it.
    key: str
    #: A Choice is between two plain words, and gives true for the second.
    type: Type | Union
    optional: bool = False
    #: For the schema, unless that describes the key already.
    description: str = ""


class Primitive(NamedTuple):
    description: str
    #: By name, in the order that the engine takes them. The first's key is the step's own name.
    takes: Mapping[str, Argument]
    writes: tuple[Write, ...]
    #: The arguments for which a single thing that turns out to be none is a fault.
    needs: tuple[str, ...] = ()
    #: Whether it gives things like those of its first argument, which `as` may name.
    gives: bool = False


_ANYTHING, _PLAYERS = thing("card", "player", "space"), ListOf(thing("player"))
_CARDS, _PIECES = ListOf(thing("card")), ListOf(thing("card", "player"))
_ZONE, _EXISTENCE = Write("zone"), Write("existence")
_SHOWN, _POINT, _FACING = (Write("field", key) for key in ("@shown", "@point", "@facing"))
_MOVED = (_ZONE, _SHOWN, _POINT, Write("field", "@owner"), Write("field", "@space"))
_LAID = (Write("field", "@laid"), Write("field", "@column"), Write("field", "@row"))

PRIMITIVES = {
    "move": Primitive(
        "Moves these cards `to` a zone or a space.",
        {
            "things": Argument("move", ListOf(_ANYTHING)),
            "to": Argument("to", "destination"),
            "to_bottom": Argument("at", Choice(("top", "bottom")), optional=True),
        },
        _MOVED,
        needs=("things", "to"),
    ),
    "shuffle": Primitive(
        "Shuffles this zone, or these cards `into` one.",
        {"zone": Argument("shuffle", Zone(_ANYTHING))},
        (_ZONE, _SHOWN),
        needs=("zone",),
    ),
    "create": Primitive(
        "Makes a new copy of this card, or of each card in this list or deck.",
        {
            "original": Argument("create", _CARDS),
            "to": Argument("in", "destination", optional=True),
        },
        (_EXISTENCE, *_MOVED),
        needs=("original", "to"),
        gives=True,
    ),
    "destroy": Primitive(
        "Takes these cards out of the game for good.",
        {"things": Argument("destroy", _CARDS)},
        (_EXISTENCE, *_MOVED),
        needs=("things",),
    ),
    "reveal": Primitive(
        "Shows these cards, until they move.",
        {"things": Argument("reveal", _CARDS), "to": Argument("to", _PLAYERS, optional=True)},
        (_SHOWN,),
        needs=("things",),
    ),
    "place": Primitive(
        "Sets these things down on the table, as near to `at` as there is room.",
        {
            "things": Argument("place", _PIECES),
            "at": Argument("at", "spot"),
            "facing": Argument("facing", NUMBER, optional=True),
            "area": Argument("in", TEXT, optional=True),
        },
        (_POINT, _FACING),
    ),
    "travel": Primitive(
        "Moves these things across the table, around whatever is in the way.",
        {
            "things": Argument("travel", _PIECES),
            "toward": Argument("toward", "spot"),
            "up_to": Argument("up_to", NUMBER),
            "stop_at": Argument("stop_at", NUMBER, optional=True),
        },
        (_POINT, _FACING),
    ),
    "face": Primitive(
        "Turns these things on the spot.",
        {
            "things": Argument("face", _PIECES),
            "toward": Argument("toward", "heading"),
            "up_to": Argument("up_to", NUMBER, optional=True),
        },
        (_FACING,),
    ),
    "lay": Primitive(
        "Lays this tile `in` a zone, where a player chooses or else `at` a placement.",
        {
            "tile": Argument("lay", thing("card")),
            "zone": Argument("in", Zone(_ANYTHING)),
            "at": Argument("at", PLACEMENT, optional=True),
        },
        (*_MOVED, *_LAID, Write("log")),
        needs=("tile", "zone", "at"),
    ),
    "claim": Primitive(
        "Stands a figure in this region of tiles. Say which under `with`.",
        {"region": Argument("claim", REGION), "figure": Argument("with", thing("card"))},
        (*_MOVED, Write("log")),
        needs=("figure",),
    ),
}
