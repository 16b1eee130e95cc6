"""The variables that are simple enough to be state: the id of each, and what it can hold."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import networkx as nx

from tablewright.exchange.twine.code import COMPARISONS, VISITS, StoryCode, as_written
from tablewright.exchange.twine.inference import Inference
from tablewright.exchange.twine.naming import Ids, slug
from tablewright.exchange.twine.pieces import codes_in
from tablewright.exchange.twine.plot import Plot

#: A number that the story can lower has no floor in Twine, so its `min` is far out of the way.
NO_FLOOR = -1_000_000_000
_RESERVED = ("true", "false", "none", "you", "this", "it", "players", "spaces", "scenario", "not")
_OPERATOR_WORDS = ("and", "or", "if", "else", "in", "is", "to", "as", "where")


@dataclass(slots=True)
class TwineVariable:
    id: str
    #: `flag`, `number` or `choice`.
    sort: str
    start: Any = None
    low: int = 0
    high: int | None = None
    #: A choice's words, by the text that each stands for.
    words: dict[str, str] = field(default_factory=dict)


class TwineVariables:
    def __init__(self, plot: Plot, taken: Iterable[str]) -> None:
        self.ids = Ids([*taken, *_RESERVED, *_OPERATOR_WORDS])
        inference = Inference(plot)
        self._given, self._sorts, self.sort_of = inference.given, inference.sorts, inference.sort_of
        self.known = {
            name: self._variable(name, plot) for name in self._given if name in self._sorts
        }
        self._share_words(plot)
        #: The ids of the numbers that stop at 0.
        self.from_nought = {made.id for made in self.known.values() if made.low == 0}

    def add_flag(self, wanted: str) -> str:
        """A flag for the paragraphs' own use. Gives its name."""
        id_ = self.ids.fresh(wanted)
        self.known[name := f"flag {id_}"] = TwineVariable(id_, "flag")
        self._sorts[name] = "flag"
        return name

    def _variable(self, name: str, plot: Plot) -> TwineVariable:
        id_ = slug(as_written(name).replace(VISITS, "visits to ", 1), "value")
        id_ = id_ if id_.isidentifier() and id_[0].isalpha() else "value"
        start = plot.starts[name].value.value if name in plot.starts else None
        made = TwineVariable(self.ids.fresh(id_), self._sorts[name], start)
        if made.sort == "number":
            lows, highs = zip(*(_span(code, name) for code in self._given[name]), strict=True)
            unset = () if name in plot.starts else (0,)
            made.low = NO_FLOOR if None in lows else min(0, *lows)
            made.high = None if None in highs else max(made.low, *unset, *highs)
        return made

    def _share_words(self, plot: Plot) -> None:
        """Choices that are compared with or copied to one another have the same words."""
        choices = {name: v for name, v in self.known.items() if v.sort == "choice"}
        texts = {name: [v.start or ""] for name, v in choices.items()}
        together: nx.Graph[str] = nx.Graph()
        together.add_nodes_from(choices)
        pairs = [(name, code) for name in choices for code in self._given[name]]
        for part in (part for code in codes_in(plot.pieces()) for part in code.walk()):
            if part.form in COMPARISONS and self.sort_of(part):
                sides = (part.parts, part.parts[::-1])
                pairs += [(a.value, b) for a, b in sides if a.form == "variable"]
        for name, code in pairs:
            for part in code.walk() if name in choices else ():
                if part.form == "variable":
                    together.add_edge(name, part.value)
                elif part.form == "value":
                    texts[name].append(part.value)
        for group in nx.connected_components(together):
            ids, names = Ids(), sorted(group)
            unique = dict.fromkeys(text for name in names for text in texts[name])
            words = {text: ids.fresh(slug(text, "other" if text else "unset")) for text in unique}
            for name in names:
                choices[name].words = words


def _span(code: StoryCode, name: str) -> tuple[Any, Any]:
    """How far a new value for `name` can widen its bounds. None is without limit."""
    if code.form == "value":
        return code.value, code.value
    if code.form == "variable":
        return (0, 0) if code.value == name else (None, None)
    parts = code.parts[1:] if code.form == "if" else code.parts
    lows, highs = zip(*(_span(part, name) for part in parts), strict=True)
    low, high = None if None in lows else min(lows), None if None in highs else max(highs)
    constants = [part.value for part in parts if part.form == "value"]
    if code.form == "max":
        return max(constants, default=low), high
    if code.form == "min":
        return low, min(constants, default=high)
    if code.form == "-":
        return None, highs[0] if parts[1].form == "value" and parts[1].value >= 0 else None
    if code.form in ("random", "either", "if"):
        return low, high
    is_positive = all(part.form == "value" and part.value >= 0 for part in parts[1:])
    return 0 if low is not None and low >= 0 and is_positive else None, None
