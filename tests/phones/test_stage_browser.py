"""One walk through each kind of page, in Chromium. Each is audited on the way."""

import re
import time
from contextlib import closing

from playwright.sync_api import expect

from appliance.core.choice_colours import colours_of
from appliance.core.views import HELD_BREATH_SECONDS
from appliance.screen import theme
from tests.phones.auditing import audit, needs_no_scrolling
from tests.phones.browsing import Page, chromium
from tests.phones.guests import Guest, setup
from tests.phones.process import confirmed_host

OWLS = "The Extraordinarily Well-Read Owls of Llanfairpwllgwyngyll"
CHOICES = [f"The {n} long treaty that was signed at Westphalia, in the autumn of 1648" for n in range(8)]
NIGHT = f"""
name = "Tuesday quiz"
venue = {{ name = "The Red Lion", colour = "#c8362e" }}

[[round]]
kind = "everyone"
seconds = 600
[[round.card]]
question = "Which treaty brought the Thirty Years' War to its end?"
choices = {CHOICES}
answer = "{CHOICES[2]}"
[[round.card]]
question = "Who won Eurovision in 1974, and with what?"
parts = [{{ label = "Artist", answer = "Abba" }}, {{ label = "Song", answer = "Waterloo" }}]

[[round]]
kind = "buzzer"
card = [{{ question = "The longest river?", answer = "Nile", accepted = ["Amazon"] }}]

[[round]]
kind = "wager"
seconds = 600
card = [{{ question = "The capital of Peru?", answer = "Lima" }}]
"""
COLOURS = """async (choices) => {
    const { colourOf } = await import(new URL("choices.js", document.querySelector("script[src]").src));
    return choices.map((_, place) => colourOf(choices, place));
}"""
FIRST_RECOUNT = """async () => {
    const { moveForm } = await import(new URL("move_inputs.js", document.querySelector("script[src]").src));
    return moveForm({ label: "Pens", menu: true, amounts: [0, 8] }).querySelector("input").value;
}"""
HIDING = """async () => {
    const { alerts } = await import(new URL("host/alerts.js", document.querySelector("script[src]").src));
    const shown = (kind, headline) =>
        alerts({ trouble: "", warnings: [{ kind, headline, advice: "" }], claims: [], work: null })[2];
    shown("filling", "7 phones")[0].querySelector("button").click();
    return [shown("filling", "8 phones").length, shown("full", "10 phones").length];
}"""
LAPTOP = {"width": 1366, "height": 768}
# Notes each run of the motor, and when the page first has each thing that a reveal brings.
WITNESS = """() => {
    Object.assign(window, { felt: [], seen: {} });
    navigator.vibrate = (pattern) => felt.push({ pattern, at: Date.now() });
    new MutationObserver(() => {
        for (const news of [".answer", ".verdict", "#banner .place", "[aria-label='Your score: 10']"])
            if (document.querySelector(news)) seen[news] ??= Date.now();
    }).observe(document.body, { childList: true, subtree: true });
}"""


def test_every_kind_of_page_is_accessible_and_keeps_step_with_the_tv(headless, data, tmp_path):
    token = confirmed_host(data)
    (tmp_path / "night.toml").write_text(NIGHT)
    headless.start("--night", tmp_path / "night.toml")
    with (
        chromium() as browser,
        closing(Guest(headless.address, token)) as driver,  # the host's moves, with no finger to wait for
        closing(Guest(headless.address)) as foxes,
    ):
        host, owls = Page(browser, headless.url, token), Page(browser, headless.url)
        audit(owls, "Your team's name")
        owls.joins(OWLS)
        assert foxes.ask("join", name="Foxes") == ""
        audit(owls, "2 teams in")
        audit(host, "2 teams in")
        eight_long_choices(driver, host, owls, foxes)
        parts_are_marked_again(driver, host, owls, foxes)
        a_buzzer_round(driver, owls)
        a_wager_and_the_prizes(driver, owls)
        a_card_game(driver, host, owls)
        the_hosts_other_tabs(host)
        assert host.faults + owls.faults == []


def go_on(driver, steps=1):
    for _ in range(steps):
        driver.taps("next")


def last_felt(page):
    return page.page.evaluate("felt.at(-1).pattern")


