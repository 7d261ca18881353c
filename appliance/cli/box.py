"""The real box, put together from its parts."""

import argparse
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic
from typing import TYPE_CHECKING

import pygame

from appliance.cli.configuration import Configuration, read_configuration, settings_sources
from appliance.cli.folders import data_folder
from appliance.cli.phones import USUAL_PORT, attach_phones
from appliance.core.errors import Refusal
from appliance.core.inputs import MainThreadCall, Post
from appliance.core.later import imported_later
from appliance.devices.gpio import pin_factory
from appliance.devices.hdmi import tv_sound_card
from appliance.devices.hotspot import Network, own_password
from appliance.devices.keyboard import KEY_EVENTS, Keyboard
from appliance.devices.kit import Kit
from appliance.devices.scanner import Scanner
from appliance.devices.settings import Settings
from appliance.devices.systemd import Notifier
from appliance.devices.usb_buzzers import UsbBuzzers
from appliance.loop.appliance import Appliance, Inbox
from appliance.loop.auto_resume import AutoResume
from appliance.loop.backups import Backups
from appliance.loop.lost_pictures import LostPictures
from appliance.loop.power import PowerButton, PowerSwitch
from appliance.loop.reading_aloud import ReadingAloud
from appliance.loop.storage import Storage
from appliance.loop.waiting import wait_for_tv
from appliance.loop.watchdog import Watchdog
from appliance.loop.wifi import Wifi
from appliance.phones.owner.this_box import News, ThisBox, finish_restart
from appliance.scenes.attract import Attract
from appliance.scenes.director import Director
from appliance.scenes.mistake import Mistake
from appliance.scenes.options.kit_check import KitCheck
from appliance.scenes.options.usb_buzzers import UsbMenu
from appliance.scenes.scene import SceneStack
from appliance.screen.display import Display
from appliance.screen.speaker import Speaker
from appliance.screen.window import close_display, open_window
from appliance.speech.voice import Voice
from appliance.storage.lock import DataLock
from appliance.storage.media_store import MediaStore
from appliance.work.memory import give_back_freed_memory
from appliance.work.queue import SLOW_WORK

with imported_later():
    from appliance.cli import opening

if TYPE_CHECKING:
    from appliance.devices.panel import Panel

_MEND_SETTINGS = (
    "Correct the file, and the box restarts by itself. Until then the wired buttons are off, "
    "but a keyboard or USB buttons work."
)
_MEND_STORAGE = "You can play, but nothing is saved. For the cure, run: sudo buzzdeck doctor"


