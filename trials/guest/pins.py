"""Runs inside the VM: a GPIO chip with a Pi 5's label, and fingers for its switches.

python3 pins.py make | tap BCM... | race BCM... | lamps
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

CHIPS = Path("/sys/kernel/config/gpio-sim/pi")
LAMPS = range(20, 28)


def make() -> None:
    """The header's chip isn't the first, as on a Pi 5."""
    for bank, label in enumerate(("gpio-brcmstb", "pinctrl-rp1")):
        (CHIPS / f"bank{bank}").mkdir(parents=True)
        (CHIPS / f"bank{bank}/label").write_text(label)
        (CHIPS / f"bank{bank}/num_lines").write_text("54")
    (CHIPS / "live").write_text("1")


def line(pin: int) -> Path:
    device, chip = ((CHIPS / name).read_text().strip() for name in ("dev_name", "bank1/chip_name"))
    return Path(f"/sys/devices/platform/{device}/{chip}/sim_gpio{pin}")


def share_a_core_with_the_interrupts() -> None:
    """An edge's time is overwritten if the next comes before its thread has run, as on a stalled core."""
    threads = (task for task in Path("/proc").glob("[0-9]*") if not (task / "exe").exists())
    for task in threads:
        with suppress(OSError):  # it has ended
            if (task / "comm").read_text().startswith("irq/"):
                os.sched_setaffinity(int(task.name), {0})
    os.sched_setaffinity(0, {0})


def race(*pins: int) -> None:
    """They close in this order, as fast as can be. The first one chatters, and all are 30 ms taps."""
    first, *others = (line(pin) / "pull" for pin in pins)
    if others:
        share_a_core_with_the_interrupts()
    for switch in (first, *others):
        switch.write_text("pull-down")
    for pull in ("pull-up", "pull-down") * bool(others):
        first.write_text(pull)
    time.sleep(0.03)
    for switch in (first, *others):
        switch.write_text("pull-up")


def tap(*pins: int) -> None:
    for pin in pins:
        race(pin)
        time.sleep(1.5)


def lamps() -> None:
    print("".join((line(pin) / "value").read_text().strip() for pin in LAMPS))


if __name__ == "__main__":
    {"make": make, "tap": tap, "race": race, "lamps": lamps}[sys.argv[1]](*map(int, sys.argv[2:]))
