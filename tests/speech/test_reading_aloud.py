"""The box with a stand-in for Piper, and an ear where its speaker would be."""

import os
import re
from concurrent.futures import Future
from hashlib import sha256
from types import SimpleNamespace

import pytest

from appliance.cli import demo
from appliance.cli.main import main
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.frames import GamePage, Playback
from appliance.core.inputs import MainThreadCall
from appliance.core.media import Cut
from appliance.core.moves import Move
from appliance.core.views import HELD_BREATH_SECONDS, Face, Prompt, View
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.registry import KINDS
from appliance.loop import recorder
from appliance.loop.reading_aloud import ReadingAloud
from appliance.scenes.nights import start_night
from appliance.speech import fetching, recording, voice
from appliance.speech.script import BEFORE_AN_ANSWER, script_of
from appliance.speech.voice import Voice
from appliance.storage.media_store import MediaStore
from appliance.work.queue import WorkQueue
from tests.phones.guests import Box, until
from tests.support import voices
from tests.support.nights import TIE_BREAKERS, a_round
from tests.support.screens import assert_tidy, seen_words

CASTLE = Card(
    question="Which castle did Henry VIII visit in 1541?",
    answer="Alnwick",
    choices=("Alnwick", "Dover"),
    pronounce="Alnwick = annick",
)
ASKED = ["Which castle did Henry the 8th visit in 15 41?", "A: annick", "B: Dover"]


class AtOnce:
    """In place of the queue."""

    def add(self, doing, call, is_speech):
        (outcome := Future()).set_result(call())
        return SimpleNamespace(outcome=outcome)


class Ear:
    def __init__(self, hands, data, synthesise=voices.in_writing):
        self.heard, self.now_hearing, self._box = [], None, hands.simulation
        stack = self._box.director.stack
        stack.attachments.append(ReadingAloud(stack, self._box.services, Voice(data), self._hear, synthesise))

    def _hear(self, recording):
        self.now_hearing = recording and voices.words_in(recording)
        self.heard += [self.now_hearing] if recording else []

    def listen(self, seconds):
        """What was begun since the last time."""
        for _ in range(round(seconds * 4)):
            self._box.wait(0.25)
        heard, self.heard = self.heard, []
        return heard


@pytest.fixture
def installed(data, monkeypatch):
    monkeypatch.setattr(voice, "has_piper", lambda: True)
    monkeypatch.setattr(recorder, "SLOW_WORK", AtOnce())
    monkeypatch.setattr(os, "fsync", lambda file: None)
    Voice(data).folder.mkdir(parents=True)
    Voice(data).model.touch()


def a_night(hands, kind="buzzer", read=True, cards=(CASTLE,), **terms):
    box = hands.simulation
    box.services.preferences.read_hosted_nights = read
    plan = Plan(
        rounds=(a_round(kind, cards=cards),), teams=("Pens", "Quills"), tie_breakers=TIE_BREAKERS, **terms
    )
    start_night(box.director.stack, box.services, plan)
    box.inbox.put(MainThreadCall(box.now, lambda: None))
    box.wait(0)


def to_the_question(hands, ear):
    while not hands.simulation.frame.page.view.face:
        hands.press("CORRECT")
    ear.heard.clear()


def options_row(hands):
    hands.press("WRONG")
    while (page := hands.simulation.frame.page).rows[page.selected].label != "Read aloud":
        hands.press("ANSWER")
    assert_tidy(hands.simulation.display)
    return page.rows[page.selected].value, page.hint


