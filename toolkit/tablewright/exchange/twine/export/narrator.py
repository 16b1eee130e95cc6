"""What the reader is told and asked. Words are all that the export takes from the pack."""

from tablewright.exchange.twine.export import words
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.source.findings import Location, Report


class TextWriter:
    def __init__(self, pack: Pack, blocks: words.Blocks, report: Report) -> None:
        self.pack, self._blocks, self._report = pack, blocks, report
        self.wording = wording_of(pack)
        self.phrases = self.wording.phrases
        self._noted: set[str] = set()

    def text(self, markdown: str, section: str) -> str:
        return words.prose(self._blocks(markdown, section))

    def label(self, markdown: str, section: str = "") -> str:
        return words.one_line(self._blocks(markdown, section))

    def note(self, where: Location, outcome: str) -> None:
        if outcome not in self._noted:
            self._noted.add(outcome)
            self._report.note("twine", f"{outcome}, here and wherever Twine cannot tell.", where)
