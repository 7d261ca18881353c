"""A night whose steps take themselves."""

from random import Random

import pytest

from appliance.cards.shelf import Shelf
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.games.night.between import Lobby, Title
from appliance.games.night.buzzing import Armed
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.written import Answering, Shown
from appliance.match.export import write_record
from appliance.match.record import play_record, read_record
from appliance.match.result import Result
from appliance.night.filling import fill
from tests.support.nights import a_round, go_on, night


def until(match, step):
    while not isinstance(match.table.phase, step):
        match.wait(match.due().at - match.table.clock)
    return match


def seconds_left(match):
    return (match.due().at - match.table.clock) / 1000


def test_it_starts_two_minutes_after_the_last_of_two_or_more_teams_joins():
    match = night(a_round("everyone"), phones=["Owls"], hostless=True, moves="wait 500; join Foxes; wait 100")
    go_on(match, "join Moles; wait 119")
    assert isinstance(match.table.phase, Lobby)
    go_on(match, "wait 1")
    assert isinstance(match.table.phase, Title)


def test_more_words_get_more_time():
    def times(words):
        card = Card(question="Why " * words, answer="So " * words)
        match = night(a_round("everyone", cards=(card,), intro="Oh " * words), hostless=True)
        return [seconds_left(until(match, step)) for step in (Title, Answering, Shown)]

    assert [long - short for short, long in zip(times(5), times(30), strict=True)] == pytest.approx(
        [10] * 3, abs=0.01
    )


def test_a_host_takes_over_and_hands_back_with_a_whole_wait():
    match = until(night(a_round("everyone"), hostless=True), Title)
    whole = seconds_left(match)
    go_on(match, "wait 2; auto off; wait 600")
    assert isinstance(match.table.phase, Title)
    go_on(match, "auto on")
    assert seconds_left(match) == whole


def test_undo_takes_back_only_the_boxs_last_step():
    match = until(night(a_round("everyone"), moves="next; auto on"), Shown)
    shown, whole = match.table.phase, seconds_left(match)
    until(match, Answering).take_back()
    assert (match.table.phase, seconds_left(match)) == (shown, whole)


def test_undoing_a_correction_brings_back_no_clock_that_the_teams_have_since_stopped():
    match = until(night(a_round("everyone"), phones=("Owls", "Foxes"), hostless=True), Answering)
    go_on(match, "adjust #1 5; submit #1 x; submit #2 y").take_back()
    assert (match.table.scores, match.table.deadline) == ((0, 0), None)


def test_a_race_whose_clock_was_undone_still_ends():
    card = Card(question="Which?", choices=("This", "That"), answer="That")
    match = until(night(a_round("buzzer", cards=(card,), seconds=5), hostless=True), Armed)
    go_on(match, "wait 5; undo; wait 600")
    assert match.table.over


def test_it_passes_over_what_needs_a_person_and_its_record_replays(tmp_path):
    kinds = ("buzzer", "everyone", "break", "paper", "sheet", "slide", "wager")
    match = until(night(*map(a_round, kinds), hostless=True), Answering)
    answer = match.setup.night.rounds[1].cards[0].answer
    go_on(match, f"wait 3; submit #2 {answer}")
    go_on(until(match, Shown), "wait 1; standings; wait 1; adjust #1 3; wait 3000")
    assert (match.table.over, match.table.scores) == (True, (3, 10, 0))
    assert {key for key in match.table.responses if key.isdecimal()} == {"2", "3", "5", "6", "7"}

    (path := tmp_path / "night.toml").write_text(write_record(match))
    again = play_record(read_record(path), path)
    assert Result.of(again.table) == Result.of(match.table)
    assert [entry.move for entry in again.entries] == [entry.move for entry in match.entries]


def test_it_is_dealt_only_cards_that_need_no_judge():
    def dealt(*decks):
        plan = Plan(hostless=True, rounds=tuple(Everyone(deck=deck) for deck in decks))
        return fill(plan, Shelf(None), Random(1))

    assert all(card.choices for part in dealt("", "anime-casual").rounds for card in part.cards)
    with pytest.raises(Refusal, match="0 questions needing no judge"):
        dealt("tunes")
