"""Installs Buzzdeck in a Debian VM with the real installer, and uses it as a bar would.

    sudo .venv/bin/python trials/vm.py WORK_FOLDER [--suite bookworm] [--upgrade]

The screens it saw are left in WORK_FOLDER. A second run reuses the system there, and so tries an upgrade.
"""

import argparse
import re
import shutil
import subprocess
import sys
from array import array
from pathlib import Path

import debian
from machine import Failed, Machine, check, until
from PIL import Image

SETTINGS = "/etc/buzzdeck/settings.toml"
KEPT_BY_UPGRADES = "/var/lib/buzzdeck-versions"
LAMPS = "cat /sys/class/leds/*::buzz?/brightness"
BELOW_NOTICES = (0, 88, 1280, 720)


def build(work: Path, suite: str) -> None:
    root = work / "root"
    debian.bootstrap(root, suite, f"--include={debian.BOOTABLE}")
    debian.install(root, "--wifi")
    shutil.copy(Path(__file__).with_name("guest") / "buzz_set.py", root / "root")
    (root / "etc/modules-load.d/stand-ins.conf").write_text("uhid\nmac80211_hwsim\n")
    questions = work / "Café quiz.csv"
    questions.write_text("Question,Answer\nWhat is the capital of Peru?,Lima\nWho wrote Emma?,Jane Austen\n")
    debian.make_disk(root, work / "disk.img")
    (work / "stick.img").unlink(missing_ok=True)
    for command in (
        ["mkfs.vfat", "-C", work / "stick.img", "16384"],
        ["env", "LC_ALL=C.UTF-8", "mcopy", "-i", work / "stick.img", questions, "::"],
    ):
        subprocess.run(command, check=True)


def unit(machine: Machine, name: str) -> str:
    return machine.run(f"systemctl show --value --property {name} buzzdeck")


def scores(machine: Machine) -> str:
    return machine.run("buzzdeck history")


def see_again(machine: Machine, name: str, before: Image.Image) -> None:
    wanted = before.crop(BELOW_NOTICES).tobytes()
    until(
        "the same scores, pixel for pixel",
        lambda: machine.screenshot(name).crop(BELOW_NOTICES).tobytes() == wanted,
    )


def switch_the_tv_on_late(machine: Machine) -> None:
    until("it waits for a TV", lambda: "Waiting for a TV" in unit(machine, "StatusText"))
    socket = "/sys/class/drm/card*-Virtual-1/status"
    until("the TV is off", lambda: machine.run(f"cat {socket}") == "disconnected")
    machine.run(f"sleep 5; echo detect | tee {socket}")
    machine.see("01-home", "New game")
    check(unit(machine, "NRestarts") == "0", "with no restart")
    check(machine.run("systemctl is-active getty@tty1") == "inactive", "no login prompt gets the keys")


def play(machine: Machine) -> tuple[Image.Image, str]:
    machine.press("right", "right", "right")
    machine.see("02-rules", "How to play")
    machine.press("right")
    for _ in range(3):
        machine.run("sleep 3")  # while the card is read out
        machine.press("right")
    machine.see("03-scoreboard", "read a card")
    machine.press("esc")
    paused, stored = machine.see("04-paused", "Paused"), scores(machine)
    check(re.search(r"Player \d \([1-9]", stored), f"keys scored points: {stored.splitlines()[-1]}")
    machine.press("left")
    return paused, stored


def resume(machine: Machine, paused: Image.Image, stored: str) -> None:
    machine.see("05-after-the-cut", "Resume")
    check(scores(machine) == stored, "the stored scores survived the power cut")
    machine.press("right")
    see_again(machine, "06-resumed", paused)


def hang(machine: Machine, paused: Image.Image) -> None:
    machine.press("left")
    machine.run(f"kill -STOP {unit(machine, 'MainPID')}")
    until("the watchdog restarts a hung box", lambda: unit(machine, "NRestarts") == "1")
    see_again(machine, "07-after-the-hang", paused)
    machine.press("up", "right")  # Main menu


