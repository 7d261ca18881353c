"""One thread takes inputs from the inbox, changes the game, and shows the result."""

import gc
import sys
from math import inf
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from appliance.core.frames import Cue, Frame, GamePage, Page, StillPage
from appliance.core.inputs import Clock, Input
from appliance.core.later import import_ahead
from appliance.devices.keyboard import Keyboard
from appliance.loop.storage import Storage
from appliance.scenes.scene import earliest
from appliance.screen.display import Display
from appliance.screen.speaker import Speaker
from appliance.work.memory import collecting_later

if TYPE_CHECKING:
    from appliance.devices.panel import Panel
    from appliance.devices.usb_buzzers import UsbBuzzers

# SDL's own wait polls every millisecond. Pins and a console's keys wake the inbox, and don't wait for this.
KEY_POLL_SECONDS = 0.025
BURST_POLL_SECONDS = 0.005
UNUSED_POLL_SECONDS = 0.2  # on a box with wired buttons, whose keys and USB buttons have been still
IN_USE_SECONDS = 600.0
SPARE_SECONDS = 0.005  # with this long until the next frame, there is time to work ahead
# USB presses carry no time, so those found in one poll are a tie. Devices report every 8 to 10 ms.
RACE_POLL_SECONDS = 0.004
THREAD_TURN_SECONDS = 0.0005  # how long a press can wait behind the phones or a loading picture
# Past what a step's pages make, which soon goes by itself. Then small heaps, for short pauses.
COLLECTION_THRESHOLDS = 3000, 2
MOST_INPUTS_A_STEP = 256  # so that a flood from one device can't hold up the frame
_BY_HAND = (pygame.KEYDOWN, pygame.JOYBUTTONDOWN, pygame.MOUSEMOTION)

Inbox = SimpleQueue[Input]


class Appliance:
    def __init__(
        self,
        storage: Storage,
        display: Display,
        keyboard: Keyboard,
        inbox: Inbox,
        clock: Clock,
        speaker: Speaker | None = None,
        panel: "Panel | None" = None,
        usb: "UsbBuzzers | None" = None,
    ) -> None:
        self.director, self.display, self._storage = storage.director, display, storage
        self._keyboard, self._inbox, self._clock = keyboard, inbox, clock
        self._speaker, self._panel, self._usb = speaker, panel, usb
        self.director.stack.input_waits = lambda: not inbox.empty()
        self._due: float | None = 0.0
        self._touched_at = -inf
        self._is_importing = True
        self._news: Page | None = None

    def run(self) -> None:
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        gc.set_threshold(*COLLECTION_THRESHOLDS)
        self.step()
        gc.freeze()  # what start-up made lives on, and no collection need look at it again
        if self._usb:
            self._usb.listen()  # after the first frame, which needn't wait for the search
        while not self.director.stack.quitting:
            self.step(self._sleep())

    def step(self, first: Input | None = None) -> None:
        self._poll_devices()
        arrived = [first] if first else []
        while len(arrived) < MOST_INPUTS_A_STEP and not self._inbox.empty():
            arrived.append(self._inbox.get())
        now, wakes_at = self._clock(), self.wakes_at()
        if not arrived and (wakes_at is None or now < wakes_at):
            return
        if not arrived and self.display.frame and (self._due is None or now < self._due):
            with collecting_later():
                self.display.draw(self.display.frame, [], now)  # only an animation has moved on
                self.display.present()
            self.display.finish_frame()
            return
        with collecting_later():
            frame = self._answer(arrived, now)
        self.display.finish_frame()
        self._storage.flush()
        if (news := _news_in(frame)) != self._news:
            self._news = news
            self.display.expect(self.director.stack.top.forecast(frame))
        self._due = self.director.wakes_at()

    def wakes_at(self) -> float | None:
        return earliest((self._due, self.display.wakes_at))

    def _answer(self, arrived: list[Input], now: float) -> Frame:
        director = self.director
        director.advance(now, arrived)
        frame, cues = director.frame(), director.take_cues()
        if self._storage.holds_up_the_frame:
            # The disk works while the frame is drawn, and is done before it is seen or heard.
            self._storage.flush()
            self.display.draw(frame, cues, now)
            self._storage.wait_for_the_disk()
            self._sound(cues)
        else:
            self._sound(cues)
            self.display.draw(frame, cues, now)
        self.display.present()
        for lamps in (self._panel, self._usb):
            if lamps:
                lamps.light(frame.lamps)
        if self._speaker:
            self._speaker.follow(frame)
        director.shown(frame, cues)
        return frame

    def _sound(self, cues: list[Cue]) -> None:
        if self._speaker:
            self._speaker.play(cues, self.director.services.heard_volumes())

    def _poll_devices(self) -> None:
        events, polled_at = self.display.events(), self._clock()
        self._keyboard.take(events, polled_at)
        if any(event.type in _BY_HAND for event in events):
            self._touched_at = polled_at
        if self._speaker:
            self._speaker.take(events)
        if self._usb:
            self._usb.take(events, polled_at)

    def _poll_seconds(self) -> float:
        frame = self.display.frame
        if self._usb and self._usb.seated and frame and not isinstance(frame.page, StillPage):
            return RACE_POLL_SECONDS
        if self._keyboard.mid_burst:
            return BURST_POLL_SECONDS
        if self._panel and self._clock() - self._touched_at > IN_USE_SECONDS:
            return UNUSED_POLL_SECONDS
        return KEY_POLL_SECONDS

    def _sleep(self) -> Input | None:
        wakes_at = self.wakes_at()
        free = inf if wakes_at is None else max(0.0, wakes_at - self._clock())
        if free > SPARE_SECONDS and self._inbox.empty() and self._work_ahead():
            return None
        try:
            return self._inbox.get(timeout=min(free, self._poll_seconds()))
        except Empty:
            return None

    def _work_ahead(self) -> bool:
        if self._is_importing:
            self._is_importing = import_ahead()
            gc.freeze()
            return True
        return (self._speaker is not None and self._speaker.work_ahead()) or self.display.work_ahead()


def _news_in(frame: Frame) -> Page:
    """The page, less its running clock."""
    return replace(frame.page, remaining=None) if isinstance(frame.page, GamePage) else frame.page
