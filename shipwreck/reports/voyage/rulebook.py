"""The voyage's rulebook quotes its house numbers as they are, and needs none worked out."""

from shipwreck.rules.voyage.scenario import Scenario


def figures(scenario: Scenario) -> dict[str, object]:
    return {}
