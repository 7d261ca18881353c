"""A whole night in a browser, with two hosts in a hurry. It ends with the scores of a tally kept here."""

import csv
import re
from collections import Counter

from playwright.sync_api import expect

from tests.phones.browsing import Page, any_browser
from tests.phones.process import confirmed_host

POINTS = 10
ANSWERS = ("J.K. Rowling", "Canberra", "Mark Twain", "Jupiter", "Pluto")
CARDS = "".join(
    f'[[round.card]]\nquestion = "Riddle {number}?"\nanswer = "{answer}"\n'
    for number, answer in enumerate(ANSWERS, 1)
)
NIGHT = f"""
teams = ["Pens", "Quills", "Inks"]
approve_names = true

[[round]]
kind = "everyone"
seconds = 600
{CARDS}
[[round]]
kind = "buzzer"
card = [{{ question = "The longest river?", answer = "Nile" }}]

[[round]]
kind = "wager"
seconds = 5
card = [{{ question = "The capital of Peru?", answer = "Lima" }}]
"""
# From inside the page, so that a slow test can't miss the five seconds.
TYPE_WHEN_ASKED = """(text) => new MutationObserver((_, watcher) => {
    const box = document.querySelector(".answering input[enterkeyhint]");
    if (!box) return;
    watcher.disconnect();
    box.focus();
    document.execCommand("insertText", false, text);
}).observe(main, { childList: true, subtree: true })"""


def test_a_hurried_night_ends_with_the_scores_of_the_tally(headless, data, tmp_path):
    tokens, tally = [confirmed_host(data), confirmed_host(data)], Counter()
    (tmp_path / "night.toml").write_text(NIGHT)
    headless.start("--night", tmp_path / "night.toml")
    with any_browser() as browser:
        pages = [Page(browser, headless.url, token) for token in (*tokens, None, None, None)]
        ann, bob, owls, foxes, inks = pages
        names_are_refused_and_a_team_is_deleted(ann, bob, owls, foxes, inks)
        both_hosts_close_a_question(tally, ann, bob, owls, foxes)
        a_close_is_undone_for_a_team_that_reloaded(tally, ann, owls, foxes)
        a_wrong_mark_is_undone_after_a_team_answers(tally, ann, bob, owls, foxes)
        the_box_dies_with_an_answer_in_flight(tally, headless, ann, bob, owls, foxes)
        a_question_is_voided_before_the_sheets(ann, bob, owls)
        both_hosts_enter_the_same_sheets(tally, ann, bob)
        a_phone_claims_a_paper_team(tally, ann, bob, inks)
        both_hosts_judge_the_buzzers(tally, ann, bob, owls, foxes, inks)
        the_wager_runs_out_of_time(tally, ann, bob, owls, foxes, inks)

        ann.steps_through("On to the prizes", "Show 3rd place")
        ann.double_taps("Show 2nd place", then="2ND PLACE")
        bob.taps("The winner is")
        owls.sees(f"{max(tally, key=tally.get)} wins!")
        for page, name in ((owls, "Owls"), (foxes, "Foxes"), (inks, "Inks")):
            page.has_score(tally[name])
        assert results(bob) == dict(tally)
        assert [page.faults for page in pages] == [[]] * len(pages)


def exactly(text):
    return re.compile(f"^{text}$")


def answers(team, text):
    team.types("Your answer", text)
    team.double_taps("Lock it in")
    team.sees(f"Locked in{text}")


def results(host):
    download = host.downloads("Download the results")
    rows = csv.DictReader(download.read_text("utf-8-sig").splitlines())
    return {row["Team"]: int(row["Total"]) for row in rows}


