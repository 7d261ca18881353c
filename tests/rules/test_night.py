import pytest

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.views import Audience
from appliance.games.night.reviewing import review
from appliance.match.result import Result
from tests.support.nights import a_round, go_on, night
from tests.support.tables import headline, played, scores, winners

RIGHT, SECOND = "Secret aaaaaa", "Secret bbbbbb"
ASKED = "next; next;"  # from the lobby, past the round's title


def test_answers_score_at_the_reveal_with_a_bonus_for_speed():
    moves = ASKED + f"submit #1 {RIGHT}; wait 15; submit #2 secret aaaaab; submit #3 pass"
    match = night(a_round("everyone", speed_bonus=10), moves=moves)
    assert (headline(match), scores(match)) == ("Answers are closed", [0, 0, 0])
    go_on(match, "next")
    assert (headline(match), scores(match)) == ("2 of 3 got it right", [20, 15, 0])


@pytest.mark.parametrize("late", ["submit #1 other", "wait 30; submit #2 other", "next; submit #2 other"])
def test_a_second_or_late_answer_is_refused(late):
    with pytest.raises(Refusal):
        night(a_round("everyone"), moves=ASKED + "submit #1 mine;" + late)


def test_a_choice_must_be_one_of_the_choices():
    card = Card(question="Which?", answer="Oak", choices=("Oaks", "Oak"))
    match = night(a_round("everyone", cards=(card,)), moves=ASKED + "submit #1 Oaks; submit #2 Oak")
    with pytest.raises(Refusal, match="choices"):
        go_on(match, "submit #3 Elm")
    assert scores(go_on(match, "next; next")) == [0, 10, 0]
    assert match.view().face.counts == (1, 1)


def test_the_host_sees_like_answers_grouped_and_can_overrule_then_or_later():
    match = night(a_round("everyone"), moves=ASKED + "submit #1 Elm; submit #2 the elm; submit #3 Secret")
    groups = review(match.table, "1.1").groups
    assert [(group.text, group.teams, group.doubtful) for group in groups] == [
        ("Secret", ("Moles",), True),
        ("Elm", ("Owls", "Foxes"), False),
    ]
    assert scores(go_on(match, "accept #3; next")) == [0, 0, 10]
    assert scores(go_on(match, f"next; submit #1 {SECOND}; next; next")) == [10, 0, 10]
    assert scores(go_on(match, "review 1.1; accept #1; reject #3")) == [20, 10, 0]
    assert match.scorings()[-1].why == "Round 1, question 1: re-marked by the host, wrong"


def test_a_voided_questions_points_are_taken_back_and_undo_returns_them():
    match = night(a_round("everyone"), moves=ASKED + f"submit #1 {RIGHT}; next; next; void 1.1")
    assert (scores(match), match.scorings()[-1].why) == ([0, 0, 0], "Round 1, question 1: voided")
    assert scores(go_on(match, "undo")) == [10, 0, 0]


def test_with_a_team_on_paper_no_answer_is_shown_until_pens_are_down():
    match = night(a_round("everyone"), paper=["Quills"], phones=["Owls"], moves=ASKED)
    for moves in (f"submit #2 {RIGHT}", "next", "next", "wait 30", "next"):
        assert "Secret" not in repr(go_on(match, moves).view(Audience(player="Quills")))
    assert headline(match) == "Pens down!"
    assert scores(go_on(match, "next; next; next; score #1 1; score #1 2")) == [20, 10]


def test_a_night_needs_no_phones():
    moves = ASKED + "next; next; next; next; next; score #1 2; score #2 1; next;"
    moves += ASKED + "next; next; next; next; score #1 -15; score #2 5; next; next; next; next"
    match = night(a_round("everyone"), a_round("wager"), paper=["A", "B"], phones=[], moves=moves)
    assert (scores(match), winners(match)) == ([5, 15], ["B"])


def test_a_wager_is_secret_and_is_lost_by_saying_nothing():
    match = night(a_round("wager", limit=40), moves=ASKED + "wager #1 37; wager #2 23")
    assert not any(word in repr(match.view(Audience(player="Moles"))) for word in ("37", "23", "riddle"))
    with pytest.raises(Refusal, match="0 to 40"):
        go_on(match, "wager #3 41")
    assert scores(go_on(match, f"next; submit #1 {RIGHT}; submit #3 {RIGHT}; next; next")) == [37, -23, 0]


def test_a_missed_buzz_reopens_the_question_to_the_rest():
    match = night(a_round("buzzer"), moves=ASKED + "next; buzz #2; wrong")
    with pytest.raises(Refusal):
        go_on(match, "buzz #2")
    assert scores(go_on(match, "buzz #3; correct")) == [0, 0, 10]
    assert scores(go_on(match, "void 1.1")) == [0, 0, 0]


def test_the_buzzer_round_is_a_game_of_its_own():
    moves = "draw; next; buzz Ann; wrong; buzz Ben; correct; draw 15; next; buzz Ben; correct"
    match = played("buzzer", moves, players=["Ann", "Ben"], target=25)
    assert (scores(match), winners(match)) == ([0, 25], ["Ben"])


def test_the_top_two_go_head_to_head_with_runs_and_steals():
    match = night(a_round("head-to-head"), moves="adjust #3 5; adjust #2 1;" + ASKED)
    go_on(match, "next; huddle; pass; reveal; correct")
    go_on(match, "next; huddle; answer; reveal; wrong; wrong; wrong; correct")
    assert (scores(match), headline(match)) == ([0, 11, 15], "After round 1")


