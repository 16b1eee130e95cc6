"""What goes wrong in play: a fault in the rules, or a choice that is not on offer."""

from tablewright.engine.state import State
from tablewright.source import limits
from tablewright.source.findings import Finding, InputError, Location

_MOST_SHOWN = 8


class IllegalChoice(ValueError):  # noqa: N818
    """The choice is not one of those on offer. The game is as it was."""


class RuleFault(InputError):  # noqa: N818
    """The pack's rules cannot go on. The game that raised this cannot be played further."""


class Halt(Exception):  # noqa: N818
    """Raised within an instruction. The machine adds where it was, and what led there."""

    def __init__(self, message: str, hint: str, code: str = "rule-fault") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code


def endless() -> Halt:
    return Halt(
        f"Play went past the limit of {limits.STEPS_BETWEEN_CHOICES:,} steps without a choice.",
        "Look for a loop that never ends, or for triggers that set each other off.",
        "limit",
    )


def fault_from(halt: Halt, state: State) -> RuleFault:
    trail: dict[str, Location] = {}
    for frame in reversed(state.stack):
        if frame.next > frame.routine.start or frame is state.stack[-1]:
            trail.setdefault(frame.routine.key, frame.routine.places[max(frame.next - 1, 0)])
    where = next(iter(trail.values()), Location(state.program.pack.folder / "pack.yaml"))
    shown = [f"{key} ({at.path.name}:{at.line})" for key, at in trail.items()][:_MOST_SHOWN]
    hint = f"{halt.hint} It happened in {', called from '.join(shown)}." if shown else halt.hint
    return RuleFault(Finding(halt.code, "error", halt.message, where, tuple(trail)[:1], hint))
