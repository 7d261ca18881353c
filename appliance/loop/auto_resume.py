"""After a restart in the middle of a game, goes back to that game."""

from contextlib import suppress
from pathlib import Path

from appliance.core.errors import Refusal
from appliance.core.frames import Frame
from appliance.scenes.home import Home
from appliance.scenes.scene import Attachment, SceneStack


class AutoResume(Attachment):
    """`folder` outlasts a restart but not a boot: tomorrow's crowd starts at the first screen."""

    def __init__(self, stack: SceneStack, folder: Path) -> None:
        self._stack, self._flag = stack, folder / "playing"
        self._playing = False

    def resume(self) -> None:
        if not self._flag.exists():
            return
        self._flag.unlink()  # so that a game that can't be drawn isn't tried for ever
        home = self._stack.top
        if isinstance(home, Home) and home.unfinished:
            with suppress(Refusal):  # the first screen still offers it, and will say why
                home.resume(home.unfinished)
                self._stack.tell("Buzzdeck restarted. The game is as it stood.")

    def shown(self, frame: Frame) -> None:
        playing = self._stack.in_a_game
        if playing != self._playing:
            self._playing = playing
            with suppress(OSError):
                self._flag.touch() if playing else self._flag.unlink()
