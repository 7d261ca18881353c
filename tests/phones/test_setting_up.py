"""Setting the box up from the host's page."""

import shutil
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import ifaddr
import pytest

from appliance.cli.configuration import settings_sources
from appliance.cli.main import parse
from appliance.core.errors import Refusal
from appliance.core.moves import FOUR_BUTTONS
from appliance.devices.kit import PROFILES, find_profile, read_kit
from appliance.devices.page_settings import SettingsSources
from appliance.devices.settings import Settings
from appliance.devices.venue_wifi import Wanted, check_wanted
from appliance.match.restore import restore
from appliance.match.store import Store
from appliance.phones.owner.approvals import GONE_SECONDS, LAPSE_SECONDS
from appliance.storage import whole_file
from appliance.storage.backup import back_up
from appliance.work import worker
from tests.phones.guests import setup
from tests.phones.owning import ODD_NAME
from tests.support.tables import duel

TEMPLATE = Path(__file__).parents[2] / "systemd" / "settings.toml"
OLD_BACKUP = Path(__file__).parents[1] / "stored" / "1" / "backup.zip"


@pytest.fixture(autouse=True)
def no_worker(monkeypatch):
    """Starting one is slow. The test in a browser has the real one."""
    monkeypatch.setattr(worker, "is_this_process", lambda: True)


def change(owner, by=None, **values):
    return owner.asks("change", by, values=values)


def games(folder):
    with closing(Store(folder)) as store:
        return len(store.games())


def test_only_a_considered_press_agrees(owner):
    for _ in range(2):  # a double tap
        assert change(owner, attract_minutes=5) == {}
    assert owner.phone.looks()["box"]["asking"]["code"] == owner.simulation.frame.page.phone_shows
    assert "attract screen: 5" in owner.tv
    for _ in range(8):
        owner.hands.jab("CORRECT", then=0.5)
    owner.simulation.wait(5)
    owner.hands.enter()
    owner.hands.press("WRONG")
    assert "WRONG" in owner.outcome()["text"] and owner.tv.startswith("Set up by phone")
    assert owner.sources.settings() == Settings()


def test_a_question_waits_for_a_quiet_tv_and_lapses(owner):
    other, player = owner.box.host(), owner.box.phone()
    assert "Only a host" in owner.asks("form", player) and "box" not in player.looks()
    owner.asks("download")
    assert "Another host" in change(owner, other, wifi=True) and not other.looks()["box"]["asking"]
    owner.asks("withdraw", other)
    owner.simulation.wait(LAPSE_SECONDS)
    assert "Nobody answered" in owner.outcome()["text"] and "backup" not in owner.tv
    owner.asks("download", other)
    owner.box.drop(other)
    owner.simulation.wait(GONE_SECONDS + 1)
    assert "backup" not in owner.tv
    owner.asks("download")
    assert owner.phone.ask("start", setup=setup("trivia-duel", "Ann", "Bo")) == ""
    assert "something else" in owner.outcome()["text"]
    assert "A game is on" in owner.asks("download")
    assert "A game is on" in owner.phone.fetch("/host/box-backup", b"").content.decode()


def test_settings_are_checked_stored_and_reset_by_the_buttons(owner):
    for values, cause in (
        ({"wifi_password": "short"}, "“Wi-Fi password” must be 8 to 63"),
        ({"wifi_name": "é" * 17}, "“Wi-Fi name” must be 1 to 32"),
        ({"attract_minutes": "ten"}, "must be a number"),
        ({"attract_minutes": -1}, "at least 0"),
        ({"attract_minutes": 0.001}, "0, or at least 1"),
        ({"kit": "../../own.toml"}, "one of its choices"),
        ({"size": None}, "must be text"),
        ({"mqtt_broker": "https://x"}, "“MQTT broker” must be"),
        ({"bind": "::"}, "no such setting"),
        ({"wifi": False}, "Nothing is changed"),
    ):
        assert cause in change(owner, **values)
    change(owner, wifi=True, wifi_name="Joe's", wifi_password="not for pages")
    assert "restarts on its own Wi-Fi, “Joe's”" in owner.tv and "not for pages" not in owner.tv
    owner.agrees()
    assert owner.phone.looks()["box"]["doing"] == "Restarting"
    heard = owner.phone.heard
    owner.restarts()
    assert owner.sources.settings() == Settings(wifi=True, wifi_name="Joe's", wifi_password="not for pages")
    assert owner.outcome()["text"] == "The new settings are in use."
    assert "not for pages" not in str([heard, owner.phone.heard, owner.asks("form")])
    owner.open_set_up()
    owner.hands.press("ANSWER")
    owner.hands.choose("Yes, reset and restart")
    owner.restarts()
    assert owner.sources.settings() == Settings()


