"""Party, on the box's own pins."""

from random import Random

import pytest
from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.choice_colours import GREEN, RED
from appliance.core.errors import Refusal
from appliance.core.frames import HomePage, MenuPage
from appliance.core.inputs import Handset
from appliance.core.moves import CHOICE_BUTTONS, FOUR_BUTTONS, Move
from appliance.core.setup import Setup
from appliance.core.views import Audience
from appliance.games.night.buzzing import Armed
from appliance.games.night.choosing import Choosing
from appliance.games.night.finale import Guessing, TieShown
from appliance.games.night.plan import Plan, Show
from appliance.games.night.rounds.buzzer import Buzzer
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.written import Answering, Shown
from appliance.games.party.opening import Voted, Voting
from appliance.match.export import write_record
from appliance.match.match import Match
from appliance.match.record import play_record, read_record
from appliance.match.result import Result
from appliance.night.quick.party import party_plan
from appliance.screen import theme
from appliance.simulation.party_guests import Guests
from tests.support.nights import a_round, go_on, night
from tests.support.screens import assert_tidy, ink, seen_words
from tests.support.tables import group, sit_down, winners


def until(hands, step):
    while not isinstance(hands.match.table.phase, step) and not hands.match.table.over:
        hands.simulation.wait((hands.match.due().at - hands.match.table.clock) / 1000 + 0.002)
    hands.simulation.wait(0.7)


def party(hands, *buttons):
    for button in ("PASS", *buttons):
        hands.press(button)
    return hands


def right(hands):
    face = hands.match.view(Audience(host=True)).face
    return face.choices.index(face.answer)


def given(hands, key):
    return {each.seat: each.text for each in hands.match.table.responses_to(key).answers}


def test_four_friends_go_from_power_on_to_a_podium_on_the_buttons_alone(power_on, tmp_path):
    hands = power_on((320, 180))
    hands.press("PASS")
    guests = Guests(hands, Random(1), thinking=5.5)
    guests.join()
    match = hands.match
    while not match.table.over:
        guests.step()
    view = hands.simulation.frame.page.view
    assert view.winners and set(view.winners) <= set(match.table.leaders) and len(view.tiles) == 4
    assert 10 < match.table.clock / 60_000 < 18
    assert {entry.move.verb for entry in match.entries if not entry.by_clock} == {"sit", "submit", "buzz"}

    (path := tmp_path / "party.toml").write_text(write_record(match))
    assert Result.of(play_record(read_record(path), path).table) == Result.of(match.table)


def test_a_stray_press_seats_nobody_a_tap_too_many_goes_round_and_a_hold_answers_nothing(power_on):
    hands = party(power_on(), "ANSWER", "WRONG", "WRONG")
    until(hands, Voting)
    hands.jab("CORRECT")
    assert len(hands.match.table.ring) == 2
    for _ in range(3):
        hands.jab("WRONG", then=1.3)
    hands.open_menu()
    assert isinstance(hands.simulation.frame.page, MenuPage)
    hands.choose("Resume")
    hands.simulation.wait(2)
    assert given(hands, "vote") == {1: "General knowledge"}

    hands.simulation.wait((hands.match.table.deadline - hands.match.table.clock) / 1000 - 0.5)
    hands.jab("ANSWER", then=0.05)
    hands.jab("ANSWER", then=0.2)
    hands.simulation.wait(0.5)
    assert given(hands, "vote")[0] == "Anime"


def test_no_score_gives_the_answer_away_during_the_held_breath(power_on):
    hands = party(power_on((320, 180)), "ANSWER", "WRONG")
    until(hands, Answering)
    for _ in range(right(hands) + 1):
        hands.jab("ANSWER", then=0.3)
    hands.simulation.wait(3)
    assert "0" in seen_words(hands.simulation.display, 3)
    while not isinstance(hands.match.table.phase, Shown):
        hands.simulation.wait((hands.match.due().at - hands.match.table.clock) / 1000 + 0.002)

    def scores_seen(later):
        keys = (each.layer.key for each in hands.simulation.display.moving(later) if each.pose.opacity)
        return [key for key in map(repr, keys) if "'score'" in key or "'points'" in key]

    assert "The answer is…" in seen_words(hands.simulation.display, 0.5) and not scores_seen(0.5)
    assert len(scores_seen(1.5)) == 3  # both players', and the points on their way


