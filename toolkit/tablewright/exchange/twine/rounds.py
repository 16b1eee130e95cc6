"""The members that a loop over an array or an object may meet."""

from tablewright.exchange.twine.code import (
    MOST_ITEMS,
    StoryCode,
    is_number,
    literal,
    operation,
    variable,
)
from tablewright.exchange.twine.shapes import is_literal, members
from tablewright.exchange.twine.tables import Tables

#: What must hold for it to be there, its key if that can be told, and its value.
Member = tuple[StoryCode, StoryCode | None, StoryCode]
_ALWAYS = literal(True)


def members_of(
    whole: StoryCode, tables: Tables, is_harlowe: bool
) -> tuple[list[Member] | None, bool]:
    """None if they cannot be listed. Also whether they are sure to come just once and in turn."""
    if is_number(whole) and not is_harlowe and whole.value <= MOST_ITEMS:
        return [(_ALWAYS, literal(number), literal(number)) for number in range(whole.value)], True
    if whole.form == "variable":
        whole = tables.constant(whole.value) or whole
    if whole.form == "variable":
        return _of_variable(whole, tables)
    if not is_literal(whole) or whole.variables() or whole.value == "set":
        return None, False
    if whole.form == "array":
        return [(_ALWAYS, literal(n), item) for n, item in enumerate(whole.parts)], True
    is_plain = all(map(_is_plain, whole.value))
    return [(_ALWAYS, literal(key), v) for key, v in members(whole)] if is_plain else None, True


def _is_plain(key: str) -> bool:
    """JavaScript puts an object's numbered keys first."""
    return bool(key) and not key[0].isdigit() and "." not in key


def _of_variable(whole: StoryCode, tables: Tables) -> tuple[list[Member] | None, bool]:
    name, words, found = whole.value, whole.words, list[Member]()
    if sizes := tables.sizes(name):
        for number in range(max(sizes)):
            parts = operation("length", whole), literal(number)
            test = StoryCode(">", None, parts, f"{words} has more than {number}")
            found += [
                (_ALWAYS if number < min(sizes) else test, parts[1], variable(f"{name}.{number}"))
            ]
        return found, True
    if (keys := tables.keys(name)) and all(map(_is_plain, keys)):
        for key, is_there in keys.items():
            field = variable(f"{name}.{key}")
            test = StoryCode("defined", None, (field,), f"{words} has {key}")
            found += [(_ALWAYS if is_there else test, literal(key), field)]
        return found, all(list(keys.values())[:-1]) and tables.is_given_alike(name)
    for item in tables.items(name):
        found += [
            (
                StoryCode("contains", None, (whole, item), f"{words} includes {item.words}"),
                None,
                item,
            )
        ]
    return found or None, False
