"""Markdown with icons, which shrinks to fit."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameType, Node
from tablewright.source.spelling import closest
from tablewright.text import markup
from tablewright.text.markup import Block, Run

# No frame has room for more; setting the rest would only take time.
_MOST_CHARACTERS = 20_000
_MOST_CURVED = 500
_SPAN_MARKS = ("sup", "sub", "small_caps")
# Hebrew, Arabic and the other scripts whose letters cannot be set one at a time.
_JOINED_LETTERS = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def _compose(text: Filled) -> Node:
    face = text.face
    written, settings, style = text.written, text.settings, text.style
    is_curved = abs(settings.get("curve", 0)) >= 1
    if is_curved and _JOINED_LETTERS.search(written):
        is_curved = False
        message = "Text that runs from the right cannot be curved, so it is set straight."
        face.warn(text.frame, message, "Draw the words as a picture, or take out `curve`.")
    aspects: dict[str, float] = {}

    def icon_file(name: str, color: str = style["color"]) -> str:
        icon = face.scratch.icon(face.icons[name], color)
        aspects[name] = icon.aspect
        return icon.file

    read = partial(
        markup.to_blocks,
        icons=face.icons,
        icon_file=icon_file,
        markdown=settings.get("markdown", True),
        uppercase=style["uppercase"],
        span=partial(_span, text),
    )
    blocks = read(written[: _MOST_CURVED if is_curved else _MOST_CHARACTERS])
    if not blocks:
        return BLANK
    if face.keywords and ("reminders" in settings or _prints_rules(text)):
        remind = read if settings.get("reminders", True) else None
        blocks = face.keywords.marked(blocks, remind, style["uppercase"])
    for block in blocks:
        face.characters.update(*(run for run, _ in markup.plain_runs(block.get("runs", []))))
    _warn_of_lacking_styles(text, blocks)
    node = {
        **{key: style[key] for key in ("font", "color", "bold", "italic", "line_height")},
        **text.font_sizes,
        "tracking": style["letter_spacing"] / style["font_size"],
        "wrap": settings.get("wrap", True),
        "blocks": blocks,
        "depth": max(block.get("depth", 0) for block in blocks),
    }
    if style["outline"] and style["outline_width"]:
        node |= {key: style[key] for key in ("outline", "outline_width")}
    if style["small_caps"]:
        node["small_caps"] = True
    if is_curved:
        return node | {"curve": settings["curve"]}
    is_sans = style["font"] == "sans" and "sans" not in face.pack.definitions.get("fonts", {})
    if markup.is_right_to_left(written):
        node["rtl"] = True
    elif is_sans and not style["small_caps"]:
        node["icon_aspect"] = max(aspects.values(), default=0)
    return node


def _prints_rules(text: Filled) -> bool:
    return text.frame.content is not None and "text" in text.frame.content.names


def span_mark(name: str, palette: Mapping[str, str]) -> dict[str, str] | None:
    """What `[words]{name}` means, if anything."""
    if name in _SPAN_MARKS:
        return {"mark": name}
    with suppress(v.SettingError):
        return {"mark": "color", "color": v.read_color(name, palette)}
    return None


def _span(text: Filled, name: str) -> dict[str, str] | None:
    """With a name that means nothing, it prints as it is typed."""
    palette = text.face.layout.colors
    if mark := span_mark(name, palette):
        return mark
    if len(name) > 2:
        meant = closest(name, [*_SPAN_MARKS, *palette, *v.NAMED_COLORS])
        hint = f"Did you mean '{meant}'?" if meant else "Name a colour, sup, sub or small_caps."
        text.face.warn(text.frame, f"'{{{name}}}' is no style, so it prints as typed.", hint)
    return None


def _warn_of_lacking_styles(text: Filled, blocks: list[Block]) -> None:
    font = text.style["font"]
    if not (lacking := text.face.scratch.lacking_styles(font)):
        return
    marks = {"strong": "bold", "em": "italic", "small_caps": "small_caps"}

    def styles(runs: list[Run], active: frozenset[str]) -> Iterator[str]:
        for run in runs:
            if isinstance(run, str) and run.strip():
                yield " ".join(sorted(active & {"bold", "italic"}))
                yield "small capitals" if "small_caps" in active else ""
            elif isinstance(run, dict) and run.get("mark", "code") != "code":
                yield from styles(run["runs"], active | {marks.get(run["mark"], "")})

    inherited = frozenset(key for key in marks.values() if text.style[key])
    used = {style for block in blocks for style in styles(block.get("runs", []), inherited)}
    for style in sorted(used & lacking):
        hint = f"Add its {style} file to `files`, or use another font."
        if style == "small capitals":
            hint = "Use `uppercase` at a smaller size, or a font that has them, such as serif."
        message = f"The font '{font}' has no {style}, so the text prints without."
        text.face.warn(text.frame, message, hint)


MARKDOWN = FrameKey(
    v.FLAG,
    "Set to false to print text exactly as typed, stars and angle brackets included.",
    for_typst=False,
)

TYPE = FrameType(
    FrameKey(
        v.TEXT._replace(translation="words"),
        'Markdown to print, with the card\'s fields filled in, as in "{{ name }}".',
    ),
    _compose,
    {
        "wrap": FrameKey(v.FLAG, "For text: false to shrink it onto one line."),
        "markdown": MARKDOWN,
        "curve": FrameKey(
            v.number(-360, 360),
            "Bends one line along an arc of this many degrees: over the top of the frame, or "
            "along its bottom if it is negative.",
            for_typst=False,
        ),
        "reminders": FrameKey(
            v.FLAG,
            "Whether keywords bring their reminder text. By default they do in a card's `text`.",
            for_typst=False,
        ),
    },
)
