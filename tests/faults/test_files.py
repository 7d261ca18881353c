"""Automatic backups, a damaged file, a newer one, and a second copy of the appliance."""

import shutil
import signal
import sqlite3
from contextlib import closing
from random import Random
from zipfile import ZipFile

import pytest
from PIL import Image

from appliance.cards.shelf import Shelf
from appliance.cli.main import main
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.frames import HomePage
from appliance.core.media import Media
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.everyone import Everyone
from appliance.loop.backups import QUIET_SECONDS, Backups
from appliance.night.backups import back_up_nights
from appliance.night.drafts.from_plan import draft_of
from appliance.night.drafts.store import DraftStore
from appliance.night.saved import open_night, remove_night, save_night
from appliance.storage.auto_backups import AUTO_BACKUPS, KEPT, auto_backups_of
from appliance.storage.file_backups import Files, back_up_or_mend
from appliance.storage.media_pruning import prune_media
from tests.faults.children import receive, start
from tests.faults.running import FULL, contents, stored_scores, switched_on
from tests.faults.test_disk import PUB
from tests.support.nights import a_round, night
from tests.support.screens import assert_tidy
from tests.support.tables import duel, group, scores, sit_down

PAGE = 4096
DAMAGE = {
    "scrambled": lambda data: b"scrambled" * 999,
    "cut short": lambda data: data[: PAGE + 100],
    "blank pages": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
    "emptied": lambda data: b"",
    "a senseless row": lambda data: data.replace(b'{"scores"', b'["scores"'),
    "garbled text": lambda data: data.replace(b"Ann", b"\xff\xfe\xff"),
    "an unknown game": lambda data: data.replace(b"trivia-duel", b"trivia-fuel"),
}


@pytest.fixture
def backed_up(data):
    """The backup has the first game, and not the second."""
    with closing(Shelf(data)) as shelf:
        shelf.add(PUB)
    with switched_on(data) as hands:
        sit_down(hands, duel("draw; correct"))
        hands.simulation.sit_out_a_backup()
        sit_down(hands, duel("draw; correct; draw; correct"))
    return data


def spoil(path, how):
    path.write_bytes(spoiled := DAMAGE[how](path.read_bytes()))
    return spoiled


def test_backups_wait_for_quiet_follow_changes_and_are_rotated(data, tmp_path):
    with switched_on(data) as hands:
        simulation = hands.simulation
        for _ in range(4):
            hands.press("PASS", then=QUIET_SECONDS - 1)
        assert simulation.attached(Backups).thread is None
        for _ in range(KEPT + 2):
            sit_down(hands, duel())
            simulation.sit_out_a_backup()
        simulation.sit_out_a_backup()
    assert [path.name for path in auto_backups_of(data / "games.db")] == [
        f"games-00000{n}.db" for n in (5, 4, 3)
    ]
    assert main(["backup", str(tmp_path / "all.zip")]) == 0
    with ZipFile(tmp_path / "all.zip") as archive:
        assert not any(AUTO_BACKUPS in name for name in archive.namelist())


@pytest.mark.parametrize(
    ("how", "options"), [*((how, ()) for how in DAMAGE), ("scrambled", ("--service",))], ids=str
)
def test_a_damaged_file_is_set_aside_and_the_backup_offered(backed_up, how, options):
    spoiled = spoil(backed_up / "games.db", how)
    with switched_on(backed_up, *options) as hands:
        assert hands.simulation.frame.page.heading == "The saved games are damaged"
        assert hands.legend["CORRECT"] == "Use the backup"
        assert_tidy(hands.simulation.display)
        hands.press("CORRECT")
        hands.press("CORRECT")
        assert scores(hands.match) == [0, 10]
    assert stored_scores(backed_up) == [[0, 10]]
    assert (backed_up / "damaged-1" / "games.db").read_bytes() == spoiled


def test_a_damaged_backup_is_passed_over(backed_up):
    with switched_on(backed_up) as hands:
        hands.simulation.sit_out_a_backup()
    spoil(auto_backups_of(backed_up / "games.db")[0], "blank pages")
    spoil(backed_up / "games.db", "scrambled")
    with switched_on(backed_up) as hands:
        hands.press("CORRECT")
    assert stored_scores(backed_up) == [[0, 10]]


def test_starting_afresh_deletes_nothing_even_the_second_time(backed_up):
    first = spoil(backed_up / "games.db", "scrambled")
    with switched_on(backed_up) as hands:
        hands.press("PASS")
        hands.choose("Yes, start afresh")
        assert isinstance(hands.simulation.frame.page, HomePage)
    second = spoil(backed_up / "games.db", "cut short")
    with switched_on(backed_up) as hands:
        assert "no automatic backup" in hands.simulation.frame.page.lines[1]
        hands.press("CORRECT")
    assert stored_scores(backed_up) == []
    assert [(backed_up / f"damaged-{n}" / "games.db").read_bytes() for n in (1, 2)] == [first, second]
    assert (backed_up / "damaged-1" / "games-000001.db").exists()