def test_the_settings_file_wins_and_the_page_says_so(owner):
    owner.sources.choose({"wifi_name": "Page", "attract_minutes": 3})
    owner.file.write_text('WIFI_NAME = "File"\nwifi = false')
    assert owner.sources.settings() == Settings(wifi_name="File", attract_minutes=3)
    fixed = {field["key"]: field["value"] for field in owner.asks("form")["fields"] if field["fixed"]}
    assert fixed == {"wifi": False, "wifi_name": "File"}
    assert str(owner.file) in change(owner, wifi_name="Other")
    owner.hands.press("PASS")
    assert str(owner.file) in owner.simulation.frame.notice and not owner.wifi.on


def test_the_settings_template_fixes_nothing_and_an_option_does():
    sources = settings_sources(parse(["run", "--settings", str(TEMPLATE), "--mqtt", "localhost"]))
    assert sources.fixed() == {"mqtt_broker": "the command line"}


def test_no_stored_choice_can_stop_the_buttons(tmp_path):
    sources = SettingsSources(None, tmp_path)
    sources.choose({"newer": 1, "kit": "gone.toml", "size": 3, "wifi_password": "x", "wifi_name": "Kept"})
    assert sources.settings() == Settings(wifi_name="Kept")
    pins = [read_kit(find_profile(name)).button_pins for name in PROFILES]
    assert len({tuple(each[button] for button in FOUR_BUTTONS) for each in pins}) == 1


def test_a_wrong_password_goes_back_and_the_right_one_is_kept(owner):
    found = owner.asks("networks")
    assert found["known"] == [{"uuid": "1", "name": "Home", "joined": True}]
    assert [(each["name"], each["security"]) for each in found["nearby"]] == [
        (ODD_NAME, "wpa-psk"),
        ("Office", "wpa-psk"),
        ("Cafe", "open"),
        ("Bank", "other"),
        ("New", "sae"),
    ]
    network = {"name": ODD_NAME, "security": "wpa-psk"}
    owner.does("join", network=network | {"password": "not sesame"})
    assert owner.outcome()["text"].endswith("The password is wrong. The box is back on “Home”.")
    assert "password is wrong" in owner.tv
    assert [call[-3] for call in owner.nmcli()[-2:]] == ["delete", "up"]
    (owner.programs / "slow").touch()
    owner.does("join", network=network | {"password": "open sesame", "hidden": True})
    assert "busy" in owner.asks("download") and owner.tv.startswith("Joining")
    (owner.programs / "slow").unlink()
    assert not owner.outcome()["failed"]
    assert owner.simulation.frame.page.codes[0].caption == owner.box.address
    added, _, saved = owner.nmcli()[-3:]
    assert added[-6:] == ["wifi.ssid", ODD_NAME, "wifi.hidden", "yes", "wifi-sec.key-mgmt", "wpa-psk"]
    assert saved[-2:] == ["connection.autoconnect", "yes"] and "sesame" not in str(owner.nmcli())
    assert owner.asks("forget", id="0") == "The box has forgotten that network already."
    owner.does("forget", id="1")
    assert "forgotten “Home”" in owner.outcome()["text"] and owner.nmcli()[-1][-3:] == ["delete", "uuid", "1"]


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (Wanted("", "open"), "1 to 32"),
        (Wanted("a\0", "open"), "1 to 32"),
        (Wanted("Bank", "other"), "user name"),
        (Wanted("Bar", "wpa-psk", "short"), "8 to 63"),
        (Wanted("Bar", "wpa-psk", "one line\n802-1x.password:another"), "can't be printed"),
    ],
)
def test_a_network_that_cant_be_joined_is_refused_at_once(wanted, cause):
    with pytest.raises(Refusal, match=cause):
        check_wanted(wanted)


def test_a_new_box_is_reached_by_its_own_wifi_until_it_has_joined_another(owner):
    def is_up():
        return "Scan the first code" in owner.tv

    owner.hands.press("PASS")
    owner.until(is_up)
    assert owner.sources.settings().wifi and len(owner.asks("networks")["nearby"]) == 5
    owner.does("join", network={"name": "Office", "security": "wpa-psk", "password": "not sesame"})
    assert "password is wrong" in owner.outcome()["text"]
    owner.hands.press("WRONG")
    owner.until(is_up)
    owner.does("join", network={"name": "Cafe", "security": "open"})
    assert not owner.outcome()["failed"]
    assert not (owner.sources.settings().wifi or (owner.programs / "own").exists())


def test_a_box_whose_file_starts_its_own_wifi_joins_another_and_stays_there(owner):
    for _ in range(2):  # on and off, which mustn't overrule what is then written
        owner.hands.press("PASS")
    owner.file.write_text("wifi = true")
    owner.does("change", values={"attract_minutes": 5})
    owner.restarts()
    assert owner.wifi.on
    owner.does("join", network={"name": "Cafe", "security": "open"})
    assert owner.outcome() == {"text": "The box is on “Cafe”.", "failed": False, "link": ""}
    owner.does("change", values={"attract_minutes": 6})
    owner.restarts()
    assert not owner.wifi.on
    owner.open_set_up()
    owner.hands.press("PASS")
    assert owner.wifi.on and owner.sources.settings().wifi


