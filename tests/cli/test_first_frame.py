import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib import import_module

import pytest

from appliance.core import later
from appliance.core.setup import Seat, Setup
from appliance.games.registry import EVERY_GAME
from appliance.match.match import Match
from appliance.match.store import Preferences, Store

NOT_FOR_THE_FIRST_FRAME = {
    "appliance.cards.reading",
    "appliance.games.night.plan",
    "appliance.games.night.shapes",
    "appliance.games.party",
    "appliance.games.tv_show",
    "appliance.lexicon",
    "appliance.match.record",
    "appliance.night",
    "appliance.scenes.new_game.arranging",
    "appliance.scenes.playing",
    "appliance.screen.pages.card",
    "serial",
}
START = """
import os, sys
from appliance.cli.main import main
from appliance.screen.display import Display

def first_frame(display):
    print(*(choice.label for choice in display.frame.page.choices), sep=",")
    print(*sys.modules)
    Display.present = lambda display: None

def idle(display):
    print(*sys.modules, flush=True)
    os._exit(0)

Display.present, Display.work_ahead = first_frame, idle
main(["run", "--service", "--no-phones", "--size", "320x180"])
"""


def test_a_paused_game_is_offered_before_the_rest_is_imported_and_no_press_is_needed(tmp_path, monkeypatch):
    setup = Setup(game="trivia-duel", seats=(Seat("Ann"), Seat("Ben")))
    with closing(Store(tmp_path)) as store:
        store.save(None, Match(setup))
        store.save_preferences(Preferences(setups={setup.game: setup}))
    monkeypatch.setenv("BUZZDECK_DATA", str(tmp_path))
    shown = subprocess.check_output([sys.executable, "-c", START], text=True, timeout=60)
    choices, at_first, when_idle = shown.splitlines()[-3:]
    assert {"Resume", "Play again"} <= set(choices.split(","))
    assert NOT_FOR_THE_FIRST_FRAME & set(at_first.split()) == set()
    assert NOT_FOR_THE_FIRST_FRAME - set(when_idle.split()) == set()


def test_each_game_is_registered_under_its_own_name():
    assert list(EVERY_GAME) == [game.listing.name for game in EVERY_GAME.values()]


@pytest.fixture
def importer(tmp_path, monkeypatch):
    (tmp_path / "slow_module.py").write_text("import time; time.sleep(0.01); ANSWER = 42")
    source = """
        from appliance.core.later import imported_later
        with imported_later():
            import slow_module
    """
    (tmp_path / "its_importer.py").write_text(textwrap.dedent(source))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(later, "_waiting", type(later._waiting)())
    yield import_module("its_importer")
    del sys.modules["its_importer"], sys.modules["slow_module"]


def test_threads_that_use_a_module_first_all_see_it_whole(importer):
    assert "slow_module" not in sys.modules
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda _: importer.slow_module.ANSWER, range(4))) == [42] * 4
    assert importer.slow_module is sys.modules["slow_module"]