def import_from_a_stick(machine: Machine) -> None:
    image = machine.work / "stick.img"
    before = image.read_bytes()
    machine.ask("blockdev-add", **{"driver": "file", "node-name": "stick", "filename": str(image)})
    machine.ask("device_add", driver="usb-storage", drive="stick", id="usb-stick", removable=True)
    machine.see("08-stick", "On the USB stick")
    check(machine.run("findmnt -no OPTIONS /media/buzzdeck/sda").startswith("ro,"), "it is mounted read-only")
    machine.press("right")
    machine.see("09-preview", "capital of Peru")
    machine.press("right")
    machine.see("10-imported", "is imported")
    machine.press("right")
    machine.ask("device_del", id="usb-stick")
    machine.see("11-stick-out", "New game")
    check("Café quiz" in machine.run("buzzdeck deck list"), "the deck is installed")
    check(image.read_bytes() == before, "nothing was written to the stick")


def use_a_buzz_set(machine: Machine) -> None:
    def tap(buttons: str) -> None:
        machine.run(f"echo {buttons} >/run/buzz; sleep 0.5; echo >/run/buzz; sleep 1")

    def lamps() -> str:
        return "".join(machine.run(LAMPS).split())

    machine.run("systemd-run --quiet python3 /root/buzz_set.py")
    until("a Buzz! set is plugged in", lambda: lamps() == "0000")
    machine.press("left", "up", "up", "up", "up")
    machine.see("12-options", "Plugged in")
    machine.press("right", "right")
    machine.see("13-seats", "Who has this seat")
    tap("10")
    until("the third handset takes seat 1, and lights", lambda: lamps() == "0010")
    tap("0")
    until("the first takes seat 2", lambda: lamps() == "1010")
    machine.press("right", "left", "down", "right")
    machine.see("14-test-screen", "Test the kit")
    together = f"echo 0 10 >/run/buzz; sleep 2; {LAMPS}; echo >/run/buzz; sleep 1"
    until("two presses in one report both count", lambda: machine.run(together).split() == list("1010"))
    machine.screenshot("15-tie")
    machine.press("esc", "left")  # the set stays in: unplugging it can crash Linux 6.1's driver


def mend_a_mistake(machine: Machine) -> None:
    machine.run(f"echo 'wify = true' >>{SETTINGS}; systemctl restart buzzdeck")
    machine.see("16-mistake", "Did you mean")
    running = unit(machine, "MainPID")
    machine.run("sleep 35")  # longer than the watchdog's patience
    check(unit(machine, "MainPID") == running, "a mistake causes no restart loop")
    mended = r'wifi = true\nphones = true\nscanner = "/dev/ttyUSB0"'
    machine.run(f"sed -i 's|^wify = true|{mended}|' {SETTINGS}")
    machine.see("17-mended", "Wi-Fi")


def join_the_wifi(machine: Machine) -> None:
    password = machine.run("cat /var/lib/buzzdeck/wifi-password.json").strip('"')
    free = "$(nmcli -g DEVICE,TYPE,STATE device | sed -n 's/:wifi:disconnected//p')"
    join = f"nmcli device wifi connect Buzzdeck password {password} ifname {free}"
    until("a second radio joins with the box's own password", lambda: "successfully" in machine.run(join))
    machine.see("18-wifi", "10.42.0.1")


def scan_a_card(machine: Machine) -> None:
    machine.press("left", "up", "up", "up", "right")
    reader = machine.plug_in_serial_adapter()

    def scan() -> Image.Image | None:
        reader.sendall(b"\x02]C0HELLO-CARD\x03\r\n")
        return machine.look("19-scanned", "HELLO-CARD")

    until("a serial reader is plugged in, and its scan is shown", scan)
    machine.press("esc", "left")


