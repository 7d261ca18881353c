"""What the box holds only in memory while its disk is failing."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from appliance.core.cards import Card
from appliance.core.setup import Setup
from appliance.core.words import counted, listed
from appliance.match.entry import Entry
from appliance.match.match import Match
from appliance.match.result import Result
from appliance.match.store import Preferences, Store, StoredGame


class UnsavedGame(Struct, frozen=True):
    id: int  # negative if the disk has none of it
    setup: Setup
    entries: tuple[Entry[Any], ...]
    clock: int

    def match(self) -> Match:
        return Match(self.setup, self.entries, self.clock)


class Unsaved(Struct, frozen=True):
    """A copy, which any thread may read."""

    games: tuple[UnsavedGame, ...] = ()  # the latest played last
    taught: tuple[Card, ...] = ()
    asked: tuple[str, ...] = ()
    preferences: Preferences | None = None

    @property
    def words(self) -> str:
        """Such as "the latest play in 2 games and 1 taught card". Empty if everything is saved."""
        parts = (
            self.games and f"the latest play in {counted(len(self.games), 'game')}",
            self.taught and counted(len(self.taught), "taught card"),
            self.asked and "which questions were asked",
            self.preferences and "recent menu choices",
        )
        return listed(part for part in parts if part)


class StoreWithUnsaved(Store):
    """For reading on another thread: the stored games, brought up to date with the unsaved ones."""

    def __init__(self, folder: Path, unsaved: Unsaved) -> None:
        self._unsaved = {game.id: game for game in reversed(unsaved.games)}
        super().__init__(folder)

    def load(self, game_id: int) -> Match:
        return self._unsaved[game_id].match() if game_id in self._unsaved else super().load(game_id)

    def games(self, most: int = -1, game: str | None = None) -> list[StoredGame]:
        matches = {number: each.match() for number, each in self._unsaved.items()}
        return with_unsaved(super().games(most, game), matches, most, game)

    def _open(self) -> None:
        """An unsaved game can be read even if the file can't."""


def with_unsaved(
    stored: list[StoredGame], unsaved: dict[int, Match], most: int, game: str | None
) -> list[StoredGame]:
    """As `Store.games` lists them. `unsaved` is by id, the latest played first."""
    started = {each.id: each.started for each in stored}
    games = [
        StoredGame(number, started.get(number, ""), match.setup.game, Result.of(match.table))
        for number, match in unsaved.items()
        if game in (None, match.setup.game)
    ]
    games += [each for each in stored if each.id not in unsaved]
    return games if most < 0 else games[:most]
