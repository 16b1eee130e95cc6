from dataclasses import dataclass

import pytest
from pypdf import PdfReader

from tablewright.api.printing import print_pack

MM = 25.4 / 72


@dataclass
class Word:
    text: str
    #: Millimetres from the card's top left corner to the start of the baseline.
    x: float
    y: float
    size: float
    font: str


class Printed:
    """A printed pack, read back from its PDF."""

    def __init__(self, printout):
        self.findings = printout.findings
        self.codes = [finding.code for finding in printout.findings]
        self.path = printout.cards
        self.pages = PdfReader(self.path, strict=True).pages

    @property
    def text(self):
        return " ".join(" ".join(page.extract_text() for page in self.pages).split())

    def paper(self, page=0):
        return tuple(float(side) * MM for side in self.pages[page].mediabox[2:])

    def placed(self, page=0):
        """Each face's centre in millimetres, its quarter turns clockwise, and its drawing."""
        found = []
        for operands, operator in self.pages[page].get_contents().operations:
            if operator == b"cm":
                a, b, c, d, e, f = map(float, operands)
            elif operator == b"Do":
                form = self.pages[page]["/Resources"]["/XObject"][operands[0]]
                x, y = (float(side) / 2 for side in form["/BBox"][2:])
                centre = (a * x + c * y + e) * MM, self.paper(page)[1] - (b * x + d * y + f) * MM
                found.append((centre, [(1, 0), (0, -1), (-1, 0), (0, 1)].index((a, b)), form))
        return found

    def cards(self, page=0):
        """Each card's (left, top, width, height) in millimetres, with bleed, and its drawing."""
        found = []
        for (x, y), turns, form in self.placed(page):
            width, height = [float(side) * MM for side in form["/BBox"][2:]][:: (-1) ** turns]
            found.append(((x - width / 2, y - height / 2, width, height), form))
        return found

    def marks(self, page=0):
        steps = self.pages[page].get_contents().operations
        return [
            tuple((float(x) * MM, self.paper(page)[1] - float(y) * MM) for (x, y), _ in line[:2])
            for line in zip(steps, steps[1:], steps[2:], strict=False)
            if [operator for _, operator in line] == [b"m", b"l", b"S"]
        ]

    def words(self, card=0, page=0):
        (*_, height), form = self.cards(page)[card]
        found = {}

        def visit(text, outer, inner, font, size):
            x = inner[4] * outer[0] + inner[5] * outer[2] + outer[4]
            y = inner[4] * outer[1] + inner[5] * outer[3] + outer[5]
            if text.strip():
                word = Word(text.strip(), x * MM, height - y * MM, size, font["/BaseFont"])
                found.setdefault(word.text, word)

        self.pages[page].extract_xform_text(form, visitor_text=visit)
        return found


@pytest.fixture
def printed(load, tmp_path):
    """Write a pack, print it and read the PDF back."""

    def run(body, files=None, **options):
        return Printed(print_pack(load(body, files), tmp_path / "out", **options))

    return run
