"""Rosettes for cards with no art, so that players can tell them apart across a table."""

import hashlib

from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameType, Node

_PETALS = (
    "M0 -{inner}Q{wide} -{middle} 0 -{outer}Q-{wide} -{middle} 0 -{inner}z",
    "M0 -{inner}L{half} -{middle} 0 -{outer} -{half} -{middle}z",
    "M0 -{inner}C{wide} -{outer} {half} -{outer} 0 -{outer}S-{wide} -{outer} 0 -{inner}z",
    "M0 -{outer}L{half} -{inner}H-{half}z",
)


def _compose(emblem: Filled) -> Node:
    face = emblem.face
    if not emblem.written:
        return BLANK
    file = face.scratch.add(draw_emblem(emblem.written, emblem.style["color"]), ".svg")
    face.scratch.origins[file] = f"emblem {emblem.style['color']} {emblem.written}"
    return {"file": file, "aspect": 1, "fit": "contain", "is_picture": True}


def draw_emblem(words: str, color: str) -> bytes:
    """An SVG that depends only on its arguments."""
    dice = iter(hashlib.sha256(words.encode(errors="replace")).digest())
    points = (4, 5, 6, 7, 8, 9, 10, 12)[next(dice) % 8]
    parts = [
        '<circle r="48" fill="none" stroke-width=".7" opacity=".55"/>',
        f'<circle r="{(45.5, 40, 33)[next(dice) % 3]}" stroke="none" opacity=".13"/>',
    ]
    for layer, (inner, outer, opacity) in enumerate([(14, 45, 0.9), (18, 38, 0.42), (4, 21, 1)]):
        outer -= next(dice) % 5
        wide = (70 + next(dice) % 60) * outer / 45 / points
        petal = _PETALS[next(dice) % (2 if layer == 2 else 4)].format(
            inner=inner + (8 if layer == 0 else 0) * (next(dice) % 2),
            outer=outer,
            middle=(inner + outer) // 2 + next(dice) % 5,
            wide=f"{wide:.1f}",
            half=f"{wide / 2:.1f}",
        )
        paint = 'fill="#fff" stroke-width=".9"' if layer == 2 else 'stroke="none"'
        parts += (
            f'<path d="{petal}" {paint} fill-opacity="{opacity}" '
            f'transform="rotate({(turn + layer % 2 / 2) * 360 / points:.1f})"/>'
            for turn in range(points)
        )
    parts.append(f'<circle r="{3 + next(dice) % 4}" stroke="#fff" stroke-width="1.2"/>')
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" '
        f'fill="{color}" stroke="{color}" stroke-linejoin="round">{"".join(parts)}</svg>'
    ).encode()


TYPE = FrameType(
    FrameKey(
        v.TEXT, "Draw a rosette made from these words. The same words always give the same one."
    ),
    _compose,
)
