"""The words on a face, which a record keeps so that errata can quote them."""

from collections.abc import Iterator

from tablewright.press.frame import Node
from tablewright.press.icons import PLACEHOLDER
from tablewright.press.run import Side
from tablewright.text.markup import as_typed


def words_on(side: Side) -> str:
    """Only those that are drawn, so a field that players never see stays unseen."""
    composer = side.composer

    def name_of(file: str) -> str:
        icon = composer.scratch.icon_in(file)
        return next((name for name, each in composer.icons.items() if each == icon), PLACEHOLDER)

    def frames(node: Node) -> Iterator[str]:
        if "blocks" in node:
            yield " ".join(as_typed(block.get("runs", ()), name_of) for block in node["blocks"])
        elif node["type"] == "icon" and "file" in node:
            yield f"<{name_of(node['file'])}>"
        for inner in node.get("frames", ()):
            yield from frames(inner)

    return " · ".join(frames(side.node))
