"""What a person is told when a job cannot be done. It is never a traceback."""

import os
import traceback
from typing import NamedTuple

from tablewright.source.findings import Finding, InputError, UsageError


class Failure(NamedTuple):
    message: str
    hint: str | None = None
    findings: tuple[Finding, ...] = ()


def describe_failure(error: Exception) -> Failure:
    match error:
        case InputError():
            return Failure("The pack has errors that stop this.", None, error.findings)
        case UsageError():
            return Failure(error.message, error.hint)
        case OSError():
            return _describe_os_error(error)
        case MemoryError():
            hint = "Close other programs, or split the pack."
            return Failure("The computer ran out of memory.", hint)
    if os.environ.get("TABLEWRIGHT_DEBUG"):
        traceback.print_exception(error)
    return Failure(
        f"Tablewright itself went wrong ({type(error).__name__}: {error}).",
        "Please report it, with what the command shows when TABLEWRIGHT_DEBUG=1 is set.",
    )


def reasons_for(error: Exception) -> list[str]:
    """The same as sentences, with the line of each fault that is in the pack."""
    failure = describe_failure(error)
    reasons = [] if failure.findings else [f"{failure.message} {failure.hint or ''}"]
    for finding in failure.findings:
        path, line = finding.where[:2]
        place = "" if path.suffix == ".json" else f"{path.name}, line {line}: "
        reasons.append(f"{place}{finding.message} {finding.hint or ''}")
    return [reason.strip() for reason in reasons]


def _describe_os_error(error: OSError) -> Failure:
    cause, hint = error.strerror or str(error), None
    # A file is written under a scratch name and then moved, and the author knows only the second.
    name = error.filename2 or error.filename
    if isinstance(error, PermissionError):
        hint = "Close any program that has it open, and see that it is not read-only."
    if isinstance(error, FileExistsError | NotADirectoryError):
        hint = "A file stands where a folder is needed. Choose another name."
    return Failure(f"Could not use '{name}': {cause}." if name else f"{cause}.", hint)
