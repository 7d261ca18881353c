"""The buttons' number is on the TV only if it can't pass for one that a phone is entering."""

from tests.support.nights import a_round, night
from tests.support.tables import duel, sit_down


def on_the_tv(box):
    box.simulation.wait(1)
    return box.simulation.frame.page.dial, not box.simulation.frame.hosted


def test_a_sheets_dial_and_its_legend_wait_for_a_button_while_a_host_has_a_phone(box):
    match = night(a_round("paper", 4), phones=(), paper=("A", "B", "C", "D"), moves="to 1.1")
    while match.view().prompt.badge != "PAPER":
        match.make(next(offer.move for offer in match.offers() if offer.goes_on))
    host = box.host()
    hands = sit_down(box.hands, match)
    assert on_the_tv(box) == (None, False)
    hands.press("CORRECT")
    assert on_the_tv(box) == (2, True) and not any(hands.match.table.scores)
    hands.press("CORRECT")
    assert on_the_tv(box) == (2, True) and hands.match.table.scores[0] == 20
    host.taps("score", amount=4, seat=1)
    assert on_the_tv(box) == (None, False)
    box.drop(host)
    assert on_the_tv(box) == (2, True)


def test_a_wagers_dial_waits_for_a_button_while_the_player_has_a_phone(box):
    box.join("Ann", "Ben")
    hands = sit_down(box.hands, duel("draw bonus"))
    assert on_the_tv(box) == (None, True)
    hands.press("ANSWER")
    assert on_the_tv(box) == (15, True)


def test_holding_answer_for_the_menu_takes_back_no_earlier_turn(box):
    match = night(a_round("paper", 1), phones=(), paper=("A", "B"), moves="to 1.1")
    while match.view().prompt.badge != "PAPER":
        match.make(next(offer.move for offer in match.offers() if offer.goes_on))
    hands = sit_down(box.hands, match)
    hands.press("PASS")
    hands.press("ANSWER")
    assert on_the_tv(box) == (1, True)
    hands.press("ANSWER", seconds=1.5)
    hands.choose("Resume")
    assert on_the_tv(box) == (1, True)