def names_are_refused_and_a_team_is_deleted(ann, bob, owls, foxes, joker):
    for page, name in ((owls, "Owls"), (foxes, "Rude Word"), (joker, "Just testing")):
        page.joins(name)
    bob.sees("Just testing")
    with bob.is_about_to_tap("Approve") as finger:
        assert ann.double_taps("Approve", then=re.compile("Names to approveRude Word")) == "Approve"
        bob.sees(re.compile("Names to approveRude Word"))
    assert finger.landed_on == "Approve"
    bob.taps("Refuse")
    foxes.types("Another name for your team", "Foxes")
    assert "Rude Word" not in owls.page.content()
    foxes.taps("Ask for it")

    bob.opens("Teams")
    bob.taps(re.compile("Team 6"), "Delete the team")
    expect(joker.page.get_by_role("alert")).to_contain_text("taken you out")
    bob.opens("Game")
    ann.sees("5 teams in")
    ann.sees("Foxes")
    ann.taps("Approve")
    assert "Start the round" in ann.double_taps("Start the night", then="Start the round")
    bob.steps_through("Start the round")


def both_hosts_close_a_question(tally, ann, bob, owls, foxes):
    answers(owls, "J.K. Rowlling")
    answers(foxes, "JK Rowlling")
    tally.update(Owls=POINTS, Foxes=POINTS)  # punctuation doesn't matter, and one typo is forgiven
    with bob.is_about_to_tap("Close the answers") as finger:
        assert "Next question" in ann.double_taps("Close the answers", then="Answers are closed")
        bob.sees("Answers are closed")
    assert "Next question" in finger.landed_on
    expect(bob.button(re.compile("Owls, Foxes.*Right"))).to_be_visible()
    bob.steps_through("Next question")


def a_close_is_undone_for_a_team_that_reloaded(tally, ann, owls, foxes):
    owls.sees("Riddle 2?")
    owls.types("Your answer", "Can")
    owls.page.reload()
    owls.types("Your answer", "b")
    answers(foxes, "Sydney")
    ann.taps("Close the answers")
    owls.sees("Answers are closed")
    ann.double_taps("Undo", then="1 of 2 have answered")
    expect(owls.page.get_by_label("Time left")).to_be_visible()
    owls.types("Your answer", "erra")
    owls.taps("Lock it in")
    owls.sees("Locked inCanberra")
    tally.update(Owls=POINTS)
    ann.steps_through("Close the answers", "Next question")


def a_wrong_mark_is_undone_after_a_team_answers(tally, ann, bob, owls, foxes):
    owls.sees("Riddle 3?")
    answers(owls, "Dickens")
    ann.field("Question to mark").select_option("1.2")
    ann.taps(re.compile("Sydney.*Wrong"))
    expect(ann.button(re.compile("Sydney.*Right"))).to_be_visible()
    answers(foxes, "Mark")
    bob.sees("Mark")
    expect(bob.field("Question to mark")).to_have_value("1.3")
    ann.taps("Undo")
    expect(ann.button(re.compile("Sydney.*Wrong"))).to_be_visible()

    bob.taps("Close the answers")
    expect(ann.field("Question to mark")).to_have_value("1.3")
    with bob.is_about_to_tap(re.compile("Mark.*Wrong")) as finger:
        ann.taps(re.compile("Mark.*Wrong"))
        bob.sees("✓ Right")
    assert re.match("Mark.*Right", finger.landed_on)
    tally.update(Foxes=POINTS)  # the host has the last word
    ann.steps_through("Next question")


def the_box_dies_with_an_answer_in_flight(tally, box, ann, bob, owls, foxes):
    for team in (owls, foxes):
        team.sees("Riddle 4?")
        team.types("Your answer", "Jupiter")
    box.kill()
    owls.taps("Lock it in")  # the Foxes never do
    box.start()
    for page in (ann, bob):
        page.sees("A game is waiting")
    for team in (owls, foxes):
        team.sees("Your game is waiting")
    ann.double_taps("Resume the game")
    owls.sees("Locked inJupiter")
    expect(foxes.field("Your answer")).to_have_value("Jupiter")
    tally.update(Owls=POINTS, Foxes=POINTS)
    bob.steps_through("Close the answers", "Next question")


