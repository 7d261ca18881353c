"""A clip or a picture goes bad in mid-night. It is made again, or the TV and the host are told."""

import os
from itertools import product
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import asdict
from PIL import Image

from appliance.clips.cuts import prepare_clips
from appliance.core.inputs import MainThreadCall
from appliance.core.media import Media
from appliance.loop.lost_pictures import WARNING
from appliance.night.clips import clips_in
from appliance.night.files import bring_in_night
from appliance.phones.attachment import Phones
from appliance.scenes.nights import start_night
from appliance.storage.media_store import MediaStore
from tests.faults.running import FULL, switched_on
from tests.phones.guests import Guest, until
from tests.phones.process import confirmed_host
from tests.support.clips import make_clip
from tests.support.screens import words_on

NIGHT = """
teams = ["Pens", "Quills"]
[[round]]
kind = "paper"
card = [
  {{ question = "What is this?", answer = "It", {key} = "{name}" }},
  {{ question = "Next?", answer = "Yes" }},
]
"""
NAMES = {"audio": "a.mp3", "video": "a.mp4", "picture": "a.jpg"}


def cut_off(path):
    os.truncate(path, path.stat().st_size // 3)


def overwritten(path):
    """All but its first and last tenth."""
    tenth = path.stat().st_size // 10
    with path.open("rb+") as file:
        file.seek(tenth)
        file.write(Random(1).randbytes(8 * tenth))


class Night:
    """At the title card of a round whose first question has the file."""

    def __init__(self, hands, token, plan):
        self.hands, self.box = hands, hands.simulation
        self.box.services.preferences.muted = False  # so that SDL is given the damaged sound
        address = until(lambda: self.box.attached(Phones).addresses, self.look)[0]
        self.host = Guest(address, token, self.look)
        start_night(self.box.stack, self.box.services, plan)
        self.look()
        self.host.taps("next")

    def look(self):
        self.box.inbox.put(MainThreadCall(self.box.now, lambda: None))
        self.box.wait(0.02)

    def clip_is(self, state):
        self.host.wait_for(lambda: (self.host.state.get("clip") or {}).get("state") == state)

    def goes_on(self):
        self.host.taps("next")
        assert "Next?" in words_on(self.box.display) and not self.host.state["warnings"]


@pytest.fixture
def night_with(data, tmp_path, request):
    def start(key):
        path, store = tmp_path / NAMES[key], MediaStore(data)
        if key == "picture":
            Image.effect_noise((2000, 700), 30).save(path)
        else:
            make_clip(path, seconds=12, rate=2)
        (tmp_path / "night.toml").write_text(NIGHT.format(key=key, name=path.name))
        token, plan = confirmed_host(data), bring_in_night(tmp_path / "night.toml", store)
        prepare_clips(store, clips_in(plan))
        path.unlink()
        box = switched_on(data, "--phones")
        night = Night(box.__enter__(), token, plan)
        request.addfinalizer(lambda: (night.host.close(), box.__exit__(None, None, None)))
        (file,) = store.files()
        copies = store.small_copy(Media("", file), "any").parent.iterdir()
        return night, store.original(file), [copy for copy in copies if copy.suffix != ".json"]

    return start


CASES = product(("audio", "video"), (Path.unlink, cut_off, overwritten), ("before", "while it plays"))


@pytest.mark.parametrize(
    ("key", "harm", "when"), list(CASES) if FULL else [("video", overwritten, "while it plays")]
)
def test_a_clip_is_cut_again_and_if_it_cannot_be_the_tv_and_the_host_say_so(night_with, key, harm, when):
    night, original, cuts = night_with(key)
    sound = {cut: cut.read_bytes() for cut in cuts if cut.suffix == ".flac"}

    def ask_with(files):
        for file in files if when == "before" else ():
            harm(file)
        night.host.taps("next")
        if when != "before":
            night.host.ask("clip", do="replay")
            night.clip_is("playing")
            night.box.wait(1)
            for file in files:
                harm(file)

    ask_with(cuts)
    night.clip_is("preparing")
    assert any("Getting ready" in words for words in words_on(night.box.display))
    night.clip_is("playing")
    assert {cut: cut.read_bytes() for cut in sound} == sound

    night.host.taps("undo")
    original.write_bytes(b"scrambled" * 99)  # or a part of it might still play
    ask_with([*cuts, original])
    night.clip_is("failed")
    assert "Can't be played" in words_on(night.box.display)
    night.goes_on()


@pytest.mark.parametrize("harm", [Path.unlink, cut_off] if FULL else [cut_off])
def test_a_pictures_copies_are_made_again_and_if_they_cannot_be_the_host_is_told(night_with, harm):
    night, original, copies = night_with("picture")
    whole = {copy: copy.read_bytes() for copy in copies}
    for copy in copies:
        harm(copy)
    night.host.taps("next")
    assert night.host.fetch(night.host.state["view"]["face"]["picture"]).status == 200
    assert {copy: copy.read_bytes() for copy in copies} == whole and len(whole) == 2
    assert not night.host.state["warnings"]

    night.host.taps("undo")
    for file in (original, *copies):
        harm(file)
    night.box.display.let_go()  # of the picture that it still has
    night.host.taps("next")
    night.host.wait_for(lambda: night.host.state["warnings"] == [asdict(WARNING)])
    night.goes_on()


@pytest.mark.parametrize(("harm", "is_uploaded"), [(cut_off, False), (overwritten, True)])
def test_adding_a_file_again_mends_the_boxs_copy(data, tmp_path, harm, is_uploaded):
    store = MediaStore(data)
    (folder := store.arrivals if is_uploaded else tmp_path).mkdir(parents=True, exist_ok=True)
    (first := tmp_path / "first.jpg").write_bytes(whole := b"whole" * 99)
    kept = store.keep(Media("a.jpg", source=str(first)))
    harm(store.original(kept.file))
    (again := folder / "a.jpg").write_bytes(b"another picture")
    store.keep(Media("a.jpg", kept.file, str(again)))
    assert store.original(kept.file).read_bytes() not in (whole, b"another picture")
    again.write_bytes(whole)
    store.keep(Media("a.jpg", kept.file, str(again)))
    assert store.original(kept.file).read_bytes() == whole
