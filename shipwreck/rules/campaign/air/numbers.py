"""The type of the air rules' house numbers. `assets/house/campaign.toml` gives and explains the values."""

from attrs import frozen


@frozen
class Finding:
    report: int
    sighting: int
    blind: int


@frozen(cache_hash=True)
class AirNumbers:
    find: Finding
    dogfight_on: int
    intercept_on: int
    flak_on: int
    flak_a_flight: int
    hit_on: int
    weight: int
    rearming: int
    airfield_size: int
    airfield_flak: int
