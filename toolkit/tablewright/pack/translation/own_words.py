"""Tablewright's own phrases, as far as one pack needs them."""

from collections.abc import Iterator

from tablewright.language.phrases import built_in_phrases, names_for
from tablewright.pack.edition import edition_of
from tablewright.pack.model import Pack
from tablewright.pack.rulebook import declared
from tablewright.pack.scenarios import needs_sheets
from tablewright.pack.translation.messages import Message, template_has_words
from tablewright.program.types import Formula, Steps
from tablewright.source.nodes import YamlMap

# In millimetres. A card with a longer side may have to be tiled.
_LARGEST_CARD = 200


def has_rules(pack: Pack) -> bool:
    """Whether any of its words are put together from phrases."""
    if pack.paragraphs or pack.scenarios or pack.rules.effects:
        return True
    fields = (field for kind in pack.rules.kinds.values() for field in kind.fields.values())
    return (
        any(isinstance(field.type, Steps | Formula) for field in fields)
        or any(card.abilities or card.role == "encounter" for card in pack.cards.values())
        or any(
            "if" in (portal or ())
            for node in pack.definitions["maps"].values()
            for portal in node.get("portals", {}).values()
        )
    )


def of(pack: Pack) -> list[Message]:
    own = pack.definitions["phrases"]
    is_worded = has_rules(pack)
    sizes = (layout.get("size") for layout in pack.definitions["layouts"].values())
    sides = (str(side) for size in sizes if isinstance(size, list) for side in size)
    has_mats = any(side.isdecimal() and int(side[:9]) > _LARGEST_CARD for side in sides)
    has_rulebook, has_boxes = bool(declared(pack, "rulebook")), bool(pack.definitions["boxes"])
    needs = {
        "rulebook": has_rulebook,
        "imprint": any(edition_of(pack)) and (has_rulebook or has_boxes or bool(pack.paragraphs)),
        "scenario": needs_sheets(pack),
        "box": has_boxes,
        "mat": has_mats,
        "book": bool(pack.paragraphs) or has_rulebook,
        "page": bool(pack.paragraphs),
        "sheet": bool(pack.paragraphs),
        "map": bool(pack.maps) or has_boxes or has_mats,
        "plane": any(node.get("shape") == "table" for node in pack.definitions["maps"].values()),
        "play": bool(pack.scenarios),
        "log": bool(pack.scenarios),
    }
    ids = (id_ for id_ in built_in_phrases() if needs.get(id_.partition("_")[0], is_worded))
    return [message for id_ in ids for message in phrase_message(id_, own.get(id_))]


def phrase_message(id_: str, own: YamlMap | None = None) -> Iterator[Message]:
    node, key = (own, "says") if own else (built_in_phrases(), id_)
    if text := node[key].strip():
        yield Message(
            f"phrases.{id_}",
            text,
            "phrase",
            node.value_at(key),
            implied_at=("phrases", id_, "says"),
            also_names=names_for(id_),
            is_optional=not template_has_words(text),
        )
