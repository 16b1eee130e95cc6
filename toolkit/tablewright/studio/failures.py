"""What a page says when its work cannot be done. It is never a traceback."""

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
            cause, name = error.strerror or str(error), error.filename2 or error.filename
            return Failure(f"Could not use '{name}': {cause}." if name else f"{cause}.")
    if os.environ.get("TABLEWRIGHT_DEBUG"):
        traceback.print_exception(error)
    return Failure(
        f"Tablewright itself went wrong ({type(error).__name__}: {error}).",
        "Please report it, with what the terminal shows when TABLEWRIGHT_DEBUG=1 is set.",
    )
