"""Plays cues and music, or stays silent for as long as there is nothing to play them on."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pygame

from appliance.core.frames import Cue, Frame, GamePage
from appliance.core.inputs import Clock
from appliance.core.sounds import BUFFER_SAMPLES, SAMPLE_RATE, USUAL_VOLUMES, Volume
from appliance.screen.mixer import Mixer

LOOK_SECONDS = 3.0  # opening a device can be slow, so not every cue tries


class Speaker:
    """`card` names the ALSA card that is wanted now, or is "" for any. A TV's can appear at any time."""

    def __init__(self, card: Callable[[], str] = str, clock: Clock = time.monotonic) -> None:
        self._wanted_card, self._clock = card, clock
        self._mixer: Mixer | None = None
        self._card = ""  # the one that is open
        self._looked_at: float | None = None
        self._volumes: Mapping[Volume, int] = USUAL_VOLUMES
        self._cues: list[Cue] = []

    def play(self, cues: list[Cue], volumes: Mapping[Volume, int]) -> None:
        """This is quick. What may be slow, such as opening a device or a file, is left to `follow`."""
        self._cues, self._volumes = cues, volumes
        if self._mixer:
            self._mixer.set_volumes(volumes)
            self._mixer.play_effects([cue.sound for cue in cues])

    def follow(self, frame: Frame) -> None:
        clip, volumes, before = _clip_heard(frame), self._volumes, self._mixer
        is_wanted = clip or (self._cues and volumes["effects"]) or (frame.music and volumes["music"])
        if is_wanted and self._may_look():
            self._look()
        if self._mixer is not before:
            self.play(self._cues, volumes)
        if self._mixer:
            self._mixer.play_held_back()
            self._mixer.play_clip(clip, self._clock())
            self._mixer.play_music(frame.music, frame.music_from)

    def say(self, recording: Path | None) -> None:
        if recording and self._may_look():
            self._look()
        if self._mixer:
            self._mixer.set_volumes(self._volumes)
            self._mixer.say(recording)

    def take(self, events: list[pygame.event.Event]) -> None:
        """SDL plays on into nothing once a device has gone, even if it comes back."""
        if any(event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture for event in events):
            self._close()

    def work_ahead(self) -> bool:
        """Open the device ahead of need. False if that has been tried."""
        if self._looked_at is not None:
            return False
        self._look()
        return True

    def _may_look(self) -> bool:
        return self._looked_at is None or self._clock() - self._looked_at >= LOOK_SECONDS

    def _look(self) -> None:
        is_first, self._looked_at = self._looked_at is None, self._clock()
        card = self._wanted_card()
        if self._mixer and card in ("", self._card):
            return
        self._close()
        if card:
            os.environ["ALSA_CARD"] = card  # ALSA's default card
        try:
            with nullcontext() if is_first else quietly():
                pygame.mixer.init(SAMPLE_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            return
        self._mixer, self._card = Mixer(), card

    def _close(self) -> None:
        if self._mixer:
            self._mixer.stop()
        self._mixer = None
        pygame.mixer.quit()


def _clip_heard(frame: Frame) -> tuple[str, float] | None:
    playback = frame.page.playback if isinstance(frame.page, GamePage) else None
    if (
        playback
        and playback.cut
        and playback.cut.sound
        and playback.zero is not None
        and playback.position >= 0
    ):
        return playback.cut.sound, playback.zero
    return None


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA writes its own complaints straight to the terminal, a dozen lines at a time."""
    terminal = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
