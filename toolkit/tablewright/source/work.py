"""What long jobs share: a way to tell how far they are, and the cores to spread over."""

import os
from collections.abc import Callable

#: Is told how much is done, and how much there is.
Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """The Progress of a job that nobody follows."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
