"""Half marks, penalties, the race, wipeouts and jokers, and taking any of them back."""

import msgspec
import pytest

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.moves import Move
from appliance.core.words import figure
from appliance.games.night.reviewing import review
from appliance.games.night.shapes.parts import Part, PartsCard
from appliance.match.result import Result
from appliance.match.spreadsheet import spreadsheet
from appliance.night.results import result_rows
from tests.support.nights import a_round, go_on, night
from tests.support.tables import scores, winners

CARDS = tuple(Card(question=f"Riddle {n}?", answer="Yes") for n in range(2))
SONG = PartsCard(question="Who, and what?", parts=(Part("Artist", "Abba"), Part("Song", "Waterloo")))
TO_THE_SHEETS = "next;" * 7


def everyone(moves, jokers=0, **settings):
    return night(a_round("everyone", **{"cards": CARDS, **settings}), moves=moves, jokers=jokers)


def on_paper(moves, kind="paper", jokers=0, **settings):
    part = a_round(kind, cards=CARDS, **settings)
    return night(part, paper=["Pens", "Inks"], phones=[], moves=moves, jokers=jokers)


def test_a_half_is_written_as_one_and_whole_scores_stay_whole(survives_storing):
    moves = "to 1.1; submit #1 Eh; submit #2 Eh; next; half #1; to 1.2; submit #1 Eh; next; next; half #1"
    match = everyone(moves, points=5)
    assert b'{"Owls":5,"Foxes":2.5,"Moles":0}' in msgspec.json.encode(Result.of(match.table))
    assert b'"Owls",5,5,0\r\n2,"Foxes",2.5,2.5,0' in spreadsheet(result_rows(match))
    assert [figure(score) for score in (12.5, 0.5, -0.5, -3, 4.0)] == ["12½", "½", "−½", "−3", "4"]
    survives_storing(go_on(match, "adjust #3 -1.5"))


def test_a_whole_answer_is_marked_apart_from_others_that_share_a_box_and_the_latest_word_counts():
    match = everyone(
        "to 1.1; submit #1 Abba; submit #2 Abba | Waterloo; submit #3 Abba | SOS; next", cards=(SONG,)
    )
    assert scores(go_on(match, "accept #1; reject #3")) == [20, 20, 0]
    assert scores(go_on(match, "half #1; half #3 1.1/2")) == [10, 20, 5]
    assert scores(go_on(match, "accept #1 1.1/1")) == [15, 20, 15]
    assert scores(go_on(match, "undo; undo; undo")) == [20, 20, 0]


def test_a_hosts_review_says_which_answers_are_right():
    match = everyone("to 1.1; submit #1 Yes; submit #2 Eh; submit #3 No; half #2")
    groups = msgspec.to_builtins(review(match.table, "1.1"))["groups"]
    assert {group["text"]: group["right"] for group in groups} == {"Yes": True, "Eh": False, "No": False}


def test_a_sheet_takes_halves_from_a_phone_or_the_menu():
    match = on_paper(TO_THE_SHEETS + "score #1 1.5; score #2 0; plus-half #2", points=3)
    assert scores(match) == [4.5, 1.5]
    with pytest.raises(Refusal, match=r"ends in \.5"):
        go_on(match, "score #1 1.25")
    assert scores(go_on(match, "void 1.1; strike #1 1.1; strike #2 1.1")) == [1.5, 0]


def test_a_mark_after_the_end_can_change_the_winner(survives_storing):
    match = everyone("to 1.1; submit #1 Yes; submit #2 Aye; to end; review 1.1; accept #2; half #1")
    assert winners(match) == ["Foxes"]
    survives_storing(match)


def test_only_a_wholly_wrong_answer_that_was_locked_in_costs_the_penalty():
    match = everyone("to 1.1; submit #1 No; submit #2 Eh", penalty=3)
    with pytest.raises(Refusal, match="locked in"):
        go_on(match, "draft #3 N")
    assert scores(go_on(match, "next; next")) == [-3, -3, 0]
    assert scores(go_on(match, "half #2")) == [-3, 5, 0]
    assert scores(go_on(match, "void 1.1")) == [0, 0, 0]


