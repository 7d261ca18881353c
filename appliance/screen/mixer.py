"""What is playing on an open sound device: music or a clip, with effects and the voice over it."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import pygame
from cachetools import LRUCache

from appliance.core.sounds import LOUDEST, USUAL_VOLUMES, Music, Volume
from appliance.screen.sound_files import BUZZERS, CLICKS, MUSIC, STINGS

MUSIC_FADE_MILLISECONDS = 400
STING_FADE_MILLISECONDS = 150
DUCKED = 0.25  # of the music's gain, under the voice
SECONDS_KEPT = 6  # of clicks and stings: about what one game keeps playing. All of them would take 5 MiB
_ENDS_A_STING = ("undo", "pause")


class Mixer:
    def __init__(self) -> None:
        channels = [pygame.mixer.Channel(number) for number in range(4)]
        # Clicks have their own channels, so that sixty answers can't cut a sting short. The oldest is first.
        self._clicks, self._stings = deque(channels[:2]), deque(channels[2:])
        self._voice, self._is_speaking = pygame.mixer.Channel(4), False
        self._groups = {name: group for group in (CLICKS, STINGS, BUZZERS) for name in group.names()}
        self._buzzers: dict[str, pygame.mixer.Sound] = {}  # never held back. Their files are quick
        self._recent = LRUCache[str, pygame.mixer.Sound](SECONDS_KEPT, _seconds_in)
        self._held_back: list[str] = []
        self._gains: dict[Volume, float] = dict.fromkeys(USUAL_VOLUMES, 0)
        self._music: Music = ""
        self._clip: tuple[str, float] | None = None

    def set_volumes(self, volumes: Mapping[Volume, int]) -> None:
        """Squared, so that each step sounds about as large as the last."""
        gains = {volume: (level / LOUDEST) ** 2 for volume, level in volumes.items()}
        if gains != self._gains:
            self._gains = gains
            self._set_music_volume()
            self._voice.set_volume(gains.get("voice", 0))
            for channel in (*self._clicks, *self._stings):
                channel.set_volume(gains["effects"])

    def play_effects(self, names: list[str]) -> None:
        """If one must be decoded first, they all wait for `play_held_back`, so that no frame does."""
        names = list(dict.fromkeys(names)) if self._gains["effects"] else []
        if any(self._groups[name] is not BUZZERS and name not in self._recent for name in names):
            self._held_back = names
        else:
            self._play(names)

    def play_held_back(self) -> None:
        names, self._held_back = self._held_back, []
        self._play(names)

    def play_music(self, music: Music, start: float) -> None:
        """It plays on if it is playing already."""
        music = music if self._gains["music"] else ""
        if music == self._music:
            return
        was_silent, self._music = not self._music, music
        if not music:
            pygame.mixer.music.fadeout(MUSIC_FADE_MILLISECONDS)
            return
        pygame.mixer.music.stop()  # or SDL would hold this thread until a fade had ended
        pygame.mixer.music.load(MUSIC.file(music))
        self._set_music_volume()
        pygame.mixer.music.play(0 if music == "closing" else -1, start, MUSIC_FADE_MILLISECONDS * was_silent)

    def play_clip(self, clip: tuple[str, float] | None, now: float) -> None:
        """A sound's file, and when its beginning was. It takes the music's place."""
        if clip == self._clip:
            return
        self._clip, self._music = clip, ""
        pygame.mixer.music.stop()
        if clip:
            with suppress(pygame.error):  # the file has gone, or all of it is past
                pygame.mixer.music.load(clip[0])
                self._set_music_volume()
                pygame.mixer.music.play(0, max(0, now - clip[1]))

    def say(self, recording: Path | None) -> None:
        """In place of what was being said. The music stays down until this is given None."""
        self._voice.stop()
        self._is_speaking = recording is not None
        self._set_music_volume()
        if recording:
            with suppress(pygame.error, OSError):  # the file has gone
                self._voice.play(pygame.mixer.Sound(recording))
                self._voice.set_volume(self._gains.get("voice", 0))

    def stop(self) -> None:
        pygame.mixer.music.stop()

    def _play(self, names: list[str]) -> None:
        for name in names:
            for channel in self._stings if name in _ENDS_A_STING else ():
                channel.fadeout(STING_FADE_MILLISECONDS)
            channels = self._clicks if self._groups[name] is CLICKS else self._stings
            channel = next((each for each in channels if not each.get_busy()), channels[0])
            channels.remove(channel)
            channels.append(channel)
            channel.play(self._sound(name))
            channel.set_volume(self._gains["effects"])  # which playing, or a fade, has changed

    def _set_music_volume(self) -> None:
        gain = self._gains["clips" if self._clip else "music"]
        pygame.mixer.music.set_volume(gain * (DUCKED if self._is_speaking else 1))

    def _sound(self, name: str) -> pygame.mixer.Sound:
        group = self._groups[name]
        decoded = self._buzzers if group is BUZZERS else self._recent
        if name not in decoded:
            decoded[name] = pygame.mixer.Sound(group.file(name))
        return decoded[name]


def _seconds_in(sound: pygame.mixer.Sound) -> float:
    return min(sound.get_length(), SECONDS_KEPT)