def test_eight_play_on_buttons_buzzers_and_handsets_and_keep_them_after_a_power_cut(power_on):
    def handset(number, choice):
        hands.simulation.inbox.put(Handset(hands.simulation.now, f"handset {number}", choice))
        hands.simulation.wait(0.1)

    hands = party(power_on((800, 480)), "CORRECT")
    hands.buzz(5, 0, 2)
    for number in range(1, 6):
        handset(number, None)
    assert len(hands.match.table.ring) == 8
    assert_tidy(hands.simulation.display)
    until(hands, Answering)

    hands = power_on((800, 480))
    hands.press("CORRECT")
    hands.choose("Resume")
    choices = hands.match.view().face.choices
    hands.press(CHOICE_BUTTONS[1])
    handset(2, 0)
    hands.buzz(5, 0)
    hands.buzz(5)
    assert_tidy(hands.simulation.display)
    hands.simulation.wait(2)
    assert given(hands, "1.1") == {0: choices[1], 5: choices[0], 2: choices[0], 1: choices[1]}

    until(hands, Armed)
    hands.buzz(5, 0)
    assert hands.match.table.phase == Choosing(1, 0, seat=1)
    assert hands.simulation.frame.lamps - set(FOUR_BUTTONS) == {5}
    until(hands, Armed)
    assert hands.match.table.phase.missed == (1,)


def test_alone_it_is_a_run_of_three_lives_with_high_scores(power_on):
    def run(*rights):
        hands.press("WRONG")
        until(hands, Voting)
        hands.jab("ANSWER")  # blue, for anime
        for is_right in rights:
            until(hands, Answering)
            hands.jab(CHOICE_BUTTONS[(right(hands) + (not is_right)) % 4])
        until(hands, Answering)
        assert (hands.match.table.over, hands.match.setup.night.name) == (True, "Anime solo run")
        return hands.match.table.best_score

    hands = party(power_on((800, 480)))
    first = run(True, False, True, True, False, True, False)
    assert hands.match.table.phase.round == 1
    hands.press("ANSWER")
    second = run(False, True, False, False)
    table = hands.simulation.frame.page.party.high_scores
    assert [(rank.place, rank.score) for rank in table] == [(1, first), (2, second)]
    assert "this run" in table[1].name
    assert_tidy(hands.simulation.display)
    hands.press("PASS")
    assert isinstance(hands.simulation.frame.page, HomePage)


def test_a_run_has_no_second_tries(power_on):
    hands = party(power_on((320, 180)), "PASS")
    until(hands, Shown)
    assert hands.match.view().prompt.featured[0].status.text == "2 LIVES"
    assert {offer.move.verb for offer in hands.match.offers()} == {"next", "rename", "end"}
    assert not hands.match.allows(Move("void", word="1.1"))
    with pytest.raises(Refusal, match="nothing to undo"):
        hands.match.take_back()


@pytest.mark.parametrize("choices", [("True", "False"), ("FALSE", "TRUE"), ("Yes", "Maybe", "No")])
def test_beside_other_players_too_wrong_means_false_and_correct_means_true(power_on, choices):
    true, false = sorted((choices[0], choices[-1]), reverse=True)
    hands = short_party(power_on, Everyone(cards=asking(*choices) * 2), "PASS", buzzers=(0,))
    tiles = [layer for layer in hands.simulation.display.layers if layer.key[0] == "choice"]
    drawn = {choice: repr(layer.marks) for choice, layer in zip(choices, tiles, strict=True)}
    assert repr(theme.CHOICES[GREEN]) in drawn[true] and repr(theme.CHOICES[RED]) in drawn[false]
    for button in ("WRONG", "CORRECT"):
        until(hands, Answering)
        hands.jab(button)
        until(hands, Shown)
    assert (given(hands, "1.1"), given(hands, "1.2")) == ({0: false}, {0: true})


