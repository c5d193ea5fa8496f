from shipwreck.reports.games import Reporter, asking_json, asking_lines, head_json, page_text
from shipwreck.reports.words import roll_sentence
from shipwreck.rules.events import Rolled


def sentences(entries):
    return [roll_sentence(entry.event) for entry in entries if isinstance(entry.event, Rolled)]


def progress(view):
    return f"{view.sailed} of {view.scenario.miles} miles"


def _json(view):
    return head_json("regatta", view) | {"asking": asking_json(view.asking), "log": sentences(view.log)}


def _text(view, entries):
    log = sentences(view.log if entries is None else entries)
    return page_text([log, [progress(view)], asking_lines(view.asking)])


REPORTER = Reporter(_json, _text, lambda view: (view.scenario.name, progress(view)))
