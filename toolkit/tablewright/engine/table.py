"""The table before the first step: the players, every card in the box, and state as it starts."""

from tablewright.engine.fields import change_variable
from tablewright.engine.state import Runtime, State
from tablewright.engine.things import add_thing, add_zone, give_starting_values, rebuild_live
from tablewright.program.model import Program, copies_of
from tablewright.program.types import Choice, Parts, blank_value


def scripted_seats(program: Program, scenario: str) -> tuple[str, ...]:
    return program.scenarios[scenario].scripted_seats if scenario else ()


def laid_table(runtime: Runtime, scenario: str, players: int) -> State:
    """`players` counts every seat, the scenario's scripted ones included."""
    if (scenario, players) not in runtime.openings:
        runtime.openings[scenario, players] = _lay_table(runtime, scenario, players)
    return runtime.openings[scenario, players].clone()


def _lay_table(runtime: Runtime, scenario: str, players: int) -> State:
    program = runtime.program
    state = State(runtime, scenario, tuple(f"@{seat}" for seat in range(1, players + 1)))
    scripted = dict(zip(state.players[::-1], scripted_seats(program, scenario)[::-1], strict=False))
    for seat, id_ in enumerate(state.players, 1):
        name = program.phrase("play_player", seat=seat)
        row = {"@kind": "player", "@name": name, "@seat": seat, "@owner": id_}
        if id_ in scripted:
            row |= {"@name": scripted[id_], "@scripted": True}
        add_thing(state, id_, row)
    for id_, row in runtime.board.rows().items():
        add_thing(state, id_, row)
    for card in program.cards.values():
        # A card with no copies still has one, for expressions to name and `create` to copy.
        for id_ in copies_of([(card.id, max(card.copies, 1))]):
            add_thing(state, id_, card.row_of(id_))
    for zone in program.zones.values():
        if zone.for_each is None:
            add_zone(state, zone.id)
    _start_variables(state)
    for id_ in [id_ for id_, row in state.rows.items() if "@kind" in row]:
        give_starting_values(state, id_)
    rebuild_live(state)
    return state


def _start_variables(state: State) -> None:
    fields = state.program.state
    for id_, field in fields.items():
        first = field.type.options[0] if isinstance(field.type, Choice) else None
        state.variables[id_] = first or blank_value(field.type)
    for id_, field in fields.items():
        value = state.evaluate(field.start) if field.start else state.variables[id_]
        change_variable(state, id_, "mark" if isinstance(field.type, Parts) else "set", value)
