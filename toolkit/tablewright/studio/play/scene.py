"""All that the page shows of a game. It is made from one seat's view and log, and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from tablewright.api.offers import Offers
from tablewright.api.play_maps import GridInPlay, TableInPlay, grids_in_play, tables_in_play
from tablewright.api.playing import LogLine
from tablewright.engine.view.model import View
from tablewright.pack.model import Pack
from tablewright.pack.numbering import with_numbers
from tablewright.press.book.prose import reflowed
from tablewright.studio.play.moments import Moment

_LOG_LINES = 200


class Line(NamedTuple):
    #: Its place in the whole log.
    number: int
    text: str
    sort: str
    paragraph: str
    #: For a paragraph's text: its title, or its section's.
    title: str
    #: Whether it has happened since this seat last chose.
    is_new: bool


@dataclass(frozen=True, slots=True)
class Scene:
    view: View
    offers: Offers
    grids: list[GridInPlay]
    tables: list[TableInPlay]
    log: list[Line]
    #: The part of the log that is story to be read now.
    reading: list[Line]
    #: Whether there is more to show than a story and its state.
    has_table: bool


def scene_of(moment: Moment, seat: int) -> Scene:
    pack, view = moment.pack, moment.game.view(seat, pictured=True)
    offers, entries = Offers(view, pack), moment.game.log(seat)
    # Who has not chosen yet has all to read. An onlooker has what followed the last choice.
    read = moment.read.get(seat, 0) if seat else max(moment.read.values(), default=0)
    log = [
        _line(pack, number, entries[number], number >= read)
        for number in range(max(len(entries) - _LOG_LINES, 0), len(entries))
    ]
    grids, tables = grids_in_play(pack, view, offers), tables_in_play(pack, view)
    return Scene(view, offers, grids, tables, log, _reading(log, view), _has_table(view, offers))


def _line(pack: Pack, number: int, entry: LogLine, is_new: bool) -> Line:
    text, title = entry.text, ""
    if entry.sort == "story" and (paragraph := pack.paragraphs.get(entry.paragraph)):
        title = paragraph.title or pack.sections[paragraph.section].title
        # The log has it as it was read, and its author may have rewritten it since.
        if not any(part.condition for part in paragraph.text):
            written = "\n\n".join(part.text.strip() for part in paragraph.text)
            text = with_numbers(pack, written, paragraph.section)
        text = reflowed(text)
    return Line(number, text, entry.sort, entry.paragraph, title, is_new)


def _reading(log: list[Line], view: View) -> list[Line]:
    """What is new of the story, or else the paragraph that is still asking."""
    asking = view["choice"]["paragraph"] if view["choice"] else ""
    told = [index for index, line in enumerate(log) if line.sort == "story"]
    starts = [index for index in told if log[index].is_new][:1]
    starts = starts or [index for index in told if log[index].paragraph == asking][-1:]
    return [line for line in log[starts[0] :] if line.paragraph] if starts else []


def _has_table(view: View, offers: Offers) -> bool:
    zones = [*view["zones"], *(zone for player in view["players"] for zone in player["zones"])]
    return bool(
        view["grids"]
        or view["places"]
        or view["tables"]
        or any(zone["cards"] or zone["hidden"] for zone in zones)
        or any(player["face"] or player["values"] for player in view["players"])
        or offers.elsewhere()
    )
