"""The game on the TV, as the phones take part in it."""

from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.inputs import Buzz
from appliance.core.moves import Offer
from appliance.core.table import Table
from appliance.core.views import ROOM, Audience, View
from appliance.core.words import name_key
from appliance.games.names import PARTY_NAME
from appliance.games.night.board_game import BOARD
from appliance.games.night.buzzer_game import BUZZER
from appliance.games.night.plan import Plan
from appliance.games.night.step import PAPER
from appliance.match.taking_back import UNDO
from appliance.phones.absences import Absences
from appliance.phones.late_messages import ALREADY_IN, refuse_unless_it_is_in
from appliance.phones.night.picks import Picks
from appliance.phones.roster import Phone, Roster
from appliance.phones.spoken_verdicts import SpokenVerdicts
from appliance.phones.tickets import Tickets
from appliance.remote.protocol import Draft, Make
from appliance.scenes.playing import Playing

PAUSED = "The game is paused."
FOLLOWING = "A teammate's phone answers for your team. To take over, tap “Answer on this phone instead”."


class PhoneSession:
    def __init__(self, playing: Playing, roster: Roster) -> None:
        self.playing, self.match = playing, playing.live.match
        self.tickets = Tickets(self.match, playing.live.game_id)
        self.picks = Picks()
        self.absences = Absences()
        self.verdicts = SpokenVerdicts(self.match)
        self.revision = 0
        self.is_new = playing.live.is_new
        self._roster = roster
        self._offers: list[Offer] | None = None
        self._seated = self.match.table  # as it was when its seats last changed
        self._places = _places(self._seated)
        self._by_player: dict[str, list[Offer]] = {}

    @property
    def night(self) -> Plan | None:
        night: Plan | None = self.match.setup.night
        return night

    @property
    def seats_teams(self) -> bool:
        """A party is a night too, but each of its seats is one player's."""
        return bool(self.night) and self.match.setup.game != PARTY_NAME

    @property
    def paused(self) -> bool:
        return self.playing.live.paused and not self.match.table.over

    @property
    def room_view(self) -> View:
        return self.playing.view

    def catch_up(self) -> None:
        if self._offers is self.playing.offers:
            return
        self._offers = self.playing.offers
        self.revision += 1
        self.verdicts.follow()
        if self.night:
            self.absences.follow(self.match.table, self.playing.stack.now)
        offers = self._offers
        if self.match.setup.mixed:
            offers = [valued for offer in offers for valued in self._with_values(offer)]
        self.tickets.follow(self.picks.follow(self.match.table, offers) if self.night else offers)
        self._by_player = {}
        for offer in self.tickets.issued:
            for player in offer.by:
                self._by_player.setdefault(player, []).append(offer)
        before, table = self._seated, self.match.table
        if before.seats is not table.seats:
            self._seated, self._places = table, _places(table)
            self._follow_names(before, table)

    def player(self, phone: Phone) -> str:
        """Its name as the table spells it, or "" if it has no seat."""
        return self._place(phone)[0]

    def seat(self, phone: Phone) -> int | None:
        return self._place(phone)[1]

    def is_playing(self, phone: Phone) -> bool:
        return bool(self.player(phone)) and not self.match.table.over

    def audience(self, phone: Phone) -> Audience:
        """A host who plays sees no more than any player. Where nobody reads, all share the room's view."""
        if player := self.player(phone):
            return ROOM if self.night or self.match.game in (BUZZER, BOARD) else Audience(player=player)
        return Audience(host=True) if phone.host else ROOM

    def follows(self, phone: Phone) -> bool:
        """Another of its team's phones answers, and buzzes: a team has one thumb, however many phones."""
        return bool(self.night) and self._roster.follows(phone.key)

    def own_offers(self, phone: Phone) -> list[Offer]:
        return [] if self.paused or self.follows(phone) else self._by_player.get(self.player(phone), [])

    def host_offers(self, phone: Phone) -> list[Offer]:
        """Less what teams hand in for themselves, which would change with each of sixty answers."""
        paused, offers = self.paused, list(self.tickets.issued)
        return [
            offer
            for offer in (self.picks.seen_by(phone.key, offers) if self.night else offers)
            if not (offer.private and offer.by) and (not paused or _while_paused(offer))
        ]

    def shown_name(self, phone: Phone) -> str:
        """What the TV calls it: "" with no seat, and a stand-in while its name awaits approval."""
        seat = self.seat(phone)
        return self.match.table.name(seat) if self.night and seat is not None else self.player(phone)

    def make(self, phone: Phone, request: Make) -> None:
        offer = self.tickets.offer(request.ticket)
        if offer is None and request.ticket in self.tickets.handed_in:
            raise Refusal(ALREADY_IN if self.night else "That is already in.")
        if offer is None:
            refuse_unless_it_is_in(self.playing.live, self.seat(phone), request)
            return
        own = self.player(phone) in offer.by
        if not (own or phone.host):
            raise Refusal("That move isn't yours to make.")
        if not phone.host:
            self._act_for_the_team(phone)
        # What was filled in may have been on its way when the pause began.
        if self.paused and not (offer.slot or (phone.host and _while_paused(offer))):
            raise Refusal(PAUSED)
        if offer.move.verb == "review" and self.night:
            self.picks.pick(phone.key, offer.move.word)
            self._offers = None
        else:
            self.playing.play(replace(offer.move, amount=request.amount, text=request.text), by_host=not own)

    def draft(self, phone: Phone, request: Draft) -> None:
        offer = self.tickets.offer(request.ticket)
        own = offer and self.player(phone) in offer.by and not self.follows(phone)
        if offer and offer.slot and (phone.host or own):
            if own:
                self._act_for_the_team(phone)
            self.playing.live.drafts.keep(offer, request.text, request.amount)

    def buzz(self, phone: Phone, pressed_at: float) -> None:
        seat = self.seat(phone)
        if seat is None:
            raise Refusal("You have no seat in this game.")
        if self.paused:
            raise Refusal(PAUSED)
        self._act_for_the_team(phone)
        early = self.playing.is_early(pressed_at)
        self.playing.race(Buzz(pressed_at, seat))
        if early:
            raise Refusal("Too early! That locks you out for a moment.")

    def note_away(self, phone: Phone, seconds: float, now: float) -> None:
        if self.night and (seat := self.seat(phone)) is not None:
            may_change = any(offer.slot for offer in self._by_player.get(self.player(phone), ()))
            self.absences.note(self.match.table, seat, seconds, now, may_change)

    def late_seat(self) -> Offer | None:
        """At the end of the table, or in the smallest team."""
        seats = self.match.table.seats
        joins = [offer for offer in self.tickets.issued if offer.move.verb == "join"]
        return min(
            reversed(joins),
            key=lambda offer: 0 if offer.move.seat is None else len(seats[offer.move.seat].members),
            default=None,
        )

    def _act_for_the_team(self, phone: Phone) -> None:
        """One that stood in for an absent phone keeps the job once it has used it."""
        if self.follows(phone):
            raise Refusal(FOLLOWING)
        if self.night:
            self._roster.lead(phone.key, self.playing.stack.now)

    def _place(self, phone: Phone) -> tuple[str, int | None]:
        """By spelling first, as a stored game may hold two names that look alike."""
        return self._places.get(phone.name) or self._places.get(name_key(phone.name), ("", None))

    def _with_values(self, offer: Offer) -> list[Offer]:
        if offer.move.card != Card():
            return [offer]
        return [
            replace(
                offer, move=replace(offer.move, card=Card(points=value)), label=f"Draw a {value}-point card"
            )
            for value in self.match.setup.card_values
        ]

    def _follow_names(self, before: Table, table: Table) -> None:
        for old_seat, new_seat in zip(before.seats, table.seats, strict=False):
            if len(old_seat.players) != len(new_seat.players):  # a member came or went
                continue
            for old, new in zip(old_seat.players, new_seat.players, strict=True):
                if old != new and (name_key(old) == name_key(new) or not self._is_held(new)):
                    self._roster.rename(old, new)
        # A team that the host adds on paper isn't the phone's that happens to have its name.
        for seat in range(len(before.seats), len(table.seats)):
            for key in self._roster.holders(table.name(seat)) if (seat, PAPER) in table.flags else ():
                self._roster.name(key, "")

    def _is_held(self, name: str) -> bool:
        return not self._roster.connected.isdisjoint(self._roster.holders(name))


def _while_paused(offer: Offer) -> bool:
    return offer.in_menu or offer.move == UNDO or (offer.private and not offer.by)


def _places(table: Table) -> dict[str, tuple[str, int]]:
    places = [(player, seat) for seat in table.ring for player in table.seats[seat].players]
    return {key: place for place in places for key in (name_key(place[0]), place[0])}
