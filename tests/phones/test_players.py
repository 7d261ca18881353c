import pytest

from appliance.phones import roster
from appliance.phones.roster import NAME_KEPT_SECONDS
from tests.phones.guests import setup
from tests.support.tables import duel, episodes, group, headline, scores, sit_down, teams, tv_show

THREE = ["Ann", "Ben", "Cy"]
TOO_LATE = "Too late: the game has moved on."


def test_each_player_is_offered_only_what_they_can_do_now(box):
    ann, ben, cy = box.join(*THREE)
    sit_down(box.hands, group(players=THREE))
    assert [guest.verbs() for guest in (ann, ben, cy)] == [["draw", "draw"], [], []]
    ann.taps("draw", label="Draw a card")
    assert [guest.verbs() for guest in (ann, ben, cy)] == [["correct", "wrong"], ["pass"], []]
    assert [guest.state["me"]["seat"] for guest in (ann, ben, cy)] == [0, 1, 2]


def test_a_wager_must_be_within_the_limit(box):
    (ben,) = box.join("ben")
    sit_down(box.hands, duel("draw bonus"))
    wager = ben.control("wager")
    assert wager["amounts"] == [1, 50]
    assert "from 1 to 50" in ben.ask("make", ticket=wager["ticket"], amount=51)
    ben.taps("wager", 20)
    box.hands.press("CORRECT")
    assert scores(box.hands.match) == [0, 20]


def test_with_mixed_boxes_the_reader_names_the_value(box):
    (ann,) = box.join("Ann")
    sit_down(box.hands, duel(mixed=True))
    ann.taps("draw", label="Draw a 15-point card")
    ann.taps("correct")
    assert scores(box.hands.match) == [0, 15]


def test_a_player_cannot_act_for_another_or_as_host(box):
    ann, ben = box.join("Ann", "Ben")
    stranger = box.phone()
    sit_down(box.hands, duel("draw"))
    ticket = ann.control("correct")["ticket"]
    for guest in (ben, stranger):
        assert guest.ask("make", ticket=ticket) == "That move isn't yours to make."
        assert guest.ask("pause", on=True) == "Only a host can do that."
        assert guest.ask("start", setup=setup("trivia-duel", "A", "B")) == "Only a host can do that."
        assert guest.fetch("/host/results", b"", game=1).status == 403
    assert "You have a seat" in ben.ask("leave")
    assert "You have a seat" in ben.ask("join", name="Zed")
    assert scores(box.hands.match) == [0, 0]


def test_a_double_tap_or_a_second_judge_scores_once(box):
    host, (ann,) = box.host(), box.join("Ann")
    sit_down(box.hands, group("draw"))
    wrong, correct = ann.control("wrong")["ticket"], host.control("correct")["ticket"]
    assert [ann.ask("make", ticket=wrong) for _ in range(2)] == ["", TOO_LATE]
    assert host.ask("make", ticket=correct) == TOO_LATE
    assert headline(box.hands.match) == "Cy, your answer?"


def test_a_move_from_an_earlier_card_or_from_before_an_undo_is_stale(box):
    (ann,) = box.join("Ann")
    sit_down(box.hands, teams("draw", teams={"Red": ["Ben"], "Blue": ["Ann"]}))
    for moves in (["correct", "draw"], ["correct", "undo"]):
        ticket = ann.control("correct")["ticket"]
        for move in moves:
            box.hands.make(move)
        assert ann.ask("make", ticket=ticket) == TOO_LATE
    assert scores(box.hands.match) == [10, 0]


def test_a_request_sent_again_after_a_drop_is_carried_out_once(box):
    host = box.host()
    sit_down(box.hands, duel())
    correction = {"id": "one", "ticket": host.control("adjust", seat=0)["ticket"], "amount": 5}
    assert host.ask("make", **correction) == ""
    assert box.phone(host.token).ask("make", **correction) == ""
    assert scores(box.hands.match) == [5, 0]


def test_everyone_may_vote_at_once(box):
    voters = box.join(*THREE)
    sit_down(box.hands, tv_show(f"start; {episodes(3)} dispute", players=THREE))
    votes = [voter.control("vote", word="yes") for voter in voters]
    assert not any(vote.get("buzz") for vote in votes)
    assert [voter.ask("make", ticket=vote["ticket"]) for voter, vote in zip(voters, votes, strict=True)] == [
        ""
    ] * 3
    assert scores(box.hands.match) == [1, 0, 1]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("  aNN ", "is taken"),
        ("A\u200bn\u200dn", "is taken"),
        ("\n", "can't be empty"),
        ("x" * 61, "at most 60 characters"),
    ],
)
def test_a_name_must_be_free_and_fit(box, name, why):
    box.join("Ann")
    assert why in box.phone().ask("join", name=name)


