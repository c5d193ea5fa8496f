from functools import partial

from shipwreck.reports.regatta.chart import picture
from shipwreck.reports.regatta.show import progress, sentences

from shipwreck.reports.account import Account, Chronicler, Figure, Section, Table


def _film(view):
    return [Figure(progress(view), partial(picture, view))]


def _account(view):
    race = Section("The race", sentences(view.log), chart=_film(view)[0])
    return Account(view.scenario.name, "A race report", progress(view), [race])


CHRONICLER = Chronicler(_account, lambda view: Table(("Entry",), list(zip(sentences(view.log)))), _film)
