"""A condition, cost or effect that is being built from a form's answers."""

import re
from itertools import islice
from typing import Any, Self

from tablewright.api.editing import ABSENT, Edit, KeyPath, loaded_value
from tablewright.api.plans import Answers, Plan, id_for, path_in, put, written_at
from tablewright.api.story_editing import KEY_ORDER, paragraph_path
from tablewright.api.story_rules import Reading, Setting, Sort, as_typed, read_rule
from tablewright.api.story_vocabulary import (
    Offer,
    completions,
    match_phrase,
    offers,
    phrase_for,
    status_phrases,
)
from tablewright.pack.model import Pack
from tablewright.program.types import FLAG, NUMBER, Field, Parts, Type
from tablewright.source.findings import UsageError
from tablewright.source.spelling import as_words

_NEW_STATUSES: dict[str, tuple[Type, dict[str, Any]]] = {
    "flag": (FLAG, {"type": "flag"}),
    "number": (NUMBER, {"type": "number", "max": "10"}),
    "parts": (Parts(5), {"type": "parts", "parts": "5"}),
}
_MOST_LISTED = 100
#: The builder's own part of a page's query.
_KEYS = re.compile(r"rule|find|phrase|composed|new|type|text|negated|join|blank\d+")


def page_query(answers: Answers) -> dict[str, str]:
    """That of the page on which a rule is being built, without the builder."""
    return {key: value for key, value in answers.items() if not _KEYS.fullmatch(key)}


class RuleBuilder:
    """An effect's `path` ends in its position or, for a new one, in the key of its steps."""

    def __init__(
        self, pack: Pack, answers: Answers, path: KeyPath, sort: Sort, setting: Setting, held: Any
    ) -> None:
        """`held` is the condition, the cost or the steps that are there now, if any."""
        self._pack, self._answers, self._held = pack, answers, held
        self.path, self.sort = path, sort
        self._is_new_step = sort == "effect" and isinstance(path[-1], str)
        before, written = [], held
        if sort == "effect":
            steps = held if isinstance(held, list) else [held] if held else []
            position = len(steps) if self._is_new_step else int(path[-1])
            before, written = steps[:position], next(iter(steps[position:]), None)
        self.saved = as_typed(written)
        # A condition that is a bare yes or no stands in for one that is yet to be written.
        self.saved = "" if self.saved in ("true", "false") else self.saved
        self.status = self._status(answers.get("new", ""), answers.get("type", ""))
        # Typing takes over from the phrase, whose blanks would no longer match.
        is_typed = answers.get("text", "") != answers.get("composed", "")
        picked = "" if is_typed else answers.get("phrase", "")
        self.phrase = phrase_for(pack, sort, picked, self.status) if picked else None
        blanks = self.phrase.blanks if self.phrase else ()
        self.values = [answers.get(f"blank{n}") or blank.first for n, blank in enumerate(blanks)]
        if sort == "effect" and not (picked or is_typed):
            self.phrase, self.values = match_phrase(pack, sort, self.saved) or (None, [])
        self.text = self._composed() if self.phrase else answers.get("text", self.saved)
        self.reading = Reading()
        if self.text.strip():
            self.reading = read_rule(pack, sort, self.text, setting, before, self.status)

    @classmethod
    def in_paragraph(cls, pack: Pack, answers: Answers) -> Self:
        """`rule` is its path in the `paragraph`."""
        rule = path_in(answers.get("rule", ""))
        path = (*paragraph_path(pack, answers.get("paragraph", "")), *rule)
        key = path[-1]
        if key not in ("if", "cost") and "do" not in rule[-2:]:
            raise UsageError("A paragraph has no such rule.", "Reload the page.")
        sort: Sort = "condition" if key == "if" else "cost" if key == "cost" else "effect"
        held = loaded_value(pack, path[:-1] if isinstance(key, int) else path)
        setting = Setting(str(path[1]))
        return cls(pack, answers, path, sort, setting, None if held is ABSENT else held)

    @property
    def page(self) -> dict[str, str]:
        return page_query(self._answers)

    @property
    def offers(self) -> list[Offer]:
        found = offers(self._pack, self.sort, self._answers.get("find", ""))
        return list(islice(found, _MOST_LISTED))

    @property
    def new_statuses(self) -> dict[str, str]:
        """For each type of status that could be made of what is sought, its phrase."""
        made = {
            type_: self._status(self._answers.get("find", ""), type_) for type_ in _NEW_STATUSES
        }
        return {
            type_: phrase.key
            for type_, status in made.items()
            for phrase in reversed([*status_phrases(status)] if status else [])
            if phrase.sort == self.sort
        }

    @property
    def completions(self) -> list[str]:
        start = re.split(r"\W", self.text)[-1]
        names = completions(self._pack, self.sort, start) if start else []
        return [self.text.removesuffix(start) + name for name in names[:_MOST_LISTED]]

    def plan(self) -> Plan:
        if not self.reading.words:
            raise UsageError(self.reading.fault or f"Pick or type the {self.sort} first.")
        pack, path, value, edits = self._pack, self.path, self.reading.value, []
        if (status := self.status) and status.id in re.findall(r"\w+", self.text):
            is_named = status.name.replace(" ", "_") != status.id
            name = {"name": status.name} if is_named else {}
            edits.append(Edit("set", ("state", status.id), {**status.source, **name}))
        is_lone = self.sort == "effect" and self._held and isinstance(self._held, str)
        if is_lone and self._is_new_step:
            edits.append(Edit("set", path, [self._held, value]))
        elif isinstance(path[-1], int):
            edits.append(Edit("set", path[:-1], [value]) if is_lone else Edit("set", path, value))
        elif self._is_new_step and self._held:
            edits.append(Edit("add", path, value))
        elif path[0] != "journal":
            edits.append(Edit("set", path, [value] if self._is_new_step else value))
        elif isinstance(passage := written_at(pack, path[:-1]), str):
            edits.append(Edit("set", path[:-1], {"if": value, "text": passage}))
        else:
            order = KEY_ORDER if path[-3] != "text" else ("if", "text", "else")
            edits += put(pack, path, [value] if self._is_new_step else value, order)
        return Plan(f"Set the {self.sort}", edits, self.page)

    def _status(self, name: str, type_: str) -> Field | None:
        rules = self._pack.rules
        if type_ not in _NEW_STATUSES or not as_words(name)[:1].isalpha():
            return None
        id_ = id_for(name, {*rules.state, *rules.terms, *rules.zones, *self._pack.cards})
        where, (made, source) = self._pack.manifests[0].where, _NEW_STATUSES[type_]
        return Field(id_, made, where, name.strip(), source=source)

    def _composed(self) -> str:
        assert self.phrase
        text, join = self.phrase.filled(self.values), self._answers.get("join", "")
        if self._answers.get("negated"):
            text = f"not {text}" if re.fullmatch(r"\w+(\(.*\))?", text) else f"not ({text})"
        if not self.saved or self.sort == "effect" or join == "instead":
            return text
        if self.sort == "cost":
            return f"{self.saved}, {text}"
        if join == "or":
            return f"{self.saved} or {text}"
        return f"({self.saved}) and {text}" if " or " in self.saved else f"{self.saved} and {text}"
