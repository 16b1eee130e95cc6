"""What a designer does to a layout, planned as edits."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from tablewright.api.editing import Edit, loaded_value, read_edit
from tablewright.api.layout_inspection import FrameEntry, LayoutInspection, frames_in
from tablewright.api.plans import Answers, Plan, id_for, put
from tablewright.exchange.editing.edits import as_written
from tablewright.exchange.yaml_writing import inline
from tablewright.pack.model import Pack
from tablewright.pack.schema.validation import base_validator
from tablewright.press.frames import KEYS
from tablewright.press.layouts import FRAME_LISTS, STANDARD, read_layouts
from tablewright.press.measuring import FramePath, Placed
from tablewright.source.findings import Report, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.yaml_reader import parse_yaml

#: What a new frame of each type holds.
NEW_FRAMES: dict[str, dict[str, Any]] = {
    "text": {"text": "{{ name }}"},
    "image": {"image": "{{ art }}"},
    "icon": {"icon": "star"},
    "shape": {"fill": "silver"},
    **{type_: {type_: [{"text": "{{ name }}"}]} for type_ in ("row", "column", "group")},
}
_FIRST_FRAMES = [
    {
        "id": "name",
        "text": "{{ name }}",
        "left": 4,
        "top": 4,
        "right": 4,
        "height": 8,
        "bold": True,
    },
    {"id": "art", "image": "{{ art }}", "left": 4, "top": 13, "right": 4, "height": 36},
    {"id": "text", "text": "{{ text }}", "left": 4, "top": 51, "right": 4, "bottom": 4},
]
_AXES = (("left", "right", "width"), ("top", "bottom", "height"))


def _add_layout(pack: Pack, answers: Answers) -> Plan:
    id_ = id_for(answers.get("name", ""), {*pack.definitions["layouts"], STANDARD})
    base = answers.get("extends")
    value = {"extends": base} if base else {"size": "poker", "frames": _FIRST_FRAMES}
    return Plan("Add a layout", [Edit("set", ("layouts", id_), value)], {"layout": id_})


class _Designer:
    def __init__(self, pack: Pack, answers: Answers) -> None:
        self._pack, self._answers = pack, answers
        self._shown = LayoutInspection(pack, answers.get("layout", ""), answers.get("card", ""))

    def use(self) -> Plan:
        key, _, kind = self._answers.get("use", "").partition(" ")
        if key not in ("layout", "back") or kind not in self._pack.rules.kinds:
            raise UsageError("Pick the cards that are to use it.")
        edit = Edit("set", ("kinds", kind, key), self._shown.layout.id)
        return Plan("Use the layout", [edit], {"layout": self._shown.layout.id})

    def add_frame(self) -> Plan:
        """Inside the chosen frame, if that holds frames which are written in this layout."""
        shown, (type_, _, field) = self._shown, self._answers.get("type", "").partition(" ")
        if type_ not in NEW_FRAMES:
            raise UsageError(f"There is no frame of the type '{type_}'.")
        chosen = shown.frames.get(self._answers.get("frame", ""))
        written = loaded_value(self._pack, chosen.own) if chosen and chosen.own else {}
        key = next((key for key in FRAME_LISTS if key in written), None)
        # Each lies a little lower than the last, so that it does not hide it.
        top = 15 + 11 * (len(shown.frames) % 3)
        place = {"left": 10, "top": top, "width": 10 if type_ == "icon" else 30, "height": 10}
        if chosen and chosen.own and key:
            path, holder, at = (*chosen.own, key), chosen.source, chosen.path
            if (chosen.holder if key == "frames" else key) != "group":
                place = {"width": 10, "height": 10} if type_ == "shape" else {}
        else:
            path, holder, at = (*shown.path, "frames"), shown.layout.source, ()
        content = {"text": f"{{{{ {field} }}}}"} if field in shown.field_names else {}
        edit = Edit("add", path, NEW_FRAMES[type_] | content | place)
        return Plan("Add a frame", [edit], self._showing((*at, len([*frames_in(holder)]))))

    def reorder(self) -> Plan:
        frame, other = self._frame("frame"), self._frame("to")
        own, others = frame.own, other.own
        if not (own and others and own[:-1] == others[:-1]) or self._amends(frame, other):
            hint = "Change their order in the layout that this one extends."
            raise UsageError("These frames are not both this layout's own.", hint)
        edit = Edit("move", own, to=others[-1])
        return Plan("Reorder the frames", [edit], self._showing(other.path))

    def place(self) -> Plan:
        """`moved` is how far the left, top, right and bottom edges go, in millimetres."""
        frame = self._frame("frame")
        try:
            left, top, right, bottom = moved = [*map(float, self._answers["moved"].split())]
        except (KeyError, ValueError):
            moved = [math.nan]
        if not all(map(math.isfinite, moved)) or frame.path not in self._shown.placed:
            raise UsageError("That frame cannot be moved on this card.", "Set its keys instead.")
        placed = self._shown.placed[frame.path]
        changes = dict([*_moved(placed, 0, left, right), *_moved(placed, 1, top, bottom)])
        nudges = (self._shown.card and self._shown.card.source.get("nudge")) or {}
        for key in changes:
            if "{" in str(frame.source.get(key)) or key in nudges.get(frame.source.get("id"), ()):
                hint = "Change it in the panel, or on the card."
                raise UsageError(f"This frame's `{key}` differs from card to card.", hint)
        edits = self._setting(frame, changes) if changes else []
        return Plan("Place the frame", edits, self._showing(frame.path))

    def set_key(self) -> Plan:
        frame = self._frame("frame") if self._answers.get("frame") else None
        key, text = self._answers.get("key", ""), self._answers.get("value", "").strip()
        if key not in (setting.key for setting in self._shown.settings(frame)):
            raise UsageError(f"There is no key called '{key}' here.", "Reload the page.")
        value: Any = text or None
        if key.startswith("colors."):
            written = loaded_value(self._pack, self._shown.path).get("colors") or {}
            colours = {**written, key.removeprefix("colors."): value}
            colours = {name: colour for name, colour in colours.items() if colour}
            return Plan("Set the colour", self._setting(None, {"colors": colours or None}))
        is_words = key in KEYS and KEYS[key].value.translation == "words"
        if not is_words and (text[:1] == "[" or (key == "colors" and text)):
            value = read_edit({"op": "set", "yaml": text}).value
        return Plan(f"Set {key}", self._setting(frame, {key: value}))

    def _frame(self, name: str) -> FrameEntry:
        if (frame := self._shown.frames.get(self._answers.get(name, ""))) is None:
            raise UsageError("That frame is no longer there.", "Nothing was changed.")
        return frame

    def _amends(self, *frames: FrameEntry) -> bool:
        """Whether any only changes a frame of the layout that is extended, in its place."""
        written = self._pack.definitions["layouts"][self._shown.layout.id]
        base = self._inherited_ids(written) if "extends" in written else set()
        return any(frame.source.get("id") in base for frame in frames)

    def _inherited_ids(self, written: YamlMap) -> set[str]:
        bare = written.merged_with(written)
        bare.pop("frames", None)
        base = LayoutInspection(self._with(bare), self._shown.layout.id)
        return {frame.source["id"] for frame in base.frames.values() if "id" in frame.source}

    def _with(self, layout: YamlMap) -> Pack:
        layouts = {**self._pack.definitions["layouts"], self._shown.layout.id: layout}
        return replace(self._pack, definitions={**self._pack.definitions, "layouts": layouts})

    def _showing(self, path: FramePath) -> dict[str, str]:
        kept = {name: self._answers.get(name, "") for name in ("layout", "card", "ranked")}
        return {**kept, "frame": ".".join(map(str, path))}

    def _setting(self, frame: FrameEntry | None, changes: Mapping[str, Any]) -> list[Edit]:
        """None takes a key out."""
        self._require_sound(frame, changes)
        path = frame.own if frame else self._shown.path
        written = loaded_value(self._pack, path) if path else {}
        source = frame.source if frame else self._shown.layout.source
        edits = []
        for key, value in changes.items():
            if value is None and key in source and key not in written:
                message = f"This `{key}` comes from the layout that this one extends."
                raise UsageError(message, "Give it another value, or take it out there.")
            if path and value is not None:
                edits += put(self._pack, (*path, key), value, (key, *FRAME_LISTS))
            elif path and key in written:
                edits.append(Edit("remove", (*path, key)))
        if path:
            return edits
        if "id" not in source or "id" in changes:
            message = "This frame belongs to the layout that this one extends."
            raise UsageError(message, "Change it there, or give it an `id` there.")
        return [Edit("add", (*self._shown.path, "frames"), {"id": source["id"], **changes})]

    def _require_sound(self, frame: FrameEntry | None, changes: Mapping[str, Any]) -> None:
        """A value that would spoil the layout is refused before it is written."""
        layout, report = self._shown.layout, Report()
        given = {key: value for key, value in changes.items() if value is not None}
        if isinstance(given.get("colors"), dict):
            # Those of a layout that this one extends stay.
            given["colors"] = {**as_written(layout.source.get("colors", {})), **given["colors"]}
        text = inline({"frames": [given]} if frame else given)
        (typed,) = parse_yaml(text, layout.source.where.path, report)
        if valid := base_validator().validate("layouts", typed, layout.id, report):
            new = valid["frames"][0] if frame else valid
            changed = _changed(layout.source, frame.path if frame else (), new, [*changes])
            changed.pop("extends", None)
            read_layouts(self._with(changed), report, layout.id)
        read_layouts(self._pack, before := Report(), layout.id)
        known = {finding.message for finding in before.findings}
        for finding in report.findings:
            if finding.severity == "error" and finding.message not in known:
                raise UsageError(finding.message, finding.hint)


def _changed(holder: YamlMap, path: FramePath, new: YamlMap, keys: list[str]) -> YamlMap:
    copy = holder.merged_with(holder)
    if not path:
        for key in keys:
            copy.pop(key, None)
        return copy.merged_with(new)
    frame, place = [*frames_in(holder)][path[0]]
    inner, key = _changed(frame, path[1:], new, keys), str(place[0])
    copy[key] = [inner if each is frame else each for each in holder[key]]
    return copy


def _moved(placed: Placed, axis: int, start: float, end: float) -> Iterator[tuple[str, str]]:
    """The fewest keys that move its two edges so far. It stays tied to the edges that it was."""
    near, far, side = _AXES[axis]
    node, room, length = placed.node, placed.room[axis], placed.box[2 + axis]

    def shifted(key: str, by: float, old: float = 0) -> Iterator[tuple[str, str]]:
        value = node.get(key, old)
        if by and isinstance(value, list):
            yield key, f"{round(100 * (value[0] + by / room), 1) + 0:g}%"
        elif by:
            yield key, f"{round((old if value == 'auto' else value) + by, 2) + 0:g}"

    if placed.holder != "group":
        yield from shifted(side, end - start, length)
    elif side not in node:
        yield from shifted(near, start)
        yield from shifted(far, -end)
    else:
        if near in node:
            yield from shifted(near, start)
        elif far in node:
            yield from shifted(far, -end)
        elif start != -end:
            yield near, f"{round((room - length) / 2 + start, 2) + 0:g}"
        yield from shifted(side, end - start, length)


def _in_layout(act: Callable[[_Designer], Plan]) -> Callable[[Pack, Answers], Plan]:
    return lambda pack, answers: act(_Designer(pack, answers))


GESTURES = {
    "new": _add_layout,
    "use": _in_layout(_Designer.use),
    "frame": _in_layout(_Designer.add_frame),
    "order": _in_layout(_Designer.reorder),
    "place": _in_layout(_Designer.place),
    "key": _in_layout(_Designer.set_key),
}
