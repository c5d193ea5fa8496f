from functools import partial

from shipwreck.reports.regatta.chart import picture
from shipwreck.reports.regatta.show import progress, sentences

from shipwreck.reports.account import Account, Exporter, Figure, ReportSection, ReportTable


def _film(view):
    return [Figure(progress(view), partial(picture, view))]


def _account(view):
    race = ReportSection("The race", sentences(view.log), chart=_film(view)[0])
    return Account(view.scenario.name, "A race report", progress(view), [race])


EXPORTER = Exporter(_account, lambda view: ReportTable(("Entry",), list(zip(sentences(view.log)))), _film)
