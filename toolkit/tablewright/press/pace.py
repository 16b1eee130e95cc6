"""Reports a run's stages as one count of cards, by how much of the work each stage is."""

from tablewright.press.run import PressRun
from tablewright.source.work import Progress

# Work is counted in units of composing one card.
_A_MEGAPIXEL = 25
_SETTING = {None: 3, "pdf": 5, "svg": 8, "png": 60}
_WRITING = 0.05


class Pace:
    """Composing is a sixth of one job, and nearly all of another that has paintings to reduce."""

    def __init__(self, run: PressRun, cards: int, progress: Progress | None) -> None:
        self._run, self._cards, self._progress = run, cards, progress
        self._composed = 0.0
        self._end = 1 - _WRITING if run.options.form == "pdf" else 1

    def composing(self, done: int, total: int) -> None:
        spent = done + self._run.scratch.pixels_reduced / 10**6 * _A_MEGAPIXEL
        whole = (spent / max(done, 1) + _SETTING[self._run.options.form]) * total
        self._composed = max(self._composed, self._end * spent / whole)
        self._report(self._composed)

    def setting(self, done: int, total: int) -> None:
        self._report(self._composed + (self._end - self._composed) * done / max(total, 1))

    def writing(self, done: int, total: int) -> None:
        self._report(self._end + (1 - self._end) * done / max(total, 1))

    def _report(self, share: float) -> None:
        if self._progress:
            self._progress(round(self._cards * share), self._cards)


def share_of(progress: Progress, cards: int, start: float, end: float) -> Progress:
    """Report one of a job's several runs as its part of the way through `cards`."""

    def report(done: int, total: int) -> None:
        progress(round(cards * (start + (end - start) * done / max(total, 1))), cards)

    return report
