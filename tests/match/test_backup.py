import json
import os
import sqlite3
import subprocess
import unicodedata
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pytest
from PIL import Image

from appliance.cards.shelf import Shelf
from appliance.cli.main import main
from appliance.core.cards import Card, Deck
from appliance.core.errors import Refusal
from appliance.core.media import Media
from appliance.devices.kit import find_profile
from appliance.games.night.plan import Plan
from appliance.match.restore import restore
from appliance.match.store import Preferences, Store
from appliance.night.league import merge_teams, merged_teams
from appliance.night.saved import open_night, save_night, saved_nights
from appliance.storage import backup_archive
from appliance.storage.backup import back_up
from appliance.storage.backup_archive import MANIFEST
from appliance.storage.lock import LOCK_FILE, DataLock
from tests.support.nights import a_round, night


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith("-lock"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def zipped(path, members, **manifest):
    with ZipFile(path, "w") as archive:
        archive.writestr(MANIFEST, json.dumps({"format": 1, "files": len(members), **manifest}))
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def merge(folder, old, into):
    with closing(Store(folder)) as store:
        merge_teams(store, old, into)


def merges(folder):
    with closing(Store(folder)) as store:
        return merged_teams(store)


@pytest.fixture
def box(data):
    merge(data, "Owlz", "Owls")
    return data


def refused(box, path, cause):
    before = contents(box)
    with pytest.raises(Refusal, match=cause):
        restore(box, path)
    assert contents(box) == before


def test_everything_stored_moves_from_a_running_box_to_another(box, tmp_path):
    picture, other = tmp_path / "owl.png", tmp_path / "other"
    Image.new("RGB", (4, 4), "red").save(picture)
    match = night(a_round("paper"), moves="adjust #1 5")
    save_night(box, Plan(name="before-restore-party", rounds=(a_round("paper"),)), keep_questions=True)
    with closing(DataLock(box)), closing(Store(box)) as store, closing(Shelf(box)) as shelf:
        store.save(None, match)
        store.save_preferences(Preferences(names=["Ann"]))
        shelf.add(
            Deck("Birds", (Card(question="Who?", answer="Owl", code="B1", picture=Media(str(picture))),))
        )
        assert back_up(box, tmp_path / "b.zip") == []
    assert restore(other, tmp_path / "b.zip").aside is None
    with closing(Store(other)) as store, closing(Shelf(other)) as shelf:
        assert (store.load(1).table, store.preferences().names) == (match.table, ["Ann"])
        copy = Path(shelf.located_deck("Birds").cards[0].picture.path)
    assert copy.is_relative_to(other) and copy.read_bytes() == picture.read_bytes()
    assert open_night(other, "before-restore-party").rounds == (a_round("paper"),)
    assert merges(other) == {"Owlz": "Owls"}


def test_what_a_restore_replaces_is_kept_even_if_damaged(box, tmp_path):
    back_up(box, tmp_path / "b.zip")
    merge(box, "Foxs", "Foxes")
    (box / "games.db").write_bytes(b"not a database" * 100)
    before = contents(box)
    aside = restore(box, tmp_path / "b.zip").aside
    assert restore(box, tmp_path / "b.zip").aside != aside
    assert (contents(aside), merges(box)) == (before, {"Owlz": "Owls"})
    back_up(box, tmp_path / "c.zip")
    with ZipFile(tmp_path / "c.zip") as archive:
        assert not any("before-restore" in name for name in archive.namelist())


def test_a_restore_that_fails_halfway_puts_everything_back(box, tmp_path, monkeypatch):
    path, rename = zipped(tmp_path / "b.zip", {"data/a": "1", "data/b": "2"}), Path.rename

    def failing(source, target):
        if source.name == "b":
            raise OSError(5, "Input/output error")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", failing)
    refused(box, path, "Input/output error")


@pytest.mark.parametrize(("holder", "cause"), [(DataLock, "already running"), (Store, "Another program")])
def test_data_in_use_is_not_replaced(box, tmp_path, holder, cause):
    path = zipped(tmp_path / "b.zip", {"data/a": "1"})
    with closing(holder(box)), pytest.raises(Refusal, match=cause):
        restore(box, path)
    assert merges(box) and not (box / "a").exists()


@pytest.mark.parametrize(
    ("members", "manifest", "cause"),
    [
        ({"data/a": ""}, {"format": 3}, "newer Buzzdeck"),
        ({"data/a": ""}, {"files": 2}, "1 of its 2 files"),
        ({"data/../a": ""}, {}, "no place in a backup"),
        ({f"data/{LOCK_FILE}": ""}, {}, "no place in a backup"),
        ({"data/games.db": "not a database" * 100}, {}, r"games.db is damaged \([^)]*\)\.(?! Move)"),
        ({"data/a": ""}, {"contents": {"data/b": [1, 2]}}, "“data/b” is missing"),
        ({"data/a": ""}, {"contents": {"../b": [0, 0]}}, "no place in a backup"),
    ],
)
def test_a_bad_backup_changes_nothing(box, tmp_path, members, manifest, cause):
    refused(box, zipped(tmp_path / "b.zip", members, **manifest), cause)


@pytest.mark.parametrize("name", ["games.db", "decks.db"])
def test_a_newer_database_changes_nothing(box, tmp_path, name):
    with closing(sqlite3.connect(tmp_path / name)) as database:
        database.execute("PRAGMA user_version = 99")
    refused(box, zipped(tmp_path / "b.zip", {f"data/{name}": (tmp_path / name).read_bytes()}), "newer")


def test_a_foreign_cut_or_oversized_file_changes_nothing(box, tmp_path, monkeypatch):
    path = tmp_path / "b.zip"
    with ZipFile(path, "w") as archive:
        archive.writestr("holiday.jpg", "")
    refused(box, path, "isn't a Buzzdeck backup")
    whole = zipped(path, {"data/a": "x" * 2000}).read_bytes()
    for damaged in (whole[:-40], whole.replace(b"xxx", b"xyx", 1)):
        path.write_bytes(damaged)
        refused(box, path, "damaged")
    path.write_bytes(whole)
    monkeypatch.setattr(backup_archive, "MAX_GIGABYTES", 1e-6)
    refused(box, path, "holds at most")


def test_a_backup_never_overwrites_another_kind_of_file(box, tmp_path):
    (tmp_path / "quiz.csv").write_text("Who?,Ann")
    with pytest.raises(Refusal, match="isn't a backup"):
        back_up(box, tmp_path / "quiz.csv")
    assert (tmp_path / "quiz.csv").read_text() == "Who?,Ann"


def test_a_linked_folder_is_backed_up_and_a_loop_is_not_followed(box, tmp_path):
    (tmp_path / "stick").mkdir()
    (tmp_path / "stick" / "Tuesday.toml").write_text("questions")
    (box / "nights").symlink_to(tmp_path / "stick")
    (tmp_path / "stick" / "round").symlink_to(box)
    (warning,) = back_up(box, tmp_path / "b.zip")
    restore(tmp_path / "other", tmp_path / "b.zip")
    assert "round is left out" in warning
    assert contents(tmp_path / "other" / "nights") == {"Tuesday.toml": b"questions"}


class Unmarked(ZipInfo):
    """A name in some encoding, which the zip doesn't give."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.spelt = name.encode(encoding, "replace")

    __slots__ = ("spelt",)

    def _encodeFilenameFlags(self):
        return self.spelt, self.flag_bits


def by_a_mac(files):
    names = {f"b 2/{unicodedata.normalize('NFD', name)}": content for name, content in files.items()}
    forks = {"__MACOSX/{}/._{}".format(*name.rsplit("/", 1)): b"fork" for name in names}
    extras = {"b 2/": b"", "b 2/data/": b"", "b 2/.DS_Store": b"x", "b 2/data/.DS_Store": b"x"}
    return {Unmarked(name, "utf-8"): content for name, content in (extras | forks | names).items()}


def by_windows(files):
    files = files | {"data/": b"", "data/Thumbs.db": b"x", "data/nights/desktop.ini": b"x"}
    return {Unmarked(f"New folder/b/{name}".replace("/", "\\"), "cp850"): files[name] for name in files}


def zipped_again(source, target, how, without=""):
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        files = {name: old.read(name) for name in sorted(old.namelist(), reverse=True) if name != without}
        for member, content in how(files).items():
            new.writestr(member, content)
    return target


@pytest.mark.parametrize("how", [by_a_mac, by_windows])
def test_a_backup_that_was_unzipped_and_zipped_again(box, tmp_path, how):
    names = ["Café Øst", "Вторник"]
    for name in names:
        save_night(box, Plan(name=name, rounds=(a_round("paper"),)), keep_questions=True)
    back_up(box, path := tmp_path / "b.zip")
    restore(tmp_path / "straight", path)
    restore(tmp_path / "other", zipped_again(path, tmp_path / "again.zip", how))
    assert contents(tmp_path / "other") == contents(tmp_path / "straight")
    assert saved_nights(tmp_path / "other") == names
    refused(box, zipped_again(path, tmp_path / "less.zip", how, "data/games.db"), "games.db” is missing")


@pytest.mark.parametrize("how", [by_a_mac, by_windows])
def test_a_backup_of_format_1_that_was_zipped_again(tmp_path, data, how):
    restore(data, zipped_again(Path(__file__).parents[1] / "stored/1/backup.zip", tmp_path / "b.zip", how))
    assert (merges(data), saved_nights(data)) == ({"Quills": "The Quills"}, ["Tuesday"])


def test_two_backups_in_one_zip_or_an_unzipped_one_are_refused(box, tmp_path):
    with ZipFile(tmp_path / "b.zip", "w") as archive:
        for name in ("May", "June"):
            archive.writestr(f"{name}/{MANIFEST}", "{}")
    refused(box, tmp_path / "b.zip", "holds 2 backups")
    refused(box, tmp_path, "zip it again")


def test_settings_are_backed_up_and_change_no_other_box_until_asked(box, tmp_path, capsys, monkeypatch):
    first, second, path = tmp_path / "first", tmp_path / "second box", str(tmp_path / "b.zip")
    profile = find_profile("four-buttons").read_bytes()
    settings = {"settings.toml": b'kit = "bar.toml"\nwifi_password = "open sesame"'}
    settings |= {"bar.toml": profile, "spare.toml": profile}
    for folder, files in {first: settings | {"diary.toml": b"a = 1"}, second: {"settings.toml": b""}}.items():
        folder.mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
    monkeypatch.setenv("BUZZDECK_SETTINGS", str(first / "settings.toml"))
    assert main(["backup", path]) == main(["restore", path]) == 0
    assert "same as this box's" in capsys.readouterr().out

    assert main(["restore", path, "--settings", str(second / "settings.toml")]) == 0
    said = capsys.readouterr().out
    assert contents(second) == {"settings.toml": b""}
    assert "differ in kit, wifi_password, bar.toml and spare.toml" in said and "sesame" not in said
    subprocess.run(["sh", "-ec", said.partition("use them with:")[2]], check=True)
    assert contents(second) == settings
    assert not any(each.stat().st_mode & 0o077 for each in (*second.iterdir(), *box.rglob("*.toml")))


def test_missing_settings_are_named_and_the_rest_is_backed_up(box, tmp_path, capsys):
    assert main(["backup", str(tmp_path / "b.zip"), "--settings", str(tmp_path / "gone.toml")]) == 0
    assert "gone.toml is left out" in capsys.readouterr().err
    assert restore(tmp_path / "other", tmp_path / "b.zip").settings is None


@pytest.mark.parametrize("moves", range(5))
def test_a_restore_that_is_killed_is_finished_by_the_next_command(data, tmp_path, moves):
    data.mkdir()
    for name in "ab":
        (data / name).write_text("old")
    path = zipped(tmp_path / "b.zip", {"data/b": "new", "data/c": "new"})
    if not (child := os.fork()):
        rename, left = Path.rename, iter(range(moves))
        Path.rename = lambda *paths: os._exit(9) if next(left, None) is None else rename(*paths)
        try:
            restore(data, path)
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    assert main(["history"]) == 0
    (aside,) = data.glob("before-restore-*")
    assert contents(aside) == {"a": b"old", "b": b"old"}
    assert {path.name: path.read_text() for path in data.glob("?")} == {"b": "new", "c": "new"}
