"""Translates a whole story into `state` and one section of a journal."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from tablewright.exchange.twine import prose
from tablewright.exchange.twine.code import StoryCode, as_written, literal
from tablewright.exchange.twine.drafts import Node
from tablewright.exchange.twine.loss_flow import settle_losses
from tablewright.exchange.twine.naming import Ids
from tablewright.exchange.twine.paragraphs import PassageSplitter
from tablewright.exchange.twine.pieces import Assignment, Kept, is_read, walk
from tablewright.exchange.twine.plot import Plot
from tablewright.exchange.twine.spelling import Speller
from tablewright.exchange.twine.story import Allowance, Story, too_big
from tablewright.exchange.twine.unset import settle_values
from tablewright.exchange.twine.variables import TwineVariables
from tablewright.source import limits
from tablewright.source.findings import Location, Report

#: A script's line that costs conditions; other code; what follows from those; and mere looks.
CULPRIT, CAUSE, OUTCOME, LOOKS = range(4)
_LONGEST_SHOWN = 70
_STATED_COST = re.compile(r" \(Pay [^()]++\)\Z")
_WAYS = "It has a way on for each value, though some may never come about."
_SPARE = {"allow": dict.fromkeys(("impossible-choice", "unreachable-paragraph"), _WAYS)}
_UNUSED = "Twine may have shown it, or other code used it."


class Journal:
    """Afterwards `state` and `section` hold the definitions, with every scalar as text."""

    def __init__(
        self,
        story: Story,
        path: Path,
        sections: Iterable[str],
        state: Iterable[str],
        report: Report,
    ) -> None:
        self.ids, self.allowance = Ids(sections), Allowance(path)
        self.plot = plot = Plot(story, self.ids, self.allowance, report)
        self.format = plot.reader.format
        settle_losses(plot, self.allowance)
        settle_values(plot, TwineVariables(plot, state), self.allowance)
        self.variables = TwineVariables(plot, state)
        self.speller = Speller(self.variables)
        #: What was not translated, by its place: how soon it is to be told.
        self.kept: dict[tuple[Location, str], int] = {}
        #: The places of the conditions that became questions, in whole or in part.
        self.unknown: set[Location] = set()
        #: By id, the variables that the prose shows and whose ids do not spell their strings.
        self.strings: dict[str, str] = {}
        self._changed: set[str] = set()
        self.changed_by, self.has_text = cache(self._changed_by), cache(self._has_text)
        paragraphs = self._paragraphs(path)
        self.section: Node = {"allow": plot.allowed[""]} if "" in plot.allowed else {}
        if lines := self.listed(bears_on_play=True):
            self.section["untranslated"] = lines
        self.section["paragraphs"] = paragraphs
        self.state = dict(self._state())

    def _paragraphs(self, path: Path) -> dict[str, Node]:
        plot = self.plot
        paragraphs: dict[str, Node] = {}
        for name, start in plot.starts.items():
            if name not in self.variables.known:
                self.note(start.words, start.where)
        for script in plot.scripts:
            self.note(script.text, script.where, CAUSE)
        for words, where in plot.culprits:
            self.note(words, where, CULPRIT)
        for id_ in dict.fromkeys([plot.start, *plot.passages]):
            tags = plot.directory.passages[id_].tags
            ending = next((tag for tag in tags if tag in ("victory", "defeat")), "neutral")
            layout = PassageSplitter(self, id_, "back" if id_ in plot.read else ending)
            allowed = {"allow": plot.allowed[id_]} if id_ in plot.allowed else {}
            laid = layout.paragraphs(plot.passages[id_])
            for key, paragraph in laid.items():
                is_spare = id_ in plot.spare and ("branch" in paragraph or [*paragraph] == ["end"])
                paragraphs[key] = (_SPARE if is_spare else {}) | allowed | paragraph
            if len(paragraphs) > limits.PARAGRAPHS:
                raise too_big(f"{limits.PARAGRAPHS:,} paragraphs", path)
        return paragraphs

    def note(self, words: str, where: Location, rank: int = OUTCOME) -> None:
        words = as_written(words.lstrip()[: 8 * _LONGEST_SHOWN])
        words = "".join(c if c.isprintable() else " " for c in words[: 4 * _LONGEST_SHOWN])
        if words := " ".join(words.split()):
            is_short = len(words) <= _LONGEST_SHOWN
            self.kept[where, words if is_short else f"{words[:_LONGEST_SHOWN]}…"] = rank

    def note_unknown(self, words: str, where: Location) -> None:
        self.unknown.add(where)
        self.note(words, where)

    def in_order(self) -> list[tuple[Location, str]]:
        return sorted(self.kept, key=lambda key: (self.kept[key], key))

    def listed(self, bears_on_play: bool) -> list[str]:
        kept = (key for key in self.in_order() if (self.kept[key] < LOOKS) == bears_on_play)
        return [f"{where.path.name}:{where.line}: {words}" for where, words in kept]

    def note_step(self, step: Assignment) -> None:
        """One whose variable is not state."""
        is_unread = any(part.form == "unknown" for part in step.value.walk())
        self.note(step.words, step.where, CAUSE if is_unread else OUTCOME)

    def stand_in(self, kept: Kept) -> str:
        """Note what is not translated, and give what the reader sees in its place."""
        self.note(
            kept.words, kept.where, LOOKS if kept.sort in ("shown", "picture", "aside") else CAUSE
        )
        if kept.sort == "passage":
            return prose.without_code(kept.words)
        return {"shown": "…", "picture": prose.plain(f"({kept.words})")}.get(kept.sort, "")

    def shown(self, code: StoryCode) -> str:
        """A value or a variable, in the prose."""
        if code.form == "value":
            return str(code.value).lower() if type(code.value) is bool else str(code.value)
        made = self.variables.known[code.value]
        if any(text != word.replace("_", " ") for text, word in made.words.items()):
            self.strings[made.id] = code.value
        return prose.shown_value(self.speller.text(code))

    def _changed_by(self, id_: str) -> list[str]:
        pieces = walk(self.plot.passages.get(id_, ()))
        return sorted({piece.name for piece in pieces if isinstance(piece, Assignment)})

    def _has_text(self, id_: str) -> bool:
        pieces = walk(self.plot.passages.get(id_, ()))
        return any(map(is_read, pieces))

    def new_flag(self, paragraph: str) -> str:
        wanted = f"noted_at_{paragraph}"
        name = self.variables.add_flag(wanted if wanted.isidentifier() else "noted")
        self._changed.add(name)
        return name

    def steps_for(self, assign: Assignment) -> Iterator[Node]:
        made, value = self.variables.known[assign.name], assign.value
        self._changed.add(assign.name)
        if value.form not in ("random", "either"):
            yield self.speller.change(assign.name, value)
            return
        if value.form == "random" and self.speller.is_too_wide(value):
            self.note(f"{value.words} is kept within {limits.POINTS:,} numbers", assign.where)
        name = self.variables.ids.fresh("result")
        yield {"choose": name, "from": self.speller.text(value, among=made), "by": "chance"}
        yield {"set": {made.id: name}}

    def with_cost(self, choice: Node) -> Node:
        """A choice that asks for an amount and then takes it has that amount as its cost."""
        first, *rest = choice.get("do") or [{}]
        for id_, amount in first.get("lose", {}).items():
            if choice.get("if") == f"{id_} >= {amount}" and id_ in self.variables.from_nought:
                way = {key: choice[key] for key in ("goto", "end") if key in choice}
                cost = {"text": _STATED_COST.sub("", choice["text"]), "cost": first["lose"]}
                return cost | ({"do": rest} if rest else {}) | way
        return choice

    def _state(self) -> Iterator[tuple[str, Node]]:
        for name, made in self.variables.known.items():
            node: dict[str, Any] = {"type": made.sort}
            if made.sort == "choice":
                node["of"] = list(made.words.values())
                if made.words[made.start or ""] != node["of"][0]:
                    node["start"] = self.speller.text(literal(made.start or ""), among=made)
            elif made.start or made.low:
                node["start"] = str(made.start or 0).lower()
            node |= {"min": str(made.low)} if made.low else {}
            node |= (
                {} if made.high is None or name not in self._changed else {"max": str(made.high)}
            )
            if not (name in self.speller.used and name in self._changed):
                node["allow"] = {"unused-state": _UNUSED}
            yield made.id, node
