"""What each phone is sent, in named sections. All that it learns of a game comes from its own view."""

from functools import cached_property
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from appliance.core.phone_views import TeamView
from appliance.core.sounds import BUZZER_SOUNDS
from appliance.core.views import ROOM, Audience, Prompt, Status, Tile, View
from appliance.games.night.team_views import team_views
from appliance.phones.admission import Admission
from appliance.phones.asks import Ask
from appliance.phones.controls import EARLY_BUZZER, player_controls
from appliance.phones.gallery import Gallery, on_a_phone
from appliance.phones.host_sections import host_sections
from appliance.phones.roster import Phone, Roster
from appliance.phones.section_cache import SectionCache, Sections, encode
from appliance.phones.session import PhoneSession

LEADERS_LISTED = 10

_ONLY_FOR_THE_TV = (
    "scanning",
    "progress",
    "handed_in",
    "featured",
    "announces",
    "suspense",
    "doubt",
    "worth",
)


class _Seen(NamedTuple):
    """The game as one audience has it."""

    view: View
    statuses: dict[int, Status]
    sections: Sections


class Snapshot:
    """One moment. What phones have in common is worked out once."""

    def __init__(
        self,
        roster: Roster,
        session: PhoneSession | None,
        gallery: Gallery,
        admission: Admission,
        cache: SectionCache,
    ) -> None:
        self._roster, self._session, self._gallery = roster, session, gallery
        self._admission, self._cache = admission, cache
        self._seen: dict[Audience, _Seen] = {}

    def sections(self, key: str, ask: Ask | None) -> Sections:
        phone, session = self._roster.phone(key), self._session
        seat = session.seat(phone) if session else None
        me: dict[str, object] = {"name": phone.name, "host": phone.host, "code": "", "seat": seat}
        if ask:
            me |= {"code": ask.code, "claim": ask.claim and ask.claim.name}
        if self._admission.awaits_resuming(phone, session):
            me["waiting"] = True
        sections = {} if phone.name or phone.host else {"door": self._sign}
        if session and session.night:
            sections["venue"] = self._venue
        if session and (phone.name or phone.host):
            seen = self._seen_by(session, session.audience(phone))
            me["status"] = None if seat is None else seen.statuses.get(seat)
            why = self._admission.why_watching(phone, session) if seat is None and phone.name else ""
            me |= {"may_sit": seat is None and bool(phone.name) and not why, "watching": why}
            sections |= seen.sections
            sections["controls"] = _controls(session, phone, early=seen.view.prompt.early)
            if seat is not None and (verdict := session.verdicts.by_seat.get(seat)):
                sections["verdict"] = encode(msgspec.to_builtins(verdict) | {"move": session.verdicts.moves})
            if session.night and seat is not None:
                code = self._roster.evening.team_code(key) if session.seats_teams else ""
                role = {"follows": session.follows(phone), "followers": self._roster.followers(key)}
                role = {name: value for name, value in role.items() if value}
                sections["team"] = encode(msgspec.to_builtins(self._teams[seat]) | {"code": code} | role)
                sections["buzzer"] = encode(
                    {"sound": self._roster.buzzer_sound(key, seat), "sounds": BUZZER_SOUNDS}
                )
        if phone.host:
            me["id"] = key
            view = self._seen_by(session, session.audience(phone)).view if session else None
            sections |= host_sections(phone, self._roster, session, view, self._gallery, self._cache)
        sections["me"] = encode(me)
        return sections

    def _seen_by(self, session: PhoneSession, audience: Audience) -> _Seen:
        if audience not in self._seen:
            view = session.room_view if audience == ROOM else session.match.view(audience)
            statuses = {tile.seat: tile.status for tile in view.tiles}
            self._seen[audience] = _Seen(view, statuses, self._game(session, view, audience))
        return self._seen[audience]

    def _game(self, session: PhoneSession, view: View, audience: Audience) -> Sections:
        countdown, live, table = view.prompt.countdown, session.playing.live, session.match.table
        timer = countdown and _timer(session, countdown.deadline, countdown.span)
        clock = (
            None
            if view.time_limit is None or table.over
            else _timer(session, view.time_limit, view.time_limit)
        )
        # The prompt goes apart from the rest, as it alone changes while a room answers.
        bare: dict[str, object] = {"title": view.title, "strap": view.strap}
        bare |= {"face": on_a_phone(view.face), "board": view.board}
        bare |= {"scene": view.room.scene if view.room else "", "cards": view.cards}
        scores = _leaders(view) if view.room else [_score(tile) for tile in view.tiles]
        poster = {"poster": True} if view.season else {}
        name = "host's view" if audience.host else "view"
        return {
            "game": encode({"id": live.game_id, "paused": session.paused, "over": table.over} | poster),
            "view": self._cache.section(name, bare, lambda: self._gallery.with_links(bare)),
            "prompt": encode(_for_phones(view.prompt)),
            "scores": encode(scores),
            "timer": encode(timer),
            "clock": encode(clock),
        }

    @cached_property
    def _teams(self) -> dict[int, TeamView]:
        assert self._session
        return team_views(self._session.match.table, self._session.room_view)

    @cached_property
    def _venue(self) -> bytes:
        assert self._session and self._session.night
        night = self._session.night
        venue = night.venue
        logo = self._gallery.link(venue.logo) if venue.logo else ""
        return encode({"name": venue.name, "night": night.name, "colour": venue.colour, "logo": logo})

    @cached_property
    def _sign(self) -> bytes:
        session = self._session
        table = session.match.table if session else None
        source = self._roster.revision, session, table and (table.seats, table.ring, table.flags, table.over)
        return self._cache.section("door", source, lambda: self._admission.sign(session))


def _timer(session: PhoneSession, deadline: int, span: int) -> dict[str, int]:
    if session.playing.live.paused:
        return {"span": span, "left": deadline - session.match.table.clock}
    return {"span": span, "ends": session.playing.clock.moment_of(deadline)}


def _controls(session: PhoneSession, phone: Phone, early: bool) -> bytes:
    offers = session.own_offers(phone)
    controls = player_controls(offers, session.tickets.issued) if offers else []
    if early and session.is_playing(phone) and not (session.paused or session.follows(phone)):
        controls.append(EARLY_BUZZER)
    return encode(controls)


def _leaders(view: View) -> list[dict[str, object]] | None:
    room = view.room
    if room is None or room.scene == "lobby" or not any(line.score for line in room.ranks):
        return None
    return [
        {"seat": line.seat, "name": line.name, "score": line.score, "place": line.place}
        for line in room.ranks[:LEADERS_LISTED]
    ]


def _score(tile: Tile) -> dict[str, object]:
    members = [member.text for member in tile.members]
    return {"seat": tile.seat, "name": tile.name, "score": tile.score, "members": members}


def _for_phones(prompt: Prompt) -> dict[str, object]:
    fields = asdict(replace(prompt, statuses={}, members={}, countdown=None))
    return {name: value for name, value in fields.items() if name not in _ONLY_FOR_THE_TV}
