"""Frames drawn once for each item. `Expansion` unrolls them, and tests every frame's `if`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablewright.press import frame_values as v
from tablewright.press.frame import Frame, FrameKey, FrameType, Values
from tablewright.source.findings import Finding, InputError
from tablewright.text.glossary import Glossary

MOST_FRAMES = 2_000

TYPE = FrameType(
    FrameKey(
        v.EXPRESSION._replace(translation="items"),
        "A number, list or table. `frames` are drawn once for each of its items.",
    ),
    None,
    {
        "as": FrameKey(
            v.Value({"type": "string"}), "What a repeat calls each item. The default is `item`."
        ),
        "frames": FrameKey(v.FRAMES, "What a repeat draws each time."),
    },
)


class Expansion:
    """The frames of one face, counted against the limit."""

    def __init__(self, glossary: Glossary | None = None) -> None:
        self._count = 0
        self._glossary = glossary or Glossary()

    def present(self, frames: Sequence[Frame], values: Values) -> Iterator[tuple[Frame, Values]]:
        for frame in frames:
            self._spend(1, frame)
            if frame.condition and not frame.condition.fill(values):
                continue
            if frame.type != "repeat":
                yield frame, values
            elif frame.content:
                items = self._items(frame.content.fill(values), frame)
                for index, item in enumerate(items, 1):
                    loop = {"index": index, "index0": index - 1, "length": len(items)}
                    loop |= {"first": index == 1, "last": index == len(items)}
                    inner = {
                        **values,
                        frame.fixed["as"]: self._glossary.all_spoken(item),
                        "loop": loop,
                    }
                    yield from self.present(frame.frames, inner)

    def _items(self, value: Any, frame: Frame) -> Sequence[Any]:
        if isinstance(value, str) and value.isdecimal() and len(value) < 13:
            value = int(value)
        if isinstance(value, int | float):
            items: Sequence[Any] = range(1, int(value) + 1)
        elif isinstance(value, Mapping):
            items = [{"key": key, "value": item} for key, item in value.items()]
        else:
            items = as_list(value)
        self._spend(0 if frame.frames and len(items) <= MOST_FRAMES else len(items), frame)
        return items

    def _spend(self, frames: int, frame: Frame) -> None:
        self._count += frames
        if self._count > MOST_FRAMES:
            message = f"This takes a card past the limit of {MOST_FRAMES:,} frames."
            hint = "Print a large amount as a number, rather than repeating a frame."
            raise InputError(Finding("limit", "error", message, frame.where, (), hint))


def as_list(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value] if value else []
