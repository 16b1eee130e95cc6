"""Tablewright's own phrases, as far as one pack needs them."""

from collections.abc import Iterator

from tablewright.language.wording.phrases import built_in_phrases, names_for
from tablewright.pack.faces import card_text
from tablewright.pack.model import Pack
from tablewright.pack.translation.messages import Message, template_has_words
from tablewright.source.nodes import YamlMap

# An entry cannot be empty, so the marks that this phrase replaces stand for it.
_STANDS_FOR_EMPTY = {"book_quotes": "\" \" ' '"}


def of(pack: Pack) -> list[Message]:
    own = pack.definitions["phrases"]
    has_rules = bool(pack.paragraphs or pack.scenarios or pack.maps or pack.rules.effects) or any(
        not card.text and card_text(pack, card) for card in pack.cards.values()
    )
    needs = {
        "book": bool(pack.paragraphs),
        "sheet": bool(pack.paragraphs),
        "map": bool(pack.maps),
        "plane": any(node.get("shape") == "table" for node in pack.definitions["maps"].values()),
        "play": bool(pack.scenarios),
        "log": bool(pack.scenarios),
    }
    ids = (id_ for id_ in built_in_phrases() if needs.get(id_.partition("_")[0], has_rules))
    return [message for id_ in ids for message in phrase_message(id_, own.get(id_))]


def phrase_message(id_: str, own: YamlMap | None = None) -> Iterator[Message]:
    node, key = (own, "says") if own else (built_in_phrases(), id_)
    if text := node[key].strip() or ("" if own else _STANDS_FOR_EMPTY.get(id_)):
        yield Message(
            f"phrases.{id_}",
            text,
            "phrase",
            node.value_at(key),
            implied_at=("phrases", id_, "says"),
            also_names=names_for(id_),
            is_optional=not template_has_words(text),
        )