def a_question_is_voided_before_the_sheets(ann, bob, owls):
    owls.sees("Riddle 5?")
    answers(owls, "Pluto")  # right, and worth nothing
    ann.taps("Close the answers")
    bob.taps("Void this question")
    ann.sees("This question is void")
    ann.steps_through("Pens down", "Go through the answers", *["Next answer"] * 4, "Enter the paper scores")


def both_hosts_enter_the_same_sheets(tally, ann, bob):
    bob.sees("leaving out number 5")
    # A second is longer than any guard lasts, so Bob's keys have to stay where they were, and for that team.
    for team, right, late_ms, then in (
        ("Pens", 3, 500, "2 sheets to go"),
        ("Quills", 1, 1000, "1 sheet to go"),
        ("Inks", 2, 1000, "Every sheet is in"),
    ):
        for host in (ann, bob):
            expect(host.field("Whose sheet").locator(":checked")).to_have_text(team)
        with bob.is_about_to_tap(exactly(right), late_ms=late_ms) as finger:
            ann.double_taps(exactly(right), then=then)
            bob.sees(then)
        assert finger.landed_on == str(right)
        tally[team] += right * POINTS
    bob.steps_through("Standings")
    ann.sees("After round 1")
    assert ann.scores() == dict(tally)
    expect(ann.page.get_by_text("Take back its paper points")).to_have_count(0)


def a_phone_claims_a_paper_team(tally, ann, bob, inks):
    inks.taps("Change my name")
    inks.fills("Your new name", "Inks")
    inks.taps("Change it")
    inks.sees("Are you Inks?")
    bob.sees(inks.page.locator(".code").inner_text())
    bob.double_taps("Yes, it's theirs")
    inks.has_score(tally["Inks"])
    ann.steps_through("On to round 2", "Start the round")


def both_hosts_judge_the_buzzers(tally, ann, bob, owls, foxes, inks):
    ann.steps_through("Open the buzzers")
    foxes.sees("Buzz in!")
    foxes.double_taps("BUZZ", then="Foxes, your answer?")
    with bob.is_about_to_tap("+10 for Foxes") as finger:
        ann.steps_through("Open to the rest")
        inks.sees("Buzz in!")
        inks.taps("BUZZ")
        bob.sees("Inks, your answer?")
    assert "+10 for Inks" in finger.landed_on
    ann.steps_through("Open to the rest")
    owls.sees("Buzz in!")
    owls.taps("BUZZ")
    bob.double_taps("+10 for Owls", then="Owls got it!")
    tally.update(Owls=POINTS)  # a miss costs nothing
    ann.steps_through("Standings", "On to round 3", "Start the round")


def the_wager_runs_out_of_time(tally, ann, bob, owls, foxes, inks):
    for team, stake, typed in ((owls, 7, "Quito"), (foxes, 25, "Lima"), (inks, 4, "")):
        team.fills("Wager, from 0 to 50", str(stake))
        team.double_taps("Wager")
        team.sees(f"Your wager{stake}")
        team.page.evaluate(TYPE_WHEN_ASKED, typed)
    tally.update(Owls=-7, Foxes=25, Inks=-4)  # a wrong answer, or none, loses the stake
    bob.taps("Ask the question")
    ann.sees("Answers are closed")
    ann.steps_through("Pens down", "Go through the answers", "Enter the paper scores")

    for host in (ann, bob):
        host.fills("Their wager", "12")
    with bob.is_about_to_tap("Won", late_ms=500):
        ann.double_taps("Won", then="1 sheet to go")
        bob.sees("1 sheet to go")
        expect(bob.field("Their wager")).to_have_value("12")
    ann.fills("Their wager", "15")
    ann.taps("Lost")
    tally.update(Pens=12, Quills=-15)
    ann.steps_through("Standings")
