"""Names the passages, and has each written in its turn.

Twine cannot come back from a reading. So a verse that comes back is written once for each place
that reads it, and each copy knows where to go next.
"""

import json
import re
import uuid
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

import networkx as nx

from tablewright.exchange.twine.export import words
from tablewright.exchange.twine.export.script import Names, Script
from tablewright.exchange.twine.naming import Ids
from tablewright.pack import journal_model as story
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack, Scenario
from tablewright.source import limits
from tablewright.source.findings import Location, Report

_FORMAT = {"format": "SugarCube", "format-version": "2.37.3"}
# Twine has its own uses for these.
_RESERVED = ("StoryInit", "StoryTitle", "StoryData", "StoryMenu", "StoryCaption", "StoryBanner")
_RESERVED_TOO = ("PassageReady", "PassageDone", "PassageHeader", "PassageFooter", "StoryInterface")
_ENDINGS = ("victory", "defeat", "neutral")
_DEEPEST_READING = 12


class Reading(NamedTuple):
    #: The passage that `end: back` leads to.
    back: str | None = None
    depth: int = 0
    #: The scenario that follows a victory.
    sequel: str | None = None


class Place(NamedTuple):
    """Where steps are being written."""

    #: The name of its passage, and the section whose paragraphs its text cites.
    name: str
    section: str
    reading: Reading
    names: Names


class Shelf(ABC):
    def __init__(self, pack: Pack, blocks: words.Blocks, report: Report) -> None:
        self._pack, self._blocks, self._report = pack, blocks, report
        self._script, self._wording = Script(pack), wording_of(pack)
        self._phrases = self._wording.phrases
        self._ids = Ids([*_RESERVED, *_RESERVED_TOO])
        self._names: dict[Hashable, str] = {}
        self._waiting: deque[tuple[str, Callable[[str], str]]] = deque()
        self._tags: dict[str, str] = {}
        self._watchers = [watcher for variable in pack.state.values() for watcher in variable.when]
        self._written: set[str] = set()
        self._noted: set[str] = set()
        self._returning = _returning(pack)
        for id_, paragraph in pack.paragraphs.items():
            name = id_ if len(pack.sections) > 1 else id_.removeprefix(f"{paragraph.section}.")
            self._names[id_] = self._ids.fresh(name)

    def passages(self) -> Iterator[str]:
        pack, bodies = self._pack, {}
        start = self._start()
        unread = iter(pack.paragraphs)
        while True:
            while self._waiting:
                name, write = self._waiting.popleft()
                bodies[name] = write(name).strip().removesuffix("\\")
            if (id_ := next((id_ for id_ in unread if id_ not in self._written), None)) is None:
                break
            self._entry(id_, Reading())
        ifid = uuid.UUID(bytes=uuid.uuid5(uuid.NAMESPACE_OID, pack.title).bytes, version=4)
        data = {"ifid": str(ifid).upper(), **_FORMAT, "start": start}
        yield f":: StoryTitle\n{' '.join(pack.title.split()).lstrip(':') or 'Story'}"
        yield f":: StoryData\n{json.dumps(data, indent=2, ensure_ascii=False)}"
        yield "\n".join([":: Endings [stylesheet]", *map(self._ending_style, _ENDINGS)])
        if starts := list(self._script.starts()):
            yield "\n".join([":: StoryInit", *starts])
        for number, (name, body) in enumerate(bodies.items()):
            tags = f" [{self._tags[name]}]" if name in self._tags else ""
            position = f"{100 + 150 * (number % 8)},{250 + 150 * (number // 8)}"
            yield f':: {name}{tags} {{"position":"{position}"}}\n{body}'

    def _ending_style(self, ending: str) -> str:
        letters = self._phrases(f"book_{ending}")
        content = "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x}" for c in letters)
        return f'.{ending}::after {{ content: "{content}"; font-weight: bold; }}'

    def _passage(self, key: Hashable, wanted: str, write: Callable[[str], str]) -> str:
        """The name of a passage that will be written in its turn."""
        if key not in self._names:
            if len(self._names) > 2 * limits.PARAGRAPHS:
                message = f"As Twee, this is past the limit of {limits.PARAGRAPHS:,} passages."
                where = Location(self._pack.folder / "pack.yaml")
                raise limits.LimitError(message, where, "Read fewer verses from within others.")
            self._names[key] = name = self._ids.fresh(wanted)
            self._waiting.append((name, write))
        return self._names[key]

    def _start(self) -> str:
        scenarios = [scenario for scenario in self._pack.scenarios.values() if scenario.start]
        if len(scenarios) == 1:
            return self._begin(scenarios[0])
        ways = [(s.title, self._begin(s)) for s in scenarios] or [
            (section.title, self._entry(section.start, Reading()))
            for section in self._pack.sections.values()
            if section.start
        ]
        links = "\n".join(words.link(words.plain(" ".join(t.split())), to) for t, to in ways)
        return self._passage("contents", "Contents", lambda _name: links)

    @abstractmethod
    def _begin(self, scenario: Scenario) -> str: ...

    @abstractmethod
    def _paragraph(self, paragraph: story.Paragraph, reading: Reading, name: str) -> str: ...

    def _entry(self, id_: str, reading: Reading) -> str:
        paragraph = self._pack.paragraphs[id_]
        if id_ not in self._returning or reading.depth > _DEEPEST_READING:
            reading = Reading(sequel=reading.sequel)
        write = partial(self._paragraph, paragraph, reading)
        if id_ not in self._written:
            self._written.add(id_)
            self._names[id_, reading] = self._names[id_]
            self._waiting.append((self._names[id_], write))
        return self._passage((id_, reading), self._names[id_], write)

    def _target(self, to: story.Goto | story.End | None, reading: Reading) -> str:
        if isinstance(to, story.Goto):
            return self._entry(to.target, reading) if to.target else _unwritten(to)
        ending = to.ending if to else "neutral"
        if ending == "back" and reading.back:
            return reading.back
        write = partial(self._ending, "neutral" if ending == "back" else ending, reading)
        return self._passage((ending, reading.sequel), ending, write)

    def _ending(self, ending: str, reading: Reading, name: str) -> str:
        sequel = self._pack.scenarios.get(reading.sequel or "") if ending == "victory" else None
        if sequel:
            label = self._label(self._phrases("book_next", title=sequel.title), "")
            return words.link(label, self._begin(sequel))
        if ending != "neutral":
            self._tags[name] = ending
        return f'<p class="{ending}"></p>'

    def _text(self, markdown: str, here: Place) -> str:
        return words.prose(self._blocks(markdown, here.section))

    def _label(self, markdown: str, section: str) -> str:
        return words.one_line(self._blocks(markdown, section))


def _returning(pack: Pack) -> set[str]:
    """The paragraphs from which a reading may come back."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_node("back")
    for id_, paragraph in pack.paragraphs.items():
        way = paragraph.way
        links = [way.then] if isinstance(way, story.Visit) else story.links_of(way)
        graph.add_edges_from((id_, link.target) for link in links if link.target)
        ends = [choice.then for choice in way.choices] if isinstance(way, story.Choices) else [way]
        if any(isinstance(end, story.End) and end.ending == "back" for end in ends):
            graph.add_edge(id_, "back")
    return set(nx.ancestors(graph, "back"))


def _unwritten(link: story.Goto) -> str:
    return re.sub(r"[^\w.-]", "_", link.written)
