"""Takes out of a condition the values that the model does not follow."""

from tablewright.prover.formulas import TRUE, Formula, frees, make, parts_of, substitute

_MOST_FREE = 8


def possibly(guard: Formula) -> Formula:
    """Where a guard holds for some values of those in it that are free."""
    loose = frees(guard)
    if not loose:
        return guard
    if len(loose) > _MOST_FREE:
        return _hoping(guard)
    free = loose[0]
    near = {p + step for p in parts_of(guard) if isinstance(p, int) for step in (-1, 0, 1)}
    values = sorted(value for value in {*near, *free[2:]} if free[2] <= value <= free[3])
    cases = dict.fromkeys(substitute(guard, free, value) for value in values)
    return TRUE if TRUE in cases else make("or", *map(possibly, cases))


def _hoping(guard: Formula) -> Formula:
    if isinstance(guard, tuple) and guard[0] in ("and", "or"):
        return make(guard[0], *map(_hoping, guard[1:]))
    return TRUE if frees(guard) else guard
