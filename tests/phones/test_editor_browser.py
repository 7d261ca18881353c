"""A host writes a night in a browser, against the real process, and from an empty box."""

from contextlib import closing

import docx
import pytest
from PIL import Image
from playwright.sync_api import expect

from appliance.match.store import Store
from tests.phones.auditing import audit
from tests.phones.browsing import Page, any_browser, in_full
from tests.phones.guests import Guest
from tests.phones.process import confirmed_host
from tests.phones.writing import BACK
from tests.support.clips import TAG, make_clip

WORD_QUIZ = (
    "Round 1: Rivers",
    "1. Which river runs through Paris?",
    "2. Which river runs through Rome?",
    "Answers",
    "Tiber",
)
LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture
def open_page(headless, data):
    token, pages = confirmed_host(data), []
    headless.start()
    with any_browser() as browser:

        def opened():
            pages.append(Page(browser, headless.url, token))
            pages[-1].opens("Night")
            return pages[-1]

        opened.token = token
        yield opened
        assert [fault for page in pages for fault in page.faults] == []


def test_a_word_quiz_gains_pictures_songs_and_a_video_and_is_played(open_page, headless, data, tmp_path):
    host = open_page()
    bring_a_word_quiz(host, tmp_path)
    host.page.set_viewport_size(LAPTOP)
    add_pictures_songs_and_a_video(host, tmp_path)

    host.fills("The question", "Who scoerd")
    host.page.keyboard.type(" this go")
    host.reloads()
    expect(host.field("The question")).to_be_focused()
    host.page.keyboard.type("al?")
    host.presses("Start the night")
    host.sees("No team yet")

    with closing(Guest(headless.address)) as owls, closing(Guest(headless.address)) as foxes:
        assert owls.ask("join", name="Owls") == foxes.ask("join", name="Foxes") == ""
        host.presses("Edit the night", "Who scoerd this goal")
        expect(host.field("The question")).to_have_value("Who scoerd this goal?")
        host.fills("The question", "Who scored this goal?")
        host.presses("Back to the lobby")
        host.sees("2 teams in")
        host.steps_through("Start the night", "Start the round")
        host.sees("Which river runs through Paris?")
        with closing(Guest(headless.address, open_page.token)) as hosts_line:
            seen = play(hosts_line, owls)
    assert {"picture", "audio", "video", "Who scored this goal?"} <= seen
    host.sees("Owls wins!")

    with closing(Store(data)) as store:
        match = store.load(store.games()[0].id)
    rivers, pictures, songs, video = match.setup.night.rounds
    assert (rivers.title, pictures.kind, songs.title) == ("Rivers", "sheet", "Music")
    assert [(card.start, card.length) for card in songs.cards] == [(1, 2), (0, 20)]
    assert video.cards[0].video and match.table.scores == (90, 0)


def bring_a_word_quiz(host, folder):
    document = docx.Document()
    for line in WORD_QUIZ:
        document.add_paragraph(line)
    document.save(folder / "Last week.docx")
    host.presses("Bring a quiz")
    host.uploads("Choose files", folder / "Last week.docx")
    host.sees("What was read")
    audit(host, "two questions and one answer")
    host.field("Make it the answer to").select_option(label="Which river runs through Rome?")
    host.presses("Start the night")
    expect(host.page.get_by_role("alert")).to_contain_text("It needs an answer")
    host.fills("Its answer", "Seine")
    host.presses(BACK, BACK)
    expect(host.button("Left over")).to_be_hidden()


def add_pictures_songs_and_a_video(host, folder):
    pictures = [folder / name for name in ("01 Red Square.png", "blue-lagoon.png")]
    for path, colour in zip(pictures, ("red", "blue"), strict=True):
        Image.new("RGB", (64, 48), colour).save(path)
    host.chooses("Add a round", "sheet")
    host.uploads("Add pictures, songs", pictures)
    host.sees("Blue Lagoon")

    songs = [make_clip(folder / name, seconds=4) for name in ("Abba - One.ogg", "Queen - Two.flac")]
    host.uploads("Make a round", songs)
    host.sees(f"Artist: Queen; Song: {TAG}")
    host.presses("Artist: Abba")
    host.fills("Start at", "0:01")
    host.fills("Seconds to play", "2")
    host.presses("Play the clip")
    host.page.wait_for_function("() => document.querySelector('audio').currentTime > 1")
    expect(host.page.locator(".screen:not(.blank)[aria-busy=false]")).to_be_visible()
    audit(host, "The TV plays 0:01 to 0:03")

    host.chooses("Add a round", "everyone")
    host.presses("Write a question")
    host.uploads("Add a picture, sound or video", make_clip(folder / "goal.webm", seconds=1))
    expect(host.button("Remove the video")).to_be_visible()


