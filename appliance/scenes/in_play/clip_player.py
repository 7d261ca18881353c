"""Whether the clip of the card on the TV is playing, and how far along it is.

None of this is stored: after an undo or a resume, a clip waits at its beginning for the host.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Literal

from msgspec.structs import replace

from appliance.clips.cuts import (
    PREPARING,
    Clips,
    cut_of,
    discard_if_damaged,
    nameless,
    prepare_clips,
    stamp_of,
    uncut,
)
from appliance.core.errors import Refusal
from appliance.core.frames import ClipState, Playback
from appliance.core.media import Clip, Cut
from appliance.core.moves import Button
from appliance.core.views import HELD_BREATH_SECONDS, View
from appliance.scenes.menu_item import Item
from appliance.scenes.scene import Action, SceneStack
from appliance.storage.media_store import MediaStore
from appliance.work.queue import SLOW_WORK, Task

LEAD_SECONDS = 0.6  # for the question's entrance and its sting
STEP_SECONDS = 0.25  # of the progress that the TV shows
_SPARE_BUTTONS = (Button.ANSWER, Button.PASS, Button.CORRECT)
_CHECKER = ThreadPoolExecutor(1, "cuts")

Hold = Literal["menu", "answering", "unarmed"]


class ClipPlayer:
    def __init__(self, stack: SceneStack, store: MediaStore, to_come: Clips) -> None:
        self._stack, self._store = stack, store
        self._tasks: dict[Clip, Task[None]] = {}
        self._showing: object = None
        self._clip: Clip | None = None
        self._cut: Cut | None = None
        self._failed = False
        self._checked: object = None  # the stamp of the cut's files, when they were last read through
        self._check: Future[bool] | None = None
        self._looks_at = 0.0  # when the stamp is next taken
        self._holds: set[Hold] = set()
        self._waits_to_play = False  # for the holds to end, or for its cut
        self._position, self._lead = 0.0, 0.0
        self._zero: float | None = None  # while it plays: when its beginning was, or will be
        for clip, where in uncut(store, to_come).items():  # as after a restore, since no backup has the cuts
            self._prepare(clip, where)

    def follow(self, view: View, going_on: bool) -> None:
        """The game has moved: on, or else by an undo or a resume."""
        face = None if view.winners else view.face
        clip = face.clip if face else None
        showing = face and clip and (clip, face.question, bool(face.answer), view.prompt.badge)
        if showing != self._showing:
            self._showing, self._clip, self._failed = showing, clip, False
            self._cut = cut_of(self._store, clip) if clip else None
            self._checked, self._check, self._looks_at = None, None, 0
            self._position, self._zero, self._waits_to_play = 0, None, clip is not None
            self._lead = LEAD_SECONDS + HELD_BREATH_SECONDS * view.prompt.suspense
            if clip and not self._cut:
                self._prepare(clip, "This question")
        self._hold("answering", view.prompt.takeover is not None)
        self._hold("unarmed", view.prompt.early)
        self._waits_to_play &= going_on
        self.tick()

    def cover(self, covered: bool) -> None:
        self._hold("menu", covered)
        self.tick()

    def tick(self) -> None:
        clip = self._clip
        if clip and self._cut:
            self._watch_for_damage(clip, self._cut)
        if clip and self.state == "preparing" and self._tasks[clip].outcome.done():
            self._cut = cut_of(self._store, clip)
            self._failed, self._checked = self._cut is None, self._cut and stamp_of(self._cut)
            if error := self._tasks[clip].outcome.exception():
                self._stack.refuse(str(error))
        if self._cut and self._zero is not None and self._stack.now >= self._zero + self._cut.seconds:
            self._position, self._zero = self._cut.seconds, None
        if self._cut and self._waits_to_play and not self._holds:
            self._start()
        elif self._cut and self._holds:
            self._lead = 0  # its question has made its entrance by the time that it starts

    def wakes_at(self) -> float | None:
        now = self._stack.now
        if self._cut and self._zero is not None:
            step = max(0, (now - self._zero) // STEP_SECONDS + 1) * STEP_SECONDS
            return self._zero + min(step, self._cut.seconds)
        return now + STEP_SECONDS if self.state == "preparing" or self._check else None

    def busy_until(self) -> float:
        """While it plays, until a moment after its end."""
        if self._cut and self._zero is not None:
            return self._zero + self._cut.seconds + LEAD_SECONDS
        return 0

    @property
    def state(self) -> ClipState | None:
        if self._cut is None:
            return None if self._clip is None else "failed" if self._failed else "preparing"
        if self._zero is not None:
            return "playing"
        return "ended" if self._position >= self._cut.seconds else "paused" if self._position else "ready"

    def playback(self) -> Playback | None:
        if not (self._clip and self.state):
            return None
        playback = Playback(self._clip.kind, self.state, self._cut, self._position, self._zero)
        if self._zero is not None:
            steps = (self._stack.now - self._zero) // STEP_SECONDS
            return replace(playback, position=steps * STEP_SECONDS)
        progress = SLOW_WORK.progress if self.state == "preparing" else None
        return replace(playback, percent=progress and progress.percent)

    def play(self) -> None:
        """Whatever holds it. The game is on top."""
        self._need_a_cut()
        if self.state == "ended":
            self._position = 0
        if self._zero is None:
            self._lead = 0
            self._start()

    def pause(self) -> None:
        self._need_a_cut()
        self._stop()
        self._waits_to_play = False

    def replay(self) -> None:
        self._position, self._zero = 0, None
        self.play()

    def actions(self, taken: dict[Button, Action]) -> dict[Button, Action]:
        """On the buttons that the game leaves spare."""
        spare = (button for button in _SPARE_BUTTONS if button not in taken)
        return dict(zip(spare, self._choices(), strict=False))

    def items(self) -> list[Item]:
        """For the menu, since the game may leave no button spare."""

        def choose(action: Action) -> None:
            self._waits_to_play = False
            self._stack.pop()
            action.do()

        hint = "Goes back to the game."
        return [Item(each.label, partial(choose, each), hint=hint, verb="Play") for each in self._choices()]

    def _choices(self) -> list[Action]:
        replay = Action("Replay the clip", self.replay)
        by_state = {
            "ready": [Action("Play the clip", self.play)],
            "playing": [Action("Pause the clip", self.pause), replay],
            "paused": [Action("Play the clip", self.play), replay],
            "ended": [replay],
        }
        return by_state.get(self.state or "", [])

    def _hold(self, reason: Hold, on: bool) -> None:
        if on and reason not in self._holds:
            self._waits_to_play |= self._zero is not None
            self._stop()
        (self._holds.add if on else self._holds.discard)(reason)

    def _start(self) -> None:
        self._zero = self._stack.now - self._position + self._lead
        self._waits_to_play, self._lead = False, 0

    def _stop(self) -> None:
        if self._zero is not None:
            self._position, self._zero = max(0, self._stack.now - self._zero), None

    def _need_a_cut(self) -> None:
        if self._cut is None:
            raise Refusal("No clip is ready to play.")

    def _watch_for_damage(self, clip: Clip, cut: Cut) -> None:
        """The decoders would pass over it in silence. A damaged cut is made again, and starts again."""
        if self._check is None and self._stack.now >= self._looks_at:  # not for each of a room's answers
            before, self._checked = self._checked, stamp_of(cut)
            self._looks_at = self._stack.now + STEP_SECONDS / 2
            if self._checked != before:
                self._check = _CHECKER.submit(discard_if_damaged, self._store, clip, cut)
        elif self._check and self._check.done():
            if self._check.result():
                self._waits_to_play |= self._zero is not None
                self._cut, self._position, self._zero = None, 0, None
                self._prepare(clip, "This question")
            self._check = None

    def _prepare(self, clip: Clip, where: str) -> None:
        if clip not in self._tasks or self._tasks[clip].outcome.done():
            work = partial(prepare_clips, self._store, nameless({clip: where}))
            self._tasks[clip] = SLOW_WORK.add(PREPARING, work)
