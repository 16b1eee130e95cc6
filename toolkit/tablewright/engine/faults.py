"""What goes wrong in play: a fault in the rules, or a choice that is not on offer."""

from tablewright.source import limits
from tablewright.source.findings import InputError


class IllegalChoice(ValueError):  # noqa: N818
    """The choice is not one of those on offer. The game is as it was."""


class RuleFault(InputError):  # noqa: N818
    """The pack's rules cannot go on. The game that raised this cannot be played further."""


class RuleError(Exception):
    """Raised as rules run. The machine makes it a RuleFault, with where it was and why."""

    def __init__(self, message: str, hint: str, code: str = "rule-fault") -> None:
        super().__init__(message)
        self.message, self.hint, self.code = message, hint, code


def endless() -> RuleError:
    return RuleError(
        f"Play went past the limit of {limits.STEPS_BETWEEN_CHOICES:,} steps without a choice.",
        "Look for a loop that never ends, or for triggers that set each other off.",
        "limit",
    )
