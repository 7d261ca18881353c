"""The scoreboard's store: what can't be written waits in memory, where it can still be listed and resumed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.facts import Scored
from appliance.core.setup import Setup
from appliance.games.registry import game_named
from appliance.match.entry import Entry
from appliance.match.match import Match
from appliance.match.store import Preferences, Store, StoredGame
from appliance.match.unsaved import UnsavedGame, with_unsaved
from appliance.storage.failures import Damaged, Unusable


class _Place(msgspec.Struct):
    id: int  # negative until the file has a row for the game
    kept: int  # entries that the file has right


class BufferedStore(Store):
    """`claim` is called before each write, and may refuse it."""

    def __init__(self, folder: Path | None, claim: Callable[[], None]) -> None:
        super().__init__(folder)
        self._claim = claim
        self._places: WeakKeyDictionary[Match, _Place] = WeakKeyDictionary()
        self._waiting: dict[Match, None] = {}  # the latest played last
        self._unsynced: dict[Match, None] = {}  # written, but perhaps no further than the system's cache
        self._interim_ids = count(-1, -1)
        self._became: dict[int, int] = {}  # a menu may still list a game by its interim id
        self._preferences: Preferences | None = None
        self._preferences_unread = self._preferences_unsaved = False
        self._preferences_on_disk = _chosen(Preferences())
        self._put_off = False  # all that waits is a buzz or the clock
        self.failure: Refusal | None = None

    @property
    def behind(self) -> bool:
        return bool(self._waiting) or self._preferences_unsaved

    def unsaved_games(self, unsynced_too: bool) -> tuple[UnsavedGame, ...]:
        self.write_what_was_put_off()
        matches = {**self._unsynced, **self._waiting} if unsynced_too else self._waiting
        return tuple(
            UnsavedGame(self._places[match].id, match.setup, tuple(match.entries), match.table.clock)
            for match in matches
        )

    def unsaved_preferences(self) -> Preferences | None:
        if not (self._preferences and self._preferences_unsaved):
            return None
        chosen = _chosen(self._preferences)
        return None if chosen == self._preferences_on_disk else msgspec.json.decode(chosen, type=Preferences)

    def note_synced(self) -> None:
        self._unsynced.clear()

    def write_what_was_put_off(self) -> None:
        if self._put_off:
            self.catch_up()

    def catch_up(self) -> None:
        self._put_off = False
        try:
            self._claim()
            for match in list(self._waiting):
                place = self._places[match]
                game_id = super().save(place.id if place.id > 0 else None, match, place.kept)
                if place.id < 0 and self.failure:  # otherwise nobody has seen the interim id
                    self._became[place.id] = game_id
                place.id, place.kept = game_id, len(match.entries)
                self._unsynced[match] = self._waiting.pop(match)
            if self._preferences and self._preferences_unsaved:
                if self._preferences_unread:
                    merge_preferences(self._preferences, self._stored_preferences())
                    self._preferences_unread = False
                super().save_preferences(self._preferences)
                self._preferences_unsaved, self._preferences_on_disk = False, _chosen(self._preferences)
        except Refusal as refusal:
            self.failure = refusal
        else:
            self.failure = None

    def save(self, game_id: int | None, match: Match, kept: int = 0) -> int:
        """A buzz or the clock changes no score, so it is put off until the TV has shown it."""
        if match not in self._places:
            self._places[match] = _Place(game_id or next(self._interim_ids), kept)
        place = self._places[match]
        only_adds = place.id > 0 and place.kept <= kept
        can_wait = only_adds and all(map(_is_a_buzz, match.entries[place.kept :]))
        place.kept = min(place.kept, kept)
        self._waiting.pop(match, None)
        self._waiting[match] = None
        if can_wait and not self.failure:
            self._put_off = True
        else:
            self.catch_up()
        return place.id

    def load(self, game_id: int) -> Match:
        game_id = self._became.get(game_id, game_id)
        if match := self._waiting_game(game_id):
            return match
        match = super().load(game_id)
        self._places[match] = _Place(game_id, len(match.entries))
        return match

    def setup(self, game_id: int) -> Setup:
        game_id = self._became.get(game_id, game_id)
        match = self._waiting_game(game_id)
        return match.setup if match else super().setup(game_id)

    def games(self, most: int = -1, game: str | None = None) -> list[StoredGame]:
        stored = []
        with suppress(Unusable), self._vital():
            stored = [found for found in super().games(most, game) if game_named(found.game)]
        waiting = {self._places[match].id: match for match in reversed(self._waiting)}
        return with_unsaved(stored, waiting, most, game)

    def preferences(self) -> Preferences:
        if self._preferences is None:
            try:
                self._preferences = self._stored_preferences()
                self._preferences_on_disk = _chosen(self._preferences)
            except Unusable:
                self._preferences, self._preferences_unread = Preferences(), True
        return self._preferences

    def save_preferences(self, preferences: Preferences) -> None:
        self._preferences, self._preferences_unsaved = preferences, True
        self.catch_up()

    def refill(self, on_the_tv: Match | None) -> None:
        """The file has been replaced by an older one, or by none. Write what is still known into it."""
        for match, place in list(self._places.items()):
            place.kept = 0
            try:
                super().setup(place.id)  # games are never deleted, so a backup's numbers mean the same
            except Refusal:
                place.id = next(self._interim_ids)
            if match is on_the_tv:
                self._waiting[match] = None
        self.save_preferences(self.preferences())

    def _open(self) -> None:
        """Left until the first use, so that a file that has gone missing can be noticed."""

    def _stored_preferences(self) -> Preferences:
        with self._vital():
            preferences = super().preferences()
            for setup in preferences.setups.values():
                game_named(setup.game)
        return preferences

    def _waiting_game(self, game_id: int) -> Match | None:
        return next((match for match in self._waiting if self._places[match].id == game_id), None)

    @contextmanager
    def _vital(self) -> Iterator[None]:
        """The first screen needs this, so a row that makes no sense counts as damage to the whole file."""
        try:
            yield
        except Refusal as refusal:
            if isinstance(refusal, Unusable):
                raise
            self.file.condemn(damage := Damaged(self.file.path, "a stored row makes no sense"))
            raise damage from refusal


def _is_a_buzz(entry: Entry[Any]) -> bool:
    return entry.move.verb == "buzz" and not any(isinstance(fact, Scored) for fact in entry.facts)


def _chosen(preferences: Preferences) -> bytes:
    """As JSON, what people chose or typed. Never the phones, which a download mustn't bring back."""
    return msgspec.json.encode(replace(preferences, phones_on=False, phones={}))


def merge_preferences(recent: Preferences, stored: Preferences) -> None:
    """In place: `recent` gains what only `stored` has. A default gives way to a choice."""
    usual = Preferences()
    for field in Preferences.__struct_fields__:
        new, old = getattr(recent, field), getattr(stored, field)
        if isinstance(new, dict):
            both = {key: value for key, value in old.items() if key not in new} | new
            new.clear()
            new.update(both)
        elif isinstance(new, list):
            new += [each for each in old if each not in new]
        elif new == getattr(usual, field):
            setattr(recent, field, old)
