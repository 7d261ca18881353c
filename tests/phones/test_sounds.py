"""What the room hears through a night, and who chooses it."""

import pytest

from appliance.phones.roster import CHANGE_SECONDS
from appliance.scenes.scene import Attachment
from tests.phones.browsing import Page, any_browser
from tests.phones.guests import Guest, until
from tests.phones.process import confirmed_host
from tests.phones.test_night import go, open_night
from tests.support.nights import a_round


@pytest.fixture
def cues(box):
    heard, ear = [], Attachment()
    ear.cued = lambda cues: heard.extend(cue.sound for cue in cues)
    box.simulation.director.stack.attachments.append(ear)
    return heard


def music(box):
    return box.simulation.frame.music, pytest.approx(box.simulation.frame.music_from, abs=0.1)


def test_the_lobby_has_a_theme_and_a_countdown_tightens_then_stops(box):
    host, _ = box.host(), box.join("Owls", "Foxes")
    open_night(box, a_round("everyone", seconds=20))
    assert music(box) == ("theme", 0)
    go(host)
    assert music(box) == ("", 0)
    go(host)
    box.simulation.wait(14)
    assert music(box) == ("countdown", 0)
    box.simulation.wait(3)
    host.ask("pause", on=True)
    assert music(box) == ("", 0)
    box.simulation.wait(60)
    host.ask("pause", on=False)
    assert music(box) == ("closing", 2)
    box.simulation.wait(4)
    assert music(box) == ("", 0)


def test_the_tv_plays_the_buzzer_that_a_team_picked(box, cues):
    host, (owls, foxes), mate = box.host(), box.join("Owls", "Foxes"), box.phone()
    open_night(box, a_round("buzzer"))
    assert [owls.ask("buzzer", sound=sound) for sound in ("laser", "duck")] == ["", ""]
    assert "can't use" in owls.ask("buzzer", sound="../secret")
    assert "Join first" in mate.ask("buzzer", sound="laser")
    mate.ask("share", code=owls.looks()["team"]["code"])
    assert [each.looks()["buzzer"]["sound"] for each in (owls, mate, foxes)] == ["duck", "duck", "doorbell"]
    go(host, 3)
    box.simulation.wait(1)
    mate.ask("lead")
    mate.ask("buzz", clock=box.simulation.now * 1000)
    box.simulation.wait(1)
    assert cues[-1] == "duck"


def test_a_pick_outlasts_a_power_cut(box):
    (owls,) = box.join("Owls")
    owls.ask("buzzer", sound="duck")
    box.simulation.wait(CHANGE_SECONDS)
    assert [phone.buzzer for phone in box.simulation.services.store.preferences().phones.values()] == ["duck"]


def test_the_box_and_a_host_set_the_volumes_and_see_each_others(box):
    host, (owls,), hands = box.host(), box.join("Owls"), box.hands
    assert "Only a host" in owls.ask("volume", of="music", level=0)
    assert "can't use" in host.ask("volume", of="music", level=11)
    hands.press("WRONG")
    hands.choose("Volume", "Music")
    hands.press("PASS")
    assert (music(box), host.looks()["volumes"]) == (("theme", 0), {"music": 7, "effects": 10, "clips": 10})
    assert host.ask("volume", of="music", level=0) == ""
    assert (box.simulation.frame.page.value, box.simulation.frame.legend[1]) == ("Off", "")
    assert box.simulation.services.store.preferences().volumes == {"music": 0}


def test_a_mute_shows_on_the_hosts_page_and_raising_a_volume_ends_it(box):
    host = box.host()
    box.hands.press("WRONG")
    box.hands.choose("Sound")
    assert host.looks()["volumes"] == {"music": 0, "effects": 0, "clips": 0}
    host.ask("volume", of="effects", level=4)
    assert host.state["volumes"] == {"music": 8, "effects": 4, "clips": 10}


def test_in_a_browser_a_team_hears_and_picks_and_the_host_slides(headless, data, tmp_path):
    token = confirmed_host(data)
    (night := tmp_path / "night.toml").write_text('[[round]]\nkind = "buzzer"\n')
    headless.start("--night", night)
    with any_browser() as browser:
        host, owls = Page(browser, headless.url, token), Page(browser, headless.url)
        owls.page.add_init_script(
            "window.Audio = class extends Audio { constructor() { super(); window.player = this } }"
        )
        owls.page.reload()
        owls.joins("Owls")
        owls.unfolds("Your buzzer's sound")
        owls.taps("Laser", "Duck")
        owls.page.wait_for_function("() => player.src.endsWith('duck.flac') && player.duration > 0.5")
        owls.page.get_by_role("button", name="Duck", pressed=True).wait_for()
        host.unfolds("Volume")
        host.page.get_by_text("Reading aloud: Not installed.").wait_for()
        host.field("Music").fill("3")
        other = Guest(headless.address, token)
        until(lambda: other.looks()["volumes"] == {"music": 3, "effects": 10, "clips": 10})
        other.close()
        assert host.faults + owls.faults == []
