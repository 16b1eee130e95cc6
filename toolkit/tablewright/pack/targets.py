"""Resolves what a link names: a paragraph of its own section, a section, or both in full."""

from collections.abc import Mapping

from tablewright.language.scope import Scope
from tablewright.pack.journal_model import Goto
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap


class Targets:
    def __init__(self, sections: Mapping[str, YamlMap], drafts: Report) -> None:
        #: Links to unwritten paragraphs go here, since a draft must still print and play.
        self.drafts = drafts
        self._paragraphs = {id_: node.get("paragraphs", {}) for id_, node in sections.items()}
        self.starts = {id_: self._start(id_, node) for id_, node in sections.items()}
        #: The paragraphs that steps and fields have named since this was last emptied.
        self.named: list[Goto] = []

    def take_named(self) -> tuple[Goto, ...]:
        named, self.named = tuple(self.named), []
        return named

    def find_paragraph(self, written: str, scope: Scope, where: Location) -> str | None:
        self.named.append(self.link(written, scope.section, scope.subject, where))
        return self.named[-1].target

    def link(self, written: str, section: str | None, subject: str, where: Location) -> Goto:
        head, _, tail = written.partition(".")
        if section is not None and written in self._paragraphs[section]:
            target: str | None = f"{section}.{written}"
            if self.starts.get(written) not in (None, target):
                self.drafts.warning(
                    "ambiguous-target",
                    f"'{written}' is both a paragraph here and a section. It leads to {target}.",
                    where,
                    subject,
                    hint=f"Write {target} or {self.starts[written]}.",
                )
        elif tail in self._paragraphs.get(head, ()):
            target = written
        else:
            target = self.starts.get(written)
        if target is None:
            self._report_unwritten(written, section, subject, where)
        return Goto(target, written, where)

    def _start(self, id_: str, node: YamlMap) -> str | None:
        paragraphs = self._paragraphs[id_]
        start = node.get("start", "").removeprefix(f"{id_}.")
        if start and start not in paragraphs:
            self.drafts.unknown("paragraph", start, paragraphs, node.value_at("start"), id_)
        first = start if start in paragraphs else next(iter(paragraphs), None)
        return None if first is None else f"{id_}.{first}"

    def _report_unwritten(
        self, written: str, section: str | None, subject: str, where: Location
    ) -> None:
        head, _, tail = written.partition(".")
        if tail in self.drafts.unread_names or (tail and head in self.drafts.unread_names):
            return
        elsewhere = [
            f"{id_}.{written}" for id_, held in self._paragraphs.items() if written in held
        ]
        if tail and head in self._paragraphs:
            known = [f"{head}.{id_}" for id_ in self._paragraphs[head]]
        elif tail:
            known = [f"{id_}.{tail}" for id_, held in self._paragraphs.items() if tail in held]
        else:
            known = elsewhere or [*self._paragraphs.get(section or "", ()), *self._paragraphs]
        self.drafts.unknown("paragraph", written, known, where, subject)
