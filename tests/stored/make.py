"""Writes the present format's folder: python -m tests.stored.make

It holds all that the format before it held, stored afresh by today's code, and a deck with pictures.
"""

import json
import shutil
from contextlib import closing, suppress
from pathlib import Path

from PIL import Image

from appliance.cards.migrations import STEPS as DECK_STEPS
from appliance.cards.reading.reader import read_deck
from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.match.migrations import STEPS as GAME_STEPS
from appliance.match.result import Result
from appliance.match.store import Store
from appliance.match.taking_back import UNDO
from appliance.match.tidying import tidy
from appliance.night.league import league
from appliance.storage.backup import back_up
from appliance.storage.migration import OLD_COPIES
from appliance.storage.whole_file import THIS_BOX_ONLY

HERE = Path(__file__).parent
PRESENT = max(len(GAME_STEPS), len(DECK_STEPS))


def summary(data):
    with closing(Store(data)) as store:
        return {
            "games": {str(game.id): _game(store.load(game.id)) for game in store.games()},
            "league": [[row.name, row.points] for row in league(store)],
        }


def _game(match):
    result = Result.of(match.table)
    game = {"entries": len(match.entries), "clock": match.table.clock, "undo": ""}
    with suppress(Refusal):
        game["undo"] = match.make(UNDO).said[0].text.removeprefix("Taken back: ")
    return game | {"scores": result.scores, "winners": result.winners}


def _pictures_deck(folder):
    (folder / "stick").mkdir()
    Image.new("RGB", (8, 8), "red").save(folder / "stick" / "red.png")
    (folder / "stick" / "colours.csv").write_text(
        "Question,Answer,Picture\nWhat colour is this?,Red,red.png\n"
    )
    return folder / "stick" / "colours.csv"


def make(folder, earlier):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(earlier, folder, ignore=shutil.ignore_patterns("backup.zip"))
    data = folder / "data"
    with closing(Store(data)) as store, closing(Shelf(data)) as shelf:
        for game in reversed(store.games()):
            store.save(game.id, store.load(game.id))
        store.save_preferences(store.preferences())
        for deck in shelf.listing():
            if not deck.built_in:
                shelf.add(shelf.deck(deck.name), replace=True)
        shelf.add(read_deck(_pictures_deck(folder)).deck, replace=True)
    shutil.rmtree(folder / "stick")
    tidy(data)
    for old in data.glob(f"{OLD_COPIES}*"):
        shutil.rmtree(old)
    text = json.dumps(summary(data), indent=1, ensure_ascii=False)
    (folder / "expected.json").write_text(f"{text}\n", encoding="utf-8")
    back_up(data, folder / "backup.zip")
    for lock in data.glob(f"{THIS_BOX_ONLY}*"):
        lock.unlink()


if __name__ == "__main__":
    make(HERE / str(PRESENT), HERE / str(PRESENT - 1))
