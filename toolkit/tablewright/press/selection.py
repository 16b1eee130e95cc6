"""Which cards `--only` asks for, and how many of each."""

from collections.abc import Collection, Iterable, Mapping

from tablewright.pack.model import Pack
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest

_GROUPS = ("deck", "tag", "kind")


def split_selectors(only: str | Iterable[str] | None) -> list[str] | None:
    """None asks for everything."""
    if only is None:
        return None
    parts = [only] if isinstance(only, str) else only
    words = [word.strip() for part in parts for word in part.split(",") if word.strip()]
    if not words:
        raise UsageError("--only names nothing.", "Write it as in --only ID,deck:NAME,tag:NAME.")
    return words


def select_cards(pack: Pack, selectors: Iterable[str] | None) -> dict[str, int]:
    """Copies by card id, in the pack's order. A card that is asked for twice prints once over."""
    if selectors is None:
        return {card.id: card.count for card in pack.cards.values() if card.count}
    wanted: dict[str, int] = {}
    for selector in selectors:
        for card_id, copies in _selected(pack, selector).items():
            wanted[card_id] = max(copies, wanted.get(card_id, 0))
    return {card_id: wanted[card_id] for card_id in pack.cards if wanted.get(card_id)}


def _selected(pack: Pack, selector: str) -> Mapping[str, int]:
    group, colon, name = (part.strip() for part in selector.partition(":"))
    cards = pack.cards.values()
    if not colon:
        if selector not in pack.cards and selector in pack.decks:
            raise UsageError(f"'{selector}' is a deck, not a card.", f"Write deck:{selector}.")
        if selector not in pack.cards and (place := _place_called(pack, selector)):
            raise UsageError(f"'{selector}' is a place, so it needs its map.", f"Write {place}.")
        _require("card", selector, pack.cards)
        return {selector: max(pack.cards[selector].count, 1)}
    _require("way to choose cards", group, _GROUPS)
    if group == "deck":
        _require("deck", name, pack.decks)
        return pack.decks[name].cards
    if group == "tag":
        _require("tag", name, sorted({tag for card in cards for tag in card.tags}))
        return {card.id: card.count for card in cards if name in card.tags}
    _require("kind", name, sorted({kind for card in cards for kind in card.kind.lineage}))
    return {card.id: card.count for card in cards if name in card.kind.lineage}


def _place_called(pack: Pack, name: str) -> str | None:
    return next((id_ for id_ in pack.cards if id_.partition(".")[2] == name), None)


def _require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        hint = suggest(name, known) or "--only takes card ids, deck:NAME, tag:NAME and kind:NAME."
        raise UsageError(f"There is no {what} called '{name}'.", hint)
