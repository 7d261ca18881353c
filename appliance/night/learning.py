"""Learning how hard each question is, from how the teams of finished nights did."""

from contextlib import closing, suppress
from pathlib import Path

from appliance.cards import difficulty
from appliance.cards.difficulty import Tally
from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.games.names import NIGHT
from appliance.games.night.shapes.nearest import NearestCard
from appliance.match.match import Match
from appliance.match.store import Store
from appliance.night.question_results import question_results
from appliance.night.results import plan_played

_MOST_AT_ONCE = 3  # nights to load, since a host is waiting. Older ones are read on later calls


def learn(store: Store, shelf: Shelf) -> None:
    """Brings the shelf's tallies up to date with the stored games, after an undo or a restore too."""
    with suppress(Refusal):  # the writers' levels will do
        versions = store.versions(NIGHT)
        with shelf.transaction() as database:
            counted = difficulty.tallied_games(database)
            for game in counted.keys() - versions.keys():
                difficulty.forget(database, game)
        changed = [game for game, version in versions.items() if counted.get(game) != version]
        for game in changed[:_MOST_AT_ONCE]:
            tallies = {}
            with suppress(Refusal):  # one that is damaged teaches nothing
                tallies = _tallies(store.load(game))
            with shelf.transaction() as database:
                difficulty.store(database, game, versions[game], tallies)


def learn_from_folder(folder: Path, shelf: Shelf) -> None:
    if (folder / "games.db").exists():
        with suppress(Refusal), closing(Store(folder)) as store:
            learn(store, shelf)


def _tallies(match: Match) -> dict[str, Tally]:
    """Only where every team on a phone was asked, and could be right whatever the others said."""
    cards = (card for part in plan_played(match).rounds for card in part.cards)
    telling = {card.code for card in cards if card.code and not isinstance(card, NearestCard)}
    return {
        each.code: Tally(each.right + each.partly / 2, each.teams)
        for each in question_results(match)
        # One that nobody answered was most likely hurried past.
        if each.code in telling and not each.remark and each.right + each.partly + each.wrong
    }