def test_a_run_is_one_whatever_it_is_called(power_on):
    hands = party(power_on((160, 90)), "PASS")
    until(hands, Voted)
    hands.simulation.director.stack.top.replan(replace(hands.match.setup.night, name="Allein"))
    until(hands, Answering)
    assert hands.match.view().title == "Allein"
    assert hands.match.view().prompt.featured[0].status.text == "3 LIVES"


def test_the_comeback_lets_the_last_pass_a_leader_who_misses_but_not_one_who_keeps_up():
    def scores_after(gap, *right_seats):
        match = night(a_round("everyone", 4, points=20, catch_up=True), moves=f"adjust #1 {gap}")
        for number, card in enumerate(match.setup.night.rounds[0].cards, 1):
            go_on(match, f"to 1.{number}" + "".join(f"; submit #{n} {card.answer}" for n in right_seats))
        return go_on(match, "to end").table.scores

    for gap in (5, 90, 400, 1000):
        leader, last, _ = scores_after(gap, 2)
        assert last > leader
        leader, last, _ = scores_after(gap, 1, 2)
        assert leader > last


def test_the_four_buttons_are_a_tie_breaks_buzzers_and_a_late_press_gives_no_verdict(power_on):
    match = group("draw; wrong; wrong; wrong", players=["Ann", "Ben", "Cy", "Di"], cards=1)
    hands = sit_down(power_on(), match)
    hands.press("CORRECT")
    hands.press("ANSWER")
    assert hands.legend == dict(zip(FOUR_BUTTONS, ["Ann", "Ben", "Cy", "Di"], strict=True))
    assert hands.simulation.frame.page.view.tiles[3].status.text == "RED BUTTON"
    hands.open_menu()
    hands.choose("Nobody knows")
    hands.press("ANSWER")
    hands.press("PASS", then=0.6)
    hands.jab("CORRECT")
    assert not hands.match.table.over
    hands.press("WRONG")
    assert hands.legend["PASS"] == ""
    hands.press("WRONG")
    hands.press("CORRECT")
    assert winners(hands.match) == ["Di"]


def short_party(power_on, part, *buttons, buzzers=(), size=(160, 90), ties=()):
    """At its first question."""
    plan = Plan(name="Party", hostless=True, rounds=(part,), tie_breakers=ties)
    match = Match(Setup(game="party", seats=(), night=plan))
    hands = sit_down(power_on(size), match)
    for button in buttons:
        hands.press(button)
    hands.buzz(*buzzers)
    until(hands, Answering | Armed)
    return hands


def asking(*choices, **more):
    return (Card(question="Which?", answer=choices[0], choices=choices, **more),)


def test_a_slow_frame_as_time_runs_out_costs_no_answer(power_on):
    hands = short_party(power_on, Everyone(seconds=5, cards=asking("A", "B")), "PASS", "WRONG")
    hands.simulation.wait((hands.match.table.deadline - hands.match.table.clock) / 1000 - 0.5)
    hands.jab("PASS", then=0.6)
    assert given(hands, "1.1") == {0: "A"}


def test_a_tap_is_as_fast_as_a_colour_although_it_locks_in_later(power_on):
    part = Everyone(seconds=8, speed_bonus=100, fastest=(1000,), cards=asking("A", "B"))
    hands = short_party(power_on, part, "PASS", buzzers=(0,))
    hands.buzz(0)
    hands.jab("WRONG", then=3)
    by_colour, by_tap = hands.match.table.scores
    assert 1000 <= by_tap - by_colour < 1010
    assert hands.match.view().prompt.detail.startswith("Fastest: Octopus")


