"""Hands each input to the scene on top, and asks it for the frame."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from appliance.core import inputs
from appliance.core.errors import Refusal
from appliance.core.frames import Cue, Frame, GamePage
from appliance.core.moves import Button
from appliance.core.words import listed
from appliance.scenes.dial import Dialling
from appliance.scenes.home import Home
from appliance.scenes.missing_reader import MissingReader
from appliance.scenes.press_guard import PressGuard
from appliance.scenes.scan_filter import ScanFilter
from appliance.scenes.scene import Attachment, Scene, SceneStack, earliest
from appliance.scenes.services import Services
from appliance.scenes.spelling import Spelling

HOLD_SECONDS = 1.2
FIRST_REPEAT_SECONDS = 0.45
REPEAT_SECONDS = 0.11
TIE_SECONDS = 0.5  # a race may wait a moment for phones before it is decided


class Held(Struct):
    button: Button
    scene: Scene
    repeats: bool
    due: float
    pressed: bool
    down: bool = True


class Director:
    def __init__(self, services: Services, now: float) -> None:
        self.services = services
        self.stack = SceneStack()
        self.stack.now = now
        self.fault = ""  # something wrong with the box itself, shown until it is put right
        self._missing_reader = MissingReader(self.stack)
        self.stack.attachments.append(self._missing_reader)
        # Each sees an input before the scene does, and returns True to keep it from going further.
        self.interceptors: list[Callable[[inputs.Input], bool]] = [self._missing_reader.intercept]
        self.cover: Callable[[Frame], Frame] = lambda frame: frame  # has the last word on what is shown
        self._held: Held | None = None
        self._acted_at = float("-inf")
        self._tied: list[inputs.Buzz] = []
        self._scans = ScanFilter(self.stack, services.shelf)
        self._typed_in: Scene | None = None
        self.stack.push(Home(self.stack, services))
        self.guard = PressGuard()

    def advance(self, now: float, arrived: list[inputs.Input]) -> None:
        """Take the inputs in the order they happened, then let time catch up."""
        for event in sorted(arrived, key=lambda event: event.at):
            # A key's release is stamped when it is read. After a slow frame, a tap would pass for a hold.
            if not isinstance(event, inputs.Contact):
                self._tick(min(event.at, now))
            with self._showing_refusals():
                if not any(intercept(event) for intercept in self.interceptors):
                    self._handle(event)
        self._tick(now)
        self._announce_tie()
        self._look(self.guard.after_a_surprise)

    def frame(self) -> Frame:
        stack = self.stack
        frame = stack.top.frame()
        for below in stack.scenes[:-1]:
            frame = below.dress(frame)
        for attachment in stack.attachments:
            frame = attachment.dress(frame)
        legend = stack.top.legend()
        troubles = [*(part.trouble() for part in stack.attachments), self.fault, self._missing_reader.words]
        trouble = next(filter(None, troubles), "")
        standing = trouble or ("" if _is_in_play(frame) else next((each.text for each in stack.warnings), ""))
        notice, alarm = (stack.notice.text, stack.notice.alarm) if stack.notice else (standing, bool(trouble))
        lamps = frame.lamps.union(stack.top.lit_buttons(legend))
        frame = replace(frame, legend=legend, lamps=lamps, keys=stack.has_keyboard, look=self.services.look)
        return self.cover(replace(frame, notice=notice, alarm=alarm))

    def take_cues(self) -> list[Cue]:
        cues, self.stack.cues = self.stack.cues, []
        return cues

    def shown(self, frame: Frame, cues: list[Cue]) -> None:
        """What the frame didn't have to wait for."""
        for attachment in self.stack.attachments:
            attachment.cued(cues)
            attachment.shown(frame)
        chores, self.stack.chores = self.stack.chores, []
        for chore in chores:
            chore()

    def wakes_at(self) -> float | None:
        stack = self.stack
        times = [part.wakes_at() for part in self._parts()]
        times += [self._held.due if self._held else None, stack.notice.until if stack.notice else None]
        return earliest(times)

    def close(self) -> None:
        self.stack.top.show(False)

    def _handle(self, event: inputs.Input) -> None:
        stack = self.stack
        match event:
            case inputs.Press():
                self._press(event.button)
            case inputs.Contact() if self._held and self._held.button == event.button:
                self._held.down = event.down
            case inputs.Buzz() | inputs.Handset():
                self._buzz(event)
            case inputs.Scan():
                self._scan(event)
            case inputs.Typed() | inputs.GoOn():
                self._key(event)
            case inputs.Edit():
                self._edit(event.key)
            case inputs.News():
                stack.tell(event.text)
                stack.cue("device")
            case inputs.MainThreadCall():
                event.do()
            case inputs.Quit():
                stack.quit()

    def _buzz(self, event: inputs.Buzz | inputs.Handset) -> None:
        if isinstance(event, inputs.Handset):
            self.stack.top.handset(event)
            return
        self._tied += [event] * event.by_lot
        self.stack.top.buzz(event)

    def _announce_tie(self) -> None:
        """Only if the presses lead to something: with no race open, a tie means nothing."""
        self._tied = [buzz for buzz in self._tied if self.stack.now - buzz.at < TIE_SECONDS]
        if self._tied and self.stack.cues:
            seats = sorted(buzz.seat for buzz in self._tied if buzz.at == self._tied[0].at)
            buzzers, self._tied = listed(str(seat + 1) for seat in seats), []
            self.stack.tell(f"Buzzers {buzzers} were pressed together, so the box picked at random.")

    def _press(self, button: Button) -> None:
        stack, scene = self.stack, self.stack.top
        action = scene.actions().get(button)
        repeats = action is not None and action.repeats
        with self._by_hand(0 if repeats else self.guard.after_a_press):
            due = stack.now + (FIRST_REPEAT_SECONDS if repeats else HOLD_SECONDS)
            self._held = Held(button, scene, repeats, due, self._is_ready(button))
            if self._held.pressed:
                stack.notice = None
                scene.press(button)

    def _key(self, event: inputs.Typed | inputs.GoOn) -> None:
        """Some clickers send a space."""
        stack = self.stack
        if stack.top.goes_on() and (isinstance(event, inputs.GoOn) or event.text == " "):
            self._press(stack.top.onward_button())
        elif isinstance(event, inputs.Typed):
            stack.has_keyboard, stack.typed_at = True, stack.now
            with self._by_hand(0):
                stack.top.type(event.text)
            self._typed_in = stack.top

    def _edit(self, key: inputs.EditKey) -> None:
        if key != "enter":
            self._typed_in = self.stack.top
        elif not self._takes_enter():
            return
        with self._by_hand(self.guard.after_a_press if key == "enter" else 0):
            if key != "enter" or self._is_ready(Button.CORRECT):
                self.stack.top.edit(key)

    def _takes_enter(self) -> bool:
        """A reader can send Enter by itself. So in a game, Enter only ends what has been typed."""
        top = self.stack.top
        takes_typing = top.is_a_game or isinstance(top, Spelling | Dialling)
        return not self.stack.in_a_game or (top is self._typed_in and takes_typing)

    def _is_ready(self, button: Button) -> bool:
        if self.stack.now >= self.guard.ready_at(button):
            return True
        if self.stack.now - self._acted_at > self.guard.after_a_press:  # so it is no double press
            self.stack.tell("That button has just changed. Press it again if you mean it.")
        return False

    @contextmanager
    def _by_hand(self, seconds: float) -> Iterator[None]:
        """Buttons that change meanwhile were changed by someone at the box, and wait this long."""
        self._look(self.guard.after_a_surprise)
        try:
            yield
        finally:
            self._acted_at = self.stack.now
            self._look(seconds)

    def _look(self, seconds: float) -> None:
        self.guard.look(self.stack.top, self.stack.now, seconds)

    def _scan(self, scan: inputs.Scan) -> None:
        with self._by_hand(self.guard.after_a_press):
            is_taken = self._scans.pass_on(scan)
        if (
            is_taken and scan.keyed and not isinstance(self.stack.top, Dialling)
        ):  # which takes none for typing
            self._typed_in = self.stack.top

    def _tick(self, now: float) -> None:
        stack = self.stack
        stack.now = max(now, stack.now)
        if stack.notice and stack.now >= stack.notice.until:
            stack.notice = None
        with self._showing_refusals():
            if self._held and stack.now >= self._held.due:
                self._keep_holding(self._held)
        for part in self._parts():
            part.tick()

    def _parts(self) -> list[Scene | Attachment]:
        return [*self.stack.scenes, *self.stack.attachments]

    def _keep_holding(self, held: Held) -> None:
        self._held = None
        if not held.down or held.scene not in self.stack.scenes:
            return
        if not held.repeats:
            with self._by_hand(self.guard.after_a_press):
                held.scene.hold(held.button, held.pressed)
            return
        action = held.scene.actions().get(held.button)
        if held.scene is self.stack.top and action and action.repeats:
            held.due, self._held = self.stack.now + REPEAT_SECONDS, held
            with self._by_hand(0):
                action.do()

    @contextmanager
    def _showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.stack.refuse(str(refusal))


def _is_in_play(frame: Frame) -> bool:
    page = frame.page
    return isinstance(page, GamePage) and not (page.view.room and page.view.room.scene == "lobby")
