"""A game's rules on one screen."""

from collections.abc import Callable

from appliance.core.frames import Frame, StepsPage
from appliance.core.moves import Button
from appliance.core.setup import Setup
from appliance.games.registry import game_named
from appliance.scenes.scene import Action, Scene, SceneStack

_FOOTER = "The bottom row always shows what each button does. To undo or pause, hold ANSWER for the menu."


class HowTo(Scene):
    def __init__(self, stack: SceneStack, setup: Setup, start: Callable[[], object] | None = None) -> None:
        super().__init__(stack)
        self._setup, self._start = setup, start

    def actions(self) -> dict[Button, Action]:
        back = Action("Back", self.stack.pop)
        onward = Action("Let's play", self._start) if self._start else Action("Got it", self.stack.pop)
        return {Button.CORRECT: onward, Button.WRONG: back, Button.MENU: back}

    def frame(self) -> Frame:
        game = game_named(self._setup.game)
        steps = game.listing.how_to
        if self._setup.deck and game.listing.when_dealt:
            steps = (game.listing.when_dealt, *steps[1:])
        page = StepsPage("How to play", steps, _FOOTER)
        return Frame(page, game.title(self._setup), (game.listing.mode,))