def test_undoing_a_race_takes_its_picks_back_too(power_on):
    part = Buzzer(seconds=8, costly_misses=True, cards=asking("A", "B", "C"))
    match = short_party(power_on, part, "PASS", "WRONG").match
    go_on(match, "rename #1 Vixen; buzz #1; submit #1 B").take_back()
    assert match.table.scores == (-10, 0)
    match.take_back()
    assert go_on(match, "next; buzz #2; submit #2 A").table.scores == (0, 10)


def test_a_miss_of_two_choices_is_not_handed_to_the_rest(power_on):
    hands = short_party(power_on, Buzzer(seconds=8, cards=asking("True", "False")), "PASS", "WRONG")
    assert go_on(hands.match, "buzz #1; submit #1 False").view().prompt.headline == "Nobody scores"


def test_the_menu_adds_a_player_beside_one_who_has_all_four_buttons(power_on):
    hands = party(power_on((160, 90)), "PASS")
    until(hands, Voting)
    hands.open_menu()
    hands.choose("Add a player", "On WRONG")
    hands.simulation.wait(1)
    hands.jab("WRONG", then=2)
    assert given(hands, "vote") == {1: "General knowledge"}
    assert go_on(hands.match, "remove #1").table.news == "A player is removed."


def test_a_lobby_that_nobody_joins_does_not_bury_a_paused_game(power_on):
    hands = sit_down(power_on((160, 90)), group("draw"))
    hands.open_menu()
    hands.choose("Main menu")
    hands.press("PASS")
    hands.choose("Party")
    hands = power_on((160, 90))
    hands.press("CORRECT")
    assert hands.match.setup.game == "trivia-group"


def test_a_question_beside_a_picture_and_under_the_clock_is_not_dwarfed_by_its_choices(power_on):
    question = "Which country's flag is this? The map is the colour of copper."
    hands = power_on((800, 480))
    flag = party_plan(hands.simulation.services.shelf, Random(1), Show()).rounds[4]
    flag = replace(flag, cards=(replace(flag.cards[0], question=question),))
    display = short_party(power_on, flag, *FOUR_BUTTONS, size=(800, 480)).simulation.display
    sizes = {words.text: display.compositor.placer.block(words).size for words, _ in ink(display)}
    assert sizes[question] >= 0.7 * max(sizes[choice] for choice in flag.cards[0].choices)
    assert_tidy(display)


def test_a_hold_for_the_menu_is_no_way_to_peek_at_a_buzzer_questions_answer(power_on):
    hands = short_party(power_on, Buzzer(seconds=8, cards=asking("A", "B")), "PASS", buzzers=[0])
    hands.jab("PASS", then=0.9)
    hands.open_menu()
    assert hands.match.view().prompt.headline == "Nobody scores"


def test_a_removal_is_not_undone_onto_a_button_that_is_taken(power_on):
    match = short_party(power_on, Everyone(cards=asking("A", "B")), "PASS", "WRONG", "CORRECT").match
    go_on(match, "remove #1; sit PASS")
    with pytest.raises(Refusal, match="someone else has that button"):
        match.take_back()


def test_a_tie_for_first_goes_to_the_first_right_answer(power_on, tmp_path):
    part, ties = Everyone(cards=asking("A", "B")), asking("C", "D") + asking("E", "F")
    hands = short_party(power_on, part, "PASS", "WRONG", "CORRECT", size=(640, 360), ties=ties)
    go_on(hands.match, "submit #1 A; submit #2 A; submit #3 B")
    until(hands, Guessing)
    assert_tidy(hands.simulation.display)
    assert [offer.move.seat for offer in hands.match.offers() if offer.move.verb == "submit"] == [0, 1]
    until(hands, TieShown)
    until(hands, Guessing)
    hands.jab("WRONG", then=0.3)
    hands.jab("PASS", then=2)
    until(hands, TieShown)
    assert_tidy(hands.simulation.display)
    until(hands, Voting)
    assert (hands.match.table.winners, hands.match.table.places) == ((1,), (2, 1, 3))
    (path := tmp_path / "party.toml").write_text(write_record(hands.match))
    assert play_record(read_record(path), path).table.winners == (1,)
