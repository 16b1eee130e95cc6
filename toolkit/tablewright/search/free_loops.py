"""Looks for a loop of the story that costs nothing, and pays without end."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.engine.story import Meeting
from tablewright.program import ops
from tablewright.program.analysis import footprints, whole
from tablewright.search.cells import Cell, changes
from tablewright.search.chart_parts import ChartEdge, ChartNode
from tablewright.search.covering import Coverer
from tablewright.search.evidence import FreeLoop
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Condition
from tablewright.search.playing import TURN, Position
from tablewright.search.pursuit import Pursuit
from tablewright.search.second_opinion import SecondOpinion
from tablewright.search.story import Goal

#: How often a loop must pay in a row. A number that stops rising by then has an end.
_ROUNDS = 120
_LONGEST, _MOST_STEPS = 24, 200


def free_loops(explorer: Explorer, coverer: Coverer, opinion: SecondOpinion) -> Iterator[FreeLoop]:
    spent, seen = _rewards(explorer), set[object]()
    for node in list(explorer.chart.nodes.values()):
        for edge in list(node.edges):
            moved = edge.effect.changes.values()
            gains = [c.cell for c in moved if c.rise > 0 and c.cell[1] in spent]
            payer = node.site[0] if node.is_story else _own_action(explorer, edge)
            is_new = seen.isdisjoint((payer, (payer, edge.way.answer)))
            if gains and payer and is_new and (loop := _loop_through(edge)):
                # An action that takes a turn has its cost.
                if not node.is_story and any(step.leads_to == TURN for step in loop):
                    continue
                seen.add((payer, edge.way.answer))
                chapter = min(node.chapters, key=explorer.story.numbers.__getitem__)
                for start in (coverer.cold[chapter], *explorer.entries[chapter][:1]):
                    position = Pursuit(explorer, edge, {chapter}).run(start)
                    if not (position or node.is_story):
                        trail = opinion.taking(payer, start)
                        position = explorer.replay(trail.play())[-1] if trail else None
                    way = position and _way_round(explorer, position, loop, gains, spent)
                    if position and way and (found := _go_round(explorer, position, way, gains)):
                        seen.add(payer)
                        yield found._replace(routine=payer)
                        break


def _own_action(explorer: Explorer, edge: ChartEdge) -> str:
    match edge.way.answer:
        case (str(key), _, _) if Goal("act", key) in explorer.chart.gates.actions:
            return key
    return ""


def _rewards(explorer: Explorer) -> set[str]:
    """The numbers that are spent, or that only the story gives and some choice wants more of.

    Any other only counts, as the days do.
    """
    program = explorer.story.program
    gates = (g for g in explorer.chart.gates.everywhere() if g.goal.sort != "read")
    needs = (need for gate in gates for clause in gate.needs for need in clause)
    floors = (need for need in needs if isinstance(need, Condition) and ">" in need.sign)
    wanted = {topic for need in floors for topic in need.topics}
    rules = (*program.effects.values(), *program.abilities.values(), *program.scenarios.values())
    of_the_rules = _changed("gain", [block for one in rules for block in one.footprint().blocks])
    return _changed("lose", whole(program).blocks) | (wanted - of_the_rules)


def _changed(verb: str, blocks: Iterable[ops.Block]) -> set[str]:
    steps = footprints(*blocks)
    parts = (part for op, part in steps if isinstance(op, ops.Assign) and op.verb == verb)
    return {write.key for part in parts for write in part.writes if write.sort != "name"}


def _loop_through(edge: ChartEdge) -> list[ChartEdge] | None:
    """The shortest way round on the chart along which no number falls."""
    if edge.target is None or not _is_free(edge):
        return None
    paths: dict[ChartNode, list[ChartEdge]] = {edge.target: [edge]}
    for node in (pending := [edge.target]):
        if node is edge.source:
            return paths[node]
        for step in node.edges if len(paths[node]) < _LONGEST else ():
            if step.target and step.target not in paths and _is_free(step):
                paths[step.target] = [*paths[node], step]
                pending.append(step.target)
    return None


def _is_free(edge: ChartEdge) -> bool:
    return not any(change.rise < 0 for change in edge.effect.changes.values())


def _way_round(
    explorer: Explorer, start: Position, loop: list[ChartEdge], gains: list[Cell], spent: set[str]
) -> list[Any] | None:
    """The answers that lead back here better off. They may buy cheap what the loop sells."""
    chart, charted = explorer.chart, {edge.source: edge.way.answer for edge in loop}
    pending, limit = deque([(start, list[Any](), 0)]), explorer.player.steps + _MOST_STEPS
    while pending and explorer.player.steps < limit:
        position, way, strays = pending.popleft()
        node, asked = chart.node_of(position), position.state.pending
        # A fight is a risk, however kindly it ends here.
        if not asked or isinstance(asked.asker, Meeting) or len(way) > _LONGEST:
            continue
        for choice, answer in enumerate(asked.answers):
            is_stray = node not in charted or answer != charted[node]
            if is_stray and not (node and node.is_story and strays < 2):
                continue
            after = explorer.player.take(position, choice)
            moved = [change for change in changes(start.state, after.state) if change.rise]
            is_paid = any(c.cell in gains and c.rise > 0 for c in moved)
            is_dear = any(c.rise < 0 or c.cell[1] not in spent for c in moved)
            if is_paid and not is_dear and chart.node_of(after) is chart.node_of(start):
                return [*way, answer]
            pending.append((after, [*way, answer], strays + is_stray))
    return None


def _go_round(
    explorer: Explorer, position: Position, way: list[Any], gains: list[Cell]
) -> FreeLoop | None:
    trail = None
    for _ in range(_ROUNDS):
        before = position.state
        for answer in way:
            pending = position.state.pending
            if not pending or answer not in pending.answers or isinstance(pending.asker, Meeting):
                return None
            position = explorer.player.take(position, pending.answers.index(answer))
        moved = [change for change in changes(before, position.state) if change.rise]
        gains = [change.cell for change in moved if change.cell in gains and change.rise > 0]
        if not gains or any(change.rise < 0 for change in moved):
            return None
        trail = trail or position.trail
    return FreeLoop(trail or position.trail, "", gains[0][1])
