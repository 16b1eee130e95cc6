"""Frames, read once for a layout so that each card only has to fill them in."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.press.settings import Reader, SettingError
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words
from tablewright.text.template_values import show
from tablewright.text.templates import Template, TemplateError, compile_template, compile_value

CONTAINERS = ("row", "column", "group")
CONTENT_KEYS = ("text", "image", "icon", "emblem", "table", "repeat", *CONTAINERS)

MOST_NESTED = 12

_EDGES = ("left", "top", "right", "bottom")
_ONLY_FOR = {
    "as": ("repeat",),
    "frames": ("repeat",),
    "fit": ("image",),
    "markdown": ("text", "table"),
    "gap": ("row", "column", "table"),
    "wrap": ("row", "text"),
    **dict.fromkeys(("columns", "header", "stripe"), ("table",)),
}
_REPEAT_KEYS = ("id", "if", "repeat", "as", "frames")

Values = Mapping[str, Any]


@dataclass(frozen=True, slots=True, eq=False)
class Blank:
    """Something in a frame that each card fills in for itself."""

    where: Location
    names: frozenset[str]
    evaluate: Callable[[Values], Any]

    def fill(self, values: Values) -> Any:
        try:
            return self.evaluate(values)
        except (TemplateError, SettingError) as error:
            raise InputError(_finding(error, self.where)) from None


@dataclass(slots=True, eq=False)
class Frame:
    #: One of CONTENT_KEYS, or `shape` for a frame with no content.
    type: str
    where: Location
    #: What messages call it.
    label: str
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, Blank] = field(default_factory=dict)
    condition: Blank | None = None
    content: Blank | None = None
    frames: tuple["Frame", ...] = ()

    def walk(self) -> Iterator["Frame"]:
        yield self
        for frame in self.frames:
            yield from frame.walk()


class FrameReader:
    """Reads one layout's frames, reporting what is wrong and keeping the rest."""

    def __init__(self, layout_id: str, readers: Mapping[str, Reader], report: Report) -> None:
        self._layout_id = layout_id
        self._readers = readers
        self._report = report
        self._depth = 0

    def read_card(self, layout: YamlMap, names: Collection[str]) -> Frame:
        card = Frame("group", layout.where, "the card")
        self._read_settings(card, layout, names)
        card.frames = self._read_all(layout.get("frames"), names, "group")
        return card

    def _read_all(self, written: Any, names: Collection[str], holder: str) -> tuple[Frame, ...]:
        sources = [source for source in written or () if isinstance(source, YamlMap)]
        if sources and self._depth == MOST_NESTED:
            message = f"Frames are nested past the limit of {MOST_NESTED} deep."
            hint = "Move some of them out."
            self._report.error("limit", message, sources[0].where, self._layout_id, hint=hint)
            return ()
        self._depth += 1
        frames = tuple(self._read(source, names, holder) for source in sources)
        self._depth -= 1
        return frames

    def _read(self, source: YamlMap, names: Collection[str], holder: str) -> Frame:
        keys = [key for key in source if key in CONTENT_KEYS]
        type_ = keys[0] if keys else "shape"
        label = f"the frame '{show(source['id'])}'" if "id" in source else f"its {type_} frame"
        frame = Frame(type_, source.key_at(type_), label)
        self._check_keys(source, keys, holder)
        self._read_settings(frame, source, names)
        if "if" in source:
            frame.condition = self._blank(source, "if", names, compile_value)
        if type_ in CONTAINERS:
            frame.frames = self._read_all(source[type_], names, type_)
        elif type_ != "shape":
            is_value = type_ in ("repeat", "table") and not isinstance(source[type_], list)
            compiler = compile_value if is_value else compile_template
            frame.content = self._blank(source, type_, names, compiler)
        if type_ == "repeat":
            frame.fixed["as"] = source.get("as") or "item"
            inner_names = {*names, frame.fixed["as"], "loop"}
            frame.frames = self._read_all(source.get("frames"), inner_names, holder)
        return frame

    def _check_keys(self, source: YamlMap, content_keys: list[str], holder: str) -> None:
        def refuse(key: str, message: str, hint: str) -> None:
            self._report.error("schema", message, source.key_at(key), self._layout_id, hint=hint)

        type_ = content_keys[0] if content_keys else "shape"
        for key in source:
            if key in content_keys[1:]:
                message = f"This frame has both `{type_}` and `{key}`, and can hold only one."
                refuse(key, message, f"Start a new frame, with `- {key}:`.")
            elif type_ == "repeat" and key not in _REPEAT_KEYS:
                message = f"A repeat is not drawn itself, so it has no `{key}`."
                refuse(key, message, "Move it to one of its `frames`, or to a row that holds it.")
            elif type_ not in _ONLY_FOR.get(key, (type_,)):
                owners = join_words([f"`{owner}`" for owner in _ONLY_FOR[key]], "or")
                hint = "Use `group`, `row` or `column`." if key == "frames" else "Take it out."
                refuse(key, f"`{key}` belongs only in a frame that has {owners}.", hint)
            elif key in _EDGES and holder != "group":
                message = f"A {holder} places its own frames, so `{key}` would do nothing."
                refuse(key, message, "Use `padding` or `gap`, or put this frame in a `group`.")
        if type_ == "repeat" and "frames" not in source:
            refuse("repeat", "This repeat has nothing to draw.", "Add `frames:` beneath it.")

    def _read_settings(self, frame: Frame, source: YamlMap, names: Collection[str]) -> None:
        frame.fixed.update({key: source[key] for key in ("points", "columns") if key in source})
        for key in source:
            if key not in self._readers:
                continue
            blank = self._blank(source, key, names, compile_template, self._readers[key])
            if blank and blank.names:
                frame.varying[key] = blank
            elif blank:
                frame.fixed[key] = blank.fill({})

    def _blank(
        self,
        source: YamlMap,
        key: str,
        names: Collection[str],
        compiler: Callable[[str, Collection[str]], Template],
        reader: Reader | None = None,
    ) -> Blank | None:
        """Compile a value, or each of a list of them. One that needs no card is tried at once."""
        used: set[str] = set()

        def prepare(written: Any) -> Callable[[Values], Any]:
            if isinstance(written, list):
                parts = [prepare(part) for part in written]
                return lambda values: [part(values) for part in parts]
            template = compiler(_as_written(written), names)
            used.update(template.names)
            if reader is None:
                return template.evaluate
            return lambda values: reader(s) if (s := template.render(values).strip()) else None

        try:
            evaluate = prepare(source[key])
            if not used:
                evaluate({})
        except (TemplateError, SettingError) as error:
            self._report.add(_finding(error, source.value_at(key), self._layout_id))
            return None
        return Blank(source.value_at(key), frozenset(used), evaluate)


def _as_written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else show(value)


def _finding(error: TemplateError | SettingError, where: Location, *subjects: str) -> Finding:
    code = "bad-expression" if isinstance(error, TemplateError) else "schema"
    return Finding(code, "error", error.message, where, subjects, error.hint)
