"""The gallery of cards."""

from contextlib import suppress
from functools import lru_cache

from starlette.responses import Response

from tablewright.api.searching import folded, matches
from tablewright.drawing.diagram import by_subject
from tablewright.pack.faces import card_text
from tablewright.pack.model import Card, Pack
from tablewright.press.layouts import read_layouts
from tablewright.source.findings import InputError, Report
from tablewright.studio.excerpts import Pages
from tablewright.studio.request import PageRequest, route

_A_PAGE = 120


def _gallery(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    everything = cards = list(pack.cards.values())
    faults = by_subject(f for f in request.edition.findings if f.severity != "note")
    if kind := query.get("kind"):
        cards = [card for card in cards if card.kind.id == kind]
    if deck := pack.decks.get(query.get("deck", "")):
        cards = [card for card in cards if card.id in deck.cards]
    if tag := query.get("tag"):
        cards = [card for card in cards if tag in card.tags]
    if query.get("faulty"):
        cards = [card for card in cards if card.id in faults]
    if sought := query.get("q", "").strip():
        words = _words_of(pack)
        cards = [card for card in cards if matches(sought, words[card.id])]
    chosen = pack.cards.get(query.get("card", ""))
    own_page = cards.index(chosen) // _A_PAGE + 1 if chosen in cards else 1
    return request.page(
        "cards.html",
        pages=Pages(cards, request.number("page", own_page), _A_PAGE),
        copies=sum(deck.cards[card.id] if deck else card.count for card in cards),
        deck=deck,
        sizes=_sizes_of(pack),
        chosen=chosen,
        faults=faults,
        kinds={card.kind.id: card.kind.name for card in everything},
        decks={deck.id: deck.name for deck in pack.decks.values()},
        tags={tag: tag for tag in sorted({tag for card in everything for tag in card.tags})},
    )


@lru_cache(maxsize=1)
def _sizes_of(pack: Pack) -> dict[str, tuple[float, float]]:
    """By layout, so that each card has its room before it is drawn."""
    return {id_: layout.size for id_, layout in read_layouts(pack, Report()).items()}


@lru_cache(maxsize=1)
def _words_of(pack: Pack) -> dict[str, str]:
    def words(card: Card) -> str:
        written = [value for value in card.source.values() if isinstance(value, str | int)]
        with suppress(InputError):
            written.append(card_text(pack, card))
        return folded(
            " ".join(map(str, [card.id, card.name, card.kind.name, *card.tags, *written]))
        )

    return {id_: words(card) for id_, card in pack.cards.items()}


ROUTES = [route("/cards", _gallery)]
