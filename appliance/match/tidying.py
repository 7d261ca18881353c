"""Freeing the disk of the removed decks and the pictures that nothing needs any more."""

from contextlib import closing, suppress
from pathlib import Path

from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.storage.lock import is_in_use
from appliance.storage.media_pruning import prune_media


def tidy(folder: Path) -> None:
    """Only while every game is on the disk, or what one needs would be missed."""
    with suppress(Refusal), closing(Shelf(folder)) as shelf:
        if (folder / "decks.db").exists() and (old := shelf.old_editions()):
            shelf.discard(old - _decks_in_play(folder))
        prune_media(folder)


def tidy_unless_running(folder: Path) -> None:
    """A scoreboard does it itself, since only it knows what waits in its memory."""
    if not is_in_use(folder):
        tidy(folder)


def _decks_in_play(folder: Path) -> set[tuple[str, int]]:
    if not (folder / "games.db").exists():
        return set()
    from appliance.match.store import Store  # which imports every game

    with closing(Store(folder)) as store:
        # The latest may be on the TV, where an undo takes back its ending.
        games = (game for place, game in enumerate(store.games()) if not (place and game.result.over))
        setups = [store.setup(game.id) for game in games]
    return {(setup.deck.casefold(), setup.deck_edition) for setup in setups}
