"""The steps that work out their values, do one thing to the table, and ask nobody."""

from typing import Literal, NamedTuple

#: `zone` is where cards lie, and `existence` which cards there are.
Sort = Literal["name", "state", "field", "zone", "existence", "log"]


class Write(NamedTuple):
    sort: Sort
    #: The name, the state or the field. Empty for a field that could be any.
    key: str = ""


class Primitive(NamedTuple):
    #: Its arguments, in the order that the engine takes them.
    takes: tuple[str, ...]
    writes: tuple[Write, ...]
    #: The arguments for which a single thing that turns out to be none is a fault.
    needs: tuple[str, ...] = ()


_ZONE, _EXISTENCE = Write("zone"), Write("existence")
_SHOWN, _POINT, _FACING = (Write("field", key) for key in ("@shown", "@point", "@facing"))
_MOVED = (_ZONE, _SHOWN, _POINT, Write("field", "@owner"), Write("field", "@space"))

PRIMITIVES = {
    "move": Primitive(("things", "to", "to_bottom"), _MOVED, ("things", "to")),
    "shuffle": Primitive(("zone",), (_ZONE, _SHOWN), ("zone",)),
    "create": Primitive(("original", "to"), (_EXISTENCE, *_MOVED), ("original", "to")),
    "destroy": Primitive(("things",), (_EXISTENCE, *_MOVED), ("things",)),
    "reveal": Primitive(("things", "to"), (_SHOWN,), ("things",)),
    "place": Primitive(("things", "at", "facing", "area"), (_POINT, _FACING)),
    "travel": Primitive(("things", "toward", "up_to", "stop_at"), (_POINT, _FACING)),
    "face": Primitive(("things", "toward", "up_to"), (_FACING,)),
}
