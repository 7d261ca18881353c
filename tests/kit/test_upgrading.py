"""Upgrading and going back, on a small box in a folder. trials/upgrade.py does it with the real systemd."""

import errno
import os
import shutil
from itertools import count, repeat
from pathlib import Path

import pytest

from installer import switching
from installer.judging import settle
from installer.service import GAME, Look
from installer.state import Box, Refusal, version_of
from installer.switching import check_room, plan_rollback, plan_undo, plan_upgrade

UNIT, RULE, SETTINGS = "etc/systemd/system/buzzdeck.service", "etc/new.rules", "etc/buzzdeck/settings.toml"
GAMES, CLIP = "var/lib/buzzdeck/games.db", "var/lib/buzzdeck/media/clip.mp4"
OLD = {"version": "Buzzdeck 1", UNIT: "unit 1", SETTINGS: "mine", GAMES: "games", CLIP: "clip"}
NEW = OLD | {"version": "Buzzdeck 2", UNIT: "unit 2", RULE: "rule", GAMES: "games, migrated"}
ON_THE_TV, NO_TV = Look("active", "On the TV", 7), Look("active", "Waiting for a TV (…)", 7, has_tv=False)
CHANGES = ("replace", "rename", "link", "symlink", "unlink", "mkdir", "rmdir", "chown")


class PowerCut(BaseException):
    pass


def crashing():
    return (Look("activating", restarts=n) for n in count(40))


class Pi(Box):
    """Also stands in for systemd. `behaviour` gives what is seen of a new version."""

    def __init__(self, root):
        super().__init__(root)
        self.behaviour, self.running = lambda: repeat(ON_THE_TV), False
        self.write({name: text for name, text in OLD.items() if name != "version"})
        os.mkfifo(self.data / ".lgd-nfy0")
        (root / SETTINGS).chmod(0o640)
        self.link.symlink_to(self.build(1, {}))

    def write(self, files):
        for name, text in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)

    def build(self, version, files):
        names = ("bin/buzzdeck", f"lib/python/site-packages/buzzdeck-{version}.dist-info/RECORD")
        files = dict.fromkeys(names, "") | {f"system/{name}": text for name, text in files.items()}
        program = self.programs / f"venv-{version}"
        while program.exists():
            program = program.with_name(f"{program.name}-again")
        self.write({program / name: text for name, text in files.items()})
        return program

    def plan(self, version=2):
        plan_upgrade(self, self, self.build(version, {UNIT: f"unit {version}", RULE: "rule"}))

    def boot(self):
        self.running = False
        if self.unsettled.exists():
            settle(self, self)
        self.start(GAME)

    def upgrade(self, version=2):
        self.plan(version)
        self.boot()

    def in_use(self):
        files = {name: (self.root / name).read_text() for name in NEW if (self.root / name).exists()}
        return files | {"version": version_of(self.link)}

    def kept_games(self):
        return {path.parts[-3]: path.read_text() for path in self.kept.glob("*/data/games.db")}

    def start(self, unit):
        self.running, self._looks, games = True, self.behaviour(), (self.root / GAMES).read_text()
        if version_of(self.link) != OLD["version"] and "migrated" not in games:
            (self.root / GAMES).write_text(f"{games}, migrated")

    def stop(self, unit):
        self.running = False

    def look(self):
        return next(self._looks)

    def last_words(self):
        return "KeyError"

    def sync(self, *_):
        pass

    wait = reload = sync


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def then_the_power_goes(*looks):
    def behaviour():
        yield from looks
        raise PowerCut

    return behaviour


def test_an_upgrade_keeps_the_version_before_and_shares_its_media(pi):
    pi.upgrade()
    assert (pi.in_use(), pi.running, pi.unsettled.exists()) == (NEW, True, False)
    assert pi.kept_games() == {"before-upgrade-1": "games"}
    assert (pi.root / CLIP).stat().st_nlink == 2
    pi.upgrade(3)
    assert pi.kept_games() == {"before-upgrade-2": "games, migrated"}
    assert sorted(path.name for path in pi.programs.glob("venv-*")) == ["venv-2", "venv-3"]


