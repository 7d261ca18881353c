"""Covers the screen when nothing has happened for a while. The game under it is untouched."""

from msgspec.structs import replace

from appliance.core import inputs
from appliance.core.frames import AttractPage, Frame
from appliance.scenes.scene import Attachment, SceneStack

BEAT_SECONDS = 6.0
_BY_HAND = (inputs.Press, inputs.Buzz, inputs.Stray, inputs.Handset, inputs.Typed, inputs.Edit, inputs.Scan)


class Attract(Attachment):
    """Besides attaching it, give the director its `intercept` and its `cover`."""

    def __init__(self, stack: SceneStack, idle_seconds: float) -> None:
        self._stack, self._idle_seconds = stack, idle_seconds
        self._stirred_at = stack.now
        self._covered: Frame | None = None
        self._showing = False

    def intercept(self, event: inputs.Input) -> bool:
        """A press made without seeing the legend only uncovers it. A scan means the same either way."""
        if not isinstance(event, _BY_HAND):
            return False
        self._stirred_at = self._stack.now
        return self._showing and not isinstance(event, inputs.Scan)

    def cover(self, frame: Frame) -> Frame:
        stack = self._stack
        if frame != self._covered:  # a clock is running, or a phone is playing
            self._covered, self._stirred_at = frame, stack.now
        self._showing = self._beat() >= 0
        if not self._showing:
            return frame
        line = "Press any button to carry on" if stack.in_a_game else "Press any button to play"
        return replace(frame, page=AttractPage(self._beat(), line), lamps=frozenset(), clock="")

    def wakes_at(self) -> float:
        return self._stirred_at + self._idle_seconds + max(0, self._beat() + 1) * BEAT_SECONDS

    def _beat(self) -> int:
        return int((self._stack.now - self._stirred_at - self._idle_seconds) // BEAT_SECONDS)
