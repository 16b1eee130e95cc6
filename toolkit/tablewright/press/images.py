"""Cards as PNG files, for print services and for anything else that takes pictures."""

import io
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image, ImageDraw

from tablewright.pack.model import Card
from tablewright.press.cuts import RECTANGLE, outline
from tablewright.press.frame import Node
from tablewright.press.pace import Pace
from tablewright.press.print_findings import Face
from tablewright.press.run import PressRun, Side
from tablewright.press.scratch_dir import ScratchDir
from tablewright.source import limits
from tablewright.source.findings import UsageError
from tablewright.source.work import Progress

_PNG_HEADER_BYTES = 33
_SMOOTHING = 3
_DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}


@dataclass(frozen=True, slots=True, eq=False)
class FacePicture:
    face: Face
    #: Holds it as a PNG, for as long as the run lasts.
    file: Path

    def open(self, turns: int = 0) -> Image.Image:
        """After so many quarter turns clockwise."""
        with Image.open(self.file) as opened:
            return opened.convert("RGB").rotate(-90 * turns, expand=True)

    def cut_out(self, turns: int = 0) -> Image.Image:
        """The same, for one that has no bleed, and clear outside its cut."""
        if self.face.cut == RECTANGLE:
            return self.open(turns)
        return _cut_out(self).rotate(-90 * turns, expand=True)


Sides = dict[Card, tuple[FacePicture, FacePicture | None]]
Redraw = Callable[[Node, ScratchDir], Node]


def draw_cards(
    run: PressRun,
    cards: Iterable[Card],
    progress: Progress,
    *,
    all_backs: bool = False,
    redraw: Redraw | None = None,
) -> Sides:
    """The front and back of each card. With `all_backs`, one that has none gets a plain one."""

    def add(side: Side) -> int:
        return run.add(replace(side, node=redraw(side.node, run.scratch)) if redraw else side)

    numbers: dict[Card, tuple[int, int | None]] = {}
    cards = list(cards)
    pace = Pace(run, len(cards), progress)
    for done, card in enumerate(cards):
        pace.composing(done, len(cards))
        _require_room(card, run)
        front = run.compose(card, card.layout)
        if card.back:
            back = run.compose(card, card.back)
        else:
            back = run.compose_plain_back(card) if all_backs else None
        if front:
            numbers[card] = add(front), add(back) if back else None
    run.require_composed()
    run.typeset(pace.setting)
    drawn = list(map(FacePicture, run.faces, run.batches.pages()))
    return {
        card: (drawn[front], None if back is None else drawn[back])
        for card, (front, back) in numbers.items()
    }


def png_files(sides: Sides, dpi: int, bleed: float) -> Iterator[tuple[str, bytes]]:
    """Each front as `ID.png`, and each back as `backs/ID.png`."""
    for card, name in file_names(sides).items():
        front, back = sides[card]
        yield f"{name}.png", _finished(front, dpi, bleed)
        if back:
            yield f"backs/{name}.png", _finished(back, dpi, bleed)


def file_names(cards: Iterable[Card]) -> dict[Card, str]:
    names, taken = {}, set(_DEVICES)
    for card in cards:
        # Windows keeps some names for itself, and many disks cannot tell `Ash` from `ash`.
        name = card.id
        while name.casefold() in taken:
            name += "~"
        taken.add(name.casefold())
        names[card] = name
    return names


def as_png(image: Image.Image) -> bytes:
    saved = io.BytesIO()
    image.save(saved, "PNG", compress_level=3)
    return saved.getvalue()


def _finished(picture: FacePicture, dpi: int, bleed: float) -> bytes:
    # With bleed, the printer cuts the token out, and wants a full rectangle to do it from.
    if picture.face.cut != RECTANGLE and not bleed:
        return with_dpi(as_png(picture.cut_out()), dpi)
    return with_dpi(picture.file.read_bytes(), dpi)


def with_dpi(content: bytes, dpi: int) -> bytes:
    """A PNG that states its resolution."""
    dots_a_metre = round(dpi / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", dots_a_metre, dots_a_metre, 1)
    stated = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return content[:_PNG_HEADER_BYTES] + stated + content[_PNG_HEADER_BYTES:]


def _cut_out(picture: FacePicture) -> Image.Image:
    image, face = picture.open(), picture.face
    smoothing = _SMOOTHING if image.width * image.height * _SMOOTHING**2 < limits.PIXELS else 1
    mask = Image.new("L", (image.width * smoothing, image.height * smoothing))
    scale = mask.width / face.size[0]
    corners = [(x * scale, y * scale) for x, y in outline(face.cut, face.size)]
    ImageDraw.Draw(mask).polygon(corners, 255)
    image.putalpha(mask.reduce(smoothing))
    return image


def _require_room(card: Card, run: PressRun) -> None:
    options = run.options
    width, height = (
        (s + 2 * options.bleed) * options.dpi / 25.4 for s in run.layout(card.layout).size
    )
    if width * height > limits.PIXELS:
        raise UsageError(
            f"At {options.dpi} dots an inch, the card '{card.id}' would be past the limit of "
            f"{limits.PIXELS // 10**6} million pixels.",
            "Give a lower --dpi.",
        )
