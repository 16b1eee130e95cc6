"""Names the passages, and keeps those that are yet to be written.

Twine cannot come back from a reading. So a verse that comes back is written once for each place
that reads it, and each copy knows where to go next.
"""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from tablewright.exchange.twine.export.script import Names
from tablewright.exchange.twine.export.words import include
from tablewright.exchange.twine.naming import Ids
from tablewright.program import ops, tree
from tablewright.program.analysis import returning
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph, Scenario
from tablewright.source import limits
from tablewright.source.findings import Location

# Twine has its own uses for these.
_RESERVED = ("StoryInit", "StoryTitle", "StoryData", "StoryMenu", "StoryCaption", "StoryBanner")
_RESERVED_TOO = ("PassageReady", "PassageDone", "PassageHeader", "PassageFooter", "StoryInterface")
_DEEPEST_READING = 12


class ReturnPoint(NamedTuple):
    #: The passage that `end: back` leads to.
    back: str | None = None
    depth: int = 0
    #: The scenario that follows a victory.
    sequel: str | None = None


class Destination(NamedTuple):
    """Where steps are being written."""

    #: The name of its passage, and the section whose paragraphs its text cites.
    name: str
    section: str
    reading: ReturnPoint
    names: Names


Writer = Callable[[Destination], str]
#: What a passage holds. Text is the name of an ending.
Content = Paragraph | Scenario | Writer | str


class Shelf:
    def __init__(self, program: Program) -> None:
        self._program, self._ids = program, Ids([*_RESERVED, *_RESERVED_TOO])
        self._names: dict[Hashable, str] = {
            id_: self._ids.fresh(id_ if len(program.sections) > 1 else id_.partition(".")[2])
            for id_ in program.paragraphs
        }
        self._waiting: deque[tuple[Content, Destination]] = deque()
        self._entered: set[str] = set()
        self._returning = returning(program)

    def due(self) -> Iterator[tuple[Content, Destination]]:
        """Each passage that is named, and then each paragraph that nothing leads to."""
        unread = (id_ for id_ in self._program.paragraphs if id_ not in self._entered)
        while True:
            while self._waiting:
                yield self._waiting.popleft()
            if (id_ := next(unread, None)) is None:
                return
            self.entry(id_, ReturnPoint())

    def add(self, key: Hashable, content: Content, place: Destination) -> str:
        """The name, like that of `place`, of a passage that will be written in its turn."""
        if key not in self._names:
            if len(self._names) > 2 * limits.PARAGRAPHS:
                message = f"As Twee, this is past the limit of {limits.PARAGRAPHS:,} passages."
                where = Location(self._program.folder / "pack.yaml")
                raise limits.LimitError(message, where, "Read fewer verses from within others.")
            self._names[key] = name = self._ids.fresh(place.name)
            self._waiting.append((content, place._replace(name=name)))
        return self._names[key]

    def later(self, here: Destination, write: Writer) -> str:
        """A passage for what comes next, so that more than one place can lead to it."""
        return self.add(object(), write, here)

    def opening(self, scenario: Scenario) -> str:
        reading = ReturnPoint(sequel=scenario.next)
        if not scenario.do:
            return self.target(scenario.way[0], reading)
        return self.add(scenario, scenario, Destination(scenario.id, "", reading, {}))

    def entry(self, id_: str, reading: ReturnPoint) -> str:
        if id_ not in self._returning or reading.depth > _DEEPEST_READING:
            reading = ReturnPoint(sequel=reading.sequel)
        paragraph = self._program.paragraphs[id_]
        place = Destination(self._names[id_], id_.partition(".")[0], reading, {})
        if id_ not in self._entered:
            self._entered.add(id_)
            self._names[id_, reading] = place.name
            self._waiting.append((paragraph, place))
        return self.add((id_, reading), paragraph, place)

    def target(self, to: ops.Op, reading: ReturnPoint) -> str:
        """The passage that a link, an ending or the reading of a named paragraph leads to."""
        if id_ := paragraph_read(to):
            return self.entry(id_, reading)
        assert isinstance(to, ops.Leave)
        if to.how == "goto":
            return self.entry(to.to, reading) if to.to else re.sub(r"[^\w.-]", "_", to.written)
        if to.how == "back" and reading.back:
            return reading.back
        name = "back" if to.how == "back" else ending_of(to)
        return self.add((name, reading.sequel), ending_of(to), Destination(name, "", reading, {}))

    def go(self, to: ops.Op, here: Destination) -> str:
        return include(self.target(to, here.reading))

    def read(self, id_: str, back: str, here: Destination) -> str:
        reading = here.reading._replace(back=back, depth=here.reading.depth + 1)
        return include(self.entry(id_, reading))


def ending_of(op: ops.Leave) -> str:
    return op.to if op.to in ("victory", "defeat") else "neutral"


def paragraph_read(op: ops.Op) -> str | None:
    """The paragraph that it reads by name, which is empty if that is not written yet."""
    match op:
        case ops.Enter(sort="paragraph", target=tree.Expression(node=tree.Constant(value=id_))):
            return str(id_)
    return None
