"""A team on paper gets what it would have got on a phone."""

from random import Random

import pytest

from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.core.evening import Evening
from appliance.core.venue import Venue
from appliance.night.quick.planning import quick_night
from tests.support.nights import a_round, go_on, night
from tests.support.tables import headline, scores, winners

RIGHT, SECOND = "Secret aaaaaa", "Secret bbbbbb"
ASKED = "next; next;"
TO_THE_SHEETS = ASKED + "next; " * 7


def mixed(*rounds, moves):
    return night(*rounds, paper=["Pens"], phones=["Owls"], moves=moves)


def test_a_question_voided_before_the_sheets_are_in_is_left_out_once():
    match = night(a_round("paper", 3), paper=["Pens", "Quills"], phones=[], moves=TO_THE_SHEETS)
    go_on(match, "score #1 3; void 1.2")
    assert match.view().prompt.detail == "How many did they get right, leaving out number 2?"
    assert {tile.status.told for tile in match.view().tiles} == {"The paper sheets are being scored"}
    go_on(match, "score #2 2; review 1.2")
    assert [offer.label for offer in match.offers() if offer.move.verb == "strike"] == ["Pens"]
    with pytest.raises(Refusal):
        go_on(match, "strike #2 1.2")
    assert scores(go_on(match, "strike #1 1.2")) == [20, 20]


@pytest.mark.parametrize(("paper", "best"), [(["Pens"], 10), ([], 15)])
def test_a_quick_night_gives_nothing_for_speed_while_a_team_is_on_paper(paper, best):
    shelf = Shelf(None)
    (fast,) = (
        part
        for part in quick_night(shelf, Random(1), Venue(), Evening()).rounds
        if getattr(part, "speed_bonus", 0)
    )
    shelf.close()
    match = night(fast, paper=paper, phones=["Owls", "Foxes"], moves="next")
    assert ("Be quick" in match.view().prompt.detail) == (not paper)
    go_on(match, "next")
    for card in fast.cards:
        go_on(match, f"submit #{len(paper) + 1} {card.answer}; next; next" + "; next" * (not paper))
    assert max(scores(go_on(match, "next; " * len(fast.cards) * len(paper)))) == best * len(fast.cards)


def test_a_hosts_own_speed_bonus_does_as_it_says():
    match = mixed(a_round("everyone", 1, speed_bonus=5), moves=ASKED + f"submit #2 {RIGHT}; next; next; next")
    assert scores(match) == [0, 15]


def test_skipping_to_the_prizes_asks_for_the_sheets_and_counts_what_was_answered(survives_storing):
    match = mixed(a_round("everyone", 5), moves=ASKED + f"submit #2 {RIGHT}; next; next; next; next; end")
    assert (headline(match), scores(match)) == ("Pens", [0, 10])
    assert match.view().face.question == f"1.\u00a0{RIGHT}  ·  2.\u00a0{SECOND}"
    with pytest.raises(Refusal, match="0 to 2"):  # the third was still open
        go_on(match, "score #1 3")
    assert winners(go_on(match, "score #1 2; next; next; next")) == ["Pens"]
    survives_storing(match)


def test_skipping_to_the_prizes_asks_for_the_sheets_that_are_still_owed():
    match = night(a_round("paper", 3), paper=["Pens", "Quills"], phones=[], moves=TO_THE_SHEETS)
    assert headline(go_on(match, "score #1 1; end")) == "Quills"
    assert winners(go_on(match, "end; next; next")) == ["Pens"]


def test_with_no_sheets_owed_the_prizes_come_at_once():
    match = night(a_round("everyone"), phones=["A", "B"], moves=ASKED + f"submit #1 {RIGHT}; next; end")
    assert (headline(match), scores(match)) == ("The scores are final", [10, 0])


@pytest.mark.parametrize(
    ("kind", "on_a_phone", "on_paper"),
    [
        ("everyone", "submit #1 Secret aaaaaa", "next; next; next; next; next; score #1 1"),
        ("wager", "wager #1 7", "next; next; next; next; next; next; score #1 10"),
    ],
)
def test_a_team_that_moves_to_paper_after_an_undo_is_scored_by_its_sheet_alone(kind, on_a_phone, on_paper):
    moves = f"next; next; {on_a_phone}; retract 2; paper #1; {on_paper}"
    assert scores(night(a_round(kind, 1), moves=moves)) == [10, 0, 0]
