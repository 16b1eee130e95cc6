"""An order from a print shop: which product each card is, its pictures, and how many to make."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from PIL import Image

from tablewright.pack.model import Card, Pack
from tablewright.press.cuts import RECTANGLE
from tablewright.press.images import FacePicture, Sides, as_png, file_names, with_dpi
from tablewright.press.layouts import Layout, read_layouts, standard_layout
from tablewright.press.products import (
    SHOP_DPI,
    Product,
    Shop,
    match_product,
    nearest_product,
    turned,
)
from tablewright.press.sheets import Size, turns_behind
from tablewright.source.findings import Finding, Report
from tablewright.source.sheets.delimited import as_csv

_HEADINGS = ("product", "id", "name", "quantity", "front", "back")
#: In millimetres. What is longer is a mat, which would take longer to draw than all the cards.
_LONGEST_CARD = 300


class Order:
    def __init__(
        self, pack: Pack, shop: Shop, copies: Mapping[Card, int], dpi: int, *, with_mats: bool
    ) -> None:
        self._shop, self.dpi = shop, dpi
        own = read_layouts(pack, Report())
        names = {card.layout or "" for card in copies}
        layouts = {name: own.get(name) or standard_layout(name) for name in names}
        self._layouts = {card: layouts[card.layout or ""] for card in copies}
        self._matches = {
            card: match_product(shop, layout.size, layout.cut)
            for card, layout in self._layouts.items()
        }
        self.copies = {
            card: number
            for card, number in copies.items()
            if with_mats or max(self._layouts[card].size) <= _LONGEST_CARD
        }

    @property
    def bleed(self) -> float:
        """Enough to fill the picture of every product, though its card be a little small."""
        pixel = 25.4 / self.dpi
        lacking = (
            (page - side) / 2 - self._shop.bleed
            for card in self.copies
            for page, side in zip(
                self.page(card),
                turned(self._layouts[card].size, self._matches[card].turns),
                strict=True,
            )
        )
        # In whole pixels, so that a card is drawn the same whatever others are in the order.
        return self._shop.bleed + pixel * max(0, math.ceil(max(lacking, default=0) / pixel - 0.01))

    def product(self, card: Card) -> Product:
        """One is made up for a card that the shop is not known to sell."""
        (product, turns), layout = self._matches[card], self._layouts[card]
        width, height = size = turned(layout.size, turns)
        shape = "" if layout.cut == RECTANGLE else f" {layout.cut}"
        return product or Product(f"{width:g} x {height:g} mm{shape}", size)

    def page(self, card: Card) -> Size:
        """Its product's size with bleed."""
        product, bleed = self.product(card), self._shop.bleed
        if product.pixels:
            return product.pixels[0] * 25.4 / SHOP_DPI, product.pixels[1] * 25.4 / SHOP_DPI
        return product.size[0] + 2 * bleed, product.size[1] + 2 * bleed

    def turns(self, card: Card, back: FacePicture | None = None) -> int:
        """Of its front, or of this back."""
        turns, size = self._matches[card].turns, self._layouts[card].size
        return turns_behind(turns, size, back.face.size) if back else turns

    def cropped(self, image: Image.Image, page: Size) -> Image.Image:
        width, height = (round(side * self.dpi / 25.4) for side in page)
        left, top = max(0, (image.width - width) // 2), max(0, (image.height - height) // 2)
        middle = (left, top, min(image.width, left + width), min(image.height, top + height))
        # Rounding can leave the drawing a pixel short.
        return image.crop(middle).resize((width, height))

    def unknown_sizes(self) -> Iterator[Finding]:
        unknown: dict[Layout, list[Card]] = defaultdict(list)
        for card, layout in self._layouts.items():
            if not self._matches[card].product:
                unknown[layout].append(card)
        for layout, cards in unknown.items():
            shape = "card" if layout.cut == RECTANGLE else f"{layout.cut} card"
            hint = "Compare the result with the shop's template before you order."
            nearest, turns = nearest_product(self._shop, layout.size, layout.cut)
            if outcome := "" if cards[0] in self.copies else ", so it is left out":
                hint = "Leave it to `print`, or name it with --only to export it all the same."
            elif nearest:
                width, height = turned(nearest.size, turns)
                hint += f" The nearest is its {nearest.name}: `size: [{width:g}, {height:g}]`."
            yield Finding(
                "shop-size",
                "warning",
                f"{self._shop.name} is not known to sell a {shape} of "
                f"{layout.size[0]:g} by {layout.size[1]:g} mm{outcome}.",
                cards[0].where if layout.is_standard else layout.card.where,
                tuple(card.id for card in cards),
                hint,
            )


def order_files(order: Order, sides: Sides) -> Iterator[tuple[str, bytes]]:
    """Every front and back, one copy of each back that cards share, and the list of them all."""

    def drawn(picture: FacePicture, turns: int, page: Size) -> bytes:
        return with_dpi(as_png(order.cropped(picture.open(turns), page)), order.dpi)

    drawn_once = cache(drawn)
    names = file_names(sides)
    sharing: dict[bytes, list[Card]] = defaultdict(list)
    for card, (front, back) in sides.items():
        yield f"{names[card]}.png", drawn(front, order.turns(card), order.page(card))
        if back:
            content = drawn_once(back, order.turns(card, back), order.page(card))
            sharing[content].append(card)
            yield f"backs/{names[card]}.png", content
    backs = {cards[0]: f"backs/{names[cards[0]]}.png" for cards in sharing.values()}
    shared = ((content, cards) for content, cards in sharing.items() if len(cards) > 1)
    for number, (content, cards) in enumerate(shared, 1):
        yield (name := f"shared-backs/{number}.png"), content
        backs |= dict.fromkeys(cards, name)
    rows = (
        (order.product(c).name, c.id, c.name, order.copies[c], f"{names[c]}.png", backs.get(c, ""))
        for c in sides
    )
    if sides:
        yield "order.csv", as_csv([_HEADINGS, *rows])