def test_a_buzz_cuts_the_question_off_and_it_is_read_again_for_the_others(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    a_night(hands)
    to_the_question(hands, ear)
    hands.press("CORRECT")
    assert ear.listen(0.5) == ASKED[:1] and ear.now_hearing
    hands.buzz(1)
    assert ear.now_hearing is None
    assert ear.listen(2) == ["Quills, your answer?"]
    hands.make("wrong")
    assert ear.listen(4.5)[:3] == ASKED


def test_a_menu_interrupts_and_nothing_that_was_finished_is_said_twice(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    a_night(hands)
    to_the_question(hands, ear)
    assert ear.listen(2) == ASKED[:2]
    hands.open_menu()
    assert ear.now_hearing is None and ear.listen(1) == []
    hands.press("WRONG")
    assert ear.listen(5) == ASKED[1:]


def test_an_answer_waits_for_the_held_breath(installed, power_on, data, monkeypatch):
    monkeypatch.setattr(voices, "LINE_SECONDS", 0.05)
    ear = Ear(hands := power_on(), data)
    a_night(hands, "paper")
    while not hands.simulation.frame.page.view.prompt.suspense:
        ear.heard.clear()
        hands.press("CORRECT", then=0)
    assert ear.listen(HELD_BREATH_SECONDS - 0.4)[-1] == BEFORE_AN_ANSWER
    assert ear.listen(0.5) == ["annick"]


def test_a_night_is_recorded_in_its_lobby_and_a_hosts_page_turns_the_voice_on(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    box = Box(hands, data)
    try:
        host = box.host()
        a_night(hands, read=False)
        assert ear.listen(1) == [] and not Voice(data).recordings.exists()
        assert (host.looks()["voice"], host.looks()["volumes"]["voice"]) == (False, 10)
        assert host.ask("voice", on=True) == ""
        assert ear.listen(3) == [] and host.looks()["voice"]
        assert {*ASKED, "annick"} <= set(map(voices.words_in, Voice(data).recordings.iterdir()))
    finally:
        box.close()


def test_a_hosts_page_says_why_there_is_no_voice_and_can_try_it_again(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    reading, box = hands.simulation.director.stack.attachments[-1], Box(hands, data)
    try:
        host = box.host()
        a_night(hands)
        reading.narrator.recorder.failure = "The disk is full."
        hands.buzz(0)
        assert host.looks()["voice_problem"].startswith("Stopped. The disk is full.")
        assert [host.ask("voice", on=on) for on in (False, True)] == ["", ""]
        hands.press("CORRECT")
        assert ear.listen(2) and host.looks()["voice_problem"] == ""
        Voice(data).model.unlink()
        hands.open_menu()
        assert host.looks()["voice_problem"].startswith("Not installed.")
    finally:
        box.close()


def test_a_night_that_runs_itself_is_read_until_a_host_takes_over(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    a_night(hands, "everyone", read=False, hostless=True)
    to_the_question(hands, ear)
    assert ear.listen(1) == ASKED[:1]
    hands.make("auto off")
    assert ear.listen(2) == [] and ear.now_hearing is None


def test_a_name_that_awaits_approval_is_never_said_or_recorded(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    a_night(hands, approve_names=True)
    hands.match.make(Move("join", text="Rude Words"))
    to_the_question(hands, ear)
    hands.press("CORRECT")
    hands.buzz(2)
    assert ear.listen(2)[-1] == "Team 3, your answer?"
    assert not any("Rude" in voices.words_in(each) for each in Voice(data).recordings.iterdir())


def test_a_card_game_is_spoken_to_its_winner(installed, power_on, data, monkeypatch):
    monkeypatch.setattr(voices, "LINE_SECONDS", 0.05)
    ear = Ear(hands := power_on(), data)
    demo.play(hands.simulation, "buzzer")
    assert ear.heard[-1].endswith(" wins!") and BEFORE_AN_ANSWER in ear.heard
    assert any(line.endswith(", your answer?") for line in ear.heard)


def assert_only_what_is_shown(box):
    if isinstance(page := box.frame.page, GamePage) and page not in box.checked:
        box.checked.append(page)
        for line in script_of(page).lines:
            shown = " ".join(seen_words(box.display, line.after + 1.5))
            assert line.text == BEFORE_AN_ANSWER or letters(line.text) <= letters(shown), line.text


def letters(text):
    return set(re.findall(r"\w+", text.casefold()))


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_round_says_only_what_the_tv_shows(power_on, kind):
    box = (hands := power_on()).simulation
    box.checked, box.on_step = [], lambda: assert_only_what_is_shown(box)
    a_night(hands, kind, cards=a_round(kind, 1).cards)
    for _ in range(8):
        hands.press("CORRECT")
    assert any(script_of(page).lines for page in box.checked)


def test_a_party_is_spoken_from_its_vote_to_its_podium(installed, power_on, data, monkeypatch):
    monkeypatch.setattr(voices, "LINE_SECONDS", 0.05)
    ear = Ear(hands := power_on(), data)
    box = hands.simulation
    box.checked, box.on_step = [], lambda: assert_only_what_is_shown(box)
    demo.play(box, "party")
    assert "A: General knowledge" in ear.heard and ear.heard[-1].endswith(" wins!")


def test_it_is_silent_while_a_questions_clip_plays():
    def lines(state, answer=""):
        view = View(
            title="", strap=(), prompt=Prompt(headline=""), tiles=(), face=Face("Whose?", answer=answer)
        )
        cut = Cut(**dict.fromkeys(Cut.__struct_fields__) | {"sound": "tune.flac"})
        return [line.text for line in script_of(GamePage(view, playback=Playback("audio", state, cut))).lines]

    assert (lines("playing"), lines("ended")) == ([], ["Whose?"])
    assert lines("playing", "Abba") == [BEFORE_AN_ANSWER, "Abba"]


def test_options_has_a_switch_and_a_volume_that_is_set_by_ear(installed, power_on, data):
    ear = Ear(hands := power_on(), data)
    assert options_row(hands)[0] == "On"
    hands.choose("Read aloud", "Volume")
    hands.press("PASS")
    assert ear.listen(1)[-1] == "9 of 10"
    hands.press("CORRECT")
    hands.choose("In games")
    assert not hands.simulation.services.store.preferences().read_aloud


def test_options_says_why_there_is_no_voice(power_on, data, monkeypatch):
    Ear(hands := power_on(), data)
    value, hint = options_row(hands)
    assert value == "Not installed" and "install.sh --voice" in hint
    monkeypatch.setattr(voice, "is_too_small", lambda: True)
    Ear(hands := power_on(), data)
    assert options_row(hands) == voice.TOO_SMALL
    assert "voice" not in hands.simulation.services.volumes


@pytest.mark.parametrize(("fault", "patience"), [(voices.dying, 60), (voices.hanging, 0.3)])
def test_when_its_process_fails_play_goes_on_and_the_box_says_so(
    installed, power_on, data, monkeypatch, fault, patience
):
    monkeypatch.setattr("appliance.work.queue.SPEECH_PATIENCE_SECONDS", patience)
    monkeypatch.setattr(recorder, "SLOW_WORK", WorkQueue())
    ear = Ear(hands := power_on(), data, fault)
    a_night(hands)
    reading = hands.simulation.director.stack.attachments[-1]
    until(lambda: reading.items()[0].value == "Stopped", lambda: ear.listen(0.25))
    to_the_question(hands, ear)
    assert ear.listen(1) == [] and "process ended" in reading.items()[0].hint
    assert "The voice has stopped" in hands.simulation.director.stack.warnings[0].text
    hands.open_menu()
    hands.choose("Read aloud")
    assert reading.items()[0].value == "On"


def test_the_voice_shares_no_process_with_other_work():
    queue = WorkQueue()
    tasks = [queue.add("Speech", os.getpid, is_speech=is_speech) for is_speech in (True, True, False)]
    first, second, clip = (task.outcome.result() for task in tasks)
    assert first == second != clip


def test_the_oldest_recordings_make_room_and_the_games_share_of_the_disk_is_kept(data, monkeypatch):
    monkeypatch.setattr(recording, "MOST_BYTES", 200_000)
    for age, words in enumerate(("one", "two", "three")):
        recording.record(Voice(data), voices.in_writing, words)
        os.utime(Voice(data).recording(words), (age, age))
    assert [Voice(data).seconds_of(words) for words in ("one", "two", "three")] == [None, 1, 1]
    monkeypatch.setattr(MediaStore, "room", lambda store: 0)
    with pytest.raises(Refusal, match="kept for games"):
        recording.record(Voice(data), voices.in_writing, "four")


def test_a_fetch_keeps_only_the_file_that_it_expects(data, tmp_path, monkeypatch):
    name, served = Voice(data).model.name, tmp_path / Voice(data).model.name
    monkeypatch.setattr(fetching, "SOURCE", tmp_path.as_uri())
    monkeypatch.setattr(fetching, "FILES", {name: (5, sha256(b"voice").hexdigest())})
    with pytest.raises(Refusal, match="Can't fetch the voice"):
        fetching.fetch(Voice(data))
    served.write_bytes(b"voi")
    with pytest.raises(Refusal, match="cut short"):
        fetching.fetch(Voice(data))
    assert not list(Voice(data).folder.iterdir())
    served.write_bytes(b"voice")
    fetching.fetch(Voice(data))
    assert Voice(data).model.read_bytes() == b"voice"
    assert main(["voice", "--remove"]) == 0 and not Voice(data).folder.exists()


def test_a_night_that_runs_itself_waits_for_the_voice(installed, power_on, data, monkeypatch):
    hands = power_on((160, 90))
    ear, seconds_of = Ear(hands, data), Voice.seconds_of
    monkeypatch.setattr(Voice, "seconds_of", lambda self, words: seconds_of(self, words) and 12)
    a_night(hands, "everyone", hostless=True)
    hands.simulation.services.preferences.read_aloud = True
    hands.press("CORRECT")
    title = hands.match.table.phase
    assert hands.match.due().at - hands.match.table.clock < 12_000
    assert len(ear.listen(23)) == 2 and hands.match.table.phase == title
    ear.listen(3)
    assert hands.match.table.phase != title
