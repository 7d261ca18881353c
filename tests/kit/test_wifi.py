"""The box's own Wi-Fi, against a stand-in for nmcli. trials/wifi.py runs the real one."""

from contextlib import closing

import pytest
import zxingcpp
from PIL import Image
from pygame.image import tobytes

from appliance.devices import hotspot, hotspot_keeper
from appliance.devices.hotspot import Network, own_password
from appliance.loop.wifi import Wifi
from tests.phones.guests import Box, until
from tests.support.tables import duel, sit_down

# It keeps its state in files. An adapter that is named in `broken` can't start a network.
NMCLI = r"""
cd "$(dirname "$0")"
test -e down && { echo "NetworkManager is not running." >&2; exit 8; }
case "$*" in
  *"device show") cat devices ;;
  *"connection add"*) echo "$*" | sed 's/.*connection.interface-name \([^ ]*\).*/\1/' >chosen ;;
  *"connection up"*) cat >secret
    grep -qsf chosen broken && { echo "It timed out." >&2; exit 4; }
    cp chosen up ;;
  *"--active") sed 's/^/buzzdeck-hotspot-8080:activated:/' up 2>/dev/null || true ;;
  *"connection show") echo "1:Home"; echo "2:buzzdeck-hotspot-8080" ;;
  *"delete uuid 2") rm -f up ;;
  *) exit 2 ;;
esac
"""
DEVICE = "GENERAL.DEVICE:{}\nGENERAL.TYPE:{}\nGENERAL.DRIVER:{}\nGENERAL.UDI:/sys/devices/platform/{}\n{}"
ETHERNET = DEVICE.format("eth0", "ethernet", "lan78xx", "soc/usb1/1-1/net/eth0", "")
PI = DEVICE.format("wlan0", "wifi", "brcmfmac", "soc/mmc_host/mmc1/net/wlan0", "WIFI-PROPERTIES.AP:yes\n")
USB = DEVICE.format("wlan1", "wifi", "mt76x2u", "scb/usb2/2-1/net/wlan1", "WIFI-PROPERTIES.AP:yes\n")
NO_AP = USB.replace(":yes", ":no")


class Radios:
    def __init__(self, folder, calls, hands):
        self.folder, self.calls, self.hands, self.simulation = folder, calls, hands, hands.simulation
        self.wifi = None

    def write(self, name, text):
        (self.folder / "draft").write_text(text)
        (self.folder / "draft").rename(self.folder / name)

    def plug_in(self, *devices):
        self.write("devices", "\n".join(devices))

    def start(self, name="Buzzdeck", password="password", port=8080):
        stack = self.simulation.director.stack
        self.wifi = Wifi(stack, self.simulation.inbox.put, lambda: Network(name, password, port))
        stack.attachments.append(self.wifi)

    def until(self, check):
        until(lambda: check(self.simulation.frame), lambda: self.simulation.wait(0))
        return self.simulation.frame

    def runs_on(self, name):
        def is_running(frame):
            try:
                return (self.folder / "up").read_text() == f"{name}\n" and frame.invites
            except FileNotFoundError:
                return False

        self.until(is_running)

    def open_menu(self, *labels):
        self.hands.press("WRONG")
        self.hands.choose("Wi-Fi", *labels)