class RealBox:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._folder, self._inbox, self._notifier = data_folder(), Inbox(), Notifier()
        self._parts = ExitStack()
        self._mistakes: list[Callable[[SceneStack], Mistake]] = []
        self._pin_threads: set[threading.Thread] = set()
        self._news: News | None = None
        self.this_box: ThisBox | None = None

    def run(self, attach: Callable[[Director, Post], object] | None = None) -> None:
        """`attach` can add to the box before its first frame."""
        args, post = self._args, self._inbox.put
        self._news = finish_restart(self._folder)
        if self._news:  # what the command first opened has been played since
            args.game = args.night = None
        configuration = self._configuration()
        give_back_freed_memory()
        SLOW_WORK.on_news = self._wake
        game = opening.RecordedGame(args.game) if args.game else None
        with self._parts as parts:
            lock = parts.enter_context(closing(DataLock(self._folder)))
            parts.callback(close_display)
            display = self._display(configuration)
            storage = self._storage(lock)
            director = storage.director
            panel = self._panel(configuration.kit, director)
            usb = parts.enter_context(closing(UsbBuzzers(self._folder, post, Random())))
            parts.enter_context(closing(Scanner(*configuration.scanner, monotonic, post)))
            speaker = Speaker(partial(self._sound_card, configuration.settings))
            reading = ReadingAloud(director.stack, director.services, Voice(self._folder), speaker.say)
            director.stack.attachments += [reading, LostPictures(director.stack, display.pictures, post)]
            self._attach_network(configuration.settings, director)
            self._attach_lights(configuration.settings, director.stack)
            self._attach_sticks(Path(configuration.settings.stick_folder), director)
            self._attach_controls(configuration.settings, storage, panel, usb)
            director.advance(monotonic(), [])
            if args.night:
                opening.open_night_file(args.night, director)
            if game:
                game.open(director)
            for mistake in reversed(self._mistakes):
                director.stack.push(mistake(director.stack))
            if attach:
                attach(director, post)
            keyboard = Keyboard(post, display.target)
            Appliance(storage, display, keyboard, self._inbox, monotonic, speaker, panel, usb).run()

    def _explain(
        self, heading: str, problem: Refusal, advice: str, recheck: Callable[[], object] | None = None
    ) -> None:
        """At a terminal, a mistake ends the command. A service that ended would only be started again."""
        if not self._args.service:
            raise problem
        print(f"buzzdeck: {problem}", file=sys.stderr)
        self._mistakes.append(lambda stack: Mistake(stack, heading, problem, advice, recheck))

    def _configuration(self) -> Configuration:
        read = partial(read_configuration, self._args)
        try:
            return read()
        except Refusal as refusal:
            self._explain("There is a mistake in the settings", refusal, _MEND_SETTINGS, read)
            # No default profile: it might drive a lamp's pin high where this box has a switch to ground.
            return Configuration(Settings(), None, self._args.size)

    def _display(self, configuration: Configuration) -> Display:
        size, fullscreen, service = configuration.size, self._args.fullscreen, self._args.service
        keymap = {}
        if sys.platform == "linux":
            from appliance.devices.console_layout import read_keymap

            keymap = read_keymap()
        screen = wait_for_tv(size, fullscreen, self._notifier) if service else open_window(size, fullscreen)
        if pygame.display.get_driver().lower() == "kmsdrm":
            from appliance.devices.console_keys import ConsoleKeys

            pygame.event.set_blocked(KEY_EVENTS)
            self._parts.enter_context(closing(ConsoleKeys(keymap, self._inbox.put)))
        return Display(screen, ThreadPoolExecutor(1, "pictures"), MediaStore(self._folder))

    def _sound_card(self, settings: Settings) -> str:
        return settings.sound_card or (tv_sound_card() if self._args.service else "")

    def _storage(self, lock: DataLock) -> Storage:
        try:
            storage = Storage(self._folder, lock, Random(), monotonic())
        except Refusal as refusal:
            self._explain("The saved games can't be opened", refusal, _MEND_STORAGE)
            storage = Storage(None, None, Random(), monotonic())
        self._parts.callback(storage.close)
        if not self._args.service:  # whose temporary folder goes when it stops
            self._parts.callback(storage.keep_elsewhere)
        self._parts.callback(storage.catch_up)
        director = self._parts.enter_context(closing(storage.director))
        backups = Backups(director.stack, storage.files.values(), self._inbox.put)
        director.stack.attachments.append(backups)
        director.interceptors.append(backups.intercept)
        return storage

    def _panel(self, kit: Kit | None, director: Director) -> "Panel | None":
        panel, before = None, set(threading.enumerate())
        # The unit's runtime folder is in memory, so the buttons work even when the card is full.
        scratch = Path(os.environ.get("RUNTIME_DIRECTORY") or self._folder)
        try:
            if kit and (factory := pin_factory(scratch)) is not None:
                from appliance.devices.panel import Panel

                panel = self._parts.enter_context(closing(Panel(kit, factory, monotonic, self._inbox.put)))
                self._pin_threads = set(threading.enumerate()) - before
        except Refusal as refusal:
            director.fault = f"The wired buttons don't work, so use the arrow keys. {refusal}"
            print(f"buzzdeck: {director.fault}", file=sys.stderr)
        director.stack.has_keyboard = panel is None
        return panel

    def _attach_network(self, settings: Settings, director: Director) -> None:
        stack, post = director.stack, self._inbox.put

        def network() -> Network:
            password = settings.wifi_password or own_password(self._folder)
            return Network(
                settings.wifi_name, password, USUAL_PORT if settings.port is None else settings.port
            )

        # First, because a phone must join before it can open a page.
        wifi = self._parts.enter_context(closing(Wifi(stack, post, network, settings.wifi)))
        stack.attachments.append(wifi)
        attach_phones(director, post, self._parts, settings.phones, settings.bind, settings.port)
        self.this_box = ThisBox(stack, post, settings_sources(self._args), wifi, self._news)
        stack.attachments.append(self.this_box)

    def _attach_lights(self, settings: Settings, stack: SceneStack) -> None:
        if settings.mqtt_broker:
            from appliance.devices.mqtt import Publisher
            from appliance.loop.lights import Lights

            publisher = self._parts.enter_context(closing(Publisher(settings, self._wake)))
            stack.attachments.append(Lights(stack, publisher))

    def _wake(self) -> None:
        """So that the loop shows another thread's news."""
        self._inbox.put(MainThreadCall(monotonic(), lambda: None))

    def _attach_sticks(self, folder: Path, director: Director) -> None:
        if sys.platform == "linux" and os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir can raise)
            from appliance.devices.sticks import StickWatcher
            from appliance.scenes.options.stick import StickOffer

            offer = StickOffer(director.stack, director.services, self._folder, self._inbox.put)
            director.stack.attachments.append(offer)
            self._parts.enter_context(closing(StickWatcher(folder, offer.found)))

    def _attach_controls(
        self, settings: Settings, storage: Storage, panel: "Panel | None", usb: UsbBuzzers
    ) -> None:
        director = storage.director
        stack, wired = director.stack, panel.switches if panel else []
        usb_menu = UsbMenu(stack, usb, wired=bool(panel))
        check = KitCheck(
            stack, director.services, lambda: (*wired, *usb.switches), panel.lamps if panel else ()
        )
        power = PowerButton(stack)
        stack.attachments += [usb_menu, check, power]
        director.interceptors += [power.intercept, usb_menu.intercept]
        if self._args.service:
            watchdog = Watchdog(stack, self._notifier, self._pin_threads, storage.works)
            stack.attachments += [PowerSwitch(stack), watchdog]
            if runtime := os.environ.get("RUNTIME_DIRECTORY"):
                auto_resume = AutoResume(stack, Path(runtime))
                stack.attachments.append(auto_resume)
                auto_resume.resume()
        if settings.attract_minutes:
            attract = Attract(stack, settings.attract_minutes * 60)
            stack.attachments.append(attract)
            director.interceptors.insert(0, attract.intercept)
            director.cover = attract.cover
