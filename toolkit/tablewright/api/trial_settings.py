"""The state that an author can start a game with, to try something out."""

from typing import NamedTuple

from tablewright.pack.displays import displays_of
from tablewright.pack.model import Pack
from tablewright.program.types import FLAG, NUMBER, TEXT, Choice, Field, Parts


class Setting(NamedTuple):
    """A piece of state that a game can be started with."""

    id: str
    name: str
    #: What it may be or, if it is typed in, an example.
    options: tuple[str, ...]
    example: str


def settings_of(pack: Pack) -> list[Setting]:
    # What a system keeps off the table is its own bookkeeping.
    shown, own = displays_of(pack).table.shows, pack.definitions["state"]
    fields = [
        field
        for id_, field in pack.rules.state.items()
        if field in shown or (id_ in own and own[id_].where.path.is_relative_to(pack.folder))
    ]
    return [*filter(None, map(_setting, fields))]


def _setting(field: Field) -> Setting | None:
    if field.type == FLAG:
        return Setting(field.id, field.name, ("true", "false"), "")
    if isinstance(field.type, Choice):
        return Setting(field.id, field.name, field.type.options, "")
    if isinstance(field.type, Parts):
        return Setting(field.id, field.name, (), f"parts, as in 1, {field.type.count}")
    if field.type in (NUMBER, TEXT):
        return Setting(field.id, field.name, (), "a number" if field.type == NUMBER else "text")
    return None
