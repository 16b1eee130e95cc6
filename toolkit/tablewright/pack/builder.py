"""The order in which a pack is put together: names, then types, then all that uses them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tablewright.language.expressions import read_expression
from tablewright.language.fields import FieldReader
from tablewright.language.rules import Kind, Rules
from tablewright.language.scope import SPACE, Context, Scope
from tablewright.language.slips import Slips
from tablewright.language.steps import read_block
from tablewright.pack import cards, decks, journal, kinds, scenarios, vocabulary
from tablewright.pack.definitions import Definitions
from tablewright.pack.discovery import Layer
from tablewright.pack.later_names import give_way, without_stand_ins
from tablewright.pack.maps.build import build_maps
from tablewright.pack.measures import read_measure
from tablewright.pack.memo import Forgetful
from tablewright.pack.model import Card, Pack, Scenario, Variable
from tablewright.pack.named_types import DECLARING_SECTIONS, TypeWriter
from tablewright.pack.rule_tests.model import RuleTest
from tablewright.pack.targets import Targets
from tablewright.pack.tiles import TILE_LAYOUTS
from tablewright.program.coordinates import parse_space
from tablewright.program.maps import Grid, Map
from tablewright.program.tree import Expression
from tablewright.program.types import FLAG, TEXT, UNKNOWN, Choice, ListOf, Thing, Type, thing
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import knowing

#: Changes the words of the manifest and of each section's definitions, before they are read.
Reword = Callable[[YamlMap, Mapping[str, dict[str, YamlMap]]], None]

_DRAFT_CODES = frozenset({"bad-table", "deck-limit"})
# Rules know these only by what `_outline` gives, so a change within one leaves the rules standing.
_CONTENT = ("cards", "encounters", "decks", "journal", "maps", "scenarios", "layouts", "tests")


class PackBuilder:
    def __init__(
        self,
        layers: list[Layer],
        report: Report,
        reword: Reword | None = None,
        adds_instead: bool = False,
        known_sheets: Sequence[YamlMap] = (),
        memo: Forgetful | None = None,
    ) -> None:
        self._own, self._report, self._memo = layers[-1], report, memo or Forgetful()
        self._folders = tuple(layer.folder for layer in reversed(layers))
        self._manifests = tuple(layer.manifest for layer in reversed(layers))
        # Faults that a draft may have and still be printed and played.
        self._drafts = Report()
        self._drafts.unread_names = report.unread_names
        self._definitions = Definitions(report, adds_instead, memo)
        self._rules = Rules()
        self._context = Context(
            self._rules, report, self._find_paragraph, self._has_space, read_block
        )
        self._context.folder, self._context.folders = self._own.folder, self._folders
        self._context.origins = self._definitions.origins
        self._context.replaced_takes = self._definitions.replaced_takes
        self._paragraph_layers: dict[str, int] = {}
        #: Each pack's own tests, by its folder. They are not inherited, but `like` may name them.
        self._tests_by_pack: dict[Path, dict[str, YamlMap]] = {}
        layers, self._context.later = give_way(layers, self._definitions.amender.adds, known_sheets)
        #: What each spreadsheet gives, as a document.
        self.sheets: list[YamlMap] = []
        for number, layer in enumerate(layers):
            self._add_layer(number, layer)
        self._definitions.report_unmatched()
        types = TypeWriter(self._definitions, self._context)
        self._definitions.written |= {name: types.section(name) for name in DECLARING_SECTIONS}
        if reword:
            reword(self._own.manifest, self._definitions.written)
        self._section = self._definitions.valid
        journal.refuse_too_many_paragraphs(self._section("journal"))
        self._targets = Targets(self._section("journal"), self._drafts)
        self._rules.kinds = self._outline_kinds(self._section("kinds"))

    def build(self) -> Pack:
        written, report = self._definitions.written, self._report
        named = [written["cards"], written["encounters"], written["state"]]
        self._context.slips = Slips(self._section("slips"), named)
        with knowing(self._context.slips.meant_by):
            drafts = cards.gather_cards(self._definitions, self._rules.kinds, report)
        # Here a likeness makes an error, so what a game teaches must not add one.
        deck_nodes = decks.with_encounter_decks(self._section("decks"), drafts, report)
        named.append({id_: draft.node for id_, draft in drafts.items() if draft.role == "place"})
        self._context.slips = Slips(self._section("slips"), named)
        with knowing(self._context.slips.meant_by):
            return self._build(drafts, deck_nodes)

    def _build(self, drafts: dict[str, cards.WrittenCard], deck_nodes: dict[str, YamlMap]) -> Pack:
        context, report, section = self._context, self._report, self._section
        choices = self._declare(drafts, deck_nodes)
        vocabulary.check_bounds(context)
        cards.validate_cards(drafts, self._rules.kinds["card"], report, self._memo)
        added = self._definitions.amender.added_cards
        members = {
            i: decks.members_of(i, n, added[i], drafts, report) for i, n in deck_nodes.items()
        }
        self._rules.named["deck"] = {i: self._deck_type(held) for i, held in members.items()}
        self._check_rules(drafts, choices)
        self._check_layout_names(drafts)
        places = {id_: draft.node for id_, draft in drafts.items() if draft.role == "place"}
        nodes = (draft.node for draft in drafts.values())
        terrain, maps = build_maps(
            section("terrain"), section("maps"), places, self._portal_condition, self._drafts, nodes
        )
        content: dict[str, Any] = {
            "cards": {id_: self._card(id_, draft) for id_, draft in drafts.items()},
            "decks": {
                i: decks.build_deck(i, n, members[i], context) for i, n in deck_nodes.items()
            },
            **self._story(),
        }
        cards.warn_of_shared_values(content["cards"].values(), report)
        vocabulary.check_menus(context)
        content["measures"] = {
            id_: read_measure(id_, node, context) for id_, node in section("measures").items()
        }
        content["set_up_slips"] = {
            id_: read_expression(node, "if", Scope.of(context, id_), FLAG)
            for id_, node in section("slips").items()
            if "if" in node
        }
        content["tests"] = self._tests(content["scenarios"])
        self._check_spaces_named(maps)
        read_elsewhere = ("cards", "encounters", "tests")
        valid = {n: section(n) for n in self._definitions.written if n not in read_elsewhere}
        findings = tuple(map(context.slips.with_own_hint, report.findings))
        if context.later.stand_ins:
            findings = tuple(without_stand_ins(finding, context.later) for finding in findings)
        errors = (finding for finding in findings if finding.severity == "error")
        return Pack(
            folder=self._own.folder,
            folders=self._folders,
            manifests=self._manifests,
            title=self._title,
            language=self._own.manifest.get("language", "en"),
            rules=self._rules,
            terrain=terrain,
            maps=maps,
            definitions=valid,
            findings=findings + self._drafts.findings,
            blockers=tuple(finding for finding in errors if finding.code not in _DRAFT_CODES),
            replacements=tuple(self._definitions.amender.replacements),
            **content,
        )

    @property
    def _title(self) -> str:
        return str(self._own.manifest.get("title", self._own.folder.name))

    def _outline_kinds(self, written: Mapping[str, YamlMap]) -> dict[str, Kind]:
        return kinds.outline_kinds(written, self._own.manifest.where, self._report)

    def _add_layer(self, number: int, layer: Layer) -> None:
        written = self._definitions.written
        written["tests"] = self._tests_by_pack[layer.folder] = {}
        self._definitions.add_layer(layer)
        self._add_sheets(layer)
        for section, node in written["journal"].items():
            for name in node["paragraphs"] if isinstance(node.get("paragraphs"), dict) else ():
                self._paragraph_layers.setdefault(f"{section}.{name}", number)

    def _add_sheets(self, layer: Layer) -> None:
        """Add the rows of this layer's sheets, so that a later pack can override them."""
        if not any("sheets" in document for document in layer.documents):
            return
        from tablewright.pack.sheets import KnownKinds, read_sheet_cards

        written = TypeWriter(self._definitions, self._context).section("kinds")
        known = self._outline_kinds(self._definitions.validate_now("kinds", written))
        own = self._definitions.written["kinds"]
        bare = {
            id_
            for id_, node in own.items()
            if not {"fields", "extends", "override", "add"} & node.keys()
            and any(node.where.path == document.where.path for document in layer.documents)
        }
        outlines = {id_: kind.source for id_, kind in known.items()}
        sources = KnownKinds(outlines, self._definitions.awaited("kinds"), bare)
        for id_, sheet in self._definitions.validate_now("sheets").items():
            if any(id_ in (document.get("sheets") or ()) for document in layer.documents):
                read = read_sheet_cards(id_, sheet, self._folders, sources, self._report)
                self.sheets.append(document := YamlMap(sheet.where))
                for name, definition in read.fields.items():
                    own[sheet["kind"]] = _with_field(own[sheet["kind"]], name, definition)
                made = {"kinds": read.kinds, "cards": read.cards, "layouts": read.layouts}
                for section, nodes in made.items():
                    self._definitions.add_beneath(section, nodes)
                    document[section] = YamlMap(sheet.where)
                    document[section].update(nodes)

    def _declare(
        self, drafts: Mapping[str, cards.WrittenCard], deck_nodes: Mapping[str, YamlMap]
    ) -> dict[str, Choice]:
        """Gives the choices whose words come from the content."""
        rules, section = self._rules, self._section
        types: dict[str | None, Type] = {id_: thing(id_) for id_ in rules.kinds}
        rules.named = {
            "card": {i: types[d.kind.id] if d.kind else UNKNOWN for i, d in drafts.items()},
            "deck": dict.fromkeys(deck_nodes, ListOf(thing("card"))),
            "map": {},
            "area": {},
            "scenario": dict.fromkeys(section("scenarios"), TEXT),
        }
        for id_, node in section("maps").items():
            starts = node.get("starts", ()) if node["shape"] == "table" else ()
            self._context.areas |= dict.fromkeys([*node.get("areas", ()), *starts])
            places = {f"{id_}.{place}": 1 for place in node.get("places", ())}
            rules.named["map"][id_] = self._deck_type(places) if places else ListOf(SPACE)
            rules.named["area"] |= {f"{id_}.{a}": ListOf(SPACE) for a in node.get("areas", ())}
        tagged = [draft.node for draft in drafts.values()] + list(section("terrain").values())
        tags = (t for n in tagged if isinstance(n.get("tags"), list) for t in n["tags"])
        choices = {
            "space.terrain": Choice(tuple(section("terrain"))),
            "card.deck": Choice(tuple(deck_nodes)),
            "card.tags": Choice(tuple(dict.fromkeys(tag for tag in tags if isinstance(tag, str)))),
        }
        reader = FieldReader(self._context, choices)
        rules.types = dict.fromkeys(section("types"), UNKNOWN)
        kinds.declare_fields(rules, reader)
        kinds.declare_zones(section("zones"), rules, reader)
        kinds.declare_built_in_fields(rules, choices)
        vocabulary.declare(self._definitions, reader)
        return choices

    def _check_rules(
        self, drafts: Mapping[str, cards.WrittenCard], choices: Mapping[str, Choice]
    ) -> None:
        """The last loading's rules may take the place of these, with all that was read by them."""
        context, written = self._context, self._definitions.written

        def check() -> Rules:
            vocabulary.check_bodies(self._definitions, context)
            return self._rules

        sections = [nodes for name, nodes in written.items() if name not in _CONTENT]
        inputs = (sections, choices, self._outline())
        rules = self._memo.reading("rules", inputs, check, context, self._targets)
        self._rules = context.rules = rules
        for draft in drafts.values():
            draft.kind = draft.kind and rules.kinds[draft.kind.id]

    def _outline(self) -> tuple[object, ...]:
        """All that an expression or a step can learn of the content."""
        context, section = self._context, self._section
        return (
            self._rules.named,
            self._targets.starts,
            [[*node.get("paragraphs", ())] for node in section("journal").values()],
            ["rows" in node for node in section("maps").values()],
            {key: where.path for key, where in context.origins.items()},
            (context.areas, context.folders, context.later, context.replaced_takes),
        )

    def _card(self, id_: str, draft: cards.WrittenCard) -> Card:
        build = partial(cards.build_card, id_, draft, self._context)
        if draft.kind and draft.kind.tile:
            # A tile is read in the light of earlier findings.
            return build()
        inputs = (self._rules, draft.role, draft.kind, draft.typed)
        return self._memo.reading(("card", id_), inputs, build, self._context, self._targets)

    def _deck_type(self, members: Mapping[str, int]) -> Type:
        types = (self._rules.named["card"].get(card) for card in members)
        held = frozenset(
            kind for type_ in types if isinstance(type_, Thing) for kind in type_.kinds
        )
        return ListOf(Thing(held or frozenset({"card"})))

    def _story(self) -> dict[str, Any]:
        context, targets = self._context, self._targets
        played = {
            id_: scenarios.read_scenario(id_, node, targets, context)
            for id_, node in self._section("scenarios").items()
        }
        entrances = targets.take_named()
        sections, paragraphs = journal.read_journal(
            self._section("journal"), self._paragraph_layers, targets, context, self._memo
        )
        if not self._definitions.written["scenarios"] and not (
            entrances and scenarios.rules_choose_readings(self._rules)
        ):
            played = scenarios.implied_scenarios(sections, self._title)
        nodes = self._section("state")
        watchers = {
            i: scenarios.read_watchers(i, node, targets, context) for i, node in nodes.items()
        }
        state = {
            id_: Variable(
                self._rules.state[id_],
                watchers[id_],
                id_ in context.changed,
                id_ in context.tested,
                node.get("allow", {}),
            )
            for id_, node in nodes.items()
        }
        story = {"sections": sections, "paragraphs": paragraphs, "entrances": entrances}
        return {"scenarios": played, "state": state, **story}

    def _tests(self, played: Mapping[str, Scenario]) -> dict[str, RuleTest]:
        written = self._definitions.written
        if not written["tests"]:
            return {}
        from tablewright.pack.rule_tests.reader import read_tests

        return read_tests(written, self._tests_by_pack, played, self._context, self._drafts)

    def _find_paragraph(self, target: str, scope: Scope, where: Location) -> str | None:
        return self._targets.find_paragraph(target, scope, where)

    def _has_space(self, map_id: str, name: str) -> bool:
        return "rows" in self._section("maps").get(map_id, ()) and parse_space(name) is not None

    def _check_spaces_named(self, maps: Mapping[str, Map]) -> None:
        for map_id, name, where, subject in dict.fromkeys(self._context.spaces_named):
            if isinstance(grid := maps.get(map_id), Grid) and grid.find(name) is None:
                message, hint = f"'{map_id}' has no space {name}.", "A1 is at the top left."
                self._drafts.error("unknown-reference", message, where, subject, hint=hint)

    def _portal_condition(self, node: YamlMap, key: str, subject: str) -> Expression:
        return read_expression(node, key, Scope.of(self._context, subject), FLAG)

    def _check_layout_names(self, drafts: Mapping[str, cards.WrittenCard]) -> None:
        layouts = dict.fromkeys(("standard", *self._definitions.written["layouts"]))
        layouts |= {TILE_LAYOUTS[k.tile]: None for k in self._rules.kinds.values() if k.tile}
        nodes = [*self._section("kinds").items(), *((i, d.node) for i, d in drafts.items())]
        for id_, node in nodes:
            for key in ("layout", "back"):
                if key in node and node[key] not in layouts:
                    self._report.unknown("layout", node[key], layouts, node.value_at(key), id_)


def _with_field(kind: YamlMap, name: str, definition: YamlMap) -> YamlMap:
    """A copy, unless the kind has that field already."""
    if name in (fields := kind.get("fields") or YamlMap(kind.where)):
        return kind
    kind, fields = (node.merged_with(YamlMap(node.where)) for node in (kind, fields))
    fields.put(name, definition, definition.where)
    if "fields" not in kind:
        kind.put("fields", fields, kind.where)
    kind["fields"] = fields
    return kind
