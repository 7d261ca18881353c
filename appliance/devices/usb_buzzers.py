"""Buzz! sets, arcade encoders and gamepads. To SDL each is a joystick."""

import os
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from random import Random

import pygame
from msgspec import Struct

from appliance.core.inputs import Buzz, Contact, Control, Handset, News, Post, Press, Stray, buzzer_pad
from appliance.core.moves import Button
from appliance.core.switches import Job, SwitchLog
from appliance.core.words import plain
from appliance.devices.buzz_lamps import BUTTONS_A_HANDSET, HANDSETS, is_buzz_set, lamp_sets, switch_lamp
from appliance.storage.kept_file import keep, recall

JOBS_FILE = "usb-buzzers.json"
_CHOICES = (None, 2, 3, 0, 1)  # of a handset's red, yellow, green, orange and blue


class _Device(Struct):
    joystick: "pygame.joystick.JoystickType"  # SDL reports its buttons only while it is held open
    guid: str
    key: str
    name: str
    logs: dict[int, SwitchLog] = {}


class UsbBuzzers:
    """Jobs are kept in `folder`, if there is one."""

    def __init__(self, folder: Path | None, post: Post, chance: Random) -> None:
        self._path = folder and folder / JOBS_FILE
        self._post, self._chance = post, chance
        kept = self._path and recall(self._path, list[tuple[Control, Job]])
        self.jobs: Mapping[Control, Job] = dict(kept or ())
        self.learning = False  # every press is posted as a Stray, whatever job it has
        self._devices: dict[int, _Device] = {}
        self._lit_seats: Collection[int] | None = None
        self._lit_lamps: set[Path] = set()
        self._handsets: list[Handset] = []  # presses in the report being read

    @property
    def names(self) -> list[str]:
        return [device.name for device in self._devices.values()]

    @property
    def switches(self) -> list[tuple[Job, SwitchLog]]:
        """Those that have a job and are plugged in."""
        logs = {device.key: device.logs for device in self._devices.values()}
        return [
            (job, logs[control.device].setdefault(control.button, SwitchLog()))
            for control, job in self.jobs.items()
            if control.device in logs
        ]

    @property
    def seated(self) -> bool:
        return bool(self._devices) and any(isinstance(job, int) for job in self.jobs.values())

    def listen(self) -> None:
        # A console has no window focus, and without focus SDL drops presses.
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        try:
            pygame.joystick.init()
        except pygame.error as error:
            self._post(News(0.0, f"USB buzzers can't be used: {error}."))

    def assign(self, jobs: Mapping[Control, Job]) -> None:
        self.jobs, self._lit_seats = dict(jobs), None
        if self._path:
            keep(self._path, list(jobs.items()))

    def take(self, events: list[pygame.event.Event], now: float) -> None:
        seats: dict[int, None] = {}
        for event in events:
            if event.type == pygame.JOYDEVICEADDED:
                self._plug(event.device_index, now)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._unplug(event.instance_id, now)
            elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
                seat = self._edge(event.instance_id, event.button, event.type == pygame.JOYBUTTONDOWN, now)
                if seat is not None:
                    seats[seat] = None
        # Presses in one report come lowest button first, which would always favour the same seat.
        for seat in self._chance.sample(list(seats), len(seats)) if seats else ():
            self._post(Buzz(now, seat, by_lot=len(seats) > 1))
        while self._handsets:
            self._post(self._handsets.pop(self._chance.randrange(len(self._handsets))))

    def light(self, lamps_lit: Collection[Job]) -> None:
        seats = {job for job in lamps_lit if isinstance(job, int)}  # a handset's one lamp is its buzzer's
        if seats == self._lit_seats:
            return
        self._lit_seats = seats
        buzz_sets = [device.key for device in self._devices.values() if is_buzz_set(device.guid)]
        lamps = dict(zip(buzz_sets, lamp_sets(), strict=False)) if buzz_sets else {}
        lit = {
            lamps[control.device][control.button // BUTTONS_A_HANDSET % HANDSETS]
            for control, job in self.jobs.items()
            if job in seats and control.device in lamps
        }
        for lamp in lit ^ self._lit_lamps:
            switch_lamp(lamp, lamp in lit)
        self._lit_lamps = lit

    def close(self) -> None:
        self.light(())

    def _edge(self, instance: int, button: int, down: bool, now: float) -> int | None:
        """Returns the seat that this buzzes for, if any."""
        if not (device := self._devices.get(instance)):
            return None
        control = Control(device.key, button)
        pressed = device.logs.setdefault(button, SwitchLog()).edge(now, down)
        job = self.jobs.get(control)
        if pressed and (job is None or self.learning):
            self._post(Stray(now, control))
            if is_buzz_set(device.guid) and not self.learning:
                self._handsets.append(self._handset(control, now))
        elif isinstance(job, Button):
            self._post(Press(now, job) if pressed else Contact(now, job, down))
        elif pressed:
            return job
        return None

    def _handset(self, control: Control, now: float) -> Handset:
        """One whose red button is a seat's buzzer goes by that."""
        number, colour = divmod(control.button, BUTTONS_A_HANDSET)
        job = self.jobs.get(Control(control.device, control.button - colour))
        pad = buzzer_pad(job) if isinstance(job, int) else f"handset {number + 1} of {control.device}"
        return Handset(now, pad, _CHOICES[colour])

    def _plug(self, index: int, now: float) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:  # gone again already
            return
        if joystick.get_instance_id() in self._devices or not joystick.get_numbuttons():
            return
        # Twins have no serial number. Taking the first free place lets one that is replugged keep its seats.
        guid, taken = joystick.get_guid(), {device.key for device in self._devices.values()}
        key = next(key for place in count(1) if (key := f"{guid}/{place}") not in taken)
        name = plain(joystick.get_name() or "")[:40] or "A USB device"
        self._devices[joystick.get_instance_id()] = _Device(joystick, guid, key, name)
        self._lit_seats = None
        known = {control.device for control in self.jobs if control.device.startswith(guid)}
        if key not in known:
            advice = "To give out its buttons, open USB buzzers in the menu."
        elif len(known) > 1:
            advice = "Identical sets can swap places: check the seats on the test screen."
        else:
            advice = "Its buttons are as you left them."
        self._post(News(now, f"{name} connected. {advice}"))

    def _unplug(self, instance: int, now: float) -> None:
        if device := self._devices.get(instance):
            for button in [button for button, log in device.logs.items() if log.closed_since is not None]:
                self._edge(instance, button, False, now)  # or a held button would repeat for ever
            del self._devices[instance]
            self._lit_seats = None
            self._post(News(now, f"{device.name} unplugged."))
