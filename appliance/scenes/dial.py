"""A number on four buttons: a big step up and a small step down reach any value in a few presses."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from appliance.core.frames import DialPage, Frame
from appliance.core.inputs import EditKey
from appliance.core.moves import Button
from appliance.core.words import figure
from appliance.scenes.scene import Action, Scene, SceneStack

FIRST_WAGER = 10
SHORT_SPAN = 11


class Dial(Struct):
    span: range
    value: int
    up: int = 5
    down: int = 1
    words: Callable[[int], str] = str
    in_use: bool = False  # someone has turned it, or typed
    _marked: tuple[int, bool] | None = None
    _typed: str = ""

    @classmethod
    def over(cls, amounts: range) -> "Dial":
        """For a wager, or for a count of right answers."""
        if len(amounts) <= SHORT_SPAN:
            return cls(amounts, amounts[len(amounts) // 2], up=1)
        return cls(amounts, 0 if amounts[0] < 0 else min(FIRST_WAGER, amounts[-1]))

    def actions(self, stack: SceneStack) -> dict[Button, Action]:
        low, high = self.span[0], self.span[-1]
        if low == high:
            return {}
        higher = low if self.value == high else min(high, (self.value // self.up + 1) * self.up)
        lower = high if self.value == low else max(low, (self.value - 1) // self.down * self.down)
        turns = [(Button.ANSWER, higher, True), (Button.PASS, lower, False)]
        if higher == lower:  # of two numbers, only one button need lead to the other
            del turns[higher > self.value]
        return {
            button: Action(self._label(value, is_up), partial(self._turn, stack, value), repeats=True)
            for button, value, is_up in turns
        }

    def mark(self) -> None:
        self._marked = self.value, self.in_use

    def rewind(self) -> None:
        """To how it stood when it was last marked."""
        if self._marked:
            self.value, self.in_use = self._marked

    def type(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            self._typed = next((t for t in (self._typed + digit, digit) if int(t) in self.span), "")
            self.value, self.in_use = int(self._typed) if self._typed else self.value, True

    def _label(self, value: int, is_up: bool) -> str:
        if not self.words(value).lstrip("-")[0].isdecimal():
            return self.words(value)
        wraps = (value > self.value) != is_up
        if wraps:
            return f"{'Lowest' if is_up else 'Highest'}: {figure(value)}"
        return f"{'Up' if is_up else 'Down'} to {figure(value)}"

    def _turn(self, stack: SceneStack, value: int) -> None:
        self.value, self._typed, self.in_use = value, "", True
        stack.cue("step")


class Dialling(Scene):
    def __init__(
        self, stack: SceneStack, heading: str, hint: str, dial: Dial, done: Callable[[int], object]
    ) -> None:
        super().__init__(stack)
        self.dial = dial
        self._heading, self._hint, self._done = heading, hint, done

    def actions(self) -> dict[Button, Action]:
        return self.dial.actions(self.stack) | {
            Button.CORRECT: Action("Done", self._finish),
            Button.WRONG: Action("Cancel", self.stack.pop),
            Button.MENU: Action("Cancel", self.stack.pop),
        }

    def frame(self) -> Frame:
        return Frame(DialPage(self._heading, self.dial.words(self.dial.value), self._hint))

    def type(self, text: str) -> None:
        self.dial.type(text)

    def edit(self, key: EditKey) -> None:
        if key == "enter":
            self._finish()

    def _finish(self) -> None:
        self.stack.cue("choose")
        self.stack.pop()
        self._done(self.dial.value)
