"""Check, play and print tabletop games and campaigns written as YAML.

    import tablewright

    pack = tablewright.load("my-game")
    for finding in tablewright.check(pack):
        print(finding.where.line, finding.message)

The names here are the whole public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tablewright.source.release import VERSION

if TYPE_CHECKING:
    from tablewright.api.checking import check
    from tablewright.api.loading import load
    from tablewright.api.playing import Game
    from tablewright.api.printing import print_pack
    from tablewright.api.simulating import simulate
    from tablewright.pack.model import Pack
    from tablewright.source.findings import Finding, InputError, UsageError

__version__ = VERSION
__all__ = [
    "Finding",
    "Game",
    "InputError",
    "Pack",
    "UsageError",
    "check",
    "load",
    "print_pack",
    "simulate",
]

# Each is imported on first use, so that a command pays only for what it runs.
_HOMES = {
    "Finding": "source.findings",
    "Game": "api.playing",
    "InputError": "source.findings",
    "Pack": "pack.model",
    "UsageError": "source.findings",
    "check": "api.checking",
    "load": "api.loading",
    "print_pack": "api.printing",
    "simulate": "api.simulating",
}


def __dir__() -> list[str]:
    return list(__all__)


if not TYPE_CHECKING:  # Hidden from type checkers, which would then accept any name.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'tablewright' has no attribute '{name}'")
        return getattr(import_module(f"tablewright.{_HOMES[name]}"), name)
