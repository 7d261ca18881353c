"""Whether the box reads aloud, and its rows in the menus. Nothing more is loaded until it does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.core.frames import Frame
from appliance.scenes.menu import Menu, on_off
from appliance.scenes.menu_item import Item
from appliance.scenes.options.volumes import volume_item
from appliance.scenes.scene import Attachment, Caution, SceneStack
from appliance.scenes.services import Services
from appliance.scenes.voice_switch import Switch, is_switched_on, present_switch, turn
from appliance.speech.voice import Lack, Voice

if TYPE_CHECKING:
    from appliance.loop.narrator import Narrator
    from appliance.speech.recording import Synthesiser

LABEL = "Read aloud"
_OFF_AND_ON = "To try again, turn it off and on."
_SWITCHES: dict[Switch, tuple[str, str]] = {
    "read_aloud": ("In games", "Questions, answers, whose turn it is and who won."),
    "read_hosted_nights": ("In a night with a host", "A host usually does the reading."),
}


class ReadingAloud(Attachment):
    """`synthesise` stands in for Piper."""

    def __init__(
        self,
        stack: SceneStack,
        services: Services,
        voice: Voice,
        say: Callable[[Path | None], object],
        synthesise: "Synthesiser | None" = None,
    ) -> None:
        self._stack, self._services, self._voice = stack, services, voice
        self._say, self._synthesise = say, synthesise
        self.narrator: Narrator | None = None
        self._look_for_the_voice()

    def shown(self, frame: Frame) -> None:
        if not (self._services.has_voice or self.narrator):
            return
        if self._failure and not self._is_wanted():  # so off and on again is a new try
            self._try_again()
        is_on = self._is_on()
        if is_on and self.narrator is None and len(self._stack.scenes) > 1:  # so not at start-up
            self._wake()
        if self.narrator:
            self.narrator.follow(frame, is_on)

    def tick(self) -> None:
        if self._services.has_voice:
            self._services.voice_problem = self._failure and f"Stopped. {self._failure} {_OFF_AND_ON}"

    def wakes_at(self) -> float | None:
        return self.narrator.wakes_at() if self.narrator else None

    def warning(self) -> Caution | None:
        if not (self._failure and self._is_wanted()):
            return None
        return Caution("voice", "The voice has stopped", f"To try again, choose {LABEL} in the box's menu.")

    def items(self) -> list[Item]:
        if lack := self._look_for_the_voice():  # afresh, since it can be fetched while the box runs
            return [] if self._stack.in_a_game else [Item(LABEL, None, lack.brief, lack.why)]
        if self._failure:
            return [Item(LABEL, self._try_again, "Stopped", self._failure, "Try again")]
        menu = partial(self._stack.push, Menu(self._stack, LABEL, self._switches))
        return [Item(LABEL, menu, on_off(self._is_wanted()), "The box says what the TV shows.")]

    def _look_for_the_voice(self) -> Lack | None:
        lack = self._voice.lack()
        self._services.has_voice = lack is None
        if lack:
            self._services.voice_problem = f"{lack.brief}. {lack.why}"
        return lack

    @property
    def _failure(self) -> str:
        return self.narrator.recorder.failure if self.narrator else ""

    def _is_wanted(self) -> bool:
        return is_switched_on(self._services, present_switch(self._stack))

    def _is_on(self) -> bool:
        return bool(self._services.heard_volumes().get("voice")) and self._is_wanted() and not self._failure

    def _wake(self) -> None:
        from appliance.loop.narrator import Narrator
        from appliance.speech.synthesis import synthesise

        self.narrator = Narrator(self._stack, self._voice, self._synthesise or synthesise, self._say)

    def _try_again(self) -> None:
        assert self.narrator
        self.narrator.recorder.failure = ""

    def _switches(self) -> list[Item]:
        def row(switch: Switch) -> Item:
            (label, hint), is_on = _SWITCHES[switch], is_switched_on(self._services, switch)
            do = partial(turn, self._services, switch, not is_on)
            return Item(label, do, on_off(is_on), hint, "Turn off" if is_on else "Turn on")

        in_order = sorted(_SWITCHES, key=lambda switch: switch != present_switch(self._stack))
        return [*map(row, in_order), volume_item(self._stack, self._services, "voice", "Volume")]
