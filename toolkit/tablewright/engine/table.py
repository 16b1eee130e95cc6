"""The table before the first step: the players, every card in the box, and state as it starts."""

from tablewright.engine.fields import change_variable
from tablewright.engine.program import Program
from tablewright.engine.state import State
from tablewright.engine.things import add_thing, add_zone, give_starting_values, rebuild_live
from tablewright.pack.faces import wording_of
from tablewright.program.types import Choice, Parts, blank_value


def scripted_seats(program: Program, scenario: str) -> tuple[str, ...]:
    return program.pack.scenarios[scenario].scripted_seats if scenario else ()


def laid_table(program: Program, scenario: str, players: int) -> State:
    """`players` counts every seat, the scenario's scripted ones included."""
    if (scenario, players) not in program.openings:
        program.openings[scenario, players] = _lay_table(program, scenario, players)
    return program.openings[scenario, players].clone()


def _lay_table(program: Program, scenario: str, players: int) -> State:
    rules = program.pack.rules
    state = State(program, scenario, tuple(f"@{seat}" for seat in range(1, players + 1)))
    scripted = dict(zip(state.players[::-1], scripted_seats(program, scenario)[::-1], strict=False))
    for seat, id_ in enumerate(state.players, 1):
        name = wording_of(program.pack).phrases("play_player", seat=seat)
        row = {"@kind": "player", "@name": name, "@seat": seat, "@owner": id_}
        if id_ in scripted:
            row |= {"@name": scripted[id_], "@scripted": True}
        add_thing(state, id_, row)
    for id_, row in program.board.rows().items():
        add_thing(state, id_, row)
    for card, copies in program.copies.items():
        # A card with no copies still has one, for expressions to name and `create` to copy.
        for id_ in (f"{card}#{number}" for number in range(1, max(copies, 1) + 1)):
            add_thing(state, id_, program.printed_row(card, id_))
    for zone in rules.zones.values():
        if zone.for_each is None:
            add_zone(state, zone.id)
    _start_variables(state)
    for id_ in [id_ for id_, row in state.rows.items() if "@kind" in row]:
        give_starting_values(state, id_)
    rebuild_live(state)
    return state


def _start_variables(state: State) -> None:
    fields = state.program.pack.rules.state
    for id_, field in fields.items():
        first = field.type.options[0] if isinstance(field.type, Choice) else None
        state.variables[id_] = first or blank_value(field.type)
    for id_, field in fields.items():
        value = state.program.evaluate(state, field.start) if field.start else state.variables[id_]
        change_variable(state, id_, "mark" if isinstance(field.type, Parts) else "set", value)
