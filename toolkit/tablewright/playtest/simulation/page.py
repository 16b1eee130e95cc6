"""A balance report as one HTML file that needs nothing else."""

from tablewright.playtest.simulation import wording
from tablewright.playtest.simulation.cards import MARGIN
from tablewright.playtest.simulation.model import BalanceReport
from tablewright.source.files import data_folder
from tablewright.source.spelling import counted, join_words


def report_page(report: BalanceReport) -> str:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_folder("templates") / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        shown=wording.shown, interval=wording.interval, counted=counted, listed=join_words
    )
    page = environment.get_template("report.html")
    return page.render(
        report=report,
        margin=MARGIN,
        blind_spot=wording.blind_spot(report["least_effect"]),
        unpaired=wording.unpaired(report),
    )
