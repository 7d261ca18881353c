"""Games and preferences, in SQLite."""

import operator
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache, reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from appliance.core.errors import Refusal
from appliance.core.evening import Evening
from appliance.core.setup import Setup
from appliance.core.sounds import BuzzerSound, Volume
from appliance.games.registry import game_named
from appliance.match.entry import Entry
from appliance.match.match import Match
from appliance.match.migrations import STEPS
from appliance.match.result import Result
from appliance.storage.database import Database

_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"


class KnownPhone(Struct, frozen=True):
    name: str = ""
    buzzer: BuzzerSound | None = None


class Preferences(Struct):
    muted: bool = False
    read_aloud: bool = True
    read_hosted_nights: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    volumes: dict[Volume, int] = {}  # those that have been set
    names: list[str] = []  # remembered players, the latest first
    team_names: list[str] = []
    briefed: dict[str, list[str]] = {}  # by game: who has seen its how-to-play
    setups: dict[str, Setup] = {}  # by game, the latest last
    wins_after: dict[str, int] = {}  # by the key of a name that was forgotten: the last game before that
    evening: Evening = Evening()  # the last quick night's length and crowd
    kept_answers: dict[str, list[str]] = {}  # that a host accepted, by a hash of their card's words
    phones_on: bool = False
    phones: dict[str, KnownPhone] = {}  # by a hash of the phone's token, in the order they joined


class StoredGame(Struct, frozen=True):
    id: int
    started: str
    game: str
    result: Result


class Store:
    """Kept in `folder`, or in memory if that is None. Any failure is a Refusal."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.file = Database(None if folder is None else folder / "games.db", STEPS)
        self._open()

    def save(self, game_id: int | None, match: Match, kept: int = 0) -> int:
        """One commit: the clock, any entry after the first `kept`, and the set-up if that is 0."""
        clock, result = match.table.clock, _json(Result.of(match.table))
        with self._database() as database:
            if game_id is None:
                started = datetime.now().astimezone().isoformat(timespec="seconds")
                query = f"INSERT INTO games VALUES (NULL, {_NEXT_TURN}, ?, ?, ?, ?, ?)"
                row = (started, match.setup.game, _json(match.setup), clock, result)
                game_id = database.execute(query, row).lastrowid or 0
            else:
                query = f"UPDATE games SET turn = {_NEXT_TURN}, clock = ?, result = ? WHERE id = ?"
                database.execute(query, (clock, result, game_id))
                if not kept:
                    database.execute("UPDATE games SET setup = ? WHERE id = ?", (_json(match.setup), game_id))
                database.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, kept))
            rows = (
                (game_id, number, _json(entry)) for number, entry in enumerate(match.entries[kept:], kept)
            )
            database.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
        return game_id

    def load(self, game_id: int) -> Match:
        with self._database() as database:
            setup, clock = _start(database, game_id)
            decode = _entry_decoder(setup.game).decode
            entries = database.execute("SELECT entry FROM entries WHERE game = ? ORDER BY number", (game_id,))
            return Match(setup, (decode(entry) for (entry,) in entries), clock)

    def setup(self, game_id: int) -> Setup:
        with self._database() as database:
            setup = _start(database, game_id)[0]
            return game_named(setup.game).read_setup(setup)

    def games(self, most: int = -1, game: str | None = None) -> list[StoredGame]:
        """The latest played first."""
        query = (
            "SELECT id, started, game, result FROM games"
            " WHERE game = coalesce(?, game) ORDER BY turn DESC LIMIT ?"
        )
        with self._database() as database:
            rows = database.execute(query, (game, most))
            return [
                StoredGame(row[0], row[1], row[2], msgspec.json.decode(row[3], type=Result)) for row in rows
            ]

    def versions(self, game: str) -> dict[int, str]:
        """Of each that is over, by its id, the latest first: a text that changes whenever the game does."""
        query = (
            "SELECT id, started || ' ' || turn FROM games"
            " WHERE game = ? AND json_extract(result, '$.over') ORDER BY turn DESC"
        )
        with self._database() as database:
            return dict(database.execute(query, (game,)))

    def mentions(self, code: str, games: Sequence[str], most: int) -> list[tuple[int, bool]]:
        """The latest played of these games, each by its id, and whether a card with this code is in it."""
        query = (
            "SELECT id, EXISTS (SELECT 1 FROM entries WHERE entries.game = id AND instr(entry, ?)) FROM games"
            " WHERE game IN (SELECT value FROM json_each(?)) ORDER BY turn DESC LIMIT ?"
        )
        with self._database() as database:
            rows = database.execute(query, (f'"code":{_json(code)}', _json(games), most))
            return [(game_id, bool(found)) for game_id, found in rows]

    def preferences(self) -> Preferences:
        with self._database() as database:
            row = database.execute("SELECT preferences FROM preferences").fetchone()
            return msgspec.json.decode(row[0], type=Preferences) if row else Preferences()

    def save_preferences(self, preferences: Preferences) -> None:
        with self._database() as database:
            database.execute("REPLACE INTO preferences VALUES (1, ?)", (_json(preferences),))

    def close(self) -> None:
        self.file.close()

    def _open(self) -> None:
        self.file.check()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        try:
            with self.file.transaction() as connection:
                yield connection
        except msgspec.DecodeError as error:
            raise Refusal(f"Something stored in {self.file.path} is damaged: {error}.") from error


def _start(database: sqlite3.Connection, game_id: int) -> tuple[Setup, int]:
    query = "SELECT setup, clock FROM games WHERE id = ?"
    row = database.execute(query, (game_id,)).fetchone() if abs(game_id) < 2**63 else None
    if row is None:
        raise Refusal(f"There is no game {game_id}. `buzzdeck history` lists them.")
    return msgspec.json.decode(row[0], type=Setup), row[1]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def _entry_decoder(game: str) -> msgspec.json.Decoder[Entry[Any]]:
    phase = reduce(operator.or_, game_named(game).phases)
    return msgspec.json.Decoder(Entry[phase])  # type: ignore[valid-type]
