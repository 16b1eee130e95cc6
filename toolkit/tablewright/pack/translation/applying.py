"""Loads a pack again, with its words in another language."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablewright.language.rules import Kind
from tablewright.pack import rulebook
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.pack.translation import languages
from tablewright.pack.translation.matching import Matches, Translation, match
from tablewright.pack.translation.messages import Message
from tablewright.pack.translation.single_words import fields_of
from tablewright.program.types import Field
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.text.glossary import Glossary, NounForms

Sections = Mapping[str, dict[str, YamlMap]]

_CAPITALISED_NOUNS = ("de", "lb")
_FORMS = re.compile(r"(.+?)\{\s*([mfnc])\s*(?:,([^{}]*))?\}", re.DOTALL)
_PLURAL = re.compile(r"\|\s*plural\s*\(")
_LISTED = re.compile(r"\|\s*listed\b(?!\s*\()")
_JOINT = re.compile(r"\{\{ *first *\}\} (\w+) \{\{ *second *\}\}")
_ICON_BY_NAME = re.compile(r"(<[\w-]*\{\{)([^{}-][^{}]*?(?<!-))(\}\}[\w-]*>)")
_TEMPLATE_KEYS = ("text", "says", "say", "log", "ask", "line", "face", "more")


def translated(pack: Pack, lang: str) -> Pack:
    """What is amiss with the translation is among its findings, and the original stands in.

    InputError if a catalogue cannot be read.
    """
    report = Report()
    matches = match(pack, lang, languages.catalogue_paths(pack, lang), report)
    rewording = _Rewording(matches)
    origin = pack.manifests[0].where.path if languages.is_spreadsheet(pack) else pack.folder
    twin = load_pack(origin, reword=rewording.apply)
    glossary = twin.rules.glossary = rewording.glossary
    glossary.title = pack.title
    glossary.keeps_capitals = lang.partition("_")[0] in _CAPITALISED_NOUNS
    glossary.card_names = {id_: card.name for id_, card in pack.cards.items()}
    _name_by_ids(twin)
    findings = (*twin.findings, *report.findings)
    return replace(twin, language=lang, findings=findings, translated_passages=rewording.passages)


class _Rewording:
    def __init__(self, matches: Matches) -> None:
        self.glossary = Glossary(plural_rule=matches.plural_rule)
        self.passages: dict[str, Translation] = {}
        self._placed: dict[tuple[Location, str], Translation] = {}
        self._implied: list[tuple[tuple[str, ...], Translation]] = []
        joining = (said for (at, _), said in matches.found.items() if at == "phrases.and")
        joint = next((_JOINT.fullmatch(said.text) for said in joining), None)
        self._listed = f"| listed('{joint[1]}')" if joint else "| listed"
        for message in matches.messages:
            if found := matches.found.get(message.key):
                self._add(message, found._replace(text=self._ready(message, found.text)))
            elif {"cards", "encounters", "places"}.intersection(message.implied_at[::2]):
                # Or it would take the translated name of a card that it is like.
                self._add(message, Translation(message.text, message.where))

    def _ready(self, message: Message, text: str) -> str:
        if message.is_template:
            return _PLURAL.sub(f'| plural_by("{self.glossary.plural_rule}", ', text)
        if message.sort in ("noun", "word") and (noted := _FORMS.fullmatch(text)):
            text, forms = noted[1].strip(), (noted[3] or "").split(",")
            noun = NounForms(noted[2], tuple(filter(None, map(str.strip, forms))))
            self.glossary.nouns |= {form.lower(): noun for form in (text, *noun.forms)}
        return text

    def _add(self, message: Message, translation: Translation) -> None:
        if message.sort == "word":
            self.glossary.words[message.text] = translation.text
        elif message.context == rulebook.CONTEXT:
            self.passages[message.text] = translation._replace(text=self._adapted(translation.text))
        elif message.implied_at:
            self._implied.append((message.implied_at, translation))
        self._placed |= {(place, message.text): translation for place in message.places}

    def apply(self, manifest: YamlMap, sections: Sections) -> None:
        self._replace_in(manifest, *(n for s in sections.values() for n in s.values()))
        for (section, id_, *keys), (text, where) in self._implied:
            written = sections[section]
            written[id_] = _with(written.get(id_), keys, text, where)

    def _replace_in(self, *nodes: Any) -> None:
        # An alias leads to one node by many ways, and it must be changed only once.
        waiting, seen = list(nodes), set()
        while waiting:
            node = waiting.pop()
            if id(node) in seen or not isinstance(node, YamlMap | YamlList):
                continue
            seen.add(id(node))
            entries: Any = list(node.items() if isinstance(node, YamlMap) else enumerate(node))
            for key, value in entries:
                if isinstance(value, str):
                    self._replace(node, key, value)
                else:
                    waiting.append(value)

    def _replace(self, node: Any, key: Any, value: str) -> None:
        if found := self._placed.get((node.value_at(key), value.strip())):
            ending = value[len(value.rstrip()) :]
            if isinstance(node, YamlMap):
                node.spots = dict(node.spots)
                node.put(key, found.text + ending, found.where)
            else:
                node[key], node.spots[key] = found.text + ending, found.where
        if key in _TEMPLATE_KEYS and "{{" in node[key]:
            node[key] = self._adapted(node[key])

    def _adapted(self, template: str) -> str:
        """It joins lists with this language's word, and names icons as the pack does."""
        template = _LISTED.sub(lambda _: self._listed, template)
        return _ICON_BY_NAME.sub(r"\1 (\2) | untranslated \3", template)


def _with(node: Any, keys: list[str], text: str, where: Location) -> YamlMap:
    """A copy, since an alias may share the original."""
    twin = node.merged_with(YamlMap(node.where)) if isinstance(node, YamlMap) else YamlMap(where)
    if keys[1:]:
        twin[keys[0]] = _with(twin.get(keys[0]), keys[1:], text, where)
    else:
        twin.put(keys[0], text, where)
    return twin


def _name_by_ids(pack: Pack) -> None:
    """Fields and built-in kinds that have no `name` are called by the words for their ids."""
    words, kinds = pack.rules.glossary.words, pack.rules.kinds.values()
    built_in = (field for kind in kinds for field in kind.built_in.values())
    named: list[Field | Kind] = [*fields_of(pack), *built_in]
    for thing in (*named, *(kind for kind in kinds if kind.id not in pack.definitions["kinds"])):
        word = words.get(thing.id.removeprefix("@").replace("_", " ").strip())
        if word and "name" not in thing.source:
            thing.name = word[:1].upper() + word[1:]
