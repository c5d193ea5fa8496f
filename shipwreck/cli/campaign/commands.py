"""The commands of a campaign's umpire and organiser."""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from queue import Empty, SimpleQueue

import click

from shipwreck.cli.opening import about, let_computers_reply
from shipwreck.cli.options import PATH, encoding_option
from shipwreck.cli.output import json_option, say, say_json, warn
from shipwreck.files.campaign.fleet_sheet import ShipList
from shipwreck.files.campaign.navies import navy_classes, ship_classes
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.play.campaign.seating import Seating
from shipwreck.play.match import Match
from shipwreck.reports.campaign.narration import log_lines
from shipwreck.reports.games import reporter
from shipwreck.rules.errors import ShipwreckError
from shipwreck.rules.events import PUBLIC, UMPIRE

_LOOK_SECONDS = 1
"""How often an idle server looks for what another program has done to its game."""


def _open_campaign(save: Path) -> CampaignMatch:
    match = Match.open(save)
    if not isinstance(match, CampaignMatch):
        raise ShipwreckError(f"{save}: this is a {match.kind}. Only a campaign has an umpire.")
    return match


@click.command()
@click.argument("save", type=PATH)
@click.argument("text", nargs=-1, required=True)
@click.option("--as", "seat", default=UMPIRE, metavar="SEAT", help="A side, which may correct only its own.")
def correct(save: Path, text: tuple[str, ...], seat: str) -> None:
    """Make an umpire's correction to a campaign.

    TEXT is one of: 'move Alpha: E5', 'ship Kestrel: light, missiles 4', 'score blue: +3', 'reopen'.
    """
    match = _open_campaign(save)
    with about(save):
        seat = match.seat(seat)
        # Players may be sharing the terminal, so the umpire too is shown only what both are told.
        shown = PUBLIC if seat == UMPIRE else seat
        before = match.events(shown).last
        match.correct(" ".join(text), seat)
    told = log_lines(match.view(shown), match.events(shown, before).new)
    let_computers_reply(match, save)
    say("\n".join(sentence for _, sentence in told))


@click.command()
@click.argument("save", type=PATH)
@click.option("--concede", metavar="SIDE", help="The side that gives up. It loses, whatever the score.")
def end(save: Path, concede: str | None) -> None:
    """End a campaign now, score it as it stands, and show its secrets."""
    match = _open_campaign(save)
    with about(save):
        match.end("" if concede is None else match.seat(concede))
    let_computers_reply(match, save)
    say(reporter(match.kind).text(match.view(PUBLIC), None))


@click.command()
@click.argument("file", type=PATH)
@click.option("--navy", metavar="ID", help="Look for classes in this navy alone.")
@json_option
@encoding_option
def fleet(file: Path, navy: str | None, as_json: bool, encoding: str) -> None:
    """Show how a ship list is understood."""
    classes = ship_classes() if navy is None else navy_classes(navy)
    read = ShipList(file, encoding).sound_fleet(classes)
    rows = {row.name: (row, classes[row.model]) for row in read.rows if row.model}
    groups = {group["name"]: [rows[ship["name"]] for ship in group["ships"]] for group in read.groups}
    if as_json:
        listing = [
            {"name": name, "ships": [{"name": r.name, "class": r.listed, "kind": c.kind} for r, c in ships]}
            for name, ships in groups.items()
        ]
        say_json({"groups": listing, "warnings": read.warnings})
        return
    for warning in read.warnings:
        warn(warning)
    for name, ships in groups.items():
        say(name)
        for row, model in ships:
            note = "" if row.listed else ", a new class" if row.new_class else ", of no class"
            say(f"  {row.name}: {row.new_class or model.name}{note}")


@click.command()
@click.argument("save", type=PATH)
@click.option("--host", default="127.0.0.1", help="The address to listen on. 0.0.0.0 is every network.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default the game's last. 0 is any free one.")
@click.option("--url", default="", help="The address that players use, if it is behind a proxy.")
@json_option
def serve(save: Path, host: str, port: int | None, url: str, as_json: bool) -> None:
    """Serve a campaign to browsers, with no window, until interrupted."""
    from shipwreck.web.room import Room
    from shipwreck.web.server import Server

    if url and not re.fullmatch(r"https?://[\w.:-]+/?", url):
        raise click.UsageError("--url is a site with no path, such as https://club.example.")
    match, jobs = _open_campaign(save), SimpleQueue[Callable[[], object]]()
    let_computers_reply(match, save)
    room = Room(match, Seating(match), windowless=True)
    server = Server(room, jobs.put, host, port, url)
    try:
        links = {side: server.invite(side) for side in match.people}
        if as_json:
            say(json.dumps({"url": server.urls[0], "join": links}))
        else:
            say(f"Serving at {' or '.join(server.urls)}. Each link works once. Ctrl+C stops.")
            say("\n".join(f"{match.setting.side(side).called}: {link}" for side, link in links.items()))
        sys.stdout.flush()
        while True:
            try:
                job = jobs.get(timeout=_LOOK_SECONDS)
            except Empty:
                job = room.catch_up
            job()
    finally:
        server.stop()


COMMANDS = (correct, end, fleet, serve)
