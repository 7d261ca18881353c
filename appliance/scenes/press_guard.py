"""A press that comes just after its button changed was meant for what the button did before."""

from math import inf

from appliance.core.moves import Button
from appliance.scenes.scene import Scene

DOUBLE_PRESS_SECONDS = 0.35  # after a change that a press at the box made
REACTION_SECONDS = 0.8  # after one that nobody at the box saw coming: a phone's move, or the clock's
# More, or a second verdict on the last card would score the next, or a deal would hide the winner.
READING_SECONDS = 1.5


class PressGuard:
    def __init__(self) -> None:
        self.after_a_press, self.after_a_surprise = DOUBLE_PRESS_SECONDS, REACTION_SECONDS
        self._meanings: dict[Button, object] = {}
        self._ready_at: dict[Button, float] = {}

    def ready_at(self, button: Button) -> float:
        return self._ready_at.get(button, -inf)

    def look(self, scene: Scene, now: float, seconds: float = 0) -> None:
        """Each button that no longer does what it did at the last look waits this long."""
        before, actions = self._meanings, scene.actions()
        self._meanings = {button: (scene, action.label, action.about) for button, action in actions.items()}
        to_read = {button for button, action in actions.items() if action.needs_reading and before}
        for button in before.keys() | to_read:  # those wait even if they did nothing before
            if before.get(button) != self._meanings.get(button):
                reading = seconds and button in to_read
                self._ready_at[button] = max(now + seconds + READING_SECONDS * reading, self.ready_at(button))
        for button, action in actions.items():
            if action.repeats or action.harmless or not scene.guarded:  # a step up or down does no harm
                self._ready_at.pop(button, None)
