"""The notes of a supplement that tell of the starting values and limits which it sets."""

from collections.abc import Iterator, Mapping

from tablewright.pack.model import Pack
from tablewright.press.book.model import Part
from tablewright.press.book.voice import Voice
from tablewright.press.editions.additions import Expansion
from tablewright.press.editions.leaflet import Entry
from tablewright.program.tree import Constant, constant_number
from tablewright.program.types import FLAG, NUMBER, Choice, Field


def changed_values(expansion: Expansion, voice: Voice, old_voice: Voice) -> Iterator[Entry]:
    """A value that is new is told of only if it is given a start."""
    known, told = dict(_fields(expansion.base)), set()
    for (kind, id_), field in _fields(expansion.pack):
        old = known.get((kind, id_))
        if old is None and not field.start:
            continue
        was, now = _in_words(old, old_voice) if old else {}, _in_words(field, voice)
        lines = []
        for phrase, words in now.items():
            if old and words != was.get(phrase):
                before = voice.phrases("supplement_was", old=was[phrase]) if phrase in was else ""
                lines.append(f"{voice.phrases(phrase, new=words)} {before}")
            elif not old and words != voice.phrases("supplement_no_limit"):
                lines.append(voice.phrases(phrase, new=words))
        # The kinds that extend another have its fields too.
        if lines and (key := (field.where, *lines)) not in told:
            told.add(key)
            holder = expansion.pack.rules.kinds[kind].name if kind else ""
            title = voice.phrases("supplement_value_of", name=field.name, kind=holder)
            parts = [Part("rule", voice.blocks(line)) for line in lines]
            yield Entry([title if kind else field.name], parts)


def _fields(pack: Pack) -> Iterator[tuple[tuple[str, str], Field]]:
    """Those that play keeps, by kind and id. State has no kind."""
    yield from ((("", id_), field) for id_, field in pack.rules.state.items())
    for kind in sorted(pack.rules.kinds.values(), key=lambda kind: len(kind.lineage)):
        for id_, field in kind.fields.items():
            if field.start or not field.printed or kind.id == "player":
                yield (kind.id, id_), field


def _in_words(field: Field, voice: Voice) -> Mapping[str, str]:
    """By the phrase that tells of each."""
    words = {"supplement_start": _start(field, voice)}
    if field.type == NUMBER:
        for phrase, limit in (
            ("supplement_least", field.minimum),
            ("supplement_most", field.maximum),
        ):
            words[phrase] = (
                voice.wording.formula(limit) if limit else voice.phrases("supplement_no_limit")
            )
    return words


def _start(field: Field, voice: Voice) -> str:
    start = field.start
    if field.type == FLAG and (not start or isinstance(start.node, Constant)):
        is_set = start and isinstance(start.node, Constant) and start.node.value
        return voice.phrases("yes" if is_set else "no")
    if start:
        return voice.wording.formula(start) if field.type == NUMBER else voice.wording.value(start)
    if isinstance(field.type, Choice):
        return voice.phrases.word(field.type.options[0])
    if field.type == NUMBER:
        return str(max(0, constant_number(field.minimum) or 0))
    return voice.phrases("play_none").lower()
