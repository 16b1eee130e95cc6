"""The notes of a supplement that tell of the rules which its expansion adds or changes."""

from collections.abc import Iterator

from tablewright.pack.model import Pack
from tablewright.press.book.model import Part
from tablewright.press.book.voice import Voice
from tablewright.press.editions.additions import Expansion
from tablewright.press.editions.leaflet import Entry
from tablewright.press.keywords import keyword_name, keyword_reminder
from tablewright.source.spelling import label_of

#: For each section, the phrases for a definition that is new and for one that is changed. A new
#: term or effect is told of by the rules and cards that use it.
_NOTES = {
    "rules": ("supplement_rule_new", "supplement_rule_changed"),
    "terms": (None, "supplement_term_changed"),
    "effects": (None, "supplement_rule_changed"),
    "keywords": ("supplement_rule_new", "supplement_rule_changed"),
}


def changed_rules(expansion: Expansion, voice: Voice, old_voice: Voice) -> Iterator[Entry]:
    pack, base = expansion.pack, expansion.base
    for section, (if_new, if_changed) in _NOTES.items():
        for id_, source in expansion.own(section).items():
            is_new = id_ not in base.definitions[section]
            if not (phrase := if_new if is_new else if_changed):
                continue
            old = "" if is_new else _in_words(base, old_voice, section, id_)
            if (new := _in_words(pack, voice, section, id_)) != old:
                words = voice.phrases(phrase, old=old, new=new)
                title = keyword_name(id_, source) if section == "keywords" else label_of(id_)
                yield Entry([title], [Part("rule", voice.blocks(words))])


def _in_words(pack: Pack, voice: Voice, section: str, id_: str) -> str:
    rules, wording = pack.rules, voice.wording
    if section == "keywords":
        return keyword_reminder(pack.definitions[section][id_])
    if section == "terms":
        return wording.formula(value) if (value := rules.terms[id_].value) else ""
    if section == "effects":
        return wording.steps(rules.effects[id_].do) or voice.phrases("supplement_nothing")
    return wording.ability(rules.standing[id_]) if id_ in rules.standing else ""
