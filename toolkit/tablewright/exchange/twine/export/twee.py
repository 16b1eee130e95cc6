"""Puts the passages together as one file of Twee."""

import json
import uuid

from tablewright.exchange.twine.export import words
from tablewright.exchange.twine.export.narrator import TextWriter
from tablewright.exchange.twine.export.passages import Passages
from tablewright.exchange.twine.export.script import ScriptWriter
from tablewright.exchange.twine.export.shelf import Destination, ReturnPoint, Shelf
from tablewright.program.model import Program

_FORMAT = {"format": "SugarCube", "format-version": "2.37.3"}
_ENDINGS = ("victory", "defeat", "neutral")


def as_twee(program: Program, narrator: TextWriter) -> str:
    shelf, script = Shelf(program), ScriptWriter(program)
    passages, start = Passages(program, shelf, script, narrator), _start(program, shelf, narrator)
    bodies = {here.name: passages.write(content, here) for content, here in shelf.due()}
    ifid = uuid.UUID(bytes=uuid.uuid5(uuid.NAMESPACE_OID, program.title).bytes, version=4)
    data = {"ifid": str(ifid).upper(), **_FORMAT, "start": start}
    parts = [
        f":: StoryTitle\n{words.plain(' '.join(program.title.split()).lstrip(':')) or 'Story'}",
        f":: StoryData\n{json.dumps(data, indent=2, ensure_ascii=False)}",
        "\n".join([":: Endings [stylesheet]", *(_style(end, narrator) for end in _ENDINGS)]),
    ]
    if starts := list(script.starts()):
        parts.append("\n".join([":: StoryInit", *starts]))
    for number, (name, body) in enumerate(bodies.items()):
        tags = f" [{passages.tags[name]}]" if name in passages.tags else ""
        position = f"{100 + 150 * (number % 8)},{250 + 150 * (number // 8)}"
        parts.append(
            f':: {name}{tags} {{"position":"{position}"}}\n' + body.strip().removesuffix("\\")
        )
    return "\n\n\n".join(parts) + "\n"


def _start(program: Program, shelf: Shelf, narrator: TextWriter) -> str:
    scenarios = [scenario for scenario in program.scenarios.values() if scenario.start is not None]
    if len(scenarios) == 1:
        return shelf.opening(scenarios[0])
    ways = [(scenario.title, shelf.opening(scenario)) for scenario in scenarios] or [
        (narrator.pack.sections[id_].title, shelf.entry(start, ReturnPoint()))
        for id_, start in program.sections.items()
        if start
    ]
    links = "\n".join(words.link(words.plain(" ".join(t.split())), to) for t, to in ways)
    return shelf.add("contents", lambda _: links, Destination("Contents", "", ReturnPoint(), {}))


def _style(ending: str, narrator: TextWriter) -> str:
    letters = narrator.phrases(f"book_{ending}")
    # A passage's tags are classes of the page too, so the rule must name the element.
    content = "".join(c if c.isalnum() or c == " " else f"\\{ord(c):06x}" for c in letters)
    return f'p.{ending}::after {{ content: "{content}"; font-weight: bold; }}'
