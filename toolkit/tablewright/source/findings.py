"""What Tablewright has to say about an author's files, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from tablewright.source.spelling import suggest

Severity = Literal["error", "warning", "note"]


class Location(NamedTuple):
    """A stretch of one line, counted from 1. In a spreadsheet: a row and a column."""

    path: Path
    line: int = 1
    column: int = 1
    width: int = 1


class PlayStep(NamedTuple):
    """One paragraph of a play through the journal."""

    at: str
    #: Which of its choices, branches or bands, from 1. None where the play stops.
    took: int | None
    #: What the step takes for granted, in words.
    assumes: str | None = None


class Play(NamedTuple):
    """A game that `Game.start` and `Game.choose` replay as it stands."""

    scenario: str
    players: int
    seed: int
    #: Whether the outcome of each roll and encounter is among the choices.
    story: bool
    #: The option taken each time, counted from 0.
    choices: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Severity
    message: str
    where: Location
    subjects: tuple[str, ...] = ()
    hint: str | None = None
    #: For a fault that only some plays meet: one that does, and the scenario that it starts in.
    scenario: str | None = None
    witness: tuple[PlayStep, ...] | None = None
    #: A real game that shows it, or that comes as near as any did.
    play: Play | None = None


class InputError(Exception):
    """The input has errors that stop the work in hand."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(f"{f.where.path}:{f.where.line}: {f.message}" for f in self.findings)


class HintedError(Exception):
    """An error that is put to a person as its cause and a likely fix."""

    def __init__(self, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class UsageError(HintedError):
    """The call itself is wrong: no such pack, or an option that cannot be followed."""


class Report:
    """Gathers findings. One that is met again, as inherited faults are, is kept once."""

    def __init__(self) -> None:
        self._findings: dict[tuple[str, Location, str], Finding] = {}
        # Names that may be defined in a file that could not be read, so are not called unknown.
        self.unread_names: set[str] = set()
        #: Unlike `count`, it rises for a finding that is met again.
        self.times_told = 0

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(self._findings.values())

    @property
    def count(self) -> int:
        return len(self._findings)

    def add(self, *findings: Finding) -> None:
        self.times_told += len(findings)
        for finding in findings:
            self._findings.setdefault((finding.code, finding.where, finding.message), finding)

    def error(
        self, code: str, message: str, where: Location, *subjects: str, hint: str | None = None
    ) -> None:
        self.add(Finding(code, "error", message, where, subjects, hint))

    def warning(
        self, code: str, message: str, where: Location, *subjects: str, hint: str | None = None
    ) -> None:
        self.add(Finding(code, "warning", message, where, subjects, hint))

    def note(
        self, code: str, message: str, where: Location, *subjects: str, hint: str | None = None
    ) -> None:
        self.add(Finding(code, "note", message, where, subjects, hint))

    def unknown(
        self,
        what: str,
        name: str,
        known: Iterable[str],
        where: Location,
        *subjects: str,
        otherwise: str = "",
    ) -> None:
        """Report a reference to a `what` (card, layout...) that nothing defines.

        `otherwise` is the hint if no known name is close.
        """
        if name not in self.unread_names:
            hint = (
                suggest(name, known) or otherwise or f"Define that {what}, or name one that exists."
            )
            message = f"There is no {what} called '{name}'."
            self.error("unknown-reference", message, where, *subjects, hint=hint)
