"""What each format version stored opens whole. A version's folder is never edited once it is released."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from appliance.cards.shelf import Shelf
from appliance.cli.main import main
from appliance.core.inputs import Control
from appliance.core.moves import Button
from appliance.core.table import Outcome
from appliance.devices.usb_buzzers import UsbBuzzers
from appliance.games.night.scoring import asked, place_of, rescore
from appliance.match.store import Store
from appliance.night.saved import open_night
from tests.stored.make import PRESENT, summary
from tests.support.pictures import shown

VERSIONS = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdecimal())


@pytest.fixture(
    params=[(v, way) for v in VERSIONS for way in ("as left", "restored")],
    ids=lambda p: f"{p[0].name} {p[1]}",
)
def version(request, data):
    folder, way = request.param
    if way == "restored":
        assert main(["restore", str(folder / "backup.zip")]) == 0
    else:
        shutil.copytree(folder / "data", data)
    return folder


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_the_present_format_has_a_fixture():
    assert str(PRESENT) in [folder.name for folder in VERSIONS]


def test_every_game_opens_as_it_was_left(version, data):
    assert summary(data) == read(version / "expected.json")


def test_scoring_a_stored_round_again_changes_no_point(version, data):
    with closing(Store(data)) as store:
        tables = [store.load(game.id).table for game in store.games(game="night")]
    scored = [(table, place_of(key)) for table in tables for key in asked(table)]
    assert {table.setup.night.rounds[place].kind for table, place in scored} >= {
        "everyone",
        "buzzer",
        "wager",
    }
    for table, place in scored:
        rescore(out := Outcome(table), place)
        assert out.facts == []


def test_a_card_stored_before_its_points_counted_is_still_worth_the_rounds(data):
    shutil.copytree(VERSIONS[0] / "data", data)
    with closing(sqlite3.connect(data / "games.db")) as database, database:
        valued = "json_set(setup, '$.night.round[0].card[0].points', 15)"
        database.execute(f"UPDATE games SET setup = {valued} WHERE game = 'night'")
    with closing(Store(data)) as store:
        firsts = [store.load(game.id).setup.night.rounds[0].cards[0] for game in store.games(game="night")]
    assert {card.worth(10) for card in firsts} == {10}


def test_the_night_that_was_under_way_goes_on(version, power_on):
    hands = power_on()
    for button in ("CORRECT",) * 3:
        hands.press(button)
    assert hands.simulation.frame.page.view.prompt.detail == "1 of 3 have answered"


def test_printed_codes_mean_what_they_did(version, data):
    def meaning(card):
        worth = "bonus" if card.bonus else card.points or ""
        return " ".join(f"{card.kind} {worth} {card.title or card.answer}".split())

    codes = read(version / "codes.json")
    assert main(["deck", "add", "--replace", str(version / "questions.csv")]) == 0
    with closing(Shelf(data)) as shelf:
        assert {code: meaning(shelf.find(code)) for code in codes} == codes


def test_decks_nights_and_preferences_are_kept(version, data):
    with closing(Store(data)) as store, closing(Shelf(data)) as shelf:
        assert [card.answer for card in shelf.deck("questions").cards] == ["Lima", "Jane Austen", "Six"]
        assert (store.preferences().muted, store.preferences().names) == (True, ["Ann", "Ben"])
    assert len(open_night(data, "Tuesday").rounds[0].cards) == 2
    assert UsbBuzzers(data, print, Random()).jobs == {Control("pad", 0): 0, Control("pad", 1): Button.CORRECT}


def test_a_decks_pictures_are_kept(version, data):
    with closing(Shelf(data)) as shelf:
        decks = [shelf.deck(deck.name) for deck in shelf.listing() if not deck.built_in]
    assert shown(data, decks) == (set() if version.name == "1" else {(255, 0, 0)})