def play(host, team):
    """The team gets everything right. Returns the questions and the sorts of media that it was shown."""
    seen = set()
    sheet = {1: "Red Square", 2: "Blue Lagoon"}
    answers = iter(["Seine", "Tiber", f"Abba | {TAG}", f"Queen | {TAG}", TAG])
    while not host.looks()["game"]["over"]:
        if face := team.looks()["view"]["face"]:
            seen |= {face["question"], face.get("clip"), face.get("picture") and "picture"}
        if "submit" in team.verbs():
            team.taps("submit", text=next(answers))
        while sheet and "fill" in team.verbs():
            team.taps("fill", *sheet.popitem())
        host.taps("next")
    return seen


@in_full
def test_two_hosts_write_at_once_through_a_restart_and_each_undoes_their_own(open_page, headless):
    ann = open_page()
    ann.presses("Build my own", "Everyone answers", "Write a question")
    ann.fills("The question", "Capital of")
    ben = open_page()
    ben.presses("1 question", "Everyone answers", "Capital of")

    headless.kill()
    ann.page.wait_for_timeout(2100)  # typing after such a pause is undone by itself
    ann.types("The question", " Peru?")
    ben.field("The question").press("Home")
    ben.page.keyboard.type("The ")
    ben.fills("Its answer", "Lima")
    ben.sees("keeps your changes")
    ben.page.goto("about:blank")
    headless.start()
    ben.page.goto(f"{headless.url}#Night")
    for page in (ann, ben):
        expect(page.field("The question")).to_have_value("The Capital of Peru?")
    expect(ann.field("Its answer")).to_have_value("Lima")

    ann.presses("Undo")
    expect(ben.field("The question")).to_have_value("The Capital of")
    ann.presses("Redo", BACK, "Remove this round")
    ben.presses("Set aside", "Put it back")
    ann.presses("Everyone answers")
    ann.sees("The Capital of Peru?")
    ann.presses(BACK, "Start the night", "Edit the night")
    dealt_cards_follow_the_kind(ann)
    ann.presses(BACK, "Back to the lobby")
    ann.sees("No team yet")
    ben.presses(BACK)
    ben.sees("Final wager1 question · ")
    with closing(Guest(headless.address, open_page.token)) as bens_line:
        assert bens_line.ask("join", name="Owls") == ""
        ben.sees("This phone plays for a team")


def dealt_cards_follow_the_kind(host):
    host.presses(BACK)
    host.chooses("Add a round", "everyone")
    host.presses("Deal now")
    expect(host.button("Swap question 8")).to_be_visible()
    host.chooses("Kind of round", "clues")
    expect(host.page.get_by_role("combobox", name="Deck")).to_have_value("clues")
    host.sees("8 questions to deal")
    host.chooses("Kind of round", "wager")
    host.sees("1 question to deal")


@in_full
def test_an_edit_that_the_box_refuses_waits_to_be_changed_or_discarded(open_page):
    """The refusal is staged, since a browser is very slow to lay out 4 MB of text."""

    def past_the_limit(route):
        return route.fulfill(status=400, body="A draft holds 4 MB of text.") if is_full else route.continue_()

    ann = open_page()
    ann.presses("Build my own", "Everyone answers", "Write a question")
    ann.sees("Saved on the box")
    is_full = False
    ann.page.route("**/host/night?*", past_the_limit)
    for way_out in (lambda: ann.fills("The question", "Short?"), lambda: ann.presses("Discard them")):
        is_full = True
        ann.field("The question").fill("Too long")
        ann.sees("A draft holds 4 MB")
        is_full = False
        way_out()
        expect(ann.button("Discard them")).to_have_count(0)
        expect(ann.field("The question")).to_have_value("Short?")
        ann.sees("Saved on the box")
