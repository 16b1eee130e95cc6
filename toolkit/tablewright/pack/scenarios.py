"""Reads scenarios, and the paragraphs that state asks to have read."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from tablewright.language.abilities import read_abilities
from tablewright.language.expressions import read_expression
from tablewright.language.ranges import parse_range
from tablewright.language.rules import Action, Rules, Trigger
from tablewright.language.scope import Context, Scope
from tablewright.language.step_tree import Read, walk_steps
from tablewright.language.steps import read_block
from tablewright.pack.journal_model import Goto, Section
from tablewright.pack.model import Pack, Scenario, Watcher
from tablewright.pack.targets import Targets
from tablewright.program.tree import Constant
from tablewright.program.types import FLAG, Range, Team
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import counted, label_of

_MOST_PLAYERS = 20


def read_scenario(id_: str, node: YamlMap, targets: Targets, context: Context) -> Scenario:
    scope = Scope.of(context, id_)
    for key, sort in (("next", "scenario"), ("map", "map")):
        known = context.rules.named[sort]
        if key in node and node[key] not in known:
            context.report.unknown(sort, node[key], known, node.value_at(key), id_)
    players = parse_range(node.get("players", "1"))
    if players is None or not 1 <= players.low <= players.high <= _MOST_PLAYERS:
        hint = f"Write a number such as 2, or a span such as 1-4, up to {_MOST_PLAYERS}."
        scope.error("schema", "That is no number of players.", node.value_at("players"), hint)
        players = Range(1, 1)
    if "start" not in node and "do" not in node:
        hint = "Add `start`, to name the first paragraph, or `do`, with the steps of the game."
        scope.error("schema", f"'{id_}' does not say how it begins.", node.where, hint)
    start = (
        targets.link(node["start"], None, id_, node.value_at("start")) if "start" in node else None
    )
    seats = [s if isinstance(s, YamlMap) else {"name": s} for s in node.get("scripted_seats", ())]
    scripted = tuple(seat["name"] for seat in seats)
    return Scenario(
        id=id_,
        title=node.get("title", label_of(id_)),
        start=start,
        do=read_block(node, "do", replace(scope, part="scenarios") if players.high > 1 else scope),
        players=players,
        map=node.get("map"),
        next=node.get("next"),
        abilities=read_abilities(node, f"scenarios.{id_}", scope),
        where=node.where,
        scripted_seats=scripted,
        plural_seats=tuple(seat["name"] for seat in seats if seat.get("plural")),
        teams=_read_teams(node, players.high + len(scripted), scope),
    )


def _read_teams(node: YamlMap, seats: int, scope: Scope) -> tuple[Team, ...]:
    """A number of teams, or their names, which take the seats in turn; or each team's seats."""
    written, where = node.get("teams", ()), node.value_at("teams")
    written = [""] * written if isinstance(written, int) else written
    bare = [team for team in written if not isinstance(team, list | YamlMap)]
    if bare and (len(bare) < len(written) or any(str(name).isdigit() for name in bare)):
        hint = "Write `[Red, Blue]`, or `[[1, 2], [3, 4]]`, or give each a `name` and `seats`."
        scope.error("schema", "Give every team its seats as a list, or none.", where, hint)
        return ()
    if bare:
        teams = _in_turn(bare, seats, where, scope)
    else:
        parts = (one if isinstance(one, YamlMap) else {"seats": one} for one in written)
        teams = tuple(Team(one.get("name", ""), tuple(sorted(one["seats"]))) for one in parts)
    for seat, times in Counter(seat for team in teams for seat in team.seats).items():
        if seat > seats:
            hint = f"The seats run from 1 to {seats}. For more, raise `players`."
            scope.error("schema", f"There is no seat {seat}.", where, hint)
        elif times > 1:
            scope.error("schema", f"Seat {seat} is listed twice.", where, "Keep it in one team.")
    for name, times in Counter(team.name for team in teams).items():
        if name and times > 1:
            scope.error("schema", f"Two teams are called '{name}'.", where, "Rename one.")
    return teams


def _in_turn(names: list[str], seats: int, where: Location, scope: Scope) -> tuple[Team, ...]:
    count = len(names)
    if count >= seats:
        message = (
            f"With {counted(seats, 'seat')} in {counted(count, 'team')}, nobody has a partner."
        )
        scope.error("schema", message, where, "Raise `players`, or have fewer teams.")
    return tuple(Team(name, tuple(range(n, seats + 1, count))) for n, name in enumerate(names, 1))


def rules_choose_readings(rules: Rules) -> bool:
    """Whether a system opens the journal wherever its cards say, so that it has no one start."""
    standing = (a for a in rules.standing.values() if isinstance(a, Trigger | Action))
    blocks = [*(effect.do for effect in rules.effects.values()), *(rule.do for rule in standing)]
    return any(
        isinstance(step, Read) and not isinstance(step.paragraph.node, Constant)
        for block in blocks
        for step in walk_steps(block)
    )


def implied_scenarios(sections: Mapping[str, Section], title: str) -> dict[str, Scenario]:
    """With no scenario and no system, a journal starts at its first section."""
    first = next((section for section in sections.values() if section.start), None)
    if first is None:
        return {}
    start = Goto(first.start, first.id, first.where)
    return {"main": Scenario("main", title, start, (), Range(1, 1), None, None, (), first.where)}


def needs_sheets(pack: Pack) -> bool:
    """One scenario with no map is simply the game, which is the rulebook's to tell."""
    scenarios = pack.scenarios.values()
    return any(each.map for each in scenarios) or sum(bool(each.do) for each in scenarios) > 1


def read_watchers(
    id_: str, node: YamlMap, targets: Targets, context: Context
) -> tuple[Watcher, ...]:
    return tuple(
        Watcher(
            read_expression(entry, "if", Scope.of(context, id_), FLAG),
            targets.link(entry["read"], None, id_, entry.value_at("read")),
        )
        for entry in node.get("when", ())
    )
