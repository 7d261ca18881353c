"""The real mixer. SDL's disk driver writes what a speaker would get."""

import os

import numpy as np
import pygame
import pytest

from appliance.core.frames import Cue, Frame, MessagePage
from appliance.screen.speaker import LOOK_SECONDS, Speaker
from appliance.speech.recording import record
from appliance.speech.voice import Voice
from tests.phones.guests import until

RATE = 44_100
FULL = {"music": 10, "effects": 10}


def play(speaker, *sounds, tune="", start=0, **volumes):
    frame = Frame(MessagePage("", ()), music=tune, music_from=start)
    speaker.play([Cue(sound) for sound in sounds], FULL | volumes)
    speaker.follow(frame)


class Recording:
    def __init__(self, path):
        self.speaker, self._path, self._from = Speaker(), path, 0

    def play(self, *sounds, **options):
        self.speaker.work_ahead()
        self._from = self._path.stat().st_size // 4
        play(self.speaker, *sounds, **options)

    def listen(self, seconds):
        """Since the last `play`, as shares of full scale."""
        end = self._from + round(seconds * RATE)
        until(lambda: self._path.stat().st_size >= 4 * end)
        return np.abs(np.fromfile(self._path, "<i2", 2 * end)[2 * self._from :] / 32768).reshape(-1, 2)


@pytest.fixture
def tv(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    pygame.mixer.quit()
    yield Recording(tmp_path / "heard.raw")
    pygame.mixer.quit()


def test_sounds_mix_and_all_of_them_at_once_do_not_clip(tv):
    tv.play("timeout", "drums", "lock", "tick", tune="closing", start=4)
    assert 0.3 < tv.listen(1).max() < 0.99


def test_sixty_answers_do_not_cut_a_sting_short(tv):
    tv.play("win")
    for _ in range(60):
        tv.play("lock")
    assert tv.listen(1)[-RATE // 4 :].max() > 0.11


def test_a_sting_is_decoded_after_its_frame_and_then_kept_until_others_push_it_out(tv):
    def is_heard_before_the_frame(sting):
        pygame.mixer.stop()
        tv.speaker.play([Cue(sting)], FULL)
        at_once = pygame.mixer.get_busy()
        tv.speaker.follow(Frame(MessagePage("", ())))
        assert pygame.mixer.get_busy()
        return at_once

    tv.play()
    stings = "correct", "correct", "win", "drumroll", "start", "correct"
    assert list(map(is_heard_before_the_frame, stings)) == [False, True, False, False, False, False]


def test_an_undo_fades_the_fanfare_and_the_next_is_as_loud_as_ever(tv):
    tv.play("win")
    tv.play("undo")
    assert tv.listen(1.5)[-RATE // 10 :].max() == 0
    tv.play("win", "undo", "horn", "wrong")
    assert tv.listen(0.5).max() > 0.25


def test_music_ducks_under_the_voice_which_can_be_cut_off(tv, data):
    record(voice := Voice(data), lambda voice, words: np.full(RATE, 16384, "<i2").tobytes(), "Hum")
    tv.play(tune="theme", voice=10)
    tv.listen(0.5)  # it fades in
    loud = pygame.mixer.music.get_volume()
    tv.speaker.say(voice.recording("Hum"))
    assert pygame.mixer.music.get_volume() == pytest.approx(loud / 4, abs=0.01)
    assert pygame.mixer.get_busy()
    tv.speaker.say(None)
    assert not pygame.mixer.get_busy()


def test_music_fades_out_and_stops(tv):
    tv.play(tune="theme")
    tv.listen(0.6)
    tv.play()
    fading = tv.listen(1.5)
    assert fading[RATE // 10 : RATE // 5].max() > 0
    assert fading[-RATE // 10 :].max() == 0


@pytest.mark.parametrize(
    ("volumes", "peak"),
    [
        ({"music": 0}, 0.224),
        ({"music": 0, "effects": 5}, 0.056),
        ({"effects": 0}, 0.14),
        ({"effects": 0, "music": 5}, 0.035),
    ],
)
def test_music_and_effects_have_their_own_volumes(tv, volumes, peak):
    tv.play("horn", tune="closing", start=2.4, **volumes)
    assert tv.listen(1).max() == pytest.approx(peak, rel=0.15)


def test_sound_follows_a_device_that_comes_late_changes_or_goes(monkeypatch):
    now, card = 0, ""
    speaker = Speaker(lambda: card, lambda: now)

    def is_heard():
        nonlocal now
        now += LOOK_SECONDS
        play(speaker, "win", tune="theme")
        return bool(pygame.mixer.get_init() and pygame.mixer.get_busy() and pygame.mixer.music.get_busy())

    monkeypatch.setenv("ALSA_CARD", "")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert not is_heard()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert is_heard()
    card = "vc4hdmi1"
    assert is_heard()
    assert os.environ["ALSA_CARD"] == card
    speaker.take([pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)])
    assert pygame.mixer.get_init() is None
    assert is_heard()
    pygame.mixer.quit()
