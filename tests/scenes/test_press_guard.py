"""A press never lands on what has only just come under the finger."""

from appliance.core.frames import MenuPage
from appliance.core.inputs import MainThreadCall
from appliance.core.moves import Move
from appliance.scenes.director import HOLD_SECONDS
from appliance.scenes.playing import playing_on
from tests.support.nights import a_round, night
from tests.support.tables import duel, episodes, group, headline, scores, sit_down, teams, tv_show


def from_a_phone(hands, move):
    simulation = hands.simulation
    simulation.inbox.put(
        MainThreadCall(
            simulation.now, lambda: playing_on(simulation.director.stack).make(move, by_host=False)
        )
    )


def test_a_verdict_meant_for_one_player_is_not_given_to_the_next(power_on):
    hands = sit_down(power_on(), group("draw"))
    from_a_phone(hands, Move("pass"))
    hands.simulation.wait(0.2)
    hands.jab("WRONG")
    assert (headline(hands.match), "has just changed" in hands.simulation.frame.notice) == (
        "Cy, your answer?",
        True,
    )
    hands.press("CORRECT")
    assert scores(hands.match) == [0, -10, 10, 0]


def test_not_even_when_both_reach_the_box_together(power_on):
    hands = sit_down(power_on(), teams("draw; wrong"))
    from_a_phone(hands, Move("pass"))
    hands.jab("WRONG")
    assert headline(hands.match) == "Blue, huddle to steal!"


def test_a_double_press_counts_once(power_on):
    hands = sit_down(power_on(), group("draw"))
    hands.jab("WRONG")
    hands.jab("WRONG")
    assert (headline(hands.match), hands.simulation.frame.notice) == ("Cy, your answer?", "")


def test_a_press_to_deal_the_next_card_does_not_hide_the_winner(power_on):
    hands = sit_down(power_on(), duel(deck="general", target=1))
    for button in ("ANSWER", "ANSWER", "CORRECT", "CORRECT"):
        hands.press(button)
    assert hands.match.table.over
    hands.simulation.wait(1)
    hands.jab("ANSWER")
    assert not isinstance(hands.simulation.frame.page, MenuPage)
    hands.press("ANSWER")
    assert hands.simulation.frame.page.heading == "Play again?"


def test_a_press_to_close_the_answers_does_not_show_them_when_the_clock_got_there_first(power_on):
    hands = sit_down(power_on(), night(a_round("everyone"), moves="next; next"))
    hands.simulation.wait(30.01)
    hands.simulation.wait(0.3)
    hands.jab("CORRECT")
    assert headline(hands.match) == "Answers are closed"


def test_a_teams_answer_does_not_hold_up_the_host(power_on):
    hands = sit_down(power_on(), night(a_round("everyone"), moves="next; next"))
    from_a_phone(hands, Move("submit", 0, text="Elm"))
    hands.jab("CORRECT")
    assert headline(hands.match) == "Answers are closed"


def test_a_paper_score_meant_for_one_team_is_not_given_to_the_next(power_on):
    hands = sit_down(
        power_on(), night(a_round("paper"), phones=(), paper=("Pens", "Quills"), moves="next;" * 7)
    )
    from_a_phone(hands, Move("score", 0, amount=1))
    hands.simulation.wait(0.5)
    hands.jab("CORRECT")
    assert scores(hands.match) == [10, 0]


def test_moving_through_a_menu_needs_no_wait_but_a_double_press_chooses_once(power_on):
    hands = power_on()
    hands.jab("WRONG")
    hands.simulation.wait(1)
    for button in ("PASS", "PASS", "PASS", "CORRECT", "CORRECT"):
        hands.jab(button)
    assert hands.simulation.frame.page.heading == "Past games"
    hands.press("WRONG")
    hands.jab("WRONG")
    assert hands.simulation.frame.page.heading == "Options"


def test_a_hold_that_begins_too_soon_still_opens_the_menu_and_takes_nothing_back(power_on):
    hands = sit_down(power_on(), tv_show("start;" + episodes(3)))
    hands.jab("CORRECT")
    hands.jab("ANSWER", HOLD_SECONDS + 0.1)
    assert (type(hands.simulation.frame.page), scores(hands.match)) == (MenuPage, [1, 1, 0, 0])


def test_a_note_on_the_keyboard_outlasts_other_moves_and_is_kept_when_its_turn_ends(power_on):
    hands = sit_down(power_on(), tv_show())
    hands.type("The Long ")
    from_a_phone(hands, Move("note", word="plot", text="It rains"))
    hands.type("Wet")
    from_a_phone(hands, Move("start"))
    hands.simulation.wait(0)
    assert hands.match.table.notes == {"plot": "It rains", "title": "The Long Wet"}
