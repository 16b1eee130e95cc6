"""Looks for a loop of the story that costs nothing, and pays without end."""

from collections.abc import Iterable, Iterator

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
_LONGEST = 24


def free_loops(explorer: Explorer, coverer: Coverer, opinion: SecondOpinion) -> Iterator[FreeLoop]:
    spent, seen = _rewards(explorer), set()
    for node in list(explorer.chart.nodes.values()):
        for edge in list(node.edges):
            moved = edge.effect.changes.values()
            gains = [c.cell for c in moved if c.rise > 0 and c.cell[1] in spent]
            payer = node.site[0] if node.is_story else _own_action(explorer, edge)
            if gains and payer and payer not in seen and (loop := _loop_through(edge)):
                # An action that takes a turn has its cost.
                if not node.is_story and any(step.leads_to == TURN for step in loop):
                    continue
                seen.add(payer)
                chapter = min(node.chapters, key=explorer.story.numbers.__getitem__)
                for start in (coverer.cold[chapter], *explorer.entries[chapter][:1]):
                    position = Pursuit(explorer, edge, {chapter}).run(start)
                    if not (position or node.is_story):
                        trail = opinion.taking(payer, start)
                        position = explorer.replay(trail.play())[-1] if trail else None
                    if position and (found := _go_round(explorer, position, loop, gains, spent)):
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


def _go_round(
    explorer: Explorer,
    position: Position,
    loop: list[ChartEdge],
    gains: list[Cell],
    spent: set[str],
) -> FreeLoop | None:
    answers = {edge.source: edge.way.answer for edge in loop}
    first, trail = explorer.chart.node_of(position), position.trail
    for round_ in range(_ROUNDS):
        before = position.state
        for _ in loop:
            node, pending = explorer.chart.node_of(position), position.state.pending
            if node not in answers or not pending or answers[node] not in pending.answers:
                return None
            # A fight is a risk, however kindly it ends here.
            if isinstance(pending.asker, Meeting):
                return None
            position = explorer.player.take(position, pending.answers.index(answers[node]))
            if explorer.chart.node_of(position) is first:
                break
        moved = [change for change in changes(before, position.state) if change.rise]
        gains = [change.cell for change in moved if change.cell in gains and change.rise > 0]
        is_dear = any(c.rise < 0 or c.cell[1] not in spent for c in moved)
        if not gains or (round_ and is_dear):
            return None
        trail = trail if round_ else position.trail
    return FreeLoop(trail, "", gains[0][1])
