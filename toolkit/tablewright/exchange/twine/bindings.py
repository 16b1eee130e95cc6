"""What variables are known to hold at each point of a page, as it is linked from top to bottom.

That is a fixed value, such as a loop's count, or an object that another name holds too.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from tablewright.exchange.twine.code import (
    ARGUMENTS,
    JOIN,
    LOCAL,
    UNSET,
    StoryCode,
    owners_of,
    variable,
)
from tablewright.exchange.twine.pieces import (
    Assignment,
    Kept,
    Link,
    Piece,
    Span,
    is_loss,
    loss,
    steps_in,
    walk,
)
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.shapes import is_fixed, is_literal, members, root_of

_MENTION = re.compile(r"(?<![\w$])[$_][a-zA-Z]\w*+(?:\.\w++|\[[$\w]++\])*+")
_MOST_HELD = 40
_STALE = "a link on this page may still have the object that this replaces"


class Bindings:
    def __init__(self, script: Script) -> None:
        self._script, self._tables, self._numbers = script, script.tables, count(1)
        self.begin()

    def begin(self) -> None:
        """For a new page."""
        self.held: dict[str, StoryCode] = {}
        #: Those that a link remembers until it is clicked; and the copy for each, where needed.
        self._captured: dict[str, StoryCode | None] = {}
        #: The objects that links remember, and the names that are set by those that stay.
        self._promised: set[str] = set()
        self._clicked: set[str] = set()
        self._is_deferred = self._is_leaving = False

    def forget(self) -> None:
        self.held = {}

    def read(self, code: StoryCode, is_repeated: bool) -> StoryCode:
        """A fixed value is put in only within a loop or a function. The rest reads as written."""
        if (
            code.form == "length"
            and is_repeated
            and len(sizes := self._tables.values(code) or []) == 1
        ):
            return sizes[0]._replace(words=code.words)
        if code.form != "variable":
            return code
        name = self._through_alias(code.value)
        is_repeated |= self._is_deferred and name.partition(".")[0] in self._captured
        if is_repeated or name != code.value or LOCAL in name or " " in name:
            for owner in (*owners_of(name), name):
                whole = self.held.get(owner)
                # To look within a table that is not set yet is an error.
                whole = whole or (self._tables.constant(owner) if owner != name else None)
                if whole and (value := _within(whole, name.removeprefix(owner))):
                    return value._replace(words=code.words)
        return code._replace(value=name)

    def worded(self, label: str, is_repeated: bool) -> str:
        """A link's words, or a condition's, with the values that are known."""
        return (_MENTION.sub(self._word, label) if is_repeated else label).replace(JOIN, "")

    def _word(self, mention: re.Match[str]) -> str:
        code = self._script.worked_out(mention[0], lambda part: self.read(part, True))
        if code.form == "variable":
            return re.sub(r"\.(\d+)", r"[\1]", code.value)
        return str(code.value) if code.form == "value" else mention[0]

    def _through_alias(self, name: str) -> str:
        root, dot, rest = name.partition(".")
        held = self.held.get(root)
        return held.value + dot + rest if held and held.form == "variable" else name

    def changed(self, step: Assignment) -> list[Piece]:
        """The step, by the name of the object that it changes. Its value has been read already."""
        name, value, where = step.name, step.value, step.where
        if value.form == "store":
            target, new = value.parts
            if target.form == "variable":
                return self.changed(replace(step, name=target.value, value=new))
            if (root := root_of(target)).form != "variable":
                return [Kept(step.words, where, "doubt")]
            name = root.value
        elif "." in name or value.form == "method" or is_loss(step):
            name = self._through_alias(name)
        steps: list[Piece] = [replace(step, name=name)]
        is_replacing = value.form != "store" and not is_loss(step)
        for other, held in list(self.held.items()):
            is_parted = held.form == "variable" and _covers(name, held.value)
            if (
                is_parted
                or _covers(name, other)
                or (_covers(other, name) and held.form != "variable")
            ):
                del self.held[other]
                is_remembered = self._is_deferred and other in self._captured
                steps += [loss(other, where)] * (is_parted and is_remembered)
        if is_replacing and not self._is_leaving and not self._is_deferred:
            steps += [Kept(_STALE, where, "doubt")] * any(_covers(name, o) for o in self._promised)
        if is_replacing and self._is_deferred and not self._is_leaving:
            self._clicked.add(name)
        if self._may_hold(name, value):
            self.held[name] = value
        if len(self.held) > _MOST_HELD:
            del self.held[next((old for old in self.held if old not in self._captured), name)]
        return steps

    def _may_hold(self, name: str, value: StoryCode) -> bool:
        if self._script.meddling.anywhere.touches(name) or name in ARGUMENTS:
            return False
        if value.form == "variable":
            is_object = not self._tables.owners.isdisjoint([name, value.value])
            is_own = name[0] == "_" and "." not in name and not _covers(name, value.value)
            return is_object and is_own and self._script.format != "harlowe"
        if "." in name:
            return False
        return is_fixed(value) and (not is_literal(value) or self._tables.is_never_changed(name))

    def either(self, arms: Iterable[Callable[[], list[Piece]]]) -> list[list[Piece]]:
        """Links each arm from here. What they all leave alike is still known."""
        before, linked, ends = self.held, [], []
        for arm in arms:
            self.held = dict(before)
            linked.append(arm())
            ends.append(self.held)
        self.held = {
            name: value
            for name, value in ends[0].items()
            if all(name in end and _is_same(end[name], value) for end in ends[1:])
        }
        return linked

    @contextmanager
    def repeated(self) -> Iterator[list[Piece]]:
        """For pieces that may run any number of times, which are put in the list that it gives."""
        before, linked = self.held, list[Piece]()
        self.held = {name: held for name, held in before.items() if name in self._captured}
        yield linked
        self.held = before
        self.forget_set_by(linked)

    def forget_set_by(self, linked: list[Piece]) -> None:
        names = {step.name for step in steps_in(linked)}
        self.held = {
            name: held
            for name, held in self.held.items()
            if not any(
                _covers(its, name)
                or (_covers(its, held.value) if held.form == "variable" else _covers(name, its))
                for its in names
            )
        }

    @contextmanager
    def deferred(self, leaves: bool) -> Iterator[None]:
        """For pieces that run later, as a link's do."""
        before = self.held, self._is_deferred, self._is_leaving
        self.held = {
            name: held
            for name, copy in self._captured.items()
            if (held := self.held.get(name, copy))
        }
        self._promised |= {held.value for held in self.held.values() if held.form == "variable"}
        self._is_deferred, self._is_leaving = True, leaves
        try:
            yield
        finally:
            self.held, self._is_deferred, self._is_leaving = before

    @contextmanager
    def remembering(self, names: Iterable[str], copies: Iterable[StoryCode] = ()) -> Iterator[None]:
        before, names = self._captured, list(names)
        self._captured = before | dict.fromkeys(names) | dict(zip(names, copies, strict=False))
        try:
            yield
        finally:
            self._captured = before

    def capturing(self, span: Span, link: Callable[[], list[Piece]]) -> list[Piece]:
        names, where = span.name.split(), span.where
        copies = [variable(f"_{name[1:]} kept {next(self._numbers)}") for name in names]
        steps: list[Piece] = [
            Assignment(copy.value, self.read(variable(name), True), "", where)
            for name, copy in zip(names, copies, strict=True)
        ]
        with self.remembering(names, copies):
            body = link()
        is_changed = any(s.name in names and not is_loss(s) for s in steps_in(body))
        is_stale = any(_covers(name, its) for name in self._clicked for its in self._promised)
        is_story = any(name[0] != "_" for name in names)
        if (is_changed or is_stale) and (is_story or any(isinstance(p, Link) for p in walk(body))):
            lost = (loss(n, where, lingers=True) for n in (*names, *(c.value for c in copies)))
            return [*steps, Kept(span.words, where, "doubt"), *lost, *body]
        return [*steps, *body]


def _covers(outer: str, name: str) -> bool:
    return name == outer or name.startswith(outer + ".")


def _is_same(first: StoryCode, second: StoryCode) -> bool:
    return first is second or (not first.parts and repr(first[:3]) == repr(second[:3]))


def _within(whole: StoryCode, path: str) -> StoryCode | None:
    for key in path.split(".")[1:]:
        if not is_literal(whole) or whole.value == "set":
            return None
        whole = dict(members(whole)).get(key, UNSET)
    return None if whole.form == "variable" else whole
