"""What a person is told when a command cannot finish. It is never a traceback."""

import sys
from pathlib import Path

from tablewright.cli.common import show_findings
from tablewright.cli.terminal import Screen
from tablewright.source.findings import InputError, UsageError

FAILED = 1
_WRONG_CALL = 2
INTERRUPTED = 130


def report_failure(error: Exception) -> int:
    """Tell a person what went wrong, and give the exit status for it."""
    match error:
        case InputError():
            show_findings(error.findings, Path.cwd())
        case UsageError():
            _complain(error.message, error.hint)
            return _WRONG_CALL
        case OSError():
            _complain(*_describe_os_error(error))
        case MemoryError():
            _complain("The computer ran out of memory.", "Close other programs, or split the pack.")
        case _:
            _complain(
                f"Tablewright itself went wrong ({type(error).__name__}: {error}).",
                "Please report it, with what the command shows when TABLEWRIGHT_DEBUG=1 is set.",
            )
    return FAILED


def _describe_os_error(error: OSError) -> tuple[str, str | None]:
    cause = error.strerror or str(error)
    # A file is written under a scratch name and then moved, and the author knows only the second.
    name = error.filename2 or error.filename
    message = f"Could not use '{name}': {cause}." if name else f"{cause}."
    if isinstance(error, PermissionError):
        return message, "Close any program that has it open, and see that it is not read-only."
    if isinstance(error, FileExistsError | NotADirectoryError):
        return message, "A file stands where a folder is needed. Choose another name."
    return message, None


def _complain(message: str, hint: str | None) -> None:
    screen = Screen(sys.stderr)
    screen.write(f"{screen.paint('error', 'red', bold=True)}: {screen.paint(message)}")
    if hint:
        screen.write(f"{screen.paint('hint', 'cyan', bold=True)}: {screen.paint(hint)}")
