from shipwreck.rules.regatta.game import Sailed

from shipwreck.files.saves.schema import Schema

SCHEMA = Schema(events={"sailed": Sailed})
