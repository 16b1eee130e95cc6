"""What a form offers for a key: the ids that it may name, and the words that it may be."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from tablewright.exchange.editing.edits import KeyPath
from tablewright.language.rules import Kind
from tablewright.language.scope import ANYTHING, CARD, PLAYER
from tablewright.pack.model import Card, Pack
from tablewright.pack.schema.library import Schema
from tablewright.press.layouts import frame_ids
from tablewright.program.types import PARAGRAPH, UNKNOWN, ListOf, Thing, Type
from tablewright.source.spelling import label_of

#: What each is called, by what is written for it.
Options = Mapping[str, str]

#: The commonest types of a kind's field. Cards that there are already may go without it.
FIELD_TYPES = {
    "optional number": "A number",
    "optional text": "Text",
    "flag": "Yes or no",
    "list of text": "Several words",
    "optional steps": "Effects",
}
_DECLARED_TYPES = FIELD_TYPES | {
    "number": "A number that every card has",
    "text": "Text that every card has",
    "choice": "One of several words",
    "list": "Several of anything",
    "table": "Something for each span of numbers",
    "record": "Fields of its own",
}
_STATUS_TYPES = {"flag": "A box to mark", "number": "A counter", "parts": "A row of boxes"}
_MOST_OPTIONS = 2_000


def card_kinds(pack: Pack) -> dict[str, Kind]:
    return {id_: kind for id_, kind in pack.rules.kinds.items() if "card" in kind.lineage}


def own_cards(pack: Pack) -> list[Card]:
    """All the cards, if it has none but those of the packs that it extends."""
    cards = [*pack.cards.values()]
    return [card for card in cards if pack.folder in card.where.path.parents] or cards


def options_for(pack: Pack, path: KeyPath, shape: Schema, type_: Type | None) -> Options:
    if words := shape.get("enum") or shape.get("items", {}).get("enum"):
        return {word: word for word in words if isinstance(word, str)}
    type_ = type_.item if isinstance(type_, ListOf) else type_
    if type_ == PARAGRAPH:
        return _paragraphs(pack)
    if isinstance(type_, Thing):
        return _finder(pack)(_cards, type_)
    if path[2:] == ("nudge",) and not type_ and (card := pack.cards.get(str(path[1]))):
        return _finder(pack)(_frames, card.layout)
    if shape.get("x-name") == "field" or (path[-1] == "type" and path[2:-1]):
        return _DECLARED_TYPES
    return {} if type_ else _finder(pack)(_built_in, path[0], path[-1])


@lru_cache(maxsize=1)
def _finder(pack: Pack) -> Callable[..., Options]:
    """A grid asks the same for each of its rows."""
    return cache(lambda find, *arguments: find(pack, *arguments))


def event_names(pack: Pack, ability: Mapping[str, Any]) -> dict[str, Type]:
    """The names that an ability's condition and steps are given."""
    if moment := pack.rules.moments.get(str(ability.get("when"))):
        ability = {**ability, "when": None, **moment.source}
    names: dict[str, Type] = dict.fromkeys(ability.get("with") or (), UNKNOWN)
    for timing in ("when", "before", "instead_of"):
        if effect := pack.rules.effects.get(str(ability.get(timing))):
            names |= {"actor": PLAYER, "source": ANYTHING}
            names |= {name: taken.type for name, taken in effect.takes.items()}
            names |= {"result": effect.result.type} if effect.result else {}
    return names


def _built_in(pack: Pack, section: str, key: str | int) -> Options:
    match section, key:
        case "scenarios", "map":
            return {id_: label_of(map_.name) for id_, map_ in pack.maps.items()}
        case "scenarios", "next":
            return {id_: scenario.title for id_, scenario in pack.scenarios.items()}
        case ("scenarios", "start") | ("state", "read"):
            return _paragraphs(pack)
        case "state", "type":
            return _STATUS_TYPES | {"choice": "One of several words"}
        case (_, "kind") | ("kinds", "like"):
            return {id_: label_of(kind.name or id_) for id_, kind in card_kinds(pack).items()}
        case (_, "like") | ("decks", "cards"):
            return _cards(pack, CARD)
        case "maps", "replaces":
            places = (card for card in pack.cards.values() if card.role == "place")
            return {card.id.partition(".")[2]: card.name for card in places}
        case _, "deck":
            return {id_: deck.name for id_, deck in pack.decks.items()}
        case _, "layout" | "back":
            return _labelled(pack.definitions["layouts"])
        case _, "journal":
            return {id_: each.title or id_ for id_, each in pack.sections.items()}
        case _, "tags":
            return {tag: tag for card in pack.cards.values() for tag in card.tags}
        case _, "set" | "gain" | "lose":
            kinds = pack.rules.kinds.values()
            return {id_: field.name for kind in kinds for id_, field in kind.fields.items()}
        case _, "when" | "before" | "instead_of":
            moments = pack.rules.moments if key == "when" else ()
            return _labelled(moments or pack.rules.effects)
    return {}


def _frames(pack: Pack, layout: str | None) -> Options:
    return _labelled(frame_ids(pack, layout))


def _labelled(ids: Iterable[str]) -> Options:
    return {id_: label_of(id_) for id_ in ids}


def _paragraphs(pack: Pack) -> Options:
    return {id_: id_ for id_ in islice(pack.paragraphs, _MOST_OPTIONS)}


def _cards(pack: Pack, things: Thing) -> Options:
    """A place goes by its own id, where only one map has places."""
    cards = pack.cards.values()
    maps = {card.id.partition(".")[0] for card in cards if card.role == "place"}
    named = {}
    fitting = (card for card in cards if things.kinds.intersection(card.kind.lineage))
    for card in islice(fitting, _MOST_OPTIONS):
        short = card.id.rpartition(".")[2]
        named[short if len(maps) == 1 and short not in pack.cards else card.id] = card.name
    return named