def test_installing_a_version_again_keeps_the_way_back_to_the_one_before(pi):
    pi.upgrade()
    pi.write(since := {GAMES: "more games, migrated"})
    pi.behaviour = crashing
    pi.upgrade()
    assert pi.in_use() == NEW | since
    pi.behaviour = lambda: repeat(ON_THE_TV)
    pi.upgrade()
    assert pi.in_use() == NEW | since
    assert sorted(path.name for path in pi.programs.glob("venv-*")) == ["venv-1", "venv-2-again"]
    plan_rollback(pi)
    pi.boot()
    assert pi.in_use() == OLD


def test_with_no_other_version_kept_the_way_back_is_to_the_install_before(pi):
    pi.upgrade()
    shutil.rmtree(pi.kept / "before-upgrade-1" / "data")
    for games in ("some, migrated", "more, migrated"):
        pi.write({GAMES: games})
        pi.upgrade()
        assert list(pi.kept_games().values()) == [games]


@pytest.mark.parametrize(
    ("behaviour", "why"),
    [
        (crashing, "stopped 3 times as it started. It said: KeyError"),
        (lambda: (ON_THE_TV._replace(process=n // 3, restarts=n // 3) for n in count(3)), "stopped 3 times"),
        (lambda: repeat(Look("activating", process=7)), "after 5 minutes, its status was “Starting”"),
        (lambda: repeat(Look("inactive")), "after 5 minutes"),
        (lambda: repeat(NO_TV._replace(has_tv=True)), "“Waiting for a TV"),
        (lambda: repeat(Look("active", "On the TV, but the saved games…", 7)), "the saved games"),
        (lambda: repeat(Look("unreadable")), "can't read its unit"),
    ],
)
def test_a_broken_version_gives_way_to_the_old_one_and_the_owner_is_told(pi, capsys, behaviour, why):
    pi.behaviour = behaviour
    pi.upgrade()
    assert (pi.in_use(), pi.running) == (OLD, True)
    assert (pi.root / SETTINGS).stat().st_mode & 0o777 == 0o640
    assert why in pi.news.read_text() == capsys.readouterr().out
    assert pi.kept_games() == {"set-aside-1": "games, migrated"}
    pi.behaviour = lambda: repeat(ON_THE_TV)
    pi.upgrade()
    assert (pi.in_use(), pi.news.exists()) == (NEW, False)


@pytest.mark.parametrize("excuse", [NO_TV, Look("inactive")])
@pytest.mark.parametrize(("at_last", "outcome"), [(lambda: repeat(ON_THE_TV), NEW), (crashing, OLD)])
def test_the_trial_waits_for_as_long_as_the_tv_is_off_or_the_game_is_stopped(pi, excuse, at_last, outcome):
    pi.plan()
    pi.behaviour = then_the_power_goes(NO_TV, NO_TV, *[excuse] * 160)
    for _ in range(4):
        with pytest.raises(PowerCut):
            pi.boot()
    assert pi.in_use() == NEW
    pi.behaviour = at_last
    pi.boot()
    assert pi.in_use() == outcome


def test_a_version_that_takes_the_whole_box_down_gives_way(pi):
    pi.plan()
    pi.behaviour = then_the_power_goes()
    for _ in range(3):
        with pytest.raises(PowerCut):
            pi.boot()
    pi.boot()
    assert pi.in_use() == OLD and "switched off 3 times" in pi.news.read_text()


def test_a_version_that_was_never_seen_is_not_gone_back_to(pi):
    pi.behaviour = then_the_power_goes(NO_TV)
    with pytest.raises(PowerCut):
        pi.upgrade()
    pi.behaviour = crashing
    pi.upgrade(3)
    assert pi.in_use() == OLD


def test_going_back_and_forward_by_hand_deletes_nothing_that_was_stored(pi):
    pi.upgrade()
    pi.behaviour = crashing
    pi.upgrade(3)  # which fails, and mustn't cost the way back to 1
    pi.write(since := {GAMES: "more games, migrated", SETTINGS: "a new key"})
    plan_rollback(pi)
    pi.boot()
    assert pi.in_use() == OLD
    assert f"set aside in {pi.kept}/set-aside-2." in pi.news.read_text()
    pi.write({GAMES: "old games"})
    plan_undo(pi)
    pi.boot()
    assert pi.in_use() == NEW | since
    pi.behaviour = lambda: repeat(ON_THE_TV)
    pi.upgrade(4)
    pi.upgrade(5)
    assert pi.kept_games()["set-aside-3"] == "old games"


def test_with_nothing_to_return_to_it_says_so(pi):
    for plan, cause in ((plan_rollback, "no earlier version"), (plan_undo, "no rollback to undo")):
        with pytest.raises(Refusal, match=cause):
            plan(pi)
    pi.upgrade()
    shutil.rmtree(pi.kept)
    with pytest.raises(Refusal, match="has been deleted"):
        plan_rollback(pi)


def test_a_full_card_is_refused_first_and_media_takes_no_room(pi, monkeypatch):
    free = (switching.PROGRAM_MEGABYTES + 30) << 20
    monkeypatch.setattr(shutil, "disk_usage", lambda place: shutil._ntuple_diskusage(0, 0, free))
    os.truncate(pi.root / CLIP, 1 << 30)
    check_room(pi)
    os.truncate(pi.root / GAMES, 11 << 20)
    with pytest.raises(Refusal, match=r"needs 933 MB .* 930 MB are free"):
        check_room(pi)


@pytest.fixture
def at_each_step(tmp_path, monkeypatch):
    """Gives a box for each change that `act` makes to the disk, on which that change raised `mishap`."""
    trap = {"left": -1}

    def guarded(change):
        def call(*args, **options):
            trap["left"] -= 1
            if trap["left"] == 0:
                raise trap["mishap"]
            return change(*args, **options)

        return call

    for name in CHANGES:
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))

    def boxes(prepare, act, mishap):
        for step in count(1):
            prepare(pi := Pi(tmp_path / str(step)))
            trap.update(left=step, mishap=mishap)
            try:
                act(pi)
            except type(mishap):
                pi.boot()
            if trap["left"] > 0:
                assert step > 30
                trap["left"] = -1
                return
            yield pi

    return boxes


def built(pi):
    pi.build(2, {UNIT: "unit 2", RULE: "rule"})


def upgrade(pi):
    plan_upgrade(pi, pi, pi.programs / "venv-2")
    pi.boot()


def test_a_power_cut_at_any_step_of_an_upgrade_leaves_one_version_whole(at_each_step):
    outcomes = [(pi.in_use(), pi.kept_games()) for pi in at_each_step(built, upgrade, PowerCut())]
    early = outcomes.count((OLD, {}))
    assert 0 < early < 15 and outcomes[early:] == [(NEW, {"before-upgrade-1": "games"})] * len(
        outcomes[early:]
    )


def test_a_power_cut_at_any_step_of_giving_way_leaves_the_old_version_whole(at_each_step):
    def on_trial(pi):
        pi.behaviour = then_the_power_goes()
        with pytest.raises(PowerCut):
            pi.upgrade()
        pi.behaviour = crashing

    for pi in at_each_step(on_trial, Pi.boot, PowerCut()):
        assert (pi.in_use(), pi.kept_games()) == (OLD, {"set-aside-1": "games, migrated"})
        assert "KeyError" in pi.news.read_text()


def test_a_full_disk_at_any_step_of_an_upgrade_leaves_one_version_whole(at_each_step):
    told = 0
    for pi in at_each_step(built, upgrade, OSError(errno.ENOSPC, "No space left on device")):
        assert pi.in_use() in (OLD, NEW) and pi.running
        told += pi.news.exists() and "No space left" in pi.news.read_text() and pi.in_use() == OLD
    assert told > 20


def test_a_data_folder_that_appears_in_the_middle_of_a_rollback_is_set_aside_too(pi, monkeypatch):
    def rename_once(path, target):
        monkeypatch.undo()
        path.rename(target)
        raise PowerCut

    pi.upgrade()
    plan_rollback(pi)
    monkeypatch.setattr(Path, "rename", rename_once)
    with pytest.raises(PowerCut):
        pi.boot()
    pi.write({GAMES: "stray"})
    pi.boot()
    assert pi.in_use() == OLD
    assert {path.read_text() for path in pi.kept.glob("*/data*/games.db")} == {"stray", "games, migrated"}
