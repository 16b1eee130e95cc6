"""What a type of frame declares, and a frame as it is read and as one card fills it in."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tablewright.press.frame_values import SettingError, Value
from tablewright.source.findings import Finding, InputError, Location
from tablewright.text.template_values import show
from tablewright.text.templates import TemplateError

if TYPE_CHECKING:
    from tablewright.press.composer import Composer

Values = Mapping[str, Any]
#: A frame as Typst gets it.
Node = dict[str, Any]

#: What a frame with nothing to show becomes.
BLANK: Node = {"type": "shape", "blank": True}


class FrameKey(NamedTuple):
    value: Value
    #: For the schema, the reference and an editor's hints.
    description: str
    #: Whether the setting is copied into the frame's node.
    for_typst: bool = True
    #: It does nothing unless its frame has one of these keys.
    needs: tuple[str, ...] = ()


class FrameType(NamedTuple):
    #: The key that gives a frame this type. It has its module's name.
    content: FrameKey
    #: Gives what the content adds to the frame's node. A repeat has no node.
    compose: Callable[["Filled"], Node] | None
    #: Those that it takes beyond the keys of every frame.
    keys: Mapping[str, FrameKey] = {}
    #: What the content names, which the quick check then looks for.
    asset: Literal["picture", "icon"] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class FrameTemplate:
    """Something in a frame that each card fills in for itself."""

    where: Location
    names: frozenset[str]
    evaluate: Callable[[Values], Any]

    def fill(self, values: Values) -> Any:
        try:
            return self.evaluate(values)
        except (TemplateError, SettingError) as error:
            raise InputError(template_finding(error, self.where)) from None


@dataclass(slots=True, eq=False)
class Frame:
    #: The key of its content, or `shape` for a frame with no content.
    type: str
    where: Location
    #: What messages call it.
    label: str
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, FrameTemplate] = field(default_factory=dict)
    condition: FrameTemplate | None = None
    content: FrameTemplate | None = None
    frames: tuple["Frame", ...] = ()

    def walk(self) -> Iterator["Frame"]:
        yield self
        for frame in self.frames:
            yield from frame.walk()


class Filled(NamedTuple):
    face: "Composer"
    frame: Frame
    content: Any
    #: Those written on the frame itself, once read.
    settings: Values
    #: The text settings, with those that it inherits.
    style: Values
    #: The card's fields, and the items of the repeats that it is in.
    values: Values

    @property
    def written(self) -> str:
        return show(self.content).strip()

    @property
    def font_sizes(self) -> Node:
        size = self.style["font_size"]
        return {"size": size, "floor": min(size, self.style["min_font_size"])}

    def nested(self) -> Node:
        """The content of a row, a column or a group."""
        return {"type": self.frame.type, "frames": self.face.inner_nodes(self)}


def template_finding(
    error: TemplateError | SettingError, where: Location, *subjects: str
) -> Finding:
    code = "bad-expression" if isinstance(error, TemplateError) else "schema"
    return Finding(code, "error", error.message, where, subjects, error.hint)
