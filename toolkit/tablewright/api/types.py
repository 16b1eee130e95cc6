"""What nearly every job takes, gives or raises, and so every shell must name."""

from tablewright.pack.model import Pack
from tablewright.source import limits
from tablewright.source.findings import Finding, InputError, Location, Play, PlayStep, UsageError
from tablewright.source.work import Progress

__all__ = [
    "Finding",
    "InputError",
    "Location",
    "Pack",
    "Play",
    "PlayStep",
    "Progress",
    "UsageError",
    "limits",
]