def test_the_fastest_are_the_first_right_answers_after_any_overrule():
    match = everyone("to 1.1; submit #3 Oui; submit #2 Yes; submit #1 Yes; next", fastest=(5, 3))
    assert scores(match) == [13, 15, 0]
    assert scores(go_on(match, "accept #3")) == [10, 13, 15]


def test_a_wiped_out_team_scores_nothing_but_keeps_its_place_in_the_race():
    moves = "to 1.1; submit #1 No; submit #2 Yes; submit #3 Yes;"
    moves += "to 1.2; submit #1 Yes; submit #2 Yes; submit #3 No; next"
    match = everyone(moves, wipeout=True, penalty=2, fastest=(5, 3))
    assert (scores(match), match.view().prompt.detail) == ([0, 28, 0], "Wiped out: Moles")
    assert scores(go_on(match, "void 1.1")) == [15, 13, 0]


def test_a_sheet_that_a_void_question_wiped_out_is_counted_again(survives_storing):
    moves = TO_THE_SHEETS + "score #1 0; score #2 20; joker #1; next"
    match = on_paper(moves, "everyone", jokers=1, wipeout=True)
    assert not match.allows(Move("recount", 0, word="1.1", amount=10))
    go_on(match, "void 1.1; review 1.1")
    assert [offer.label for offer in match.offers() if offer.move.verb == "recount"] == ["Pens: their points"]
    with pytest.raises(Refusal, match="from 0 to 10"):
        go_on(match, "recount #1 1.1 20")
    assert scores(go_on(match, "recount #1 1.1 10; strike #2 1.1")) == [20, 10]
    assert not {"strike", "recount"} & {offer.move.verb for offer in match.offers()}
    survives_storing(match)


def test_with_a_penalty_a_sheet_is_entered_in_points():
    assert scores(on_paper(TO_THE_SHEETS + "score #1 7; score #2 -6", "everyone", penalty=3)) == [7, -6]


def test_a_joker_doubles_everything_in_its_round(survives_storing):
    match = everyone("to 1; joker #1; joker #2", jokers=1, penalty=3, fastest=(5,))
    assert match.view().prompt.aside == "2 jokers are in play"
    go_on(match, "to 1.1; submit #1 Yes; submit #2 No; submit #3 Yes; to 1.2; next; next; next")
    assert (scores(match), match.view().prompt.aside) == (
        [30, -6, 10],
        "Best round: Owls, +30 on their joker",
    )
    assert scores(go_on(match, "half #1 1.1")) == [10, -6, 5]
    survives_storing(match)


@pytest.mark.parametrize(
    "moves", ["to 1; joker #1", "to 1.1", "to 1; joker #1; to 2; joker #1; to 3", "to 4"]
)
def test_a_joker_is_refused_twice_late_used_up_or_on_a_wager(moves):
    match = night(*map(a_round, ("everyone", "buzzer", "survivor", "wager")), jokers=2, moves=moves)
    with pytest.raises(Refusal, match="isn't legal"):
        go_on(match, "joker #1")


def test_a_joker_outlasts_the_hosts_undo_and_comes_back_from_a_skipped_round():
    match = night(
        a_round("everyone"), a_round("buzzer"), jokers=1, moves="to 1; joker #1; skip; joker #1; next"
    )
    match.take_back()
    assert scores(go_on(match, "to 2.1; buzz #1; correct")) == [20, 0, 0]


def test_undoing_a_skip_gives_no_team_a_second_joker():
    rounds = [a_round("everyone", cards=CARDS)] * 2
    match = night(*rounds, jokers=1, moves="to 1; joker #1; skip; joker #1; joker #2")
    match.take_back()
    go_on(match, "to 1.1; submit #1 Yes; to 2.1; submit #1 Yes; submit #2 Yes; to end")
    assert scores(match) == [30, 20, 0]


def test_a_paper_teams_joker_can_be_entered_with_its_sheet():
    assert scores(on_paper(TO_THE_SHEETS + "score #1 1.5; joker #1; score #2 2", jokers=1)) == [30, 20]
