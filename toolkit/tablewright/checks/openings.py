"""Sets up each scenario that is played on a map, to find those that cannot be played as meant."""

from collections.abc import Iterator

from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.game import Game
from tablewright.engine.state import State
from tablewright.graphs.checks import is_inherited
from tablewright.lowering import program_of
from tablewright.pack.model import Pack, Scenario
from tablewright.program.tree import Expression
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted, label_of


def check_openings(pack: Pack) -> Iterator[Finding]:
    # A sequel starts from the state that the one before it leaves.
    sequels = {scenario.next for scenario in pack.scenarios.values()}
    for id_, scenario in pack.scenarios.items():
        is_own = not is_inherited(scenario.where.path, pack)
        is_story = scenario.start or (pack.paragraphs and not scenario.map)
        if not is_own or is_story or id_ in sequels:
            continue
        players = max(scenario.players.low or 1, 1)
        if trouble := _trouble(pack, scenario, players):
            message = f"Set up for {counted(players, 'player')}, '{id_}' {trouble[0]}"
            yield Finding("no-game", "warning", message, scenario.where, (id_,), trouble[1])


def _trouble(pack: Pack, scenario: Scenario, players: int) -> tuple[str, str | None] | None:
    """What is wrong, and a hint."""
    try:
        game = Game(program_of(pack), scenario.id, players)
    except RuleFault as error:
        fault = error.findings[0]
        where = f"`tablewright play --scenario {scenario.id}` shows where."
        hint = where if scenario.map else f"It names no `map`. If it needs none, {where}"
        return f"stops at a fault. {fault.message}", f"{fault.hint or ''} {hint}".strip()
    if game.result is None:
        for id_, condition in pack.set_up_slips.items():
            if _holds(condition, game.state):
                return f"has {label_of(id_).lower()}.", pack.definitions["slips"][id_].get("hint")
    elif game.result.ending == "neutral" and (scenario.map or pack.set_up_slips):
        if log := game.log():
            hint = f"The last thing that it says is: {log[-1]}"
        else:
            hint = "It runs out of steps. End its `do` with the step that plays the game."
        return "ends before anyone has a choice.", hint
    return None


def _holds(condition: Expression, state: State) -> bool:
    """One that meets a fault, as in asking for an area that no map has, counts as holding."""
    state.work = 0
    try:
        return bool(state.evaluate(condition))
    except RuleError:
        return True
