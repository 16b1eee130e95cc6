"""What the editors of stories, maps and layouts share: a gesture, planned as a list of edits."""

import json
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count
from typing import Any, NamedTuple

from tablewright.api.editing import ABSENT, Edit, KeyPath, loaded_value
from tablewright.pack.model import Pack
from tablewright.source.findings import UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import as_words

#: The fields of a form.
Answers = Mapping[str, str]
GONE = "That is no longer there.", "Nothing was changed."


class Plan(NamedTuple):
    label: str
    edits: Sequence[Edit]
    #: The query of the page to show afterwards, if it is another.
    then: Mapping[str, str] | None = None


def id_for(name: str, taken: Container[str] = ()) -> str:
    """`old_mill` for "Old Mill", or `old_mill_2` if that is taken."""
    stem = as_words(name).replace(" ", "_")
    if not stem:
        raise UsageError("This needs a name.", "Type one that has a letter or a digit.")
    return next(id_ for id_ in chain([stem], (f"{stem}_{n}" for n in count(2))) if id_ not in taken)


def path_in(text: str) -> KeyPath:
    """As a page gives it: like `choices.0.if`, or in JSON, where a key may have a dot."""
    if text.startswith("["):
        with suppress(ValueError, RecursionError):
            if all(type(key) in (str, int) for key in json.loads(text)):
                return tuple(json.loads(text))
        return ()
    return tuple(int(key) if key.isdecimal() else key for key in text.split(".") if key)


def written_at(pack: Pack, path: KeyPath) -> Any:
    value = loaded_value(pack, path)
    if value is ABSENT:
        raise UsageError(*GONE)
    return value


def whole_number(answers: Answers, name: str, least: int, most: int) -> int:
    typed = answers.get(name, "").strip()
    if not (typed.isdecimal() and len(typed) < 9 and least <= int(typed) <= most):
        raise UsageError(f"The {name} must be a whole number from {least} to {most}.")
    return int(typed)


def put(pack: Pack, path: KeyPath, value: Any, order: Sequence[str]) -> list[Edit]:
    """Set a key. A new one goes where `order` has it, unless the rest is written elsewhere."""
    edits, holder, key = [Edit("set", path, value)], loaded_value(pack, path[:-1]), path[-1]
    if isinstance(holder, YamlMap) and key not in holder and _is_written_whole(pack, holder):
        later = order[order.index(str(key)) + 1 :]
        positions = [position for position, name in enumerate(holder) if name in later]
        edits += [Edit("move", path, to=position) for position in positions[:1]]
    return edits


def _is_written_whole(pack: Pack, node: YamlMap) -> bool:
    file = node.where.path
    is_plain = node.keys().isdisjoint(("like", "override", "add"))
    is_together = all(node.key_at(key).path == file for key in node)
    return is_plain and is_together and pack.folder in file.parents
