"""A host builds a night and runs it, in a browser, against the real process."""

import csv
import re
from contextlib import closing

from PIL import Image
from playwright.sync_api import expect

from appliance.match.store import Store
from tests.phones.browsing import Page, any_browser, in_full
from tests.phones.process import confirmed_host
from tests.phones.writing import BACK
from tests.support.nights import a_round, night

OWLS = "<i>Owls</i>"  # stays text


@in_full
def test_a_night_is_built_saved_and_hosted(headless, data, tmp_path):
    token = confirmed_host(data)
    headless.start()
    with any_browser() as browser:
        host, team = Page(browser, headless.url, token), Page(browser, headless.url)
        build(host, tmp_path)
        run(host, team)
        download = host.downloads("Download the results")
        rows = csv.DictReader(download.read_text("utf-8-sig").splitlines())
        assert [(row["Team"], row["Total"]) for row in rows] == [(OWLS, "10"), ("Pens", "0")]
        host.taps("League table")
        host.sees("1 night, 1 win")
        assert host.faults + team.faults == []


def test_a_void_is_taken_back_from_paper_and_a_paper_guess_is_entered(headless, data):
    token, moves = confirmed_host(data), "next;" * 7 + "score #1 2; score #2 1; next"
    with closing(Store(data)) as store:
        store.save(None, night(a_round("paper"), phones=(), paper=("Pens", "Inks"), moves=moves))
    headless.start()
    with any_browser() as browser:
        host = Page(browser, headless.url, token)
        host.taps("Resume the game", "Void round 1, question")
        host.unfolds("Take back its paper points")
        asked = []
        host.page.on("dialog", lambda dialog: asked.append(dialog.message))
        host.taps(re.compile("^Pens$"), "On to the prizes", "Close the guesses")
        assert asked[0] == "Take back its paper points from Pens?"
        host.fills("The number from Inks", "90")
        host.taps("Enter for Inks", "Go on without it", re.compile("^Go on$"), "Show 2nd", "The winner is")
        host.sees("Inks wins!")
        assert host.faults == []


def build(host, tmp_path):
    host.taps("Run a trivia night", "Build my own")
    host.fills("The night's name", "Tuesday")
    host.presses("Everyone answers")
    host.chooses("Category", "Geography")
    host.presses("Deal now")
    dealt = host.page.locator(".cards .row").first
    first = dealt.inner_text()
    host.presses("Swap question 1")
    expect(dealt).not_to_have_text(first, use_inner_text=True)
    host.presses("Write a question")
    host.fills("The question", "Who wrote Tom Sawyer?")
    host.fills("Its answer", "Mark Twain")
    host.presses(BACK)
    host.fills("Questions", "")
    host.types("Questions", "1")  # as Firefox reports a change only after real keys
    host.presses(BACK, "Venue")
    host.fills("Venue's name", "The Lion")
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png")
    host.uploads("Choose a logo", tmp_path / "logo.png")
    expect(host.button("Remove: Logo")).to_be_visible()
    host.presses(BACK, "Teams and jokers")
    host.ticks("Approve names")
    host.fills("Paper teams", "Pens")
    host.presses(BACK, "Print, save", "Save the night")
    expect(host.page.get_by_role("alert")).to_contain_text("Saved “Tuesday”")
    host.presses(BACK, "All nights", "Delete draft 1")
    expect(host.button("Delete draft 1")).to_be_hidden()
    host.presses(re.compile("^Tuesday$"), "Start the night")
    host.sees("1 team in")


def run(host, team):
    team.sees("The Lion")
    team.field("Your team's name").fill(OWLS)
    team.taps(re.compile("^Join$"))
    team.sees("The TV calls you “Team 2”")
    host.taps("Approve", "Start the night", "Start the round")

    team.field("Your answer").fill("Sam")
    host.taps("Pause")
    team.sees("Paused")
    host.taps("Resume")
    team.taps("Lock it in")
    host.taps("Close the answers", re.compile("Sam.*Wrong"))
    expect(host.button(re.compile("Sam.*Right"))).to_be_visible()
    host.page.get_by_role("checkbox", name="Sam").click()
    expect(host.page.get_by_role("checkbox", name="Sam")).to_be_checked()
    host.taps("Pens down", "Go through the answers")
    team.has_score(10)
    host.taps("Enter the paper scores", re.compile("^0$"), "Standings")
    team.sees("1st of 2")

    host.opens("Teams")
    host.taps(re.compile("Owls"))
    host.sees("Round 1, question 1: right")
    host.opens("Game")
    host.taps("On to the prizes", "Show 2nd place", "The winner is")
    team.sees("You finished")


def write_an_order(host):
    host.chooses("Add a round", "everyone")
    host.presses("Write a question")
    host.fills("The question", "From the Sun outwards?")
    host.chooses("How teams answer", "order")
    host.fills("The right order", "Venus\nEarth\nMars")
    host.fills("Its own points", "5")
    host.presses(BACK, BACK, "Teams and jokers")
    host.fills("Jokers", "1")


@in_full
def test_a_survivor_round_with_parts_and_an_order_on_a_joker_are_written_and_played(headless, data):
    token = confirmed_host(data)
    headless.start()
    with any_browser() as browser:
        host, owls, foxes = (
            Page(browser, headless.url, token),
            *(Page(browser, headless.url) for _ in range(2)),
        )
        owls.joins("Owls")
        foxes.joins("Foxes")
        host.presses("Run a trivia night", "Build my own", "Everyone answers")
        host.chooses("Kind of round", "survivor")
        host.fills("Prize", "7")
        host.presses("Write a question")
        host.fills("The question", "Who won Eurovision in 1974, and with what?")
        host.chooses("How teams answer", "parts")
        for place, part in enumerate((("Artist", "Abba"), ("Song", "Waterloo"))):
            for label, text in zip(("Label", "Answer"), part, strict=True):
                host.page.get_by_label(label, exact=True).nth(place).fill(text)
        host.presses(BACK)
        host.sees("Artist: Abba; Song: Waterloo")
        host.presses(BACK)
        write_an_order(host)
        host.taps("Start the night")
        host.sees("2 teams in")
        host.taps("Start the night", "Start the round")

        owls.field("Artist").fill("Abba")
        owls.field("Song").fill("W|loo")
        owls.page.reload()
        expect(owls.field("Song")).to_have_value("W/loo")
        foxes.field("Song").fill("Fernando")
        owls.taps("Lock it in")
        host.taps("Close the answers", re.compile("W.loo.*Wrong"))
        host.taps("Show the answer")
        owls.has_score(27)
        foxes.sees("OUT")

        host.steps_through("Standings", "On to round 2")
        owls.taps("Play a joker")
        host.sees("1 joker is in play")
        host.steps_through("Start the round")
        owls.taps("Venus", "Mars", "Earth", "Lock it in")
        owls.sees("Venus, Mars, Earth")
        host.steps_through("Close the answers", "Show the answer")
        host.taps("Half marks")
        owls.has_score(32)
        assert host.faults + owls.faults + foxes.faults == []
