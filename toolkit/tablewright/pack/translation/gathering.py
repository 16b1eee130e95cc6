"""Every word of a pack that players read, as messages in the order written."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tablewright.language.short_steps import long_step
from tablewright.pack import rulebook
from tablewright.pack.model import Card, Pack
from tablewright.pack.schema.library import base_definitions
from tablewright.pack.translation import own_words, single_words
from tablewright.pack.translation.messages import Key, Message, Sort, has_words, template_has_words
from tablewright.pack.translation.tested import tested_in
from tablewright.program.types import TEXT, Field, ListOf, RangeTable, Record, Steps, Type
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import label_of
from tablewright.text.markup import PICTURE

_WORDED = ("says", "log", "ask", "text", "say", "pass")
_BLOCKS = ("do", "then", "else", "together", "may", "choices", "abilities")
_OUTCOMES = ("won", "lost", "escaped")
_RULE_SECTIONS = ("effects", "terms", "moments", "rules", "scenarios", "kinds")
_LISTED_WORD = re.compile(r"""[\[,]\s*['"]([^\W\d][\w ]*)['"]""")
_PASSED_ON = re.compile(r"\{\{\s*(?:\w+\.)*(\w+)\s*(?:\}\}|\||or\b)")


def gather_messages(pack: Pack) -> list[Message]:
    return _Gatherer(pack).gather()


class _Gatherer:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._messages: dict[Key, Message] = {}
        self._placed: set[tuple[Location, str]] = set()
        #: Fields that layouts take a colour, an icon or a file from.
        self._drawn_from: set[str] = set()
        self._tested = tested_in(pack)

    def gather(self) -> list[Message]:
        pack, written = self._pack, self._pack.definitions
        self._take(pack.manifests[0], "title", "pack")
        for id_, node in written["layouts"].items():
            self._frames(node, f"layouts.{id_}")
        self._names()
        for card in _likened_last(pack.cards):
            self._card(card)
        for id_, section in written["journal"].items():
            self._name(section, ("journal", id_), "title")
            for name, paragraph in _entries(section, "paragraphs"):
                self._paragraph(paragraph, f"journal.{id_}.{name}")
        for name in _RULE_SECTIONS:
            for id_, node in written[name].items():
                self._step(node, f"{name}.{id_}")
                self._declarations(node, f"{name}.{id_}")
        for id_, node in written["displays"].items():
            for key in ("line", "face", "more", "mark"):
                self._take(node, key, f"displays.{id_}", "template")
                if isinstance(node.get("studio"), YamlMap):
                    self._take(node["studio"], key, f"displays.{id_}.studio", "template")
        for id_, node in written["boxes"].items():
            for key in ("name", "text"):
                self._take(node, key, f"boxes.{id_}")
        for text, where in rulebook.passages_of(pack, Report()):
            if has_words(PICTURE.sub(r"\1", text)):
                self._add(rulebook.CONTEXT, text, "template" if "{" in text else "text", where)
        words, phrases = single_words.of(pack), own_words.of(pack)
        in_order = sorted(self._messages.values(), key=self._position)
        return list({message.key: message for message in (*in_order, *words, *phrases)}.values())

    def _position(self, message: Message) -> tuple[object, ...]:
        """The pack's own first, starting with pack.yaml."""
        path = message.where.path
        return path.parent != self._pack.folder, path.stem != "pack", str(path), message.where[1:]

    def _add(self, context: str, value: Any, sort: Sort, where: Location) -> None:
        if not isinstance(value, str) or (where, text := value.strip()) in self._placed:
            return
        if template_has_words(text) if sort == "template" else has_words(text):
            self._placed.add((where, text))
            message = Message(context, text, sort, where)
            self._messages.setdefault(message.key, message).places.append(where)

    def _word(self, text: str, where: Location) -> None:
        if has_words(text):
            word = Message(single_words.CONTEXT, text, "word", where)
            self._messages.setdefault(word.key, word)

    def _take(self, node: YamlMap, key: str, context: str, sort: Sort = "text") -> None:
        if key in node:
            self._add(f"{context}.{key}", node[key], sort, node.value_at(key))

    def _name(
        self, node: YamlMap, keys: tuple[str, ...], key: str = "name", sort: Sort = "text"
    ) -> None:
        context, text = ".".join(keys), label_of(keys[-1])
        if key in node:
            self._take(node, key, context, sort)
        elif has_words(text):
            message = Message(f"{context}.{key}", text, sort, node.where, implied_at=(*keys, key))
            self._messages[message.key] = message

    def _names(self) -> None:
        written = self._pack.definitions
        for section in ("kinds", "zones", "decks", "terrain", "maps", "keywords"):
            sort: Sort = "noun" if section in ("kinds", "zones") else "text"
            for id_, node in written[section].items():
                self._name(node, (section, id_), sort=sort)
        for id_, node in written["maps"].items():
            for key in ("portals", "obstacles", "areas", "starts"):
                for name, part in _entries(node, key):
                    self._name(part, ("maps", id_, key, name))
        for id_, node in written["keywords"].items():
            self._take(node, "reminder", f"keywords.{id_}", "template")
        for id_, node in written["state"].items():
            self._take(node, "name", f"state.{id_}", "noun")
        for id_, node in written["scenarios"].items():
            self._name(node, ("scenarios", id_), "title")
            for key in ("scripted_seats", "teams"):
                for side, where in _items(node, key):
                    if isinstance(side, YamlMap):
                        self._take(side, "name", f"scenarios.{id_}.{key}", "text")
                    else:
                        self._add(f"scenarios.{id_}.{key}", side, "text", where)

    def _declarations(self, node: YamlMap, context: str) -> None:
        for key in ("fields", "takes"):
            for id_, declared in _entries(node, key):
                self._take(declared, "name", inner := f"{context}.{key}.{id_}", "noun")
                self._take(declared, "says", inner, "template")
                self._declarations(declared, inner)
        if isinstance(node.get("of"), YamlMap):
            self._declarations(node["of"], context)

    def _card(self, card: Card) -> None:
        keys: tuple[str, ...] = ("encounters" if card.role == "encounter" else "cards", card.id)
        if card.role == "place":
            map_id, _, place = card.id.partition(".")
            keys = ("maps", map_id, "places", place)
        node, context = card.source, ".".join(keys)
        self._name(node, keys)
        if card.name in self._tested.texts and (
            message := self._messages.get((f"{context}.name", card.name))
        ):
            message.is_fixed = message.is_optional = True
        for key in ("text", "flavor"):
            self._take(node, key, context)
        self._fields(node, card.kind.fields, context)
        for id_, change in () if "nudge" in card.kind.fields else _entries(node, "nudge"):
            self._frames(change, f"{context}.nudge.{id_}")
        for key in ("abilities", *(key for key in _OUTCOMES if key not in card.kind.fields)):
            self._block(node.get(key), f"{context}.{key}")

    def _fields(self, node: YamlMap, fields: Mapping[str, Field], context: str) -> None:
        for name, field in fields.items():
            if name in node and field.printed and name not in self._drawn_from:
                self._value(node[name], field.type, f"{context}.{name}", node.value_at(name))

    def _value(self, value: Any, type_: Type, context: str, where: Location) -> None:
        match type_, value:
            case _, str() if type_ == TEXT and self._is_tested(value, context):
                # In the glossary, it keeps its value for the rules and prints as its translation.
                self._word(value.strip(), where)
            case _, str() if type_ == TEXT:
                self._add(context, value, "text", where)
            case ListOf(item), YamlList():
                for entry, at in value.located():
                    self._value(entry, item, context, at)
            case RangeTable(item), YamlMap():
                for row, entry in value.items():
                    self._value(entry, item, context, value.value_at(row))
            case Record(fields), YamlMap():
                self._fields(value, fields, context)
            case Steps(), _:
                self._block(value, context)

    def _is_tested(self, text: str, context: str) -> bool:
        return text in self._tested.texts or context.rpartition(".")[2] in self._tested.names

    def _paragraph(self, node: YamlMap, context: str) -> None:
        self._take(node, "title", context)
        for part, where in _items(node, "text"):
            self._add(f"{context}.text", part, "text", where)
            for key in ("text", "else") if isinstance(part, YamlMap) else ():
                self._add(f"{context}.text", part.get(key), "text", part.value_at(key))
        self._block(node.get("do"), context)
        for choice, _ in _items(node, "choices"):
            if isinstance(choice, YamlMap):
                self._add(f"{context}.choices", choice.get("text"), "text", choice.value_at("text"))
                self._block(choice.get("do"), context)

    def _block(self, block: Any, context: str) -> None:
        for step in block if isinstance(block, list) else [block]:
            if isinstance(step, YamlMap):
                self._step(step, context)

    def _step(self, node: YamlMap, context: str) -> None:
        effects = self._pack.rules.effects
        for key, value in long_step(node, effects.__contains__).items():
            if key in _BLOCKS:
                self._block(value, context)
            elif key in _WORDED and key not in effects:
                self._take(node, key, context, "template")
            elif key in effects:
                for name, taken in effects[key].takes.items():
                    if isinstance(taken.type, Steps):
                        is_named = isinstance(value, YamlMap) and name in value
                        self._block(value[name] if is_named else value, context)

    def _frames(self, node: YamlMap, context: str) -> None:
        for key, schema in base_definitions()["layouts.frame"]["properties"].items():
            sort = schema.get("x-translation")
            if sort == "words":
                self._take(node, key, context, "template")
            for item, at in _items(node, key):
                if sort == "name":
                    self._drawn_from.update(_PASSED_ON.findall(str(item)))
                elif sort == "items":
                    for word in _LISTED_WORD.findall(str(item)):
                        self._word(word.replace("_", " "), at)
                elif sort == "cells" and isinstance(item, YamlList):
                    for cell, where in item.located():
                        self._add(f"{context}.{key}", cell, "template", where)
                elif isinstance(item, YamlMap):
                    self._frames(item, context)


def _items(node: YamlMap, key: str) -> list[tuple[Any, Location]]:
    value = node.get(key)
    if isinstance(value, YamlList):
        return value.located()
    return [] if value is None else [(value, node.value_at(key))]


def _entries(node: YamlMap, key: str) -> Iterator[tuple[str, YamlMap]]:
    entries = node.get(key)
    for id_, entry in entries.items() if isinstance(entries, YamlMap) else ():
        if isinstance(entry, YamlMap):
            yield id_, entry


def _likened_last(cards: Mapping[str, Card]) -> list[Card]:
    """So that a text which others take by `like` is filed under the card that writes it."""

    def depth(card: Card) -> int:
        steps, map_id = 0, card.id.partition(".")[0]
        while (like := card.source.get("like")) and steps < len(cards):
            card = cards.get(f"{map_id}.{like}") or cards.get(like, card)
            steps += 1
        return steps

    return sorted(cards.values(), key=depth)