@pytest.mark.parametrize("how", ["scrambled", "cut short", "emptied"])
def test_until_it_is_mended_neither_the_file_nor_its_log_is_touched(backed_up, tmp_path, how):
    with switched_on(backed_up) as hands:
        folder = shutil.copytree(backed_up, tmp_path / "after a power cut")
    spoil(folder / "games.db", how)
    before = contents(folder)
    assert "games.db-wal" in before
    with switched_on(folder) as hands:
        hands.press("WRONG")
        sit_down(hands, group("draw; correct"))
        hands.simulation.sit_out_a_backup()
        assert contents(folder) == before
        hands.press("CORRECT")  # past the screen saver
        hands.open_menu()
        hands.choose("Mend the saved games")
        hands.press("CORRECT")
    assert stored_scores(folder) == [[0, 10, 0, 0], [0, 10]]
    assert contents(folder / "damaged-1") == {name: data for name, data in before.items() if "games" in name}


@pytest.mark.parametrize(("game_id", "after"), [(1, [[10, 10]]), (2, [[10, 20], [0, 10]])])
def test_damage_that_a_backup_finds_mid_game_costs_that_game_nothing(backed_up, game_id, after):
    with switched_on(backed_up) as hands:
        hands.press("WRONG")
        hands.choose("Past games")
        hands.choose(hands.simulation.frame.page.rows[-game_id].label, "Resume")
        hands.make("draw")
        hands.make("correct")
        with (backed_up / "games.db").open("ab") as file:  # a page that nothing refers to
            file.write(bytes(PAGE))
            size = file.tell()
        with (backed_up / "games.db").open("r+b") as file:
            file.seek(28)
            file.write((size // PAGE).to_bytes(4))
        hands.simulation.sit_out_a_backup()
        assert hands.legend["CORRECT"] == "Use the backup"
        hands.press("CORRECT")
        assert stored_scores(backed_up) == after


def test_damaged_decks_leave_the_built_in_ones_and_have_a_backup_too(backed_up):
    spoil(backed_up / "decks.db", "scrambled")
    with switched_on(backed_up) as hands:
        assert hands.simulation.frame.page.heading == "The installed decks are damaged"
        hands.press("WRONG")
        sit_down(hands, duel(deck="general"))
        hands.make("draw")
        assert hands.match.table.card.question
        hands.open_menu()
        hands.choose("Mend the installed decks")
        hands.press("CORRECT")
        assert hands.simulation.services.shelf.deck("pub") == PUB


def test_a_row_that_reads_as_null_is_damage(backed_up):
    with closing(sqlite3.connect(backed_up / "games.db", isolation_level=None)) as database:
        database.execute("PRAGMA writable_schema = ON")
        database.execute(
            "UPDATE sqlite_master SET sql = replace(sql, 'NOT NULL', '') WHERE name = 'preferences'"
        )
        database.execute("PRAGMA writable_schema = RESET")
        database.execute("REPLACE INTO preferences VALUES (1, NULL)")
    with switched_on(backed_up) as hands:
        assert hands.legend["CORRECT"] == "Use the backup"


def test_no_spoiled_sector_crashes_the_box(backed_up, tmp_path):
    chance, offers = Random(1), 0
    for number in range(300 if FULL else 6):
        folder = shutil.copytree(backed_up, tmp_path / str(number))
        path = folder / chance.choice(["games.db", "games.db", "decks.db"])
        data, size = bytearray(path.read_bytes()), chance.choice([16, 512, PAGE])
        sectors = [at for at in range(0, len(data), size) if any(data[at : at + size])]
        at = chance.choice(sectors)
        data[at : at + size] = chance.choice([bytes(size), b"\xff" * size, chance.randbytes(size)])
        path.write_bytes(data)
        with switched_on(folder, "--service") as hands:
            for button in ["CORRECT", "WRONG", "ANSWER", "CORRECT"] * 2:
                offers += hands.legend["CORRECT"] == "Use the backup"
                hands.press(button)
                hands.simulation.services.shelf.listing()
    assert offers


@pytest.mark.parametrize("name", ["games.db", "decks.db"])
@pytest.mark.parametrize("power_cut", [False, True])
def test_a_newer_format_is_refused_untouched(backed_up, tmp_path, capsys, monkeypatch, name, power_cut):
    with closing(sqlite3.connect(backed_up / name)) as newer:
        newer.execute("PRAGMA user_version = 99")
        folder = shutil.copytree(backed_up, tmp_path / "cut") if power_cut else backed_up
    before = contents(folder)
    monkeypatch.setenv("BUZZDECK_DATA", str(folder))
    assert main(["history"] if name == "games.db" else ["deck", "list"]) == 2
    assert "newer Buzzdeck" in capsys.readouterr().err
    with pytest.raises(Refusal, match="newer Buzzdeck"), switched_on(folder):
        pass
    with switched_on(folder, "--service") as hands:
        assert "newer Buzzdeck" in hands.simulation.frame.page.lines[0]
        hands.press("CORRECT")
        sit_down(hands, duel(deck="general")).make("draw")
        hands.simulation.wait(3600)
    assert contents(folder) == before


def _stay_on(send, folder):
    with switched_on(folder) as hands:
        sit_down(hands, duel("draw; correct"))
        send("on")
        signal.pause()


def test_a_second_copy_is_refused_until_the_first_is_killed(data, tmp_path, capsys):
    first, pipe = start(_stay_on, data)
    try:
        receive(pipe)
        with pytest.raises(Refusal, match="already running"), switched_on(data):
            pass
        assert main(["history"]) == main(["backup", str(tmp_path / "all.zip")]) == 0
        assert "Ben" in capsys.readouterr().out
    finally:
        first.kill()
        first.join()
    with switched_on(data) as hands:
        assert hands.legend["CORRECT"] == "Resume"


def typed_files(data):
    return {path: path.read_bytes() for name in ("nights", "drafts") for path in (data / name).glob("*")}


@pytest.fixture
def typed(data):
    """A saved night and a draft, which have been backed up."""
    plan = night(a_round("everyone", 2)).setup.night
    save_night(data, plan, keep_questions=True)
    DraftStore(data).add(draft_of(plan))
    assert not back_up_nights(data)
    return typed_files(data)


@pytest.mark.parametrize("how", ["scrambled", "emptied"])
def test_a_damaged_night_or_draft_is_set_aside_and_put_back(data, typed, how):
    spoiled = {path.name: spoil(path, how) for path in typed}
    with switched_on(data) as hands:
        hands.simulation.sit_out_a_backup()
        hands.simulation.wait(0.1)
        assert "brought back 1 saved night and 1 draft" in hands.simulation.frame.notice
    assert typed_files(data) == typed
    assert {path.name: path.read_bytes() for path in data.glob("damaged-*/*")} == spoiled


def test_lost_nights_and_drafts_come_back_with_the_games(backed_up, typed):
    spoil(backed_up / "games.db", "scrambled")
    for path in typed:
        shutil.rmtree(path.parent)
    with switched_on(backed_up) as hands:
        hands.press("CORRECT")
        assert typed_files(backed_up) == typed


def test_a_backup_of_nights_follows_changes_and_deletions_and_writes_nothing_else(data, typed):
    (saved, draft), (copy,) = typed, data.glob(f"{AUTO_BACKUPS}/drafts/*")
    written = copy.stat().st_ino
    saved.write_bytes(changed := typed[saved].replace(b'question = "', b'question = "New: '))
    back_up_nights(data)
    saved.unlink()
    back_up_nights(data)
    assert saved.read_bytes() == changed != typed[saved] and copy.stat().st_ino == written
    remove_night(data, saved.stem)
    DraftStore(data).delete(draft.stem)
    assert not back_up_nights(data) and not typed_files(data)


@pytest.mark.parametrize(
    ("line", "encoding"), [('venue = "The Crown', "utf-8"), ("# Café", "cp1252"), ("# Café", "utf-16")]
)
def test_a_night_that_was_edited_by_hand_is_left_with_its_mistake(data, typed, line, encoding):
    saved, _ = typed
    saved.write_bytes(edited := f"{line}\n{typed[saved].decode()}".encode(encoding))
    assert not back_up_nights(data) and saved.read_bytes() == edited
    assert (data / AUTO_BACKUPS / "nights" / saved.name).read_bytes() == typed[saved]


@pytest.mark.parametrize("end", [b"", bytes(40)])
def test_a_night_that_was_cut_short_is_put_back_even_on_a_full_disk(data, typed, end, monkeypatch):
    saved, _ = typed
    saved.write_bytes(typed[saved].rpartition(b'"')[0] + end)
    usage = shutil.disk_usage(data)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=0))
    assert back_up_nights(data) and typed_files(data) == typed


