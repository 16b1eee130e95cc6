"""Markdown with icons, which shrinks to fit."""

from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameType, Node
from tablewright.press.text_widths import most_ems
from tablewright.text import markup

# No frame has room for more; setting the rest would only take time.
_MOST_CHARACTERS = 20_000


def _compose(text: Filled) -> Node:
    face = text.face
    written, settings, style = text.written, text.settings, text.style
    aspects: dict[str, float] = {}

    def icon_file(name: str) -> str:
        icon = face.scratch.icon(face.icons[name], style["color"])
        aspects[name] = icon.aspect
        return icon.file

    blocks = markup.to_blocks(
        written[:_MOST_CHARACTERS],
        face.icons,
        icon_file,
        markdown=settings.get("markdown", True),
        uppercase=style["uppercase"],
    )
    if not blocks:
        return BLANK
    for block in blocks:
        face.characters.update(*(run for run, _ in markup.plain_runs(block.get("runs", []))))
    node = {
        **{key: style[key] for key in ("font", "color", "bold", "italic", "line_height")},
        **text.font_sizes,
        "tracking": style["letter_spacing"] / style["font_size"],
        "wrap": settings.get("wrap", True),
        "blocks": blocks,
        "depth": max(block.get("depth", 0) for block in blocks),
        "words": markup.longest_words(blocks),
    }
    if markup.is_right_to_left(written):
        node["rtl"] = True
    elif style["font"] == "sans" and "sans" not in face.pack.definitions.get("fonts", {}):
        node |= most_ems(blocks, style["bold"], node["tracking"], aspects)
    return node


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
    {"wrap": FrameKey(v.FLAG, "For text: false to shrink it onto one line."), "markdown": MARKDOWN},
)
