"""A condition, cost or effect that is being built from a form's answers."""

import re
from itertools import islice
from typing import Any, Self

from tablewright.api.editing import ABSENT, Edit, KeyPath, loaded_value
from tablewright.api.plans import GONE, Answers, Plan, id_for, path_in, put, written_at
from tablewright.api.step_headings import heading_of, listed, reheaded
from tablewright.api.step_outline import options_of
from tablewright.api.story_editing import KEY_ORDER, paragraph_path
from tablewright.api.story_rules import (
    Reading,
    Setting,
    Sort,
    as_typed,
    read_rule,
    setting_within,
    with_keys,
)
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
_HEADING_SORTS: dict[str, Sort] = {"if": "condition", "while": "condition", "loop": "loop"}
_MOST_LISTED = 100
#: The builder's own part of a page's query.
_KEYS = re.compile(r"rule|sort|find|phrase|composed|new|type|text|negated|join|blank\d+")


def page_query(answers: Answers) -> dict[str, str]:
    """That of the page on which a rule is being built, without the builder."""
    return {key: value for key, value in answers.items() if not _KEYS.fullmatch(key)}


class RuleBuilder:
    """A step's `path` ends in its position or, for a new one, in the key of its steps."""

    def __init__(
        self,
        pack: Pack,
        answers: Answers,
        path: KeyPath,
        sort: Sort,
        setting: Setting,
        held: Any,
        is_step: bool = False,
    ) -> None:
        """`held` is the condition, the cost or the steps that are there now, if any.

        A step that is no effect is a heading: a condition or a loop, with steps under it.
        """
        self._pack, self._answers, self._held = pack, answers, held
        self.path, self.sort = path, sort
        self.is_new_step = is_step and isinstance(path[-1], str)
        self._is_heading = is_step and sort != "effect"
        before, written = [], held
        if is_step:
            steps = listed(held)
            position = len(steps) if self.is_new_step else int(path[-1])
            before, written = steps[:position], next(iter(steps[position:]), None)
        self._written, heading = written, heading_of(written) if self._is_heading else None
        self.saved = heading.text if heading else as_typed(written)
        # A condition that is a bare yes or no stands in for one that is yet to be written.
        self.saved = "" if self.saved in ("true", "false") else self.saved
        self.status = self._status(answers.get("new", ""), answers.get("type", ""))
        # Typing takes over from the phrase, whose blanks would no longer match.
        is_typed = answers.get("text", "") != answers.get("composed", "")
        picked = "" if is_typed else answers.get("phrase", "")
        self.phrase = phrase_for(pack, sort, picked, self.status) if picked else None
        self.phrase = self.phrase and self.phrase.with_names(setting.names)
        blanks = self.phrase.blanks if self.phrase else ()
        self.values = [answers.get(f"blank{n}") or blank.first for n, blank in enumerate(blanks)]
        if sort in ("effect", "loop") and not (picked or is_typed):
            saved = with_keys(pack, self.saved, setting) if sort == "effect" else self.saved
            matched = match_phrase(pack, sort, saved, setting.names)
            self.phrase, self.values = matched or (None, [])
        self.text = self._composed() if self.phrase else answers.get("text", self.saved)
        self.reading = Reading()
        if self.text.strip():
            self.reading = read_rule(pack, sort, self.text, setting, before, self.status)

    @classmethod
    def in_paragraph(cls, pack: Pack, answers: Answers) -> Self:
        """`rule` is its path in the `paragraph`."""
        rule = path_in(answers.get("rule", ""))
        home = paragraph_path(pack, answers.get("paragraph", ""))
        path, setting = (*home, *rule), Setting(str(home[1]))
        root = path[: len(home) + rule.index("do") + 1] if "do" in rule else path
        held = None if (held := loaded_value(pack, root)) is ABSENT else held
        if "do" in rule:
            return cls.in_steps(pack, answers, root, path, setting, held)
        if not rule or rule[-1] not in ("if", "cost"):
            raise UsageError("A paragraph has no such rule.", "Reload the page.")
        return cls(
            pack, answers, path, "cost" if rule[-1] == "cost" else "condition", setting, held
        )

    @classmethod
    def in_steps(
        cls,
        pack: Pack,
        answers: Answers,
        root: KeyPath,
        path: KeyPath,
        setting: Setting,
        steps: Any,
    ) -> Self:
        """`path` leads into the `steps` at `root`. `sort` in the answers says what a new one is."""
        sort: Sort
        match path[len(root) :]:
            case ():
                sort = _HEADING_SORTS.get(answers.get("sort", ""), "effect")
                return cls(pack, answers, path, sort, setting, steps, is_step=True)
            case (int(index), *keys) if 0 <= index < len(listed(steps)):
                step = listed(steps)[index]
            case _:
                raise UsageError(*GONE)
        heading = heading_of(step)
        if not keys:
            sort = _HEADING_SORTS.get(heading.verb if heading else "", "effect")
            return cls(pack, answers, path, sort, setting, steps, is_step=True)
        setting = setting_within(pack, setting, listed(steps)[:index], step)
        holder, own = step, {heading.body, "else", "cost"} if heading else set()
        match keys:
            case ("choices", int(option), *keys) if 0 <= option < len(options_of(step)):
                holder, own = step["choices"][option], {"do", "if", "cost"}
        if not keys or (key := keys[0]) not in own or (key in ("if", "cost") and keys[1:]):
            raise UsageError(*GONE)
        if key in ("if", "cost"):
            sort = "cost" if key == "cost" else "condition"
            return cls(pack, answers, path, sort, setting, holder.get(key))
        inner = path[: len(path) - len(keys) + 1]
        return cls.in_steps(pack, answers, inner, path, setting, holder.get(key))

    @property
    def page(self) -> dict[str, str]:
        return page_query(self._answers)

    def adding(self, step: Any) -> list[dict[str, Any]]:
        """The edits that make this the new step."""
        is_list = isinstance(self._held, list) and self._held
        whole = [*listed(self._held), step]
        return [
            (Edit("add", self.path, step) if is_list else Edit("set", self.path, whole))._asdict()
        ]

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
        is_lone = isinstance(self._held, str) and bool(self._held)
        if self.is_new_step and self.sort == "condition":
            value = {f"if {value}": []}
        if self._is_heading and not self.is_new_step:
            edits += reheaded(path, self._written, value)
        elif is_lone and self.is_new_step:
            edits.append(Edit("set", path, [self._held, value]))
        elif isinstance(path[-1], int):
            edits.append(Edit("set", path[:-1], [value]) if is_lone else Edit("set", path, value))
        elif self.is_new_step and self._held:
            edits.append(Edit("add", path, value))
        elif path[-3] == "choices" and not self.is_new_step:
            edits += put(pack, path, value, KEY_ORDER)
        elif path[0] != "journal" or "do" in path[4:-1]:
            edits.append(Edit("set", path, [value] if self.is_new_step else value))
        elif isinstance(passage := written_at(pack, path[:-1]), str):
            edits.append(Edit("set", path[:-1], {"if": value, "text": passage}))
        else:
            order = KEY_ORDER if path[-3] != "text" else ("if", "text", "else")
            edits += put(pack, path, [value] if self.is_new_step else value, order)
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
        if self._answers.get("negated") and re.fullmatch(r"\w+ in \w+", text):
            text = text.replace(" in ", " not in ")
        elif self._answers.get("negated"):
            text = f"not {text}" if re.fullmatch(r"\w+(\(.*\))?", text) else f"not ({text})"
        if not self.saved or self.sort in ("effect", "loop") or join == "instead":
            return text
        if self.sort == "cost":
            return f"{self.saved}, {text}"
        if join == "or":
            return f"{self.saved} or {text}"
        return f"({self.saved}) and {text}" if " or " in self.saved else f"{self.saved} and {text}"
