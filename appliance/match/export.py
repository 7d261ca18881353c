"""Writing a game back out as a record."""

from typing import Any

import msgspec
import tomli_w

from appliance.core.cards import Card
from appliance.core.media import with_media
from appliance.core.setup import Terms
from appliance.games.night.recorded_marks import marks_in
from appliance.games.night.switches import runs_itself
from appliance.match import notation
from appliance.match.match import Match
from appliance.match.result import Result
from appliance.storage.media_store import NO_STORE, MediaStore


def write_record(match: Match, media: MediaStore = NO_STORE) -> str:
    def spelt(value: object) -> Any:
        return msgspec.to_builtins(with_media(media.located(value), lambda picture: picture.path))

    setup = match.setup
    defaults = Terms(game="")
    record: dict[str, Any] = {
        field: spelt(getattr(setup, field))
        for field in Terms.__struct_fields__
        if getattr(setup, field) != getattr(defaults, field)
    }
    if match.table.in_teams:
        record["teams"] = {seat.name: seat.members for seat in setup.seats}
    else:
        record["players"] = [seat.name for seat in setup.seats]
    faces: list[Card] = []
    record["moves"] = _moves(match, faces)
    if faces:
        record["card"] = spelt(faces)
    if marks := marks_in((entry.move.text, entry.facts) for entry in match.entries):
        record["marks"] = marks
    if setup.clip_seconds:
        record["clip_seconds"] = setup.clip_seconds
    record["expect"] = msgspec.to_builtins(Result.of(match.table))
    return tomli_w.dumps(record, indent=2)


def _moves(match: Match, faces: list[Card]) -> list[str]:
    moves = []
    retold = Match(match.setup)

    def wait_until(clock: int, always: bool = False) -> None:
        # Only waits that can matter are written, so that an untimed game reads as a plain list.
        table = retold.table
        gap = clock - table.clock
        if always or (gap > 0 and (table.setup.minutes or runs_itself(table) or retold.due())):
            moves.append(notation.write_wait(gap))

    for entry in match.entries:
        wait_until(entry.at, always=entry.by_clock)
        if not entry.by_clock:
            moves.append(notation.write_move(entry.move, retold.table, faces))
        retold.append(entry)
    wait_until(match.table.clock)
    return moves
