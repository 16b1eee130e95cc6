"""The companion's pages: the verse with its question, and the status sheet."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.program.companion import Companion
from tablewright.program.types import FLAG, Choice, Parts
from tablewright.source.findings import InputError, UsageError
from tablewright.table.companion.plays import ReadingRecorder
from tablewright.table.companion.reading import Reading
from tablewright.table.notes import handle_of
from tablewright.table.pages import Page, Request
from tablewright.table.playable import Pictures
from tablewright.text.markup import as_typed

_SHEET = "sheet"


class CompanionPages:
    def __init__(self, companion: Companion, language: str, pictures: Pictures) -> None:
        self.reading, self._language, self._pictures = Reading(companion), language, pictures
        self._companion, self._phrase = companion, companion.program.phrase
        self._stamp, self._place = 0, "0"
        #: What was kept, while this edition cannot go on with it.
        self._misfit: str | None = None

    def resume(self, kept: str) -> None:
        self._stamp, self._misfit = self._stamp + 1, None
        try:
            self.reading.resume(kept)
        except InputError:
            self._misfit = kept

    def kept(self) -> str:
        return self._misfit or self.reading.kept()

    def answer(self, request: Request, record: ReadingRecorder) -> Page:
        """A move that was made on an outdated page does nothing."""
        (action, fields, _), refusal = request, ""
        if action and fields.get("stamp") == str(self._stamp):
            try:
                self._act(action, fields)
                self._stamp += 1
                record.hear(action, self.reading)
            except UsageError as error:
                refusal = error.message
            except InputError:
                refusal = self._phrase("companion_fault")
        is_sheet = _SHEET in fields if not action else action in ("mark", "load") and bool(refusal)
        values = {
            "companion": self._companion,
            "reading": self.reading,
            "language": self._language,
            "pictures": self._pictures,
            "title": self._companion.program.title,
            "say": self._phrase,
            "stamp": self._stamp,
            "place": self._place,
            "refusal": refusal,
            "recorder": record.recorder,
            "is_shared": True,
            "verses": self._subjects(),
            "is_misfit": self._misfit is not None,
        }
        return Page(f"companion/{_SHEET if is_sheet else 'verse'}.html", values)

    def _subjects(self) -> list[tuple[str, str]]:
        """What a note can be left on, the latest first."""
        named = []
        for id_, heading in reversed(self.reading.verses().items()):
            words = (as_typed(block.get("runs", ())) for block in (*heading.text, *heading.note))
            named.append((handle_of(id_), " ".join(words)))
        return named

    def _act(self, action: str, fields: Mapping[str, str]) -> None:
        reading = self.reading
        reading.just_read = ()
        if action == "new":
            reading.begin_again()
            self._misfit = None
        elif action == "load":
            try:
                reading.load(fields.get("saved", ""))
            except InputError:
                raise UsageError(self._phrase("companion_not_a_save")) from None
            self._misfit = None
        elif self._misfit:
            return
        elif action == "undo":
            reading.undo()
        elif action == "close":
            reading.close()
        elif action == "turn":
            reading.turn_to(self._verse(fields))
        elif action == "mark":
            watched = [key for key in self._companion.program.watchers if f"read.{key}" in fields]
            reading.mark(self._marks(self._companion.statuses, fields), watched)
        elif action == "choose":
            self._choose(fields)

    def _choose(self, fields: Mapping[str, str]) -> None:
        question, options = self.reading.question(), self.reading.options()
        listed = {str(n): n for n, option in enumerate(options) if option.role == "option"}
        if question and (option := listed.get(fields.get("option", ""))) is not None:
            marked = question.statuses if question.role == "marks" else ()
            self.reading.choose(option, self._marks(marked, fields))

    def _verse(self, fields: Mapping[str, str]) -> str:
        places = {str(n): place for n, place in enumerate(self._companion.places)}
        self._place = chosen if (chosen := fields.get("place", "")) in places else "0"
        place, written = places[self._place], fields.get("number", "").strip()
        verse = place.verses.get(_whole(written) or 0) if written else place.start
        if verse is None:
            raise UsageError(self._phrase("companion_no_verse" if written else "companion_which"))
        return verse

    def _marks(self, ids: Iterable[str], fields: Mapping[str, str]) -> dict[str, Any]:
        return {id_: self._mark(id_, fields) for id_ in ids}

    def _mark(self, id_: str, fields: Mapping[str, str]) -> object:
        type_, name = self._companion.program.state[id_].type, f"status.{id_}"
        if type_ == FLAG:
            return name in fields
        if isinstance(type_, Parts):
            return tuple(n for n in range(1, type_.count + 1) if f"{name}.{n}" in fields)
        written = fields.get(name, "")
        if isinstance(type_, Choice) and written in type_.options:
            return written
        if isinstance(type_, Choice) or (number := _whole(written)) is None:
            status = self._companion.statuses[id_]
            raise UsageError(self._phrase("companion_cannot_be", name=status.name))
        return number


def _whole(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