@pytest.fixture
def radios(power_on, fake_program, tmp_path, monkeypatch):
    monkeypatch.setattr(hotspot_keeper, "RETRY_SECONDS", (0.02,))
    monkeypatch.setattr(hotspot_keeper, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(hotspot, "GUEST_RULES", tmp_path / "bin" / "nft")
    fake_program("nft")
    fake_program("iw", 'cat "$(dirname "$0")/stations"')
    radios = Radios(tmp_path / "bin", fake_program("nmcli", NMCLI), power_on(size=(1280, 720)))
    radios.plug_in(ETHERNET, PI)
    yield radios
    radios.wifi.close()


def stations(count):
    return "".join(
        f"Station 02:00:00:00:00:{n:02} (on wlan0)\n\tinactive time:\t0 ms\n" for n in range(count)
    )


def test_each_box_makes_up_a_password_and_keeps_it(tmp_path):
    boxes = [tmp_path / "a", tmp_path / "b"]
    for box in boxes:
        box.mkdir()
    assert own_password(boxes[0]) == own_password(boxes[0]) != own_password(boxes[1])
    assert len(own_password(boxes[0])) == 12


def test_a_name_and_password_stay_text_and_no_command_line_has_the_password(radios):
    name, password = "Joe's; $(bar)", '-a:b\\c "d"'
    radios.start(name, password)
    radios.runs_on("wlan0")
    added = next(call for call in radios.calls() if "add" in call)
    wanted = {"wifi.ssid": name, "wifi.powersave": "disable", "wifi.ap-isolation": "yes"}
    assert {key: added[added.index(key) + 1] for key in wanted} == wanted
    assert not any("a:b" in word for call in radios.calls() for word in call)
    assert (radios.folder / "secret").read_text() == '802-11-wireless-security.psk:-a:b\\\\c\\040"d"\n'
    radios.open_menu("How to join")
    surface = radios.simulation.display.photograph(later=1)
    (code,) = zxingcpp.read_barcodes(Image.frombytes("RGB", surface.get_size(), tobytes(surface, "RGB")))
    assert code.text == r"""WIFI:T:WPA;S:Joe's\; $(bar);P:-a\:b\\c \"d\";;"""
    assert "mobile data" in radios.simulation.frame.page.lines[-1]


def test_a_failure_is_explained_and_tried_again(radios):
    radios.write("down", "")
    radios.start()
    radios.open_menu("How to join")
    assert not radios.until(lambda frame: frame.page.lines[0] == "NetworkManager is not running.").invites
    (radios.folder / "down").unlink()
    frame = radios.until(lambda frame: frame.invites)
    assert frame.page.lines[:2] == ("Network: Buzzdeck", "Password: password")


@pytest.mark.parametrize(
    ("devices", "has_rules", "port", "cause"),
    [
        ([ETHERNET], True, 8080, "no Wi-Fi adapter"),
        ([NO_AP], True, 8080, "“AP mode”"),
        ([PI], False, 8080, "install.sh --wifi"),
        ([PI], True, 0, "fixed port"),
    ],
)
def test_it_doesnt_start_without_an_adapter_or_the_guests_rules(radios, devices, has_rules, port, cause):
    radios.plug_in(*devices)
    if not has_rules:
        hotspot.GUEST_RULES.unlink()
    radios.start(port=port)
    radios.open_menu("How to join")
    radios.until(lambda frame: cause in frame.page.lines[0])
    assert not any("up" in call for call in radios.calls())


def test_a_usb_adapter_is_preferred_for_as_long_as_it_is_plugged_in(radios):
    radios.plug_in(PI, NO_AP)
    radios.start()
    radios.runs_on("wlan0")
    radios.plug_in(PI, USB)
    radios.runs_on("wlan1")
    radios.plug_in(PI)
    radios.runs_on("wlan0")


def test_a_usb_adapter_that_fails_is_named_and_leaves_the_pis_own_in_peace(radios):
    radios.write("broken", "wlan1\n")
    radios.plug_in(PI, USB)
    radios.start()
    radios.runs_on("wlan0")
    radios.until(lambda _: sum("--active" in call for call in radios.calls()) > 3)
    assert sum("up" in call for call in radios.calls()) == 2
    radios.open_menu()
    assert "wlan1 failed: It timed out." in str(radios.simulation.frame.page)


def test_a_network_that_drops_is_announced_and_brought_back(radios):
    radios.start()
    radios.runs_on("wlan0")
    radios.write("broken", "wlan0\n")
    (radios.folder / "up").unlink()
    assert not radios.until(lambda frame: "has dropped" in frame.notice).invites
    (radios.folder / "broken").unlink()
    radios.runs_on("wlan0")
    radios.simulation.wait(30)
    assert radios.simulation.frame.notice == ""


def test_the_tv_and_the_host_are_warned_as_the_pis_own_wifi_fills(radios, data):
    with closing(Box(radios.hands, data)) as box:
        host, player = box.host(), box.phone()
        radios.simulation.wait(30)
        radios.start()
        for count, words in ((7, "nearly full: 7 phones of about 10"), (10, "is full: 10 phones")):
            radios.write("stations", stations(count))
            frame = radios.until(lambda frame, words=words: words in frame.notice)
            (warning,) = host.looks()["warnings"]
            assert "{headline}. {advice}".format(**warning) == frame.notice
            assert not host.state["trouble"] and "warnings" not in player.looks()
        radios.simulation.wait(30)
        assert "is full" in radios.simulation.frame.notice
        sit_down(radios.hands, duel())
        radios.simulation.wait(30)
        assert radios.simulation.frame.notice == "" and host.looks()["warnings"]
        radios.write("stations", stations(6))
        radios.until(lambda _: not radios.wifi.warning())
        assert host.looks()["warnings"] == []


def test_a_usb_adapter_is_not_held_to_the_pis_ten(radios):
    radios.write("stations", stations(40))
    radios.plug_in(PI, USB)
    radios.start()
    radios.runs_on("wlan1")
    radios.open_menu()
    assert "40 phones on the USB adapter" in str(radios.simulation.frame.page)
    assert radios.simulation.frame.notice == ""


def test_the_menu_turns_it_off_so_that_the_owner_can_get_in(radios):
    radios.start()
    radios.runs_on("wlan0")
    radios.open_menu("Turn it off for now")
    assert radios.until(lambda frame: not frame.invites).notice == ""
    assert not (radios.folder / "up").exists()
    radios.hands.choose("Turn it on again")
    radios.runs_on("wlan0")


def test_a_look_that_fails_doesnt_restart_a_network_that_works(radios):
    radios.start()
    radios.runs_on("wlan0")
    radios.write("down", "")
    radios.until(lambda frame: not frame.invites)
    (radios.folder / "down").unlink()
    radios.runs_on("wlan0")
    assert sum("up" in call for call in radios.calls()) == 1
