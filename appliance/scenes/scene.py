"""A scene, and the stack that scenes share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import compress

from msgspec import Struct

from appliance.core.errors import Refusal
from appliance.core.frames import Cue, Frame
from appliance.core.inputs import Buzz, EditKey, Handset, Scan
from appliance.core.moves import FOUR_BUTTONS, Button
from appliance.match.unsaved import Unsaved
from appliance.scenes.menu_item import Item
from appliance.scenes.sharing import Sharing

NOTICE_SECONDS = 4.0


def earliest(times: Iterable[float | None]) -> float | None:
    return min((time for time in times if time is not None), default=None)


class Action(Struct, frozen=True):
    label: str
    do: Callable[[], object]
    repeats: bool = False  # while its button is held
    harmless: bool = False  # so it never waits for the press guard. One that repeats is too
    about: object = None  # what it acts on, where the label doesn't tell one such action from the next
    needs_reading: bool = False  # what has just come up, such as a card or a winner, takes a while to read


class Notice(Struct, frozen=True):
    text: str
    alarm: bool
    until: float


class Caution(Struct, frozen=True):
    kind: str  # stays the same while its figures change, so that a host need hide it only once
    headline: str
    advice: str

    @property
    def text(self) -> str:
        return f"{self.headline}. {self.advice}"


class Scene:
    """The legend is drawn from `actions`, so it can't disagree with what the buttons do."""

    is_a_game = False
    guarded = True  # against a press that was meant for what its button did a moment ago
    gives_way = False  # to a phone's question, since nobody is in the middle of anything

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack

    def actions(self) -> dict[Button, Action]:
        raise NotImplementedError

    def frame(self) -> Frame:
        raise NotImplementedError

    def legend(self) -> tuple[str, ...]:
        actions = self.actions()
        return tuple(actions[button].label if button in actions else "" for button in FOUR_BUTTONS)

    def lit_buttons(self, legend: tuple[str, ...]) -> Iterable[Button]:
        return compress(FOUR_BUTTONS, legend)

    def forecast(self, frame: Frame) -> Iterator[Frame]:
        """Roughly what may follow this frame, so that it can be got ready."""
        return iter(())

    def dress(self, frame: Frame) -> Frame:
        """A chance to add to the frame of a scene above this one."""
        return frame

    def press(self, button: Button) -> None:
        if action := self.actions().get(button):
            action.do()

    def goes_on(self) -> bool:
        """Whether CORRECT takes a show to its next step, which a clicker may do."""
        return False

    def onward_button(self) -> Button:
        """What a presenter's clicker stands for."""
        return Button.CORRECT

    def hold(self, button: Button, pressed: bool) -> None:
        """The button has stayed down. If not `pressed`, it came too soon to count as a press."""

    def buzz(self, buzz: Buzz) -> None:
        pass

    def handset(self, press: Handset) -> None:
        pass

    def scan(self, scan: Scan) -> None:
        """Raises Refusal if it takes none, so that the same card can be tried again at once."""
        raise Refusal("No card can be scanned on this screen. Close it, then scan again.")

    def scan_again(self, scan: Scan) -> None:
        """The last code that was taken has come again too soon, as from a card left under the reader."""

    def type(self, text: str) -> None:
        pass

    def edit(self, key: EditKey) -> None:
        if key == "enter" and not self.stack.typing:
            self.press(Button.CORRECT)

    def tick(self) -> None:
        """Time has passed. Scenes lower in the stack get this too."""

    def wakes_at(self) -> float | None:
        return None

    def show(self, on_top: bool) -> None:
        """This scene has come to the top of the stack, or has been covered or closed."""


class Attachment:
    """Something at work behind every scene, such as the phones or the watchdog. Called on the main thread."""

    def items(self) -> list[Item]:
        """Rows for the Options menu and the menu over a game."""
        return []

    def dress(self, frame: Frame) -> Frame:
        return frame

    def tick(self) -> None:
        pass

    def wakes_at(self) -> float | None:
        return None

    def trouble(self) -> str:
        """Shown on every screen until it is put right."""
        return ""

    def warning(self) -> Caution | None:
        """Shown to the hosts while it holds, and on the TV except during play. It puts no game at risk."""
        return None

    def cued(self, cues: list[Cue]) -> None:
        """These came with the frame that `shown` is about to be given."""

    def shown(self, frame: Frame) -> None:
        """Inputs or time have been dealt with, and this frame is on the TV."""


class SceneStack:
    def __init__(self) -> None:
        self.attachments: list[Attachment] = []
        self.scenes: list[Scene] = []
        self.now = 0.0
        self.notice: Notice | None = None
        self.cues: list[Cue] = []
        self.chores: list[Callable[[], object]] = []  # done once the next frame is on the TV
        self.has_keyboard = False
        self.has_reader = False
        self.sharing: Sharing | None = None
        self.typed_at = float("-inf")
        self.quitting = False
        self.input_waits: Callable[[], bool] = lambda: False  # so work after a frame should give way
        self.unsaved: Callable[[], Unsaved] = Unsaved  # what stopping the box now would lose

    @property
    def in_a_game(self) -> bool:
        return any(scene.is_a_game for scene in self.scenes)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def warnings(self) -> list[Caution]:
        return [warning for part in self.attachments if (warning := part.warning())]

    @property
    def typing(self) -> bool:
        """An Enter now may be the end of a slow barcode, so it mustn't act as a shortcut."""
        return self.now - self.typed_at < 0.5

    def push(self, scene: Scene) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become(self.scenes[:-1])

    def back_to(self, scene: Scene) -> None:
        self._become(self.scenes[: self.scenes.index(scene) + 1])

    def from_home(self, *scenes: Scene) -> None:
        self._become([self.scenes[0], *scenes])

    def tell(self, text: str) -> None:
        self.notice = Notice(text, False, self.now + NOTICE_SECONDS)

    def refuse(self, text: str) -> None:
        self.notice = Notice(text, True, self.now + NOTICE_SECONDS)
        self.cue("refuse")

    def cue(self, sound: str) -> None:
        self.cues.append(Cue(sound))

    def attached_items(self) -> list[Item]:
        return [item for attachment in self.attachments for item in attachment.items()]

    def quit(self) -> None:
        self.quitting = True

    def _become(self, scenes: list[Scene]) -> None:
        if self.scenes and self.top is not scenes[-1]:
            self.top.show(False)
        self.scenes = scenes
        self.top.show(True)