def see_the_doctor(machine: Machine) -> None:
    def is_well() -> bool:
        # From a folder that is closed to the box's user, as a Pi's home folders are.
        print(report := machine.run("cd /root; GPIOZERO_PIN_FACTORY=mock buzzdeck doctor"))
        return "Nothing to cure" in report

    until("the doctor finds nothing to cure", is_well)
    print(machine.run("systemd-analyze security buzzdeck | tail -1"))
    check("in /tmp" in machine.run("cd /root; buzzdeck backup"), "a backup in a closed folder is explained")
    check("Wrote" in machine.run("cd /tmp; buzzdeck backup"), "one in /tmp is written")


def shut_down(machine: Machine) -> None:
    machine.press("left", "up", "up", "right", "down")
    machine.see("20-shut-down", "Shut the box down")
    machine.press("right")
    until("the menu switches the machine off", lambda: machine.process.poll() == 0)
    samples = (machine.work / "sound.wav").read_bytes()[44:]
    check(max(array("h", samples), default=0) > 1000, "sound reached the sound card")


def upgrade(machine: Machine, stored: str) -> None:
    until("the network is up", lambda: "connected" in machine.run("nmcli -g STATE general").split())
    certificates = f"$(test -e /{debian.CERTIFICATES} && echo PIP_CERT=/{debian.CERTIFICATES})"
    output = machine.run(f"env {certificates} /root/buzzdeck/install.sh")
    check("Installed." in output, f"the installer upgrades a running box: {output[-200:]}")
    machine.see("22-upgraded", "Resume")
    check(scores(machine) == stored, "the games are kept")
    check("\nwifi = true" in machine.run(f"cat {SETTINGS}"), "the settings are kept")


def uninstall(machine: Machine) -> None:
    def left() -> list[str]:
        return machine.run("find /etc /opt /usr/local /var/lib /media -iname '*buzzdeck*' -prune").split()

    machine.run("/root/buzzdeck/install.sh --uninstall")
    machine.see("23-uninstalled", "login")
    kept = {path for path in left() if "NetworkManager" not in path}
    check(
        kept - {KEPT_BY_UPGRADES} == {"/etc/buzzdeck", "/var/lib/buzzdeck"},
        f"uninstalling leaves only {kept}",
    )
    machine.run("/root/buzzdeck/install.sh --uninstall --purge")
    check(not set(left()) & kept and not machine.run("getent passwd buzzdeck"), "--purge removes those")


def try_it(work: Path, with_upgrade: bool) -> None:
    with Machine(work, "video=Virtual-1:d") as machine:
        switch_the_tv_on_late(machine)
        paused, stored = play(machine)
    print("The power is cut.")
    with Machine(work) as machine:
        resume(machine, paused, stored)
        hang(machine, paused)
        import_from_a_stick(machine)
        use_a_buzz_set(machine)
        mend_a_mistake(machine)
        join_the_wifi(machine)
        scan_a_card(machine)
        see_the_doctor(machine)
        shut_down(machine)
    with Machine(work, network=with_upgrade) as machine:
        machine.see("21-third-boot", "Resume")
        if with_upgrade:
            upgrade(machine, stored)
        uninstall(machine)


def require_tools() -> None:
    debian.require(
        debootstrap="debootstrap",
        qemu_system_x86="qemu-system-x86_64",
        tesseract_ocr="tesseract",
        e2fsprogs="mkfs.ext4",
        dosfstools="mkfs.vfat",
        mtools="mcopy",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("work", metavar="WORK_FOLDER", type=lambda text: Path(text).resolve())
    parser.add_argument("--suite", choices=("trixie", "bookworm"), default="trixie")
    parser.add_argument("--upgrade", action="store_true", help="also run the installer inside the running VM")
    args = parser.parse_args()
    require_tools()
    work = args.work / f"vm-{args.suite}"
    build(work, args.suite)
    try:
        try_it(work, args.upgrade)
    except Failed as failure:
        sys.exit(f"FAILED: {failure}. The screens are in {work}.")
    print(f"Passed. The screens are in {work}.")


if __name__ == "__main__":
    main()
