"""Frames, read once for a layout so that each card only has to fill them in."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from tablewright.press.frame import Frame, FrameTemplate, Values, template_finding
from tablewright.press.frame_keys import EDGES, POLYGONS
from tablewright.press.frame_values import FRAMES, SettingError, Theme
from tablewright.press.frames import FRAME_TYPES, KEYS
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words
from tablewright.text.template_values import show
from tablewright.text.templates import TemplateError, compile_template, compile_value

MOST_NESTED = 12


class FrameReader:
    """Reads one layout's frames, reporting what is wrong and keeping the rest."""

    def __init__(self, layout_id: str, theme: Theme, report: Report) -> None:
        self._layout_id = layout_id
        self._theme = theme
        self._report = report
        self._depth = 0

    def read_card(self, layout: YamlMap, names: Collection[str]) -> Frame:
        card = Frame("group", layout.where, "the card")
        self._read_settings(card, layout, names)
        self._warn_of_idle_keys(layout)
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
        keys = [key for key in source if key in FRAME_TYPES]
        type_ = keys[0] if keys else "shape"
        label = f"the frame '{show(source['id'])}'" if "id" in source else f"its {type_} frame"
        frame = Frame(type_, source.key_at(type_), label)
        self._check_keys(source, keys, holder)
        self._read_settings(frame, source, names)
        self._warn_of_idle_keys(source)
        if "if" in source:
            frame.condition = self._template(source, "if", names)
        if keys and KEYS[type_].value is FRAMES:
            frame.frames = self._read_all(source[type_], names, type_)
        elif keys:
            frame.content = self._template(source, type_, names)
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
            owners = [name for name, each in FRAME_TYPES.items() if key in each.keys]
            if key in content_keys[1:]:
                message = f"This frame has both `{type_}` and `{key}`, and can hold only one."
                refuse(key, message, f"Start a new frame, with `- {key}:`.")
            elif type_ == "repeat" and type_ not in owners and key not in ("id", "if", type_):
                message = f"A repeat is not drawn itself, so it has no `{key}`."
                refuse(key, message, "Move it to one of its `frames`, or to a row that holds it.")
            elif owners and type_ not in owners:
                listed = join_words([f"`{owner}`" for owner in owners], "or")
                hint = "Use `group`, `row` or `column`." if key == "frames" else "Take it out."
                refuse(key, f"`{key}` belongs only in a frame that has {listed}.", hint)
            elif key in EDGES and holder != "group":
                message = f"A {holder} places its own frames, so `{key}` would do nothing."
                refuse(key, message, "Use `padding` or `gap`, or put this frame in a `group`.")
        if type_ == "repeat" and "frames" not in source:
            refuse("repeat", "This repeat has nothing to draw.", "Add `frames:` beneath it.")

    def _warn_of_idle_keys(self, source: YamlMap) -> None:
        for key, reason, hint in _idle_keys(source):
            message, where = f"`{key}` does nothing here, as {reason}.", source.key_at(key)
            self._report.warning("style-ignored", message, where, self._layout_id, hint=hint)

    def _read_settings(self, frame: Frame, source: YamlMap, names: Collection[str]) -> None:
        for key in source:
            value = KEYS[key].value if key in KEYS else None
            if value and value.syntax == "data":
                frame.fixed[key] = source[key]
            elif value and value.read and (template := self._template(source, key, names)):
                if template.names:
                    frame.varying[key] = template
                else:
                    frame.fixed[key] = template.fill({})

    def _template(self, source: YamlMap, key: str, names: Collection[str]) -> FrameTemplate | None:
        """Compile a value, or each of a list of them. One that needs no card is tried at once."""
        used: set[str] = set()
        read, theme = KEYS[key].value.read, self._theme
        is_expression = KEYS[key].value.syntax == "expression" and not isinstance(source[key], list)
        compiler = compile_value if is_expression else compile_template

        def prepare(written: Any) -> Callable[[Values], Any]:
            if isinstance(written, list):
                parts = [prepare(part) for part in written]
                return lambda values: [part(values) for part in parts]
            template = compiler(_as_written(written), names)
            used.update(template.names)
            if read is None:
                return template.evaluate
            return lambda values: read(s, theme) if (s := template.render(values).strip()) else None

        try:
            is_joined = KEYS[key].value.syntax == "list" and isinstance(source[key], list)
            evaluate = prepare(show(source[key]) if is_joined else source[key])
            if not used:
                evaluate({})
        except (TemplateError, SettingError) as error:
            self._report.add(template_finding(error, source.value_at(key), self._layout_id))
            return None
        return FrameTemplate(source.value_at(key), frozenset(used), evaluate)


def _idle_keys(source: YamlMap) -> Iterator[tuple[str, str, str]]:
    """Each key that cannot take effect, with the reason and a fix."""
    for key in source:
        needs = KEYS[key].needs if key in KEYS else ()
        if needs and not any(need in source for need in needs):
            yield key, f"the frame has no `{needs[0]}`", f"Add `{needs[0]}`, or take this out."
    fill, shape, fit = source.get("fill"), show(source.get("shape")), source.get("fit")
    if "gradient" in source and not (isinstance(fill, list) and len(fill) > 1):
        yield "gradient", "there are no colours to blend", "List them, as in `fill: [red, gold]`."
    if source.get("radius") and ("points" in source or shape in POLYGONS):
        yield "radius", "only a rectangle's corners are rounded", "Take it out, or use a `mask`."
    if "focus" in source and fit in ("contain", "stretch"):
        yield "focus", f"`fit: {fit}` crops nothing", "Use `fit: cover`, or take this out."


def _as_written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else show(value)
