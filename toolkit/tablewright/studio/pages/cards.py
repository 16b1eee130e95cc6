"""The gallery of cards."""

from typing import Any

from starlette.responses import Response

from tablewright.api.edit_recipes import is_encounter_kind
from tablewright.api.form_options import card_kinds
from tablewright.api.forms import card_path, form_for
from tablewright.api.previewing import layout_sizes
from tablewright.api.searching import find_cards
from tablewright.api.subjects import faults_in
from tablewright.studio.excerpts import Pages
from tablewright.studio.pages.forms import form_routes, form_values
from tablewright.studio.request import PageRequest, route

_A_PAGE = 120


def _gallery(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    everything = cards = list(pack.cards.values())
    faults = faults_in(pack, request.edition.findings, "cards")
    if kind := query.get("kind"):
        cards = [card for card in cards if card.kind.id == kind]
    if deck := pack.decks.get(query.get("deck", "")):
        cards = [card for card in cards if card.id in deck.cards]
    if tag := query.get("tag"):
        cards = [card for card in cards if tag in card.tags]
    if query.get("faulty"):
        cards = [card for card in cards if card.id in faults]
    if sought := query.get("q", "").strip():
        found = set(find_cards(pack, sought))
        cards = [card for card in cards if card.id in found]
    chosen = pack.cards.get(query.get("card", ""))
    own_page = cards.index(chosen) // _A_PAGE + 1 if chosen in cards else 1
    return request.page(
        "cards.html",
        pages=Pages(cards, request.number("page", own_page), _A_PAGE),
        copies=sum(deck.cards[card.id] if deck else card.count for card in cards),
        deck=deck,
        sizes=layout_sizes(pack),
        **_form(request, chosen),
        faults=faults,
        kinds={card.kind.id: card.kind.name for card in everything},
        decks={deck.id: deck.name for deck in pack.decks.values()},
        tags={tag: tag for tag in sorted({tag for card in everything for tag in card.tags})},
    )


def _form(request: PageRequest, chosen: object) -> dict[str, Any]:
    """The chosen card and, if the pack may be edited, its form."""
    if not (editor := request.bench.editor):
        return {"chosen": chosen}
    pack, stamp = request.editable
    values = {"chosen": chosen, **form_values(request)}
    # A place is made on its map.
    roles = {card.kind.id: card.role for card in pack.cards.values()}
    kinds = {id_: kind for id_, kind in card_kinds(pack).items() if roles.get(id_) != "place"}
    names = dict(sorted((id_, kind.name or id_) for id_, kind in kinds.items()))
    # One that others are like, and that no card is of, is seldom meant for a card.
    general = {id_ for kind in kinds.values() for id_ in kind.lineage if id_ != kind.id}
    general = general.difference(roles, ["card"])
    values["new_kinds"] = {id_: name for id_, name in names.items() if id_ not in general}
    values["general_kinds"] = {id_: name for id_, name in names.items() if id_ in general}
    values["has_encounter_kinds"] = any(is_encounter_kind(pack, kind) for kind in kinds.values())
    plain = (card.kind.id for card in reversed([*pack.cards.values()]) if card.role == "card")
    values["likely_kind"] = next(plain, "card")
    card = pack.cards.get(request.query.get("card", ""))
    if card:
        path = card_path(card)
        controls = form_for(pack, path, editor.written(pack, stamp, path))
        values |= {"chosen": card, "path": path, "controls": controls}
    return values


ROUTES = [route("/cards", _gallery), *form_routes("/cards")]