def test_the_code_after_joining_is_for_that_wifi_though_a_cable_is_in(owner, monkeypatch):
    hosts = {"eth0": "192.168.77.1", "wlan0": "192.168.88.14"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in hosts.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    owner.does("join", network={"name": "Cafe", "security": "open"})
    owner.outcome()
    owner.box.phones.addresses = tuple(f"{host}:8080" for host in hosts.values())
    owner.hands.press("PASS")
    assert [code.caption for code in owner.simulation.frame.page.codes] == ["192.168.88.14:8080"]


def test_a_backup_goes_to_one_phone_once_and_brings_back_games_and_settings(owner):
    other = owner.box.host()
    owner.simulation.services.store.save(None, duel())
    owner.sources.choose({"attract_minutes": 3})
    owner.does("download")
    link = owner.outcome()["link"]
    assert link not in str([other.looks(), other.heard]) and other.fetch(link[:-1]).status == 400
    backup = owner.phone.fetch(link)
    assert int(backup.getheader("content-length")) == len(backup.content)
    assert {"data/page-settings.json", "settings/settings.toml"} < set(
        ZipFile(BytesIO(backup.content)).namelist()
    )
    assert owner.phone.fetch(link).status == 400 and not list(owner.data.glob(".buzzdeck-setting-up/*"))

    owner.simulation.services.store.save(None, duel())
    owner.sources.choose({})
    cut = owner.phone.fetch("/host/box-backup", backup.content[:-50])
    assert "damaged" in cut.content.decode() and not list(owner.data.glob(".buzzdeck-setting-up/*"))
    owner.phone.job("box-backup", backup.content)
    assert "no longer has" in owner.asks("restore", other)
    owner.asks("restore")
    assert "It has 1 game, 0 decks and 0 saved nights, and other settings" in owner.tv
    owner.hands.press("WRONG")
    owner.does("restore")
    owner.restarts()
    assert "is restored" in owner.outcome()["text"]
    assert (games(owner.data), owner.sources.settings().attract_minutes) == (1, 3)
    ((aside, _),) = owner.asks("backups")["aside"]
    assert "no longer set aside" in owner.asks("go-back", id="..")
    owner.does("go-back", id=aside)
    owner.restarts()
    assert (games(owner.data), owner.sources.settings()) == (2, Settings())
    ((aside, _),) = owner.asks("backups")["aside"]
    assert "no longer set aside" in owner.asks("delete", id=".")
    owner.asks("delete", id=aside)
    assert "It has 1 game" in owner.tv
    owner.agrees()
    assert "is deleted" in owner.outcome()["text"] and games(owner.data) == 2
    assert not owner.asks("backups")["aside"] and not list(owner.data.glob(".buzzdeck-setting-up/*"))


def test_no_restore_changes_the_wiring_the_tv_or_the_way_in(tmp_path):
    ours, theirs = (SettingsSources(None, tmp_path / name) for name in ("ours", "theirs"))
    for sources, chosen in (
        (ours, {"kit": "four-buttons", "attract_minutes": 3}),
        (
            theirs,
            {"kit": "full-kit", "size": "1280x720", "sound_card": "X", "wifi": True, "wifi_name": "Joe's"},
        ),
    ):
        sources.folder.mkdir()
        sources.choose(chosen)
    foretold = ours.chosen(theirs.folder)
    back_up(theirs.folder, tmp_path / "backup.zip")
    restore(ours.folder, tmp_path / "backup.zip")
    assert ours.chosen() == foretold == {"kit": "four-buttons", "wifi_name": "Joe's"}


def test_a_backup_of_format_1_restores_and_leaves_the_way_in(owner):
    owner.hands.press("PASS")
    upload = owner.phone.job("box-backup", OLD_BACKUP.read_bytes())["upload"]
    owner.does("restore")
    owner.restarts()
    assert upload["holds"].startswith(f"{games(owner.data)} games") and games(owner.data) > 1
    assert owner.phone.looks()["me"]["host"] and owner.wifi.on


def test_the_own_wifi_starts_on_a_full_disk(owner, monkeypatch):
    def no_room(path):
        raise OSError("No space left on device")

    monkeypatch.setattr(whole_file, "draft_of", no_room)
    owner.hands.press("PASS")
    assert owner.wifi.on and "only until the box restarts" in owner.simulation.frame.notice


def test_no_backup_fills_the_disk(owner, monkeypatch):
    full = shutil.disk_usage(owner.data)._replace(free=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    owner.does("download")
    assert "it can spare 0.0 MB" in owner.outcome()["text"]
    assert "can't take that file" in owner.phone.fetch("/host/box-backup", b"zip").content.decode()
