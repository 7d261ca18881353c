"""The host decides who is in a game, and under what name."""

import pytest

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.match.result import Result
from tests.support.nights import a_round, go_on, night
from tests.support.tables import (
    NAMES,
    duel,
    episodes,
    group,
    headline,
    played,
    scores,
    teams,
    tv_show,
    winners,
)

RIGHT = "Secret aaaaaa"
ASKED = "next; next;"


def names(match):
    return list(Result.of(match.table).scores)


def test_approval_is_turned_on_and_off_during_a_night():
    match = night(
        a_round("everyone"), phones=["Owls"], moves="approval on; join Rude; approval off; join Bats"
    )
    assert names(match) == ["Owls", "Team 2", "Bats"]


def test_a_refused_name_leaves_the_tv_and_the_team_asks_for_another():
    match = night(a_round("everyone"), phones=["Rude", "Owls"], moves="adjust #1 5; refuse #1")
    assert "Rude" not in repr(
        (match.view(), [offer for offer in match.offers() if offer.in_menu and not offer.by])
    )
    with pytest.raises(Refusal):
        go_on(match, "approve #1")
    assert names(go_on(match, "propose #1 Nice")) == ["Team 1", "Owls"]
    assert Result.of(go_on(match, "approve #1").table).scores == {"Nice": 5, "Owls": 0}


def test_a_deleted_team_leaves_no_trace_and_frees_its_name(survives_storing):
    match = night(a_round("everyone"), moves=ASKED + f"submit #1 {RIGHT}; next; next; remove #1")
    assert (names(match), match.scorings(), headline(match)) == (
        ["Foxes", "Moles"],
        [],
        "Nobody got it right",
    )
    assert scores(go_on(match, "undo")) == [10, 0, 0]
    assert names(go_on(match, "remove #1; join Owls")) == ["Foxes", "Moles", "Owls"]
    survives_storing(match)


def test_a_reveal_speaks_only_for_the_phones_and_names_no_answer_that_could_not_be_tapped():
    card = Card(question="How many?", answer="7", accepted=("Seven", "VII"), choices=("6", "7", "VII"))
    moves = ASKED + "submit Owls 6; next; next; next"
    match = night(a_round("everyone", cards=(card,)), phones=["Owls"], paper=["Pens"], moves=moves)
    assert (headline(match), match.view().face.accepted) == ("Nobody on a phone got it right", ("VII",))


def test_deleting_the_team_that_buzzed_opens_the_question_to_the_rest():
    assert headline(night(a_round("buzzer"), moves=ASKED + "next; buzz #1; remove #1")) == "Buzz in!"
    assert headline(played("buzzer", "draw; next; buzz Cy; remove Cy", players=NAMES[:3])) == "Buzz in!"


def test_a_removed_player_has_no_more_turns_and_cannot_win():
    match = group("draw; correct; remove Ben")
    assert headline(match) == "Cy, draw a card for Di"
    assert winners(go_on(match, "adjust Di 1; end")) == ["Di"]


def test_a_card_that_a_removed_player_had_a_part_in_is_replaced():
    match = group("draw; wrong; remove Cy")
    assert (headline(match), scores(match)) == ("Ann, draw a card for Ben", [0, 0, 0])
    assert scores(group("draw bonus; wager 20; remove Di; correct")) == [0, 20, 0]


def test_three_less_one_play_as_two_and_two_stay_two():
    assert headline(group("remove Cy; draw", players=NAMES[:3])) == "Ben, answer or pass?"
    with pytest.raises(Refusal):
        duel("remove Ann")


def test_a_team_goes_on_without_its_reader():
    match = teams("remove Cy")
    assert (headline(match), match.table.players) == ("Di, draw a card for Red", ("Ann", "Ben", "Di", "Eve"))


@pytest.mark.parametrize(
    ("moves", "then"),
    [
        ("remove Ann", "Ben, draw a card"),
        ("draw event; detail; remove Ann", "Ben, tell the second detail"),
        (episodes(3) + "remove Ann", "Ben, ask Cy a question"),
        (episodes(3) + "remove Ben", "Ann, ask Cy a question"),
        (episodes(3) + "wrong; wrong; remove Di", "Ben, ask Cy a question"),
        (episodes(3) + "dispute; vote Di yes; remove Di", "Vote: was Ben right?"),
    ],
)
def test_tv_show_goes_on_without_a_player(moves, then):
    assert headline(tv_show("start;" + moves)) == then
