"""Compiles a program to Python, a whole routine at a time and each on first use.

Nothing that an author wrote becomes code. The source is put together from fixed pieces; names
become generated identifiers, and values and keys go in through `repr`. It sees only `HELPERS`.
"""

from functools import lru_cache, partial

from tablewright.engine.catalog import OnDemand
from tablewright.engine.compiler import abilities, effects, routines, values
from tablewright.engine.compiler.expressions import evaluator
from tablewright.engine.compiler.unit import Unit
from tablewright.engine.state import Runtime
from tablewright.engine.trigger_bluffs import BLUFF, bluff_code
from tablewright.program.model import Program


@lru_cache(maxsize=8)
def runtime_of(program: Program) -> Runtime:
    runtime = Runtime(program)
    unit = Unit(runtime)
    unit.entries = OnDemand(partial(effects.entry, unit, effects.Plan(runtime)))
    unit.tests = OnDemand(partial(effects.call_test, unit))
    runtime.compile = partial(routines.compile_routine, unit)
    runtime.routines = OnDemand(lambda key: runtime.compile(program.routine(key)))
    runtime.routines[BLUFF] = bluff_code(program)
    runtime.evaluators = OnDemand(partial(evaluator, unit))
    runtime.payable = OnDemand(partial(values.cost_test, unit))
    runtime.triggers = OnDemand(partial(abilities.trigger_test, unit))
    runtime.actions = OnDemand(partial(abilities.action_lister, unit))
    runtime.takers = OnDemand(partial(effects.action_taker, unit))
    runtime.modifiers = OnDemand(partial(abilities.modifier_changes, unit))
    runtime.writers = OnDemand(partial(values.field_writer, unit))
    runtime.origins, runtime.openings = unit.origins, {}
    return runtime
