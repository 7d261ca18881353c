import pytest

from appliance.core.cards import Card
from tests.support.nights import a_round, go_on, night
from tests.support.tables import headline, scores

CARDS = tuple(Card(question=f"Riddle {n}?", answer="Yes", choices=("Yes", "No")) for n in range(4))
ASKED = "next; next;"


def survivor(moves, cards=CARDS, **terms):
    return night(a_round("survivor", cards=cards, prize=20), moves=ASKED + moves, **terms)


def may_answer(match):
    return [offer.by[0] for offer in match.offers() if offer.move.verb == "submit"]


def test_a_team_that_is_wrong_or_silent_is_out_and_the_last_one_in_wins_the_prize():
    match = survivor("submit #1 Yes; submit #2 Yes; submit #3 No; next; next")
    assert (may_answer(match), match.view().prompt.statuses[2].text) == (["Owls", "Foxes"], "OUT")
    go_on(match, "submit #1 Yes; next; next")
    assert (scores(match), match.view().prompt.detail) == ([40, 10, 0], "The last one in: Owls")
    assert headline(go_on(match, "next")) == "After round 1"


def test_nobody_is_out_when_all_who_are_in_miss():
    match = survivor("submit #1 Yes; submit #2 Yes; next; next; next; submit #1 No; next; next")
    assert match.view().prompt.detail == "Every team left missed it, so nobody goes out"
    assert may_answer(go_on(match, "next")) == ["Owls", "Foxes"]


def test_a_paper_team_is_not_called_the_last_one_in_before_its_sheet_is_marked():
    match = survivor("submit #2 No; next; next; next", CARDS[:1], paper=["Pens"])
    assert match.view().prompt.detail == "The paper sheets decide who is still in"


def test_every_team_left_after_the_last_card_wins_the_prize():
    assert scores(survivor("submit #1 Yes; submit #2 Yes; next; next", CARDS[:1])) == [30, 30, 0]


def test_a_team_that_was_wrongly_put_out_plays_on_without_the_turn_it_missed():
    both_right = "submit #1 Yes; submit #2 Yes;"
    match = survivor(both_right + "submit #3 No; next; next;" + both_right + "next; next; accept #3 1.1")
    assert (scores(match), may_answer(match)) == ([20, 20, 10], ["Owls", "Foxes", "Moles"])


def test_an_overrule_or_a_void_at_the_end_takes_back_the_prize_and_the_round_goes_on():
    decided = "submit #1 Yes; submit #2 No; next; next;"
    assert scores(survivor(decided)) == [30, 0, 0]
    match = survivor(decided + "accept #2; next")
    assert (scores(match), may_answer(match)) == ([10, 10, 0], ["Owls", "Foxes"])
    match = survivor(decided + "void 1.1; next")
    assert (scores(match), len(may_answer(match))) == ([0, 0, 0], 3)


def test_a_team_found_wrong_later_loses_what_it_earned_since():
    cards = tuple(Card(question=f"Riddle {n}?", answer="Paris") for n in range(3))
    turn = "submit #1 Paris; submit #2 Paris; submit #3 Pariss; next;"
    match = survivor(f"{turn} next; {turn}", cards)
    assert scores(match) == [20, 20, 20]
    assert scores(go_on(match, "reject #3 1.1")) == [20, 20, 0]


def test_a_late_team_can_start_only_on_the_first_question():
    match = survivor("join Bats; submit #1 Yes; submit #4 Yes; next; next; join Newts; next")
    assert may_answer(match) == ["Owls", "Bats"]


def test_a_team_that_has_left_misses():
    assert scores(
        survivor("submit #1 Yes; submit #2 Yes; next; next; leave #2; next; submit #1 Yes; next")
    ) == [40, 10, 0]


def test_a_paper_team_is_in_until_its_first_miss():
    moves = (
        "submit #2 Yes; submit #3 Yes; next; next; submit #2 No; submit #3 Yes; next; next; submit #2 Yes;"
    )
    match = survivor(moves + "next;" * 6, CARDS[:3], paper=["Pens"], phones=["Owls", "Foxes"])
    assert (headline(match), scores(match)) == ("Pens", [0, 10, 20])
    assert scores(go_on(match, "score #1 3")) == [50, 10, 20]
    assert scores(go_on(match, "score #1 1")) == [10, 10, 40]


def test_a_late_paper_team_puts_nobody_out_and_holds_up_no_prize():
    match = survivor("submit #1 Yes; submit #2 Yes; next; next; add Pens; next; next; next; next")
    assert may_answer(match) == ["Owls", "Foxes"]
    assert scores(go_on(match, "submit #1 Yes; submit #2 No; next")) == [40, 10, 0, 0]
    assert scores(go_on(match, "next; score #4 3")) == [40, 10, 0, 0]


@pytest.mark.parametrize(
    ("voids", "points"),
    [("void 1.1", 10), ("void 1.4", 20), ("void 1.1; void 1.2", 0), ("void 1.2; void 1.4", 10)],
)
def test_a_void_shortens_a_paper_run_that_it_was_part_of(voids, points):
    moves = "submit #2 Yes; next; next;" * 4 + "next;" * 5 + "score #1 2;"
    match = survivor(moves + voids, paper=["Pens"], phones=["Owls"])
    assert scores(match)[0] == points
    assert "strike" not in [offer.move.verb for offer in match.offers()]


def test_a_paper_run_that_ended_on_a_void_question_is_counted_again():
    moves = "submit #2 Yes; next; next;" * 4 + "next;" * 5 + "score #1 2; next; void 1.3"
    match = survivor(moves, paper=["Pens"], phones=["Owls"])
    assert scores(match) == [20, 50]
    assert scores(go_on(match, "recount #1 1.3 3")) == [50, 50]
