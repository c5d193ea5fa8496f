from attrs import frozen
from shipwreck.rules.regatta.game import Scenario

from shipwreck.files.scenarios import LoadedScenario, ScenarioFormat
from shipwreck.files.toml_schema import Reader, between


@frozen
class _ScenarioFile:
    game: str
    name: str
    about: str
    miles: int = between(1, 99)


def _read(path, table):
    file = Reader(path).read(_ScenarioFile, table)
    return LoadedScenario(Scenario(file.name, file.about, file.miles))


FORMAT = ScenarioFormat(_read)