def test_a_night_whose_file_was_renamed_does_not_come_back_under_its_old_name(data, typed):
    saved, _ = typed
    saved.rename(renamed := saved.with_stem("Winter"))
    assert not back_up_nights(data)
    assert [path.name for path in data.rglob("*.toml")] == [renamed.name] * 2


def test_a_draft_that_is_saved_while_it_is_being_mended_keeps_its_new_words(data, typed):
    _, draft = typed
    draft.write_bytes(b"")

    def save_meanwhile(backup):
        return bool(draft.write_bytes(b"new"))

    assert not back_up_or_mend(Files(draft.parent, "*.json", save_meanwhile))
    assert draft.read_bytes() == b"new"


def test_a_draft_that_is_deleted_while_it_is_being_mended_stays_deleted(data, typed):
    _, draft = typed
    draft.write_bytes(b"")

    def delete_meanwhile(backup):
        DraftStore(data).delete(draft.stem)
        return True

    assert not back_up_or_mend(Files(draft.parent, "*.json", delete_meanwhile))
    assert not draft.exists()


def test_a_lost_nights_picture_waits_for_it(data, tmp_path):
    Image.new("RGB", (8, 8)).save(photo := tmp_path / "ann.png")
    card = Card(question="Who?", answer="Ann", picture=Media(str(photo)))
    save_night(data, Plan(rounds=(Everyone(cards=(card,)),)), keep_questions=True)
    back_up_nights(data)
    shutil.rmtree(data / "nights")
    prune_media(data)
    back_up_nights(data)
    assert open_night(data, "Trivia night").rounds[0].cards[0].picture
