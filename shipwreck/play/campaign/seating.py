"""Who may play a side from a phone: invitations that work once, and the phones that have used them."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy

from shipwreck.files.saves.phones import Invitation, Phone, PhoneRecord, read_phones, write_phones
from shipwreck.play.campaign.match import CampaignMatch
from shipwreck.rules.errors import Refusal, ShipwreckError
from shipwreck.rules.events import Seat
from shipwreck.rules.parsing import unused_name

MOST_PHONES = 12
"""For each side. As many of its unused invitations are kept."""
LONGEST_NAME = 30


class NotInvited(ShipwreckError):
    def __init__(self) -> None:
        super().__init__("That code is wrong, or has been used. Ask the table or a team-mate for a new one.")


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


class Seating:
    """Every change is written beside the save before it returns. If that fails, it raises and is undone."""

    def __init__(self, match: CampaignMatch) -> None:
        self._match, kept = match, read_phones(match.path) if match.path else None
        same_game = kept and kept.game == match.game_name
        self.record = (
            kept if kept and same_game else PhoneRecord(match.game_name, f"seat-{secrets.token_hex(4)}")
        )
        self.listeners: list[Callable[[], object]] = []

    @contextmanager
    def changing(self) -> Iterator[PhoneRecord]:
        before = deepcopy(self.record)
        try:
            yield self.record
            if self._match.path:
                write_phones(self._match.path, self.record)
        except ShipwreckError:
            self.record = before
            raise
        for listener in self.listeners:
            listener()

    def phones(self, side: Seat) -> list[Phone]:
        return [phone for phone in self.record.phones if phone.seat == side]

    def phone_with(self, cookie: str) -> Phone | None:
        hashed = _hashed(cookie)
        return next(
            (each for each in self.record.phones if secrets.compare_digest(each.cookie_hash, hashed)), None
        )

    def invite(self, side: Seat) -> str:
        """A new token for one phone."""
        token = secrets.token_urlsafe(16)
        with self.changing() as record:
            record.invitations.append(Invitation(side, _hashed(token)))
            for old in [each for each in record.invitations if each.seat == side][:-MOST_PHONES]:
                record.invitations.remove(old)
        return token

    def join(self, token: str, name: str) -> str:
        """Spend the token, and return the new phone's cookie. Raises `NotInvited`."""
        hashed, cookie = _hashed(token), secrets.token_urlsafe(32)
        with self.changing() as record:
            fits = (each for each in record.invitations if secrets.compare_digest(each.token_hash, hashed))
            if not (invitation := next(fits, None)):
                raise NotInvited
            taken = [phone.name for phone in self.phones(invitation.seat)]
            if len(taken) >= MOST_PHONES:
                raise Refusal(f"A side can have {MOST_PHONES} phones. Sign them out, and join again.")
            name = " ".join("".join(filter(str.isprintable, name)).split())[:LONGEST_NAME]
            record.invitations.remove(invitation)
            record.phones.append(Phone(invitation.seat, _hashed(cookie), unused_name(name or "Phone", taken)))
        return cookie

    def sign_out(self, side: Seat) -> None:
        """All of the side's phones, and its unused invitations."""
        with self.changing() as record:
            record.phones = [each for each in record.phones if each.seat != side]
            record.invitations = [each for each in record.invitations if each.seat != side]

    def take_on(self, phone: Phone, group: str, wanted: bool) -> None:
        """It tells team-mates who is plotting what, and binds nobody."""
        with self.changing():
            for each in self.phones(phone.seat) if wanted else [phone]:
                each.groups = [name for name in each.groups if name != group]
            phone.groups += [group] * wanted

    def finish(self, phone: Phone, finished: bool) -> None:
        with self.changing():
            phone.finished = self._match.question_id(phone.seat) * finished