def test_a_name_can_be_changed_before_a_game_but_not_over_and_over(box):
    (guest,) = box.join("Ann")
    assert [guest.ask("leave"), guest.ask("join", name="Anna")] == ["", ""]
    assert "Wait a few seconds" in guest.ask("leave")
    assert box.simulation.services.connected_phones.players == ("Anna",)


def test_a_phone_keeps_its_name_when_the_new_one_is_taken_and_may_try_another_at_once(box):
    ann, _ = box.join("Ann", "Ben")
    assert ("is taken" in ann.ask("join", name="Ben"), ann.state["me"]["name"]) == (True, "Ann")
    assert ann.ask("join", name="Anna") == ""
    assert "Wait a few seconds" in ann.ask("join", name="Annie")


def test_a_name_is_kept_for_a_phone_that_is_away_and_for_good_while_it_has_a_seat(box):
    for guest in box.join("Ann", "Zed"):
        box.drop(guest)
    newcomer = box.phone()
    assert "is taken" in newcomer.ask("join", name="Zed")
    sit_down(box.hands, duel())
    box.simulation.wait(NAME_KEPT_SECONDS + 1)
    assert "has been asked" in newcomer.ask("join", name="Ann")
    assert newcomer.ask("join", name="Zed") == ""


def test_a_full_box_makes_room_only_by_forgetting_a_phone_long_gone(box, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PHONES", 2)
    box.drop(box.join("Ann", "Ben")[1])
    late = box.phone()
    assert "full" in late.ask("join", name="Cy")
    box.simulation.wait(NAME_KEPT_SECONDS + 1)
    assert late.ask("join", name="Cy") == ""
    assert box.simulation.services.connected_phones.players == ("Ann", "Cy")


def test_joining_a_game_takes_a_free_seat_or_adds_a_late_one(box):
    sit_down(box.hands, teams())
    assert [seat["name"] for seat in box.phone().state["door"]["free"]] == ["Ann", "Ben", "Cy", "Di", "Eve"]
    cy, zed = *box.take_seats("CY"), *box.join("Zed")
    assert [(guest.state["me"]["name"], guest.state["me"]["seat"]) for guest in (cy, zed)] == [
        ("Cy", 1),
        ("Zed", 0),
    ]
    assert box.hands.match.table.seats[0].members == ("Ann", "Ben", "Zed")


def test_a_phone_follows_its_players_new_name_and_its_undoing(box):
    host, (ann,) = box.host(), box.join("Ann")
    sit_down(box.hands, duel())
    host.taps("rename", text="Anna", seat=0)
    assert (ann.looks()["me"]["name"], ann.verbs()) == ("Anna", ["draw", "draw"])
    host.taps("undo")
    assert ann.looks()["me"]["name"] == "Ann"


def test_phones_come_back_as_themselves_after_a_pulled_plug(switch_on):
    box = switch_on()
    host, (ann,) = box.host(), box.join("Ann")
    sit_down(box.hands, duel("draw"))
    assert host.ask("lock", on=True) == ""
    stale = ann.control("correct")["ticket"]

    box = switch_on()
    host, ann = box.phone(host.token), box.phone(ann.token)
    assert host.ask("open", game=host.state["library"]["past"][0]["id"]) == ""
    assert ann.ask("make", ticket=stale) == TOO_LATE
    ann.taps("correct")
    assert scores(box.hands.match) == [0, 10]
    assert box.phone().ask("join", name="Cy") == "The host has locked joining."


def test_a_countdown_is_sent_as_the_moment_it_ends_and_stops_in_a_pause(box):
    host, (di,) = box.host(), box.join("Di")
    sit_down(box.hands, teams("draw; wrong; wrong"))
    ends = box.simulation.now * 1000 + 30_000
    box.simulation.wait(10)
    assert di.looks()["timer"]["ends"] == pytest.approx(ends, abs=2)
    host.ask("pause", on=True)
    box.simulation.wait(60)
    assert di.looks()["timer"]["left"] == pytest.approx(20_000, abs=2)
    host.ask("pause", on=False)
    assert di.looks()["timer"]["ends"] == pytest.approx(ends + 60_000, abs=2)
