"""The finished nights as the league sees them: which count, and under what name each team does."""

import re
from collections.abc import Collection

from msgspec import Struct

from appliance.core.errors import Refusal
from appliance.core.halves import Score
from appliance.core.words import name_key, new_name, plain
from appliance.games.names import NIGHT
from appliance.match.store import Store, StoredGame
from appliance.night.league_rulings import changing_rulings, read_rulings

_LIKE_A_STAND_IN = re.compile(r"Team [0-9]+")


class Finish(Struct, frozen=True):
    name: str  # empty while a team with a stand-in hasn't been given one
    place: int
    score: Score
    stand_in: str = ""
    asked_for: str = ""  # the name that no host approved. For a host's eyes only


class LeagueNight(Struct, frozen=True):
    id: int
    date: str
    omitted: bool
    finishes: list[Finish]  # the best first


def league_nights(store: Store) -> list[LeagueNight]:
    """The latest first. A try-out in which nobody scored isn't among them."""
    rulings = read_rulings(store)
    unused_merges = {name_key(old): into for old, into in rulings.merges.items()}
    nights = []
    for game in sorted(store.games(game=NIGHT), key=lambda game: (game.id < 0, abs(game.id))):
        if not game.result.over or not _was_played(store, game):
            continue
        asked_for, finishes = _unapproved(store, game), []
        for team, place in sorted(game.result.places.items(), key=lambda pair: pair[1]):
            # A stand-in is another team each night, so a merge of one holds only for its first night.
            merged, score = unused_merges.pop(name_key(team), ""), game.result.scores.get(team, 0)
            if team in asked_for:
                given = rulings.named.get((game.id, team), merged)
                finishes.append(Finish(given, place, score, team, asked_for[team]))
            else:
                finishes.append(Finish(team, place, score))
        nights.append(LeagueNight(game.id, game.started[:10], game.id in rulings.omitted, finishes))
    return nights[::-1]


def finished_nights(store: Store) -> list[int]:
    return sorted(game.id for game in store.games(game=NIGHT) if game.result.over)


def count_nights(store: Store, ids: Collection[int] | None, counts: bool) -> None:
    """Leave a rehearsal or a past season out of the table, or put it back. None is every night so far."""
    finished = finished_nights(store)
    ids = set(finished if ids is None else ids)
    _check_nights(ids, finished)
    with changing_rulings(store) as rulings:
        rulings.omitted = rulings.omitted - ids if counts else rulings.omitted | ids


def name_team(store: Store, game: int, stand_in: str, name: str) -> str:
    """Count one night's result of a team with a stand-in under this name, which is returned."""
    _check_nights([game], finished_nights(store))
    finishes = [each for night in league_nights(store) if night.id == game for each in night.finishes]
    team = next((each for each in finishes if name_key(each.stand_in) == name_key(stand_in)), None)
    if team is None or not team.stand_in:
        raise Refusal(f"In game {game}, no team went by the stand-in “{plain(stand_in)[:80]}”.")
    name = new_name(name)
    with changing_rulings(store) as rulings:  # only now, since a game in progress waits for it
        others = (
            rulings.named.get((game, each.stand_in), each.name) for each in finishes if each is not team
        )
        if name_key(name) in map(name_key, others):
            raise Refusal(f"Another team played as “{name}” that night.")
        rulings.named[game, team.stand_in] = name
    return name


def _check_nights(ids: Collection[int], finished: list[int]) -> None:
    if unknown := set(ids) - set(finished):
        raise Refusal(f"Game {min(unknown)} isn't a finished night. `buzzdeck history` lists the games.")
    if any(game < 0 for game in ids):
        raise Refusal("A night isn't on the disk yet. Try again once the box is saving.")


def _was_played(store: Store, game: StoredGame) -> bool:
    if any(game.result.scores.values()):
        return True
    # Every team may have lost all that it had in the final wager, and then played a tie-break.
    return len(set(game.result.places.values())) > 1 and bool(store.load(game.id).scorings())


def _unapproved(store: Store, game: StoredGame) -> dict[str, str]:
    """Each stand-in, and the name that its team asked for."""
    if not any(map(_LIKE_A_STAND_IN.fullmatch, game.result.places)):  # loading every night would be slow
        return {}
    table = store.load(game.id).table
    seats = (table.seats[seat] for seat in table.ring)
    return {seat.name: seat.unapproved for seat in seats if seat.unapproved}
