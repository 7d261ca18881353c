import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Event

from appliance.core.cards import Card
from appliance.core.moves import Move
from appliance.games.trivia import duel as duel_rules
from appliance.loop import flushing
from appliance.match.match import Match
from appliance.match.store import Store
from appliance.match.taking_back import UNDO
from tests.support.tables import duel, group, played, scores, sit_down, teams


def test_after_a_power_cut_the_game_is_offered_paused_with_its_clocks_and_undo(power_on):
    hands = sit_down(power_on(), teams(minutes=5))
    for move in ("draw", "correct", "draw", "wrong", "wrong", "wait 12"):
        hands.make(move)
    clock, huddle = hands.simulation.frame.clock, hands.simulation.frame.page.remaining

    hands = power_on()
    assert hands.legend["CORRECT"] == "Resume"
    hands.press("CORRECT")
    hands.simulation.wait(600)
    assert (hands.simulation.frame.page.heading, hands.simulation.frame.clock) == ("Paused", clock)
    hands.choose("Resume")
    assert abs(hands.simulation.frame.page.remaining - huddle) < 1000
    for _ in range(4):
        hands.make("undo")
    assert scores(hands.match) == [0, 0]


def test_a_score_is_on_the_disk_before_it_is_shown(power_on, data, monkeypatch):
    hands = sit_down(power_on(), duel("draw"))
    display, synced, shown = hands.simulation.display, [0], []
    hands.simulation.storage.wait_for_the_disk()

    def slow_sync(descriptor):
        assert Path(f"{data}/games.db-wal").stat().st_ino == os.fstat(descriptor).st_ino
        time.sleep(0.05)
        with closing(Store(data)) as store:
            synced.append(scores(store.load(1))[1])

    monkeypatch.setattr(flushing, "_sync", slow_sync)
    display.present = lambda: shown.append((synced[-1], display.frame.page.view.tiles[1].score))
    hands.jab("CORRECT")
    assert set(shown) == {(10, 10)}


def test_a_buzz_does_not_wait_for_the_disk_but_its_verdict_does(power_on, monkeypatch):
    hands = sit_down(power_on(), played("buzzer", "draw; next", players=["Ann", "Ben"]))
    display, disk, begun, shown = hands.simulation.display, Event(), [], []
    hands.simulation.storage.wait_for_the_disk()

    def stalled_sync(descriptor):
        begun.append(descriptor)
        disk.wait(10)

    monkeypatch.setattr(flushing, "_sync", stalled_sync)
    display.present = lambda: shown.append((display.frame.page.view.prompt.takeover, len(begun)))
    hands.buzz(1)
    assert shown[0] == (1, 0) and len(begun) == 1
    disk.set()
    hands.simulation.storage.wait_for_the_disk()
    shown.clear()
    hands.simulation.wait(1)
    shown.clear()
    hands.jab("CORRECT")
    assert shown[0][1] == 2


def test_a_buzz_is_shown_first_and_stored_straight_after(power_on, data):
    hands = sit_down(power_on(), played("buzzer", "draw; next", players=["Ann", "Ben"]))

    def last_stored():
        with closing(Store(data)) as store:
            return store.load(1).entries[-1].move.verb

    as_shown = []
    hands.simulation.display.present = lambda: as_shown.append(last_stored())
    hands.buzz(1)
    assert (as_shown[0], last_stored()) == ("next", "buzz")


def test_a_disk_that_cannot_sync_is_reported_until_it_can(power_on, monkeypatch):
    hands = sit_down(power_on(), duel("draw"))
    with monkeypatch.context() as patched:
        patched.setattr(flushing, "_sync", lambda descriptor: os.fsync(10**6))
        hands.press("CORRECT")
        assert hands.simulation.frame.notice.startswith("Scores aren't being saved")
    hands.simulation.wait(6)
    assert not hands.simulation.frame.notice


def test_a_linked_database_is_synced_too(power_on, data, tmp_path, monkeypatch):
    Store(tmp_path / "stick").close()
    data.mkdir()
    (data / "games.db").symlink_to(tmp_path / "stick" / "games.db")
    synced = set()
    monkeypatch.setattr(flushing, "_sync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    sit_down(power_on(), duel("draw")).press("CORRECT")
    assert synced == {(tmp_path / "stick" / "games.db-wal").stat().st_ino}


def test_loading_runs_no_rules(monkeypatch):
    with closing(Store(None)) as store:
        game_id = store.save(None, duel("draw; correct"))
        monkeypatch.setattr(duel_rules, "worth", lambda table: 99)
        assert scores(duel("draw; correct")) == [0, 99]
        assert scores(store.load(game_id)) == [0, 10]


def test_when_saving_fails_the_screen_says_so_and_saving_catches_up(power_on, data):
    hands = sit_down(power_on(), group())
    with closing(sqlite3.connect(data / "games.db")) as other:
        other.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        hands.make("draw")
        hands.make("correct")
        assert "aren't being saved" in hands.simulation.frame.notice
        other.execute("DROP TRIGGER full")
    hands.simulation.wait(6)
    assert hands.simulation.frame.notice == ""
    assert scores(hands.simulation.services.store.load(1)) == [0, 10, 0, 0]


def test_undo_and_rewind_reach_back_through_a_long_game():
    match = duel(cards=500)
    marks = [match.mark()]
    for verb in ("draw", "correct") * 70:
        match.make(Move(verb, card=Card(code=f"c{len(marks)}") if verb == "draw" else None))
        marks.append(match.mark())
    match.make(UNDO)
    for back in (135, 128, 127):
        match.rewind(marks[back])
        assert match.table == marks[back].table == Match(match.setup, match.entries).table
    for mark in reversed(marks[:127]):
        match.make(UNDO)
        assert (match.table.scores, match.table.phase) == (mark.table.scores, mark.table.phase)
        assert len(match.codes_out_of_deck()) == (mark.entries + 1) // 2
