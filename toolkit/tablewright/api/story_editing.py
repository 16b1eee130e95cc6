"""What a writer does to a story, planned as edits."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, get_args

from tablewright.api.editing import Edit, KeyPath
from tablewright.api.plans import Answers, Plan, id_for, path_in, put, written_at
from tablewright.language.ranges import read_ranges
from tablewright.pack.journal_model import WAY_KEYS, Ending
from tablewright.pack.model import Pack
from tablewright.pack.targets import Targets
from tablewright.source.findings import Report, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import as_words

__all__ = ["WAY_KEYS"]

#: Of the keys of a paragraph, a choice and a branch.
KEY_ORDER = ("title", "text", "if", "cost", "do", *WAY_KEYS)
#: What is typed in place of a paragraph's name, for each ending.
ENDINGS = {f"End: {ending}": ending for ending in get_args(Ending)}

_UNWRITTEN = {"text": ""}


def paragraph_path(pack: Pack, id_: str) -> KeyPath:
    if id_ not in pack.paragraphs:
        raise UsageError(f"There is no paragraph called '{id_}'.", "Nothing was changed.")
    section, _, name = id_.partition(".")
    return "journal", section, "paragraphs", name


def link_target(pack: Pack, written: str, section: str) -> str | None:
    return _targets(pack).link(written, section, "", pack.manifests[0].where).target


@lru_cache(maxsize=1)
def _targets(pack: Pack) -> Targets:
    return Targets(pack.definitions["journal"], Report())


def _add_section(pack: Pack, answers: Answers) -> Plan:
    title = answers.get("name", "").strip()
    id_, file = id_for(title, pack.sections), None
    # Where each section has a file of its own, so does this one.
    for section in pack.sections.values():
        path = section.where.path
        if path.stem == section.id and pack.folder in path.parents:
            file = path.with_stem(id_).relative_to(pack.folder).as_posix()
    value = {"title": title, "paragraphs": {"start": _UNWRITTEN}}
    edit = Edit("set", ("journal", id_), value, file=file)
    return Plan("Add a section", [edit], {"paragraph": f"{id_}.start"})


class _Writer:
    def __init__(self, pack: Pack, answers: Answers) -> None:
        self._pack, self._answers = pack, answers
        self._path = paragraph_path(pack, answers.get("paragraph", ""))
        self._section = str(self._path[1])
        self._node = written_at(pack, self._path) or {}
        #: The paragraphs that links have named, which are to be made.
        self._made: list[Edit] = []

    def add_paragraph(self) -> Plan:
        id_ = id_for(self._answers.get("name", ""), self._names_in(self._section))
        edit = Edit("set", (*self._path[:-1], id_), _UNWRITTEN)
        return Plan("Add a paragraph", [edit], {"paragraph": f"{self._section}.{id_}"})

    def set_title(self) -> Plan:
        path, title = (*self._path, "title"), self._answers.get("name", "").strip()
        if title:
            return Plan("Set the title", put(self._pack, path, title, KEY_ORDER))
        return Plan("Remove the title", [Edit("remove", path)] if "title" in self._node else [])

    def add_passage(self) -> Plan:
        text = self._node.get("text", "")
        edit = Edit("add", (*self._path, "text"), "")
        if not isinstance(text, list):
            edit = edit._replace(op="set", value=[text, ""])
        return Plan("Add a passage", [edit])

    def add_choice(self) -> Plan:
        typed, node, path = self._answers.get("to", ""), self._node, (*self._path, "choices")
        way = next((key for key in node if key in WAY_KEYS), None)
        if way not in (None, "choices", "goto", "end"):
            raise UsageError(f"This paragraph goes on by its {way}.", "Remove that first.")
        choice = {"text": self._answers.get("name", "").strip() or "Go on"}
        choice |= self._onward(typed) if typed.strip() else {}
        if way == "choices":
            return self._plan("Add a choice", Edit("add", path, choice))
        if way is None:
            return self._plan("Add a choice", Edit("set", path, [choice]))
        # The old way on is kept, as a choice.
        old = {way: node[way]}
        choices = [{"text": "Go on", **old}, choice] if typed.strip() else [choice | old]
        removal = Edit("remove", (*self._path, way))
        return self._plan("Add a choice", Edit("set", path, choices), removal)

    def add_way(self) -> Plan:
        way, typed = self._answers.get("way", "goto"), self._answers.get("to", "")
        if way == "goto" or typed.strip() in ENDINGS:
            ((way, value),) = self._onward(typed).items()
            return self._plan("Add a way on", Edit("set", (*self._path, way), value))
        target = self._target(typed)
        if way == "branch" and way in self._node:
            arms = self._node[way]
            last = len(arms) - 1 if arms and "if" not in arms[-1] else None
            edit = Edit("add", (*self._path, way), {"goto": target}, last)
            return self._plan("Add a branch", edit)
        met = next((c.id for c in self._pack.cards.values() if c.role == "encounter"), None)
        ways: dict[str, Any] = {
            "branch": [{"goto": target}],
            "roll": {"die": "6", "bands": {"1-3": target, "4-6": target}},
            "visit": {"read": target, "then": target},
            "encounter": met and {"card": met, "won": target, "lost": target},
        }
        if not ways.get(way):
            raise UsageError(f"This pack has no {way} yet.", "Make one first.")
        return self._plan("Add a way on", Edit("set", (*self._path, way), ways[way]))

    def link(self) -> Plan:
        """`at` leads to what holds the link, and `key` is the link's own."""
        answers = self._answers
        path, key = (*self._path, *path_in(answers.get("at", ""))), answers.get("key", "goto")
        holder, typed = written_at(self._pack, path), answers.get("to", "")
        may_end = path == self._path or path[-2] == "choices"
        new = self._onward(typed) if may_end else {key: self._target(typed)}
        edits = [Edit("set", (*path, name), value) for name, value in new.items()]
        if may_end:
            stale = (name for name in ("goto", "end") if name in holder and name not in new)
            edits += (Edit("remove", (*path, name)) for name in stale)
        if path[-1] == "bands" and (band := answers.get("band", key).strip()) != key:
            self._require_band(band)
            edits.append(Edit("rename", (*path, key), to=band))
        return self._plan("Link a paragraph", *edits)

    def set_encounter(self) -> Plan:
        path, (sort, _, id_) = (
            (*self._path, "encounter"),
            self._answers.get("name", "").partition(" "),
        )
        other = "deck" if sort == "card" else "card"
        edits = [Edit("set", (*path, sort), id_)]
        if other in written_at(self._pack, path):
            edits.insert(0, Edit("rename", (*path, other), to=sort))
        return Plan("Set the encounter", edits)

    def _require_band(self, band: str) -> None:
        bands, report = YamlMap(self._pack.manifests[0].where), Report()
        bands.put(band, "", bands.where)
        read_ranges(bands, report, "")
        for finding in report.findings:
            raise UsageError(finding.message, finding.hint)

    def _plan(self, label: str, *edits: Edit) -> Plan:
        return Plan(label, [*edits, *self._made])

    def _names_in(self, section: str) -> set[str]:
        return {id_.partition(".")[2] for id_ in self._pack.sections[section].paragraphs}

    def _onward(self, typed: str) -> dict[str, str]:
        ending = ENDINGS.get(typed.strip().capitalize())
        return {"end": ending} if ending else {"goto": self._target(typed)}

    def _target(self, typed: str) -> str:
        """How to write a link to the paragraph of this id or title, which is made if need be."""
        pack, typed, own = self._pack, typed.strip(), self._section
        if typed.capitalize() in ENDINGS:
            raise UsageError("This cannot end the story.", "Name a paragraph that does.")
        if link_target(pack, typed, own):
            short = typed.removeprefix(f"{own}.")
            return typed if short in pack.sections else short
        section, _, name = typed.partition(".")
        if not (name and section in pack.sections):
            section, name = own, typed
        there = (pack.paragraphs[id_] for id_ in pack.sections[section].paragraphs)
        titled = (p.id for p in there if p.title and as_words(p.title) == as_words(name))
        id_ = next(titled, "").partition(".")[2] or id_for(name)
        if id_ not in self._names_in(section):
            self._made.append(Edit("set", ("journal", section, "paragraphs", id_), _UNWRITTEN))
        return id_ if section == own and id_ not in pack.sections else f"{section}.{id_}"


def _in_paragraph(act: Callable[[_Writer], Plan]) -> Callable[[Pack, Answers], Plan]:
    return lambda pack, answers: act(_Writer(pack, answers))


GESTURES = {
    "section": _add_section,
    "paragraph": _in_paragraph(_Writer.add_paragraph),
    "title": _in_paragraph(_Writer.set_title),
    "passage": _in_paragraph(_Writer.add_passage),
    "choice": _in_paragraph(_Writer.add_choice),
    "way": _in_paragraph(_Writer.add_way),
    "link": _in_paragraph(_Writer.link),
    "encounter": _in_paragraph(_Writer.set_encounter),
}