def eight_long_choices(driver, host, owls, foxes):
    go_on(driver, 2)
    audit(owls, "Which treaty")
    assert needs_no_scrolling(owls)
    tiles = owls.page.locator("button.tile")
    colours = tiles.evaluate_all("(tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor)")
    assert colours == [f"rgb{colour}" for colour in theme.CHOICES]
    for choices in (["True", "False"], ["No", "Maybe", "Yes!", "Never"], ["Yes", "Genesis"]):
        assert owls.page.evaluate(COLOURS, choices) == [f"choice-{n}" for n in colours_of(choices)]
    assert host.page.evaluate(FIRST_RECOUNT) == ""  # or a hurried Save would enter it
    assert host.page.evaluate(HIDING) == [0, 1]  # a hidden warning comes back only as another kind
    owls.double_taps(CHOICES[2])
    audit(owls, f"Locked inC{CHOICES[2]}")
    foxes.taps("submit", text=CHOICES[0])
    audit(host, "Answers are closed")

    owls.page.evaluate(WITNESS)
    revealed = time.time()
    go_on(driver)
    audit(owls, "Right!+10")
    owls.sees("1st of 2")
    moments = owls.page.evaluate("[...Object.values(seen), ...felt.map(({ at }) => at)]")
    assert (
        len(moments) == 5 and min(moments) / 1000 >= revealed + HELD_BREATH_SECONDS - 0.002
    )  # both are rounded


def parts_are_marked_again(driver, host, owls, foxes):
    go_on(driver)
    owls.fills("Artist", "Abba")
    owls.fills("Song", "Loo")
    audit(owls, "Eurovision")
    foxes.taps("submit", text="Queen | Waterloo")
    owls.sees("1 of 2 have answered")
    expect(owls.field("Song")).to_have_value("Loo")
    owls.field("Song").press("Enter")

    host.page.set_viewport_size(LAPTOP)
    audit(host, "Answers are closed")
    script, tv, marking, coming = map(host.page.locator, (".script", ".tv", ".marking", ".next"))
    expect(script).to_contain_text("Waterloo")
    expect(tv).to_contain_text("Eurovision")
    expect(tv).not_to_contain_text("Waterloo")
    expect(coming).to_contain_text("After round 1")
    left, middle, right = (part.bounding_box() for part in (script, tv, marking))
    assert left["x"] + left["width"] < middle["x"] and middle["x"] + middle["width"] < right["x"]

    go_on(driver)
    audit(owls, "Partly right+10")
    assert needs_no_scrolling(owls)
    partly = last_felt(owls)
    host.taps(re.compile("^Loo.*Wrong"))
    owls.sees("Right!+20")
    assert last_felt(owls) != partly
    go_on(driver)
    audit(owls, "After round 1")
    owls.sees("20 ahead of Foxes")


def a_buzzer_round(driver, owls):
    go_on(driver, 2)
    audit(owls, "don't buzz yet")
    go_on(driver)
    audit(owls, "Buzz in!")
    owls.taps("BUZZ")
    audit(owls, "your answer?")
    driver.taps("wrong")
    audit(owls, "WrongNo points")
    driver.taps("pass")


def a_wager_and_the_prizes(driver, owls):
    go_on(driver, 3)
    audit(owls, "What will you stake?")
    owls.field("Wager, from").press("Enter")
    owls.sees("Your wager10")
    go_on(driver, 3)
    audit(owls, "No answer−10")
    go_on(driver, 2)
    owls.sees("The scores are final")
    expect(owls.page.locator(".standing, #banner .place, #banner .score")).to_have_count(0)
    go_on(driver, 2)
    audit(owls, "You finished")


def a_card_game(driver, host, owls):
    game = setup("trivia-duel", "Foxes", OWLS, deck="choices")  # which has no Bonus card to draw by chance
    assert driver.ask("start", setup=game) == ""
    driver.taps("draw")
    audit(owls, "answer or pass?")
    audit(host, "answer or pass?")
    owls.page.evaluate("felt.length = 0")
    driver.taps("correct")
    audit(owls, "Right!+")
    assert owls.page.evaluate("felt.length") > 0
    owls.page.emulate_media(reduced_motion="reduce", contrast="more")
    expect(owls.page.locator(".verdict")).to_have_css("animation-name", "none")
    expect(owls.page.locator("body")).to_have_css("background-image", "none")


def the_hosts_other_tabs(host):
    host.page.set_viewport_size({"width": 360, "height": 640})
    tabs = {
        "New": "Start the game",
        "People": "Joining is",
        "Decks": "Print cards",
        "Results": "Game 1",
        "Night": "quick",
    }
    for tab, text in tabs.items():
        host.page.get_by_role("navigation").get_by_text(tab).press("Enter")
        audit(host, text)
    host.button("Build my own").press("Enter")
    audit(host, "to deal")
