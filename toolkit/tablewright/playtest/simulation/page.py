"""A balance report as one HTML file that needs nothing else."""

from tablewright.playtest.simulation import wording
from tablewright.playtest.simulation.cards import MARGIN
from tablewright.playtest.simulation.model import BalanceReport
from tablewright.source.pages import page_templates


def report_page(report: BalanceReport) -> str:
    environment = page_templates("report")
    environment.filters.update(
        shown=wording.shown, interval=wording.interval, loss=wording.loss_name
    )
    page = environment.get_template("report.html")
    return page.render(
        report=report,
        margin=MARGIN,
        blind_spot=wording.blind_spot(report),
        fairest=wording.fairest(report["sweep"]) if report["sweep"] else "",
        astray=wording.astray(report),
        unpaired=wording.unpaired(report),
    )
