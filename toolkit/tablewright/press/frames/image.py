"""A picture from the pack."""

from typing import TYPE_CHECKING

from tablewright.pack.model import Card
from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameTemplate, FrameType, Node
from tablewright.press.icons import PLACEHOLDER
from tablewright.source.findings import InputError, Location
from tablewright.text.template_values import show

if TYPE_CHECKING:
    from tablewright.press.scratch_dir import PictureCopy


def _compose(image: Filled) -> Node:
    face = image.face
    frame, written, settings = image.frame, image.written, image.settings
    if not written:
        return BLANK
    where = named_at(face.card, frame.content, written) if frame.content else frame.where
    width, height = (
        settings[key] if isinstance(settings.get(key), float) else side
        for key, side in zip(("width", "height"), face.layout.size, strict=True)
    )
    try:
        path = face.scratch.find(written, where)
    except InputError:
        # The quick check has reported it.
        return _placeholder(image)
    if not (copy := face.scratch.picture(path, where, (width, height))):
        face.damaged.append((path, where))
        return _placeholder(image)
    face.pictures[len(face.frames) - 1] = (path, where)
    node = {"file": copy.file, "aspect": copy.aspect, "fit": settings.get("fit", "cover")}
    face.copies.append(copy)
    if copy.is_translucent:
        node["is_translucent"] = True
    if "mask" in settings:
        if not (mask := _mask(image, (width, height))):
            return _placeholder(image)
        is_clear = mask.is_translucent or not mask.pixels
        node |= {"mask": mask.file, "mask_by": "alpha" if is_clear else "luminance"}
    if copy.stand_in:
        node["stand_in"] = copy.stand_in
    if copy.pixels:
        node["pixels"] = copy.pixels
    return node | {"is_picture": True}


def _mask(image: Filled, room: tuple[float, float]) -> "PictureCopy | None":
    scratch, frame = image.face.scratch, image.frame
    try:
        path = scratch.find(image.settings["mask"], frame.where)
    except InputError:
        if "mask" in frame.fixed:
            return None  # The quick check has reported it.
        raise
    return scratch.picture(path, frame.where, room)


def _placeholder(image: Filled) -> Node:
    file = image.face.scratch.icon(image.face.icons[PLACEHOLDER], "#b4b8c0").file
    icon = {"type": "icon", "file": file, "aspect": 1, "fit": "contain"}
    return {
        "type": "group",
        "is_picture": True,
        "fill": "#eef0f3",
        "frames": [icon | {"width": [0.4], "height": [0.4]}],
    }


def named_at(card: Card, content: FrameTemplate, written: str) -> Location:
    """Where a picture is named: on the card, if the layout only passes on one of its fields."""
    for name in sorted(content.names):
        if show(card.source.get(name)).strip() == written:
            return card.source.value_at(name)
    return content.where


RETOUCHING = {
    "flip": FrameKey(
        v.one_of("flip", "horizontal", "vertical", "both", "none")._replace(translation="name"),
        "Mirrors a picture: horizontal, vertical or both.",
    ),
    "tint": FrameKey(v.COLOR, "Colours a picture: white becomes this colour, and black stays."),
}

TYPE = FrameType(
    FrameKey(
        v.NAME,
        'A picture in the pack (PNG, JPEG, WebP, GIF or SVG), or "{{ art }}" for the card\'s own.',
    ),
    _compose,
    {
        "fit": FrameKey(
            v.one_of("fit", "cover", "contain", "stretch", "auto"),
            "How a picture meets its frame: cover crops it, contain shows all of it, stretch "
            "distorts it, and auto crops only if little is lost.",
        ),
        "focus": FrameKey(
            v.FOCUS,
            "The point that cropping keeps in the middle: top, bottom, left, right, or "
            "[across, down] from 0 to 100.",
        ),
        "mask": FrameKey(
            v.FILE,
            "A picture that is stretched over this one, which then shows only where the mask is "
            "not clear. If no part of it is clear, it shows where the mask is white.",
        ),
        **RETOUCHING,
    },
    asset="picture",
)
