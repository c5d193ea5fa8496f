"""The types of the house numbers of the captain's game. `assets/house/patrol.toml` explains the values."""

from attrs import frozen


@frozen
class Chase:
    keeps_on: int
    with_radar: int
    in_thick_weather: int
    after_cripple: int
    ahead_watches: int
    shadowed: int
    ahead: int


@frozen
class Closing:
    close_detection: int
    close_range: int
    long_detection: int
    long_range: int
    surface_range: int
    clear_night: int
    awake: int
    stopped_target: int
    stern_tubes: int
    stern_aim: int


@frozen
class Evasion:
    silent_battery: int
    deep_battery: int
    cannot_stay_down: int
    caught_on_surface: int
    deep: int
    outrun_knots: int
    outrun: int
    overtaken: int
    thick_weather: int
    throat_hit_on: int
    throat_missed: int


@frozen
class Gun:
    actions: int
    most_tons: int
    small_tons: int
    sinks_on: int
    sinks_small_on: int
    hidden_gun_on: int
    hurts_on: int
    aircraft_on: int


@frozen
class Alarm:
    radio: int
    seen: int
    sinking: int
    fades: int
    levels: tuple[int, ...]
    sign_on: int
    diverts_on: int
    finds_on_station: int
    finds_under_way: int
    report_shares: tuple[int, ...]


@frozen
class Defences:
    mine_upto: int
    net_upto: int
    patrol_upto: int
    richer: int


@frozen
class Climate:
    clear_upto: int
    rain_upto: int
    sighting: int


@frozen(cache_hash=True)
class Tactics:
    chase: Chase
    approach: Closing
    evasion: Evasion
    gun: Gun
    alertness: Alarm
    harbour: Defences
    weather: Climate
