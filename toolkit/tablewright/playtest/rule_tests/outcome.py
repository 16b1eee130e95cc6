"""How a rule test went."""

from dataclasses import dataclass

from tablewright.source.findings import Finding, Location


class MismatchError(Exception):
    """Play did not go as a line of the script says."""

    def __init__(self, expected: str, *actual: str) -> None:
        super().__init__(expected, *actual)
        self.expected, self.actual = expected, actual


@dataclass(frozen=True, slots=True)
class Outcome:
    id: str
    rules: tuple[str, ...]
    #: The line at which it failed or, if none did, its own.
    where: Location
    mismatch: MismatchError | None = None
    #: What kept it from running to its end: its own mistakes, or a fault in the rules.
    errors: tuple[Finding, ...] = ()
    log: tuple[str, ...] = ()
    seconds: float = 0.0

    @property
    def passed(self) -> bool:
        return self.mismatch is None and not self.errors
