"""Coming in: a phone takes a name, and with it a seat if there is one."""

import math
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.words import counted, name_key
from appliance.games.night.limits import MOST_TEAMS
from appliance.games.night.step import PAPER
from appliance.games.night.switches import runs_itself
from appliance.games.night.teams import approves_names
from appliance.games.party.game import PARTY
from appliance.games.tiles import public_players
from appliance.night.league import regulars
from appliance.phones.asks import Asks, Claim
from appliance.phones.roster import NAME_KEPT_SECONDS, Phone, Roster, typed_name
from appliance.phones.session import PhoneSession
from appliance.phones.waiting_game import WaitingGame
from appliance.scenes.rude_words import rude_in
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import Services, chosen_names

MOST_REGULARS = 100
_SHARE = "tap “My team is in already”, or ask the host to remove the old phone"
_SEAT = "It takes that seat, with its score and the answers that it reads."


class Admission:
    def __init__(
        self, stack: SceneStack, services: Services, roster: Roster, asks: Asks, waiting: WaitingGame
    ) -> None:
        self._stack, self._services, self._roster = stack, services, roster
        self._asks, self._waiting = asks, waiting
        self._regulars: tuple[PhoneSession | None, list[str]] | None = None
        self._opened: PhoneSession | None = None

    def join(self, key: str, name: str, session: PhoneSession | None) -> None:
        roster, phone = self._roster, self._roster.phone(key)
        is_a_change, name = phone.name and name != phone.name, typed_name(name)
        if not phone.host:
            self._check_for_the_tv(name, session)
        if is_a_change:
            self._refuse_if_seated(key, session)
        self._admit(key, session)
        if key not in (holders := roster.holders(name)):
            claim = self._claim(name, holders, session)
            away_since = math.inf if claim else self._away_since(session)
            if not all(roster.has_been_away(old, away_since) for old in holders):
                remedy = _SHARE if session and session.seats_teams else "ask the host to remove the old phone"
                raise Refusal(f"The name “{name}” is taken. If it is yours, {remedy}.")
            if claim and not phone.host:
                self._asks.ask(key, claim)
                raise Refusal(f"The host, or someone at the box, has been asked whether you are {name}.")
        if is_a_change:  # last, so that another can be tried at once after a name that is refused
            roster.allow_change(key, self._stack.now)
        self.give(key, name, session)

    def give(self, key: str, name: str, session: PhoneSession | None) -> None:
        """The name, and its seat or a new one."""
        was_named, seated = self._roster.phone(key).name, session.player(Phone(name)) if session else ""
        if session and seated:
            # A paper team's phone is wanted for answering. In the middle of a round, it has to wait.
            for offer in session.tickets.issued:
                if offer.move.verb == "phone" and seated in offer.by:
                    session.playing.make(offer.move, by_host=False)
        elif session and (late := session.late_seat()):
            session.playing.make(replace(late.move, text=name), by_host=False)
        self._roster.take_name(key, seated or name)
        self._stop_claiming(key)
        if not session and not was_named:
            # Not by name, since the night to come may want each name approved first.
            self._stack.tell(f"{counted(len(self._services.connected_phones.players), 'phone')} in.")
            self._stack.cue("join")

    def share(self, key: str, code: str, session: PhoneSession | None) -> None:
        name = self._roster.name_with_code(code)
        if not (session and session.seats_teams and session.player(Phone(name))):
            raise Refusal("No team has that code. It is under “Add a phone” on your teammate's.")
        if self._roster.phone(key).name not in ("", name):
            self._allow_change(key, session)
        self._admit(key, session)
        self._roster.name(key, name)
        self._stop_claiming(key)

    def awaits_resuming(self, phone: Phone, session: PhoneSession | None) -> bool:
        """Whether the phone has a seat in an unfinished game that isn't open."""
        return not session and name_key(phone.name) in map(name_key, self._waiting.players())

    def why_watching(self, phone: Phone, session: PhoneSession) -> str:
        """For a phone with a name and no seat: why it can't have one, or "" if it can."""
        table = session.match.table
        if session.late_seat():
            return "The host has locked joining." if self._roster.locked and not phone.host else ""
        if table.over:
            return "This game is over."
        if session.match.game is PARTY:
            return "The party has no seat left. Join the next one."
        if session.night and len(table.ring) < MOST_TEAMS:
            return "The last round is over, so no more teams can join."
        return f"The night has its {MOST_TEAMS} teams." if session.night else "The game has no seat left."

    def leave(self, key: str, session: PhoneSession | None, with_its_seat: bool) -> None:
        self._allow_change(key, session, with_its_seat)
        self._roster.name(key, "")

    def seat_the_waiting(self, session: Callable[[], PhoneSession | None]) -> None:
        """Phones that came before the night opened are its first teams, unless that team is on paper."""
        if (opened := session()) is self._opened:
            return
        self._opened, connected = opened, self._roster.connected
        for key, phone in self._roster.everyone().items():
            if opened and opened.player(phone) and not phone.host:
                self._roster.name(key, "")
            if phone.name and not phone.host and key in connected:
                with suppress(Refusal):  # its page offers to join, and says why it can't
                    self.join(key, phone.name, session())

    def sign(self, session: PhoneSession | None) -> dict[str, object]:
        """What a phone with no name is told."""
        sign: dict[str, object] = {"locked": self._roster.locked, "free": []}
        if session is None or session.match.table.over:
            return sign
        kept, connected = set(map(name_key, _players(session))), self._roster.connected
        held = {
            name_key(phone.name)
            for key, phone in self._roster.everyone().items()
            if key in connected or name_key(phone.name) in kept
        }
        players = public_players(session.match.table)
        sign["free"] = [{"name": name, "seat": seat} for name, seat in players if name_key(name) not in held]
        if session.seats_teams:
            here = {name_key(name) for name, _ in players}
            offered = self._league(session)[:MOST_REGULARS]
            sign["regulars"] = [name for name in offered if name_key(name) not in here]
        return sign

    def _check_for_the_tv(self, name: str, session: PhoneSession | None) -> None:
        """Unless a host will see it first, or it has been on the TV before."""
        table = session.match.table if session and session.night and not session.match.table.over else None
        seated = session.match.table.players if session else self._waiting.players()
        seen = (*seated, *(self._league(session) if table else ()))
        if (table and approves_names(table)) or name_key(name) in map(name_key, seen):
            return
        if rude := rude_in(name):
            remedy = "" if table and runs_itself(table) else " The host can rename you."
            raise Refusal(f"The TV won't show “{rude[0]}”. Try another name.{remedy}")

    def _claim(self, name: str, holders: list[str], session: PhoneSession | None) -> Claim | None:
        """What a new phone would get with this name, if that is more than the name."""
        wanted = name_key(name)
        if session and session.player(Phone(name)):
            stake = "It takes over the team and its score." if session.night else _SEAT
            return Claim(name, session.shown_name(Phone(name)), stake)
        if not session and wanted in map(name_key, self._waiting.players()):
            return Claim(name, "someone in the unfinished game", _SEAT)
        for regular in self._league(session) if holders else ():
            if name_key(regular) == wanted:
                return Claim(
                    name, regular, "Another phone has played as this team, and won its league points."
                )
        return None

    def _stop_claiming(self, key: str) -> None:
        if key in self._asks.open and self._asks.open[key].claim:
            self._asks.withdraw(key)

    def _league(self, session: PhoneSession | None) -> list[str]:
        if session is None or self._regulars is None or self._regulars[0] is not session:
            self._regulars, store = (session, []), self._services.store
            with suppress(Refusal):  # teams can still type their names
                self._regulars = session, chosen_names(regulars(store))
        return self._regulars[1]

    def _admit(self, key: str, session: PhoneSession | None) -> None:
        if self._roster.locked and not self._roster.phone(key).host:
            raise Refusal("The host has locked joining.")
        self._roster.make_room(key, _players(session), self._away_since(session))

    def _away_since(self, session: PhoneSession | None) -> float:
        """At a night, last week's phone doesn't keep a team's name from the one that came."""
        return math.inf if session and session.night else self._stack.now - NAME_KEPT_SECONDS

    def _allow_change(self, key: str, session: PhoneSession | None, with_its_seat: bool = False) -> None:
        self._refuse_if_seated(key, session, with_its_seat)
        self._roster.allow_change(key, self._stack.now)

    def _refuse_if_seated(self, key: str, session: PhoneSession | None, with_its_seat: bool = False) -> None:
        if self.awaits_resuming(self._roster.phone(key), session) and not with_its_seat:
            raise Refusal("You have a seat in the game that is waiting to be resumed.")
        if session and session.is_playing(self._roster.phone(key)):
            raise Refusal("You have a seat in this game. The host can rename or remove you.")


def _players(session: PhoneSession | None) -> tuple[str, ...]:
    """Those whose names their phones keep. An absent phone has no claim on a team that is on paper."""
    if session is None:
        return ()
    table = session.match.table
    return tuple(
        name for seat in table.ring if (seat, PAPER) not in table.flags for name in table.seats[seat].players
    )
