"""A game's keywords, which print in bold and bring their reminder text."""

import re
from collections.abc import Callable, Iterator

from tablewright.pack.model import Pack
from tablewright.press.frame import FrameTemplate, template_finding
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import label_of
from tablewright.text.markup import Block, Run
from tablewright.text.templates import TemplateError, compile_template

#: Turns a reminder into blocks.
Reader = Callable[[str], list[Block]]

# Chinese and Japanese put no space between a keyword and the next word.
_LETTER = r"[^\W\u2e80-\ud7af]"


def keyword_name(id_: str, source: YamlMap) -> str:
    return source.get("name", "").strip() or label_of(id_)


def keyword_reminder(source: YamlMap) -> str:
    """With X for its number."""
    return compile_template(source.get("reminder", ""), ["n"]).render({"n": "X"})


class Keywords:
    def __init__(self, pack: Pack, report: Report) -> None:
        self._reminders: dict[str, FrameTemplate] = {}
        for id_, source in pack.definitions["keywords"].items():
            name, where = keyword_name(id_, source), source.value_at("reminder")
            try:
                template = compile_template(source.get("reminder", ""), ("n",))
            except TemplateError as error:
                report.add(template_finding(error, where, id_))
            else:
                self._reminders[name] = FrameTemplate(where, template.names, template.render)

    def __bool__(self) -> bool:
        return bool(self._reminders)

    def marked(self, blocks: list[Block], read: Reader | None, uppercase: bool) -> list[Block]:
        """With `read`, each reminder ends the line on which its keyword first stands."""
        known = {n.upper() if uppercase else n: its for n, its in self._reminders.items()}
        marker = _Marker(known, read)
        return [b | {"runs": list(marker.lines(b["runs"]))} if "runs" in b else b for b in blocks]


class _Marker:
    def __init__(self, reminders: dict[str, FrameTemplate], read: Reader | None) -> None:
        self._reminders, self._read = reminders, read
        names = "|".join(map(re.escape, sorted(reminders, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!{_LETTER})({names})(?!{_LETTER})( (?:\d+|X)\b)?")
        self._told: set[str] = set()
        self._waiting: list[Run] = []

    def lines(self, runs: list[Run]) -> Iterator[Run]:
        for run in self._in_bold(runs):
            if isinstance(run, dict) and "break" in run:
                yield from self._take_waiting()
            yield run
        yield from self._take_waiting()

    def _take_waiting(self) -> list[Run]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def _in_bold(self, runs: list[Run]) -> Iterator[Run]:
        for run, following in zip(runs, [*runs[1:], ""], strict=False):
            if isinstance(run, str):
                yield from self._split(run, _amount_in(following))
            elif run.get("mark", "code") in ("code", "keep"):
                yield run
            else:
                yield run | {"runs": list(self._in_bold(run["runs"]))}

    def _split(self, words: str, next_amount: str) -> Iterator[Run]:
        start = 0
        for found in self._pattern.finditer(words):
            reminder, amount = self._reminders[found[1]], found[2] or ""
            end = found.end(0 if reminder.names else 1)
            yield from (
                words[start : found.start()],
                {"mark": "strong", "runs": [words[found.start() : end]]},
            )
            start = end
            if not words[found.end(1) :].strip():
                amount = next_amount
            self._remind(reminder.fill({"n": amount.strip() or "X"}).strip())
        yield words[start:]

    def _remind(self, reminder: str) -> None:
        if self._read and reminder and reminder not in self._told:
            self._told.add(reminder)
            (block,) = self._read(f"({' '.join(reminder.split())})")
            self._waiting += [" ", {"mark": "em", "runs": block["runs"]}]


def _amount_in(run: Run) -> str:
    """The number of a run such as `2 <coin>`, which is kept apart from the words before it."""
    first = run["runs"][0] if isinstance(run, dict) and run.get("mark") == "keep" else ""
    return first if isinstance(first, str) else ""
