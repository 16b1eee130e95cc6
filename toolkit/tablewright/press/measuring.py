"""Where a layout's frames fall on a card, and how well each card fits, as Typst finds them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablewright.pack.model import Card, Pack
from tablewright.press.frame import Frame, Node
from tablewright.press.run import PressRun, press_run
from tablewright.press.typesetter import Facts

#: A frame's position in its layout, then in each frame that holds it.
FramePath = tuple[int, ...]


class Placed(NamedTuple):
    #: Left, top, width and height in millimetres, before it is turned.
    box: tuple[float, ...]
    node: Node
    #: The type of what places it, and the width and height that this has to share out.
    holder: str
    room: tuple[float, float]


class Fit(NamedTuple):
    """The greater is the worse."""

    overflows: bool
    #: How many steps its text has shrunk by, in the frame where that is most.
    steps: int
    characters: int


def placed_frames(pack: Pack, card: Card, layout_id: str) -> dict[FramePath, Placed]:
    """In the order drawn. Of a repeat's frames only the first, and nothing inside a turned one."""
    with press_run(pack) as run:
        if (side := run.compose(card, layout_id)) is None:
            return {}
        nested = list(_nested(side.node))
        for node, _ in nested:
            node["is_boxed"] = True
        run.add(side)
        (facts,) = _set(run, side.composer.characters)
    boxes = {fact["frame"]: fact["box"] for fact in reversed(facts) if "box" in fact}
    boxes[0] = [0, 0, *side.composer.layout.size]
    paths = dict(_paths(side.composer.layout.card, ()))
    placed: dict[FramePath, Placed] = {}
    for node, holder in nested:
        if node["frame"] in boxes:
            (x, y, *size), (right, down) = boxes[node["frame"]], node.get("offset", (0, 0))
            above, after, below, before = holder.get("padding", (0, 0, 0, 0))
            width, height = boxes[holder["frame"]][2:]
            room = width - before - after, height - above - below
            path = paths[side.composer.frames[node["frame"]]]
            placed.setdefault(
                path, Placed((x + right, y + down, *size), node, holder["type"], room)
            )
    return placed


def fits_of(pack: Pack, cards: Sequence[Card], layout_id: str) -> dict[str, Fit]:
    """By card, but for any that the layout fails."""
    faces, characters = {}, set[str]()
    with press_run(pack) as run:
        for card in cards:
            if side := run.compose(card, layout_id):
                faces[card] = run.add(side)
                characters |= side.composer.characters
        facts = _set(run, characters)
    return {
        card.id: Fit(
            any(fact.keys().isdisjoint(("step", "dpi")) for fact in facts[face]),
            max((fact.get("step", 0) for fact in facts[face]), default=0),
            len(card.name + card.text + card.flavor),
        )
        for card, face in faces.items()
    }


def _set(run: PressRun, characters: set[str]) -> list[Facts]:
    # This brings in the computer's fonts where they are needed.
    run.scratch.missing([character for character in characters if not character.isascii()])
    return list(run.batches.set())


def _nested(holder: Node) -> Iterator[tuple[Node, Node]]:
    for node in () if holder.get("rotate") else holder.get("frames", ()):
        yield node, holder
        yield from _nested(node)


def _paths(holder: Frame, path: FramePath) -> Iterator[tuple[Frame, FramePath]]:
    for position, frame in enumerate(holder.frames):
        yield frame, (*path, position)
        yield from _paths(frame, (*path, position))
