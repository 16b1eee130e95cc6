"""Decks as PDF/X-1a:2003, for DriveThruCards. Each page is one flat picture in four inks."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from PIL import Image, ImageChops

from tablewright.pack.model import Card
from tablewright.press.images import FacePicture, Sides
from tablewright.press.joining import JoinedPdf
from tablewright.press.orders import Order
from tablewright.press.pdf import add_page, finish_pdf, points, text_entries
from tablewright.press.print_findings import called
from tablewright.press.products import EIGHTH_INCH, Product
from tablewright.press.separation import Separator, leaves_safe_zone
from tablewright.source.findings import Report
from tablewright.source.work import Progress

# The standard asks for dates. They are fixed, so that the same pack gives the same bytes.
_CLAIMS = (
    "/GTS_PDFXVersion(PDF/X-1a:2003)/Trapped/False"
    "/CreationDate(D:20000101000000Z)/ModDate(D:20000101000000Z)"
)


class Decks:
    """`grounds` and `marked` are the two drawings of each card that a separation needs."""

    def __init__(
        self, order: Order, separator: Separator, grounds: Sides, marked: Sides, report: Report
    ) -> None:
        self._order, self._separator, self._report = order, separator, report
        self._grounds, self._marked = grounds, marked
        self._bleed = order.bleed
        self._done = 0

    def files(self, info: Mapping[str, str], progress: Progress) -> Iterator[tuple[str, bytes]]:
        """One for each size."""
        decks: dict[Product, list[Card]] = defaultdict(list)
        for card in self._grounds:
            decks[self._order.product(card)].append(card)
        for product, cards in decks.items():
            name = re.sub(r"[^\w.]+", "-", product.name.lower())
            yield f"{name}.pdf", self._deck(product, cards, info, progress)

    def _deck(
        self, product: Product, cards: Sequence[Card], info: Mapping[str, str], progress: Progress
    ) -> bytes:
        order, page = self._order, self._order.page(cards[0])
        writer = JoinedPdf(file := io.BytesIO(), is_pdfx=True)

        @cache
        def picture(ground: FacePicture, marked: FacePicture, turns: int) -> int:
            inks = self._inks(ground, marked).rotate(-90 * turns, expand=True)
            return _add_picture(writer, order.cropped(inks, page))

        tree, pages = writer.reserve(), []
        for card in cards:
            (front, back), (marked_front, marked_back) = self._grounds[card], self._marked[card]
            behind = back and marked_back and picture(back, marked_back, order.turns(card, back))
            sides = [behind, picture(front, marked_front, order.turns(card))]
            for side in sides * order.copies[card]:
                drawing = f"q {points(page[0], 0, 0, page[1], 0, 0)} cm /P Do Q" if side else ""
                objects = f"/P {side} 0 R" if side else ""
                pages.append(
                    add_page(writer, tree, page, drawing, objects, product.size, EIGHTH_INCH)
                )
            self._done += 1
            progress(self._done, len(self._grounds))
        profile = writer.add_stream(self._separator.profile, "/N 4")
        condition = dict.fromkeys(("/OutputConditionIdentifier", "/Info"), self._separator.name)
        intent = f"/Type/OutputIntent/S/GTS_PDFX{text_entries(condition)}"
        intents = f"/OutputIntents[<<{intent}/DestOutputProfile {profile} 0 R>>]"
        finish_pdf(writer, tree, pages, intents, text_entries(info) + _CLAIMS)
        return file.getvalue()

    def _inks(self, ground: FacePicture, marked: FacePicture) -> Image.Image:
        face, drawings = ground.face, (ground.open(), marked.open())
        if leaves_safe_zone(face, *drawings, self._bleed, EIGHTH_INCH):
            self._report.warning(
                "safe-zone",
                f"On {called(face.cards)}, some text is within an eighth of an inch of the cut, "
                "so it may be trimmed.",
                face.cards[0].where if face.is_standard else face.frames[0].where,
                *dict.fromkeys(card.id for card in face.cards),
                hint=f"Keep text {EIGHTH_INCH:.1f} mm inside every edge.",
            )
        return self._separator.separate(*drawings)


def _add_picture(writer: JoinedPdf, inks: Image.Image) -> int:
    width, height = inks.size
    # Each pixel is stored as its difference from the one before, which packs far smaller.
    differences = ImageChops.subtract_modulo(inks, inks.crop((-1, 0, width - 1, height)))
    return writer.add_stream(
        differences.tobytes(),
        f"/Type/XObject/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceCMYK"
        f"/BitsPerComponent 8/DecodeParms<</Predictor 2/Colors 4/Columns {width}>>",
    )