def test_ties_in_the_top_three_go_to_the_closest_number_and_prizes_run_in_reverse():
    teams = ["A", "B", "C", "D", "E", "F"]
    match = night(
        a_round("everyone"), phones=teams, moves="adjust #1 9; adjust #2 5; adjust #3 5; adjust #4 5"
    )
    go_on(match, "next; end")
    with pytest.raises(Refusal):
        go_on(match, "submit #5 100")
    with pytest.raises(Refusal, match="number"):
        go_on(match, "submit #2 lots")
    go_on(match, "submit #2 90; submit #3 110; submit #4 300; next; next")
    go_on(match, "submit #2 1000; submit #3 2,100; next; next")
    assert [headline(go_on(match, "next")) for _ in range(3)] == ["B", "C", "A wins!"]
    assert Result.of(match.table).places == {"A": 1, "C": 2, "B": 3, "D": 4, "E": 5, "F": 5}


def test_a_correction_during_the_prizes_ranks_the_teams_again():
    match = night(a_round("everyone"), moves="adjust #1 9; adjust #2 5; next; end; next; adjust #3 20")
    assert winners(go_on(match, "next; next; next")) == ["Moles"]


def test_standings_show_who_moved():
    moves = "adjust #1 5;" + ASKED + f"submit #3 {RIGHT}; next; next; next"
    ranks = night(a_round("everyone", 1), moves=moves).view().room.ranks
    assert [(rank.name, rank.place, rank.climbed) for rank in ranks] == [
        ("Moles", 1, 1),
        ("Owls", 2, -1),
        ("Foxes", 3, -1),
    ]


def test_teams_arrive_late_and_leave():
    match = night(a_round("everyone"), moves=ASKED + f"join Bats; leave #1; submit #4 {RIGHT}; next; next")
    assert (headline(match), [tile.name for tile in match.view().tiles]) == (
        "1 of 3 got it right",
        ["Bats", "Foxes", "Moles"],
    )


def test_a_name_awaiting_approval_is_nowhere_on_the_tv():
    match = night(
        a_round("everyone"), phones=["Rude", "Nice"], approve_names=True, moves="approve #2;" + ASKED
    )
    go_on(match, f"submit #1 {RIGHT}; next; next")
    on_the_tv = [offer.label for offer in match.offers() if not offer.private]
    said = [said for entry in match.entries for said in entry.said]
    assert "Rude" not in repr((match.view(), on_the_tv, said, Result.of(match.table)))
    assert Result.of(go_on(match, "rename #1 Polite").table).scores == {"Polite": 10, "Nice": 0}


SETTLED = "adjust #1 9; adjust #2 9; adjust #3 4; next; end; submit #1 99; submit #2 5; next; next"


@pytest.mark.parametrize("change", ["adjust #4 1", "leave #3", "adjust #3 1"])
def test_a_settled_tie_break_stays_settled(change):
    match = night(
        a_round("everyone"), phones=("Owls", "Foxes", "Moles", "Newts"), moves=f"{SETTLED}; next; {change}"
    )
    assert match.table.places[:2] == (1, 2)
    assert not {"join", "add", "submit"} & {offer.move.verb for offer in match.offers()}


def test_a_correction_that_makes_a_new_tie_gets_a_new_tie_break():
    match = night(a_round("everyone"), moves=f"{SETTLED}; adjust #3 5")
    assert (match.table.places, match.view().face.question) == ((1, 1, 1), "How many bricks?")


def test_a_correction_during_the_guessing_keeps_the_guesses():
    moves = "adjust #1 9; adjust #2 9; next; end; submit #2 99; adjust #3 1; submit #1 5; next"
    assert night(a_round("everyone"), moves=moves).table.places == (2, 1, 3)


def test_undoing_an_approval_does_not_say_the_name():
    match = night(a_round("everyone"), phones=("RUDE",), approve_names=True, moves="approve #1; undo")
    assert "RUDE" not in match.table.news + repr(match.view())


@pytest.mark.parametrize("name", ["Owls\ufe0f", "Ow\u034fls", "\u3164", "\u2800"])
def test_unseen_characters_make_no_new_name(name):
    with pytest.raises(Refusal, match=r"taken|empty"):
        night(a_round("everyone"), phones=("Owls", name))


def test_what_a_row_says_is_what_each_team_in_it_gets():
    typed = ["J.K. Rowlling", "JK Rowlling", "JKR owlling", "J.K. Rowling", "jk rowling", "Jkrowling"]
    card = Card(question="Who?", answer="J.K. Rowling")
    match = night(a_round("everyone", cards=(card,)), phones=typed, moves=ASKED)
    go_on(match, ";".join(f"submit #{n} {text}" for n, text in enumerate(typed, 1)) + "; next")
    rows = review(match.table, "1.1").groups
    assert {team: 10 * row.share for row in rows for team in row.teams} == Result.of(match.table).scores
    assert scores(match)[:2] == [10, 10]


def test_what_was_still_being_typed_counts_without_a_bonus_and_can_be_finished_after_an_undo():
    match = night(a_round("everyone", speed_bonus=10), moves=ASKED + f"draft #1 {RIGHT}; draft #2 Sec; next")
    assert scores(go_on(match, f"undo; submit #2 {RIGHT}; next; next")) == [10, 20, 0]
