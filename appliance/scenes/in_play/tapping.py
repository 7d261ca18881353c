"""Answering with one button: each tap moves a marker to the next choice, and a rest locks it in."""

from typing import NamedTuple

from msgspec.structs import replace

from appliance.core.choice_colours import colours_of
from appliance.core.moves import Move, Offer
from appliance.games.party.pads import REST_MILLISECONDS

REST_SECONDS = REST_MILLISECONDS / 1000
DEAF_SECONDS = 0.6  # a press this soon was meant for what came before, such as a race


class _Marker(NamedTuple):
    choice: int
    moved_at: float


class Tapping:
    def __init__(self) -> None:
        self._offers: dict[int, Offer] = {}
        self._opened_at: dict[str, float] = {}  # by slot
        self._markers: dict[str, _Marker] = {}

    def follow(self, offers: list[Offer], now: float) -> None:
        """The game has moved on."""
        choosing = (offer for offer in offers if offer.text_field and offer.text_field.choices)
        self._offers = {offer.move.seat: offer for offer in choosing if offer.move.seat is not None}
        self._opened_at = {each.slot: self._opened_at.get(each.slot, now) for each in self._offers.values()}
        self._markers = {slot: marker for slot, marker in self._markers.items() if slot in self._opened_at}

    @property
    def seats(self) -> list[int]:
        """Those who are still to choose."""
        return list(self._offers)

    def is_listening(self, seat: int, now: float) -> bool:
        return seat in self._offers and now - self._opened_at[self._offers[seat].slot] >= DEAF_SECONDS

    def tap(self, seat: int, now: float) -> None:
        marker = self.marker(seat)
        choice = 0 if marker is None else (marker + 1) % len(self.choices(seat))
        self._markers[self._offers[seat].slot] = _Marker(choice, now)

    def marker(self, seat: int) -> int | None:
        marker = self._markers.get(self._offers[seat].slot) if seat in self._offers else None
        return marker.choice if marker else None

    def by_colour(self, seat: int) -> dict[int, Move]:
        return {colour: self._move(seat, n) for n, colour in enumerate(colours_of(self.choices(seat)))}

    def rested_at(self) -> float | None:
        """When the first marker will have had its rest."""
        return min((marker.moved_at + REST_SECONDS for marker in self._markers.values()), default=None)

    def take_first(self) -> Move:
        """The answer of whoever has rested longest."""
        slot = min(self._markers, key=lambda slot: self._markers[slot].moved_at)
        seat = next(seat for seat, offer in self._offers.items() if offer.slot == slot)
        return self._move(seat, self._markers.pop(slot).choice)

    def drop(self, seat: int | None) -> None:
        if seat in self._offers:
            self._markers.pop(self._offers[seat].slot, None)

    def rest_afresh(self, now: float) -> None:
        self._markers = {slot: marker._replace(moved_at=now) for slot, marker in self._markers.items()}

    def choices(self, seat: int) -> tuple[str, ...]:
        field = self._offers[seat].text_field
        return field.choices if field else ()

    def _move(self, seat: int, choice: int) -> Move:
        return replace(self._offers[seat].move, text=self.choices(seat)[choice])
