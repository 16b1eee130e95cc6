"""Reads a pack's own rule tests, once all that they can name is known."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from tablewright.language.scope import Context, Scope
from tablewright.language.step_tree import Block
from tablewright.language.steps import read_block, read_step
from tablewright.pack.inheritance import inherited, lineages
from tablewright.pack.model import Scenario
from tablewright.pack.rule_tests.lines import LineReader
from tablewright.pack.rule_tests.model import RuleTest
from tablewright.pack.rule_tests.option_names import OptionNames
from tablewright.pack.rule_tests.rule_ids import read_rule_ids
from tablewright.pack.schema.validation import base_validator
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.spelling import join_words


def read_tests(
    sections: Mapping[str, Mapping[str, YamlMap]],
    by_pack: Mapping[Path, Mapping[str, YamlMap]],
    scenarios: Mapping[str, Scenario],
    context: Context,
    report: Report,
) -> dict[str, RuleTest]:
    """`sections` are the pack's definitions as written. A faulty test is kept, with its errors."""
    reader = _TestReader(sections, by_pack, scenarios, context, report)
    tests = (reader.read(id_) for id_ in sections["tests"])
    return {test.id: test for test in tests if test}


class _TestReader:
    def __init__(
        self,
        sections: Mapping[str, Mapping[str, YamlMap]],
        by_pack: Mapping[Path, Mapping[str, YamlMap]],
        scenarios: Mapping[str, Scenario],
        context: Context,
        report: Report,
    ) -> None:
        self._scenarios, self._context, self._report = scenarios, context, report
        self._rule_ids = cache(partial(read_rule_ids, context.folders, report))
        self._option_names = cache(partial(OptionNames, sections))
        written = _with_ancestors(by_pack)
        self._faults = {id_: Report() for id_ in written}
        self._nodes = {
            id_: base_validator().validate("tests", node, id_, self._faults[id_])
            or YamlMap(node.where)
            for id_, node in written.items()
        }
        self._unlike = Report()
        self._lineages = lineages(self._nodes, "test", self._unlike)
        self._positions = {node.get("like") for node in self._nodes.values()}

    def read(self, id_: str) -> RuleTest | None:
        """The test, or None for a position that only others use."""
        lineage, own = self._lineages[id_], self._nodes[id_]
        node, faults = inherited(lineage, self._nodes), Report()
        faults.unread_names = self._report.unread_names
        for ancestor in lineage:
            faults.add(*self._faults[ancestor].findings)
        faults.add(*(found for found in self._unlike.findings if found.subjects[0] in lineage))
        scope = Scope.of(replace(self._context, report=faults, find_paragraph=self._paragraph), id_)
        given = [step for each in reversed(lineage) for step in _given(self._nodes[each], scope)]
        start = read_block(node, "start", scope) if "start" in node else None
        lines = LineReader(scope, self._option_names)
        script = tuple(line for written in own.get("then", ()) for line in lines.read(written))
        self._check_seats(node, scope)
        self._check_rules(own, scope)
        is_position = id_ in self._positions and not own.get("then")
        if not (script or is_position or faults.findings):
            hint = "Add `then`, with a line such as `- expect: coins == 2`."
            scope.error("schema", f"'{id_}' does not test anything.", own.where, hint)
        self._report.add(*faults.findings)
        if is_position:
            return None
        return RuleTest(
            id=id_,
            rules=tuple(own.get("rules", ())),
            scenario=node.get("scenario"),
            players=node.get("players"),
            seed=node.get("seed", 0),
            given=tuple(given),
            start=start,
            dice=tuple(node.get("dice", ())),
            dice_at=node.key_at("dice"),
            script=script,
            errors=tuple(found for found in faults.findings if found.severity == "error"),
            where=own.where,
        )

    def _paragraph(self, written: str, scope: Scope, where: Location) -> str | None:
        """A story may lead to an unwritten paragraph and still be played, but a test may not."""
        found = self._context.find_paragraph(written, scope, where)
        if found is None:
            scope.context.report.add(*(f for f in self._report.findings if f.where == where))
        return found

    def _check_seats(self, node: YamlMap, scope: Scope) -> None:
        named, players = node.get("scenario"), node.get("players")
        if named is not None and named not in self._scenarios:
            where = node.value_at("scenario")
            scope.context.report.unknown("scenario", named, self._scenarios, where, scope.subject)
        seats = {i: s.players for i, s in self._scenarios.items() if named in (i, None)}
        if not self._scenarios and "start" not in node:
            hint = "Add `start`, with the steps to play, or give the pack a scenario."
            scope.error("schema", "There is no scenario to start.", node.where, hint)
        elif players and seats and not any(span.holds(players) for span in seats.values()):
            allowed = join_words(f"'{id_}' seats {span}" for id_, span in seats.items())
            hint = "Change this number, or the scenario."
            scope.error(
                "schema", f"{players} cannot play: {allowed}.", node.value_at("players"), hint
            )

    def _check_rules(self, node: YamlMap, scope: Scope) -> None:
        for rule, where in node["rules"].located() if "rules" in node else ():
            known = self._rule_ids()
            if not known:
                hint = f"List the rules in a RULES.md beside pack.yaml, as in: - `{rule}` Its text."
                scope.error("unknown-reference", f"There is no rule called '{rule}'.", where, hint)
            elif rule not in known:
                scope.context.report.unknown("rule", rule, known, where, scope.subject)


def _with_ancestors(by_pack: Mapping[Path, Mapping[str, YamlMap]]) -> dict[str, YamlMap]:
    """The last pack's tests, and under ids of their own those of other packs that they are like."""
    layers = list(by_pack.items())
    found, waiting = {}, [(id_, id_, len(layers) - 1) for id_ in layers[-1][1]]
    for key, id_, depth in waiting:
        if key in found:
            continue
        node = found[key] = layers[depth][1][id_]
        like = node.get("like")
        # A test that is like its own id means the one that it hides.
        depths = range(depth - (like == id_), -1, -1) if isinstance(like, str) else ()
        home = next((earlier for earlier in depths if like in layers[earlier][1]), None)
        if home is not None and home < len(layers) - 1:
            parent = f"{like} in pack {home + 1}"
            found[key] = node.merged_with(YamlMap(node.where))
            found[key]["like"] = parent
            waiting.append((parent, str(like), home))
    return found


def _given(node: YamlMap, scope: Scope) -> Block:
    """Steps whose names, unlike those of other lists of steps, stay in `scope`."""
    if not isinstance(written := node.get("given"), YamlList):
        return read_block(node, "given", scope)
    return tuple(
        step for item, where in written.located() for step in read_step(item, where, scope)
    )
