"""All that is sent to one seat's link. It is made from what that seat sees, and nothing else."""

import hashlib
import html
import json
import re
from collections import OrderedDict
from typing import NamedTuple
from urllib.parse import unquote_plus

from tablewright.source.findings import UsageError
from tablewright.table.pages import Drawing, Request, TablePages
from tablewright.table.playable import Pictures
from tablewright.table.session import Session
from tablewright.table.shared_game import SharedGame
from tablewright.table.views import options_of

# An author's text cannot forge these, since its quotes are escaped.
_FACE = re.compile(r'(?:<card-face |data-)card="([^"]*)"')
_PORTRAIT = re.compile(r'href="play/picture\?card=([^"]*)"')
_MOMENTS_KEPT = 200


class Shown(NamedTuple):
    html: bytes
    #: It changes only when the page does.
    tag: str
    #: Of the question that it puts. Its stamp, which a choice or a note sends, is this and its tag.
    question: str
    #: How many options it offers.
    options: int


class Screen:
    def __init__(self, seat: int, pictures: Pictures, drawing: Drawing, has_rules: bool) -> None:
        self.seat, self._pictures = seat, pictures
        self._values = {"own_seat": seat, "drawn": drawing, "has_rules": has_rules}
        #: The cards whose faces, and whose portraits, have been on its pages.
        self.faces: set[str] = set()
        self.portraits: set[str] = set()
        #: The game as it stood on its latest pages, by their stamps, for notes to be left on.
        self.moments: OrderedDict[str, Session] = OrderedDict()
        #: Its page, until the game changes.
        self.shown: Shown | None = None

    def draw(self, session: Session, choices: object, has_failed: bool) -> Shown:
        """`choices` counts its own. A count of everyone's would tell of hidden ones."""
        shared = SharedGame(session.recorder)
        shared.session = session
        page = TablePages(shared, session.now.playable, self._pictures).look(
            Request(seat=self.seat)
        )
        scene = page.values["scene"]
        labels = [option["label"] for option in options_of(scene.view)] if scene else []
        prompt = scene and scene.view["choice"] and scene.view["choice"]["prompt"]
        question = _digest(json.dumps([choices, prompt, labels]).encode())
        # What went wrong may name a hidden card, so only the host is told.
        fault = UsageError(session.now.playable.program.phrase("table_host_fault"))
        failure = fault if has_failed or not scene else None
        text = page.html("host", stamp=question, failure=failure, **self._values)
        self.faces = self.faces.union(map(html.unescape, _FACE.findall(text)))
        self.portraits = self.portraits.union(map(unquote_plus, _PORTRAIT.findall(text)))
        content = text.encode(errors="replace")
        stamp = question + (tag := _digest(content))
        self.moments[stamp] = page.values["session"]
        if len(self.moments) > _MOMENTS_KEPT:
            self.moments.popitem(last=False)
        stamped = content.replace(question.encode(), stamp.encode())
        self.shown = Shown(stamped, tag, question, len(labels))
        return self.shown


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]
