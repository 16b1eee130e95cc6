"""Reads a journal's sections and paragraphs."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from tablewright.language.changes import read_cost
from tablewright.language.expressions import read_optional, read_value
from tablewright.language.ranges import read_ranges
from tablewright.language.scope import Context, Scope
from tablewright.language.steps import read_block
from tablewright.pack import journal_model as story
from tablewright.pack.additions import as_entries
from tablewright.pack.census import too_many_paragraphs
from tablewright.pack.definitions import as_definition
from tablewright.pack.memo import Forgetful
from tablewright.pack.schema.validation import base_validator
from tablewright.pack.targets import Targets
from tablewright.program.speech import SHOWN, Passage
from tablewright.program.types import FLAG, NUMBER, OUTCOME, Choice
from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import label_of, suggest
from tablewright.text.markup import CITATION


def refuse_too_many_paragraphs(sections: Mapping[str, YamlMap]) -> None:
    total = 0
    for node in sections.values():
        total += len(node.get("paragraphs", ()))
        if total > limits.PARAGRAPHS:
            raise too_many_paragraphs(node.where)


def read_journal(
    written: Mapping[str, YamlMap],
    layers: Mapping[str, int],
    targets: Targets,
    context: Context,
    memo: Forgetful,
) -> tuple[dict[str, story.Section], dict[str, story.Paragraph]]:
    sections, paragraphs, report = {}, {}, context.report

    def read(
        id_: str, section: str, node: YamlMap, where: Location, allow: Mapping[str, str], layer: int
    ) -> story.Paragraph:
        valid = base_validator().validate("journal.paragraph", node, id_, report, keep=True)
        reader = _ParagraphReader(replace(Scope.of(context, id_), section=section), targets)
        return reader.read(valid or YamlMap(where), allow, layer)

    for section, node in written.items():
        entries = node.get("paragraphs", {})
        for name, value in entries.items():
            id_, where = f"{section}.{name}", entries.key_at(name)
            paragraph = as_definition(name, value, where, report) or YamlMap(where)
            inputs = (id_, section, paragraph, where, node.get("allow", {}), layers.get(id_, 0))
            work = partial(read, *inputs)
            paragraphs[id_] = memo.reading(
                ("paragraph", id_), (context.rules, inputs), work, context, targets
            )
        sections[section] = story.Section(
            section,
            node.get("title", label_of(section)),
            targets.starts[section],
            tuple(f"{section}.{name}" for name in entries),
            node.get("numbering", "section"),
            node.where,
        )
    return sections, paragraphs


class _ParagraphReader:
    def __init__(self, scope: Scope, targets: Targets) -> None:
        self._scope, self._targets = scope, targets

    def read(self, node: YamlMap, allow: Mapping[str, str], layer: int) -> story.Paragraph:
        scope = self._scope
        text, do, way = (
            self._text(node),
            read_block(node, "do", scope),
            self._way(node, story.WAY_KEYS),
        )
        return story.Paragraph(
            id=scope.subject,
            section=scope.section or "",
            title=node.get("title"),
            text=text,
            do=do,
            way=way,
            reads=self._targets.take_named(),
            number=node.get("number"),
            allow={**allow, **node.get("allow", {})},
            where=node.where,
            layer=layer,
        )

    def _link(self, node: YamlMap, key: str) -> story.Goto:
        scope = self._scope
        return self._targets.link(node[key], scope.section, scope.subject, node.value_at(key))

    def _text(self, node: YamlMap) -> tuple[Passage, ...]:
        written = as_entries(node, "text")
        passages = tuple(
            Passage(part)
            if isinstance(part, str)
            else Passage(
                part["text"], read_optional(part, "if", self._scope, FLAG), part.get("else", "")
            )
            for part in written
        )
        for passage, (_, where) in zip(passages, written.located(), strict=True):
            for cited in CITATION.findall(f"{passage.text} {passage.otherwise}"):
                self._targets.link(cited, self._scope.section, self._scope.subject, where)
        return tuple(map(self._showing, passages, (where for _, where in written.located())))

    def _showing(self, passage: Passage, where: Location) -> Passage:
        scope, shown = self._scope, []
        state = scope.context.rules.state
        for name in dict.fromkeys(SHOWN.findall(f"{passage.text} {passage.otherwise}")):
            sort = state[name].type if name in state else None
            if sort in (FLAG, NUMBER) or isinstance(sort, Choice):
                shown.append(read_value(name, where, scope, None))
            elif not name.isdecimal():
                message = f"'{name}' is no number, flag or choice, so it is shown as written."
                hint = (not sort and suggest(name, state)) or "To keep the braces, write {\\{."
                scope.context.report.warning(
                    "unknown-reference", message, where, scope.subject, hint=hint
                )
        return passage._replace(shown=tuple(shown)) if shown else passage

    def _way(self, node: YamlMap, keys: tuple[str, ...]) -> story.WayOn | None:
        ways = [key for key in node if key in keys]
        for extra in ways[1:]:
            message = f"There is one way on from here, and '{ways[0]}' is it already."
            hint = f"Remove '{ways[0]}' or '{extra}', or move one to a paragraph of its own."
            self._scope.error("schema", message, node.key_at(extra), hint)
        return self._read_way(node, ways[0]) if ways else None

    def _read_way(self, node: YamlMap, key: str) -> story.WayOn | None:
        written = node[key]
        match key:
            case "goto":
                return self._link(node, key)
            case "end":
                return story.End(written, node.value_at(key))
            case "choices":
                return story.Choices(tuple(map(self._choice, written))) if written else None
            case "branch":
                return story.Branch(tuple(map(self._arm, written))) if written else None
            case "roll":
                return self._roll(written)
            case "encounter":
                return self._encounter(written)
        return story.Visit(self._link(written, "read"), self._link(written, "then"))

    def _choice(self, node: YamlMap) -> story.StoryChoice:
        scope, then = self._scope, self._way(node, ("goto", "end"))
        assert then is None or isinstance(then, story.Goto | story.End)
        return story.StoryChoice(
            id=node.get("id"),
            text=node.get("text", ""),
            condition=read_optional(node, "if", scope, FLAG),
            cost=read_cost(node, scope),
            do=read_block(node, "do", scope),
            then=then,
            unlisted=node.get("unlisted", False),
            where=node.where,
        )

    def _arm(self, node: YamlMap) -> story.Arm:
        condition = read_optional(node, "if", self._scope, FLAG)
        return story.Arm(condition, self._link(node, "goto"), node.where)

    def _roll(self, node: YamlMap) -> story.Roll:
        scope, bands = self._scope, node["bands"]
        ranges = read_ranges(bands, scope.context.report, scope.subject)
        links = tuple((span, self._link(bands, key)) for key, span in ranges.items())
        plus = read_optional(node, "plus", scope, NUMBER)
        return story.Roll(node.get("dice", 1), node.get("die", 6), plus, links, node.where)

    def _encounter(self, node: YamlMap) -> story.Encounter:
        scope = self._scope
        if ("card" in node) == ("deck" in node):
            message = "An encounter names either a 'card' or a 'deck'."
            scope.error("schema", message, node.where, "Give one of the two.")
        for sort in ("card", "deck"):
            known = scope.rules.named[sort]
            if sort in node and node[sort] not in known:
                scope.context.report.unknown(
                    sort, node[sort], known, node.value_at(sort), scope.subject
                )
        outcomes = {key: self._link(node, key) for key in node if key in OUTCOME.options}
        return story.Encounter(node.get("card"), node.get("deck"), outcomes, node.where)
