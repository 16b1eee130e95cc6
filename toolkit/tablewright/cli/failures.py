"""How a command ends when it cannot finish."""

import sys
from pathlib import Path

from tablewright.cli.terminal import Screen

FAILED = 1
_WRONG_CALL = 2
INTERRUPTED = 130


def report_failure(error: Exception) -> int:
    """Tell a person what went wrong, and give the exit status for it."""
    # Imported here, since `--version` needs none of the toolkit.
    from tablewright.api.failures import describe_failure
    from tablewright.api.types import InputError, UsageError
    from tablewright.cli.common import show_findings

    if isinstance(error, InputError):
        show_findings(error.findings, Path.cwd())
        return FAILED
    failure, screen = describe_failure(error), Screen(sys.stderr)
    screen.write(f"{screen.paint('error', 'red', bold=True)}: {screen.paint(failure.message)}")
    if failure.hint:
        screen.write(f"{screen.paint('hint', 'cyan', bold=True)}: {screen.paint(failure.hint)}")
    return _WRONG_CALL if isinstance(error, UsageError) else FAILED
