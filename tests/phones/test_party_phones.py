"""Phones at a party, beside the box's buttons."""

from appliance.games.night.buzzing import Armed
from appliance.games.night.written import Answering
from appliance.games.party.opening import Voting
from tests.scenes.test_party import right, until


def test_a_phone_votes_answers_and_buzzes_for_its_own_seat(box):
    host, hands = box.host(), box.hands
    hands.press("PASS")
    hands.press("CORRECT")
    (ann,) = box.join("Ann")
    assert ann.looks()["team"]["code"] == ""  # she has no teammates to give one to
    until(hands, Voting)
    ann.taps("submit", text="Anime")
    assert host.looks()["view"]["face"]["choices"] == ["General knowledge", "Anime"]
    until(hands, Answering)
    assert hands.match.setup.night.name == "Anime party"
    assert not ann.looks()["view"]["face"]["answer"]

    until(hands, Armed)
    assert ann.ask("buzz", clock=hands.simulation.now * 1000) == ""
    hands.simulation.wait(0.2)
    ann.taps("submit", text=hands.match.view().face.choices[right(hands)])
    assert hands.match.table.scores == (0, 15)
