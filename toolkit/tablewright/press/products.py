"""The cards that print shops sell, and which of them a layout is."""

from typing import NamedTuple

from tablewright.press.cuts import RECTANGLE
from tablewright.press.sheets import Size

EIGHTH_INCH = 3.175
#: The resolution at which shops give their pixels.
SHOP_DPI = 300
#: In millimetres. A cut wanders by more than this, so a card so near to a product is that product.
_TOLERANCE = 1.0
_TURNED_CUTS = {"hex": "hex-flat", "hex-flat": "hex"}


class Product(NamedTuple):
    name: str
    #: Once it is cut, in millimetres, the way up that the shop takes it.
    size: Size
    #: The picture to upload, with its bleed. None where that is the card and the shop's bleed.
    pixels: tuple[int, int] | None = None
    cut: str = RECTANGLE


class Shop(NamedTuple):
    name: str
    bleed: float
    products: tuple[Product, ...]


class Match(NamedTuple):
    product: Product | None
    #: The quarter turns clockwise that a front is given.
    turns: int


def _inches(width: float, height: float) -> Size:
    return round(width * 25.4, 2), round(height * 25.4, 2)


PRESETS = {
    "gamecrafter": Shop(
        "The Game Crafter",
        EIGHTH_INCH,
        (
            Product("Poker Deck", _inches(2.5, 3.5), (825, 1125)),
            Product("Euro Poker Deck", (63, 88), (825, 1125)),
            Product("Bridge Deck", _inches(2.25, 3.5), (750, 1125)),
            Product("US Game Deck", _inches(2.2, 3.43), (750, 1125)),
            Product("Mint Tin Deck", _inches(2.05, 3.43), (750, 1125)),
            Product("Tarot Deck", _inches(2.75, 4.75), (900, 1500)),
            Product("Jumbo Deck", _inches(3.5, 5.5), (1125, 1725)),
            Product("Mini Deck", _inches(1.75, 2.5), (600, 825)),
            Product("Micro Deck", _inches(1.25, 1.75), (450, 600)),
            Product("Domino Deck", _inches(1.75, 3.5), (600, 1125)),
            Product("Business Deck", _inches(2, 3.5), (675, 1125)),
            Product("Divider Deck", _inches(3, 3.5), (975, 1125)),
            Product("Small Square Deck", _inches(2.5, 2.5), (825, 825)),
            Product("Euro Square Deck", (70, 70), (900, 900)),
            Product("Square Deck", _inches(3.5, 3.5), (1125, 1125)),
            Product("Circle Deck", _inches(3.5, 3.5), (1125, 1125), "round"),
            Product("Hex Deck", _inches(3.75, 3.25), (1200, 1050), "hex-flat"),
        ),
    ),
    "makeplayingcards": Shop(
        "MakePlayingCards",
        3.048,
        (
            Product("Poker", _inches(2.5, 3.5), (822, 1122)),
            Product("63 x 88 mm", (63, 88), (816, 1110)),
            Product("Bridge", _inches(2.25, 3.5), (747, 1122)),
            Product("Tarot", _inches(2.75, 4.75), (897, 1497)),
            Product("Mini", _inches(1.75, 2.5), (597, 822)),
            Product("Square", _inches(2.5, 2.5), (822, 822)),
        ),
    ),
}
DRIVETHRUCARDS = Shop(
    "DriveThruCards",
    EIGHTH_INCH,
    (
        Product("US Poker", _inches(2.5, 3.5)),
        Product("Euro Poker", _inches(2.48, 3.46)),
        Product("Mini", _inches(1.625, 2.5)),
    ),
)


def match_product(shop: Shop, size: Size, cut: str) -> Match:
    """A card that is no product stands upright."""
    nearest = nearest_product(shop, size, cut)
    if nearest.product and _misfit(nearest.product, size, nearest.turns) <= _TOLERANCE:
        return nearest
    return Match(None, int(size[0] > size[1]))


def nearest_product(shop: Shop, size: Size, cut: str) -> Match:
    """Of those that are cut to the same shape."""
    ways = [
        (product, turns)
        for turns, shape in enumerate((cut, _TURNED_CUTS.get(cut, cut)))
        for product in shop.products
        if product.cut == shape
    ]
    return Match(*min(ways, key=lambda way: _misfit(way[0], size, way[1]), default=(None, 0)))


def turned(size: Size, turns: int) -> Size:
    return size[::-1] if turns % 2 else size


def _misfit(product: Product, size: Size, turns: int) -> float:
    return max(abs(a - b) for a, b in zip(product.size, turned(size, turns), strict=True))
