from contextlib import closing, suppress
from random import Random

import pytest

from appliance.core.errors import Refusal
from appliance.games.night.rounds.registry import KINDS
from appliance.match.export import write_record
from appliance.match.record import play_record, read_record
from appliance.match.result import Result
from appliance.match.store import Store
from appliance.night.league import league, merge_teams, regulars, split_team
from appliance.night.league_nights import count_nights, name_team
from appliance.night.league_rulings import changing_rulings
from appliance.night.results import result_rows
from tests.support.nights import a_round, finished, go_on, night
from tests.support.tables import random_move


@pytest.fixture
def store():
    """Three finished nights, and one that isn't."""
    with closing(Store(None)) as store:
        for scores in ({"Owls": 30, "Foxes": 20}, {"Foxes": 50, "OWLS": 5}, {"Owlz": 9, "Moles": 1}):
            moves = "".join(f"adjust #{n} {score};" for n, score in enumerate(scores.values(), 1))
            store.save(None, finished(night(a_round("paper"), phones=scores, moves=moves + "next")))
        store.save(None, night(a_round("paper"), moves="adjust #3 99"))
        yield store


def table(store):
    return [(r.place, r.name, r.nights, r.wins, r.points, r.score) for r in league(store)]


def test_finished_nights_add_up_under_each_teams_latest_spelling(store):
    assert table(store) == [
        (1, "Foxes", 2, 1, 18, 70),
        (2, "OWLS", 2, 1, 18, 35),
        (3, "Owlz", 1, 1, 10, 9),
        (4, "Moles", 1, 0, 8, 1),
    ]
    assert regulars(store) == ["Foxes", "OWLS", "Owlz", "Moles"]


def test_a_merge_can_be_undone_and_never_makes_a_loop(store):
    apart = table(store)
    merge_teams(store, "owlz", "Owls")
    assert table(store)[0] == (1, "Owls", 3, 2, 28, 44)
    with pytest.raises(Refusal, match="one team already"):
        merge_teams(store, "Owls", "Owlz")
    assert split_team(store, "Owls") == ["owlz"]
    assert table(store) == apart


def test_of_two_merged_teams_on_one_night_the_better_counts(store):
    merge_teams(store, "Owlz", "Moles")
    assert table(store)[2:] == [(3, "Moles", 1, 1, 10, 9)]


def test_omitted_nights_leave_the_table_but_their_teams_are_remembered(store):
    merge_teams(store, "Owlz", "Owls")
    count_nights(store, [1, 2], counts=False)
    assert table(store) == [(1, "Owls", 1, 1, 10, 9), (2, "Moles", 1, 0, 8, 1)]
    assert "Foxes" in regulars(store)
    count_nights(store, [2], counts=True)
    assert table(store)[0] == (1, "Owls", 2, 1, 18, 14)
    with pytest.raises(Refusal, match="Game 4 isn't a finished night"):
        count_nights(store, [4], counts=False)


def tonight(moves, phones=("Owls", "Foxes"), **terms):
    return finished(night(a_round("paper"), phones=phones, moves=f"{moves}; next", **terms))


def test_a_try_out_in_which_nobody_scored_gives_nobody_anything(store):
    before = table(store)
    store.save(None, tonight("", phones=["Test", "Owls"]))
    guessed = go_on(night(a_round("paper"), phones=["Test", "Owls"]), "next; end; submit #1 100; submit #2 1")
    assert store.save(None, go_on(guessed, "next; next; next; next")) and guessed.table.winners == (0,)
    assert (table(store), "Test" in regulars(store)) == (before, False)


def test_a_night_counts_though_every_team_lost_all_that_it_had(store):
    moves = "adjust #1 5; adjust #1 -5; next; end; submit #1 100; submit #2 1; next; next; next; next"
    store.save(None, night(a_round("paper"), phones=["Bats", "Rats"], moves=moves))
    assert (4, "Bats", 1, 1, 10, 0) in table(store)


def test_an_unapproved_team_counts_only_once_it_is_named(store):
    before = {row[1] for row in table(store)}
    for phones in (["Rude", "Foxes"], ["Bats", "Foxes"]):
        store.save(None, tonight("approve #2; adjust #1 7", phones, approve_names=True))
    assert {row[1] for row in table(store)} == set(regulars(store)) == before
    name_team(store, 5, "team 1", "Moles")
    name_team(store, 6, "Team 1", "Bats")
    assert {("Moles", 2, 1, 18, 8), ("Bats", 1, 1, 10, 7)} <= {row[1:] for row in table(store)}
    for game, stand_in, name, cause in [
        (5, "Team 1", "foxes", "Another team played as"),
        (5, "Foxes", "Rats", "no team went by"),
        (5, "", "Rats", "no team went by"),
        (5, "Team 1", " ", "can't be empty"),
        (4, "Team 1", "Rats", "isn't a finished night"),
    ]:
        with pytest.raises(Refusal, match=cause):
            name_team(store, game, stand_in, name)


def test_a_team_that_really_is_called_team_1_counts_alone(store):
    store.save(None, tonight("adjust #1 7", ["Team 1", "Foxes"]))
    store.save(None, tonight("adjust #1 99", approve_names=True))
    assert ("Team 1", 1, 1, 10, 7) in [row[1:] for row in table(store)]


def test_a_stored_merge_of_a_stand_in_holds_for_its_first_night_only(store):
    merge_teams(store, "Team 1", "Bats")
    for score in (7, 99):
        store.save(None, tonight(f"adjust #1 {score}", approve_names=True))
    assert ("Bats", 1, 1, 10, 7) in [row[1:] for row in table(store)]


def test_names_that_look_alike_share_a_row_though_they_were_merged_by_hand(store):
    for name in ("Nell's Bells", "Nell’s Bells", "Ｎｅｌｌ＇ｓ Ｂｅｌｌｓ", "Nеll's Веlls"):
        store.save(None, tonight("adjust #1 5", [name, "Foxes"]))
    assert ("Nеll's Веlls", 4, 4, 40, 20) in [row[1:] for row in table(store)]
    with changing_rulings(store) as rulings:
        rulings.merges = {"Nell's Bells": "Bells", "Nell’s Bells": "Nell's Bells"}
    assert ("Bells", 4, 4, 40, 20) in [row[1:] for row in table(store)]


def test_results_give_each_round_and_keep_a_team_that_left():
    moves = "next; next; submit #1 Secret aaaaaa; submit #2 Secret aaaaaa; next; next; next; next; next;"
    moves += "next; next; buzz #3; correct; adjust #3 -3; adjust #1 5; leave #1"
    rounds = a_round("everyone", 1), a_round("break"), a_round("buzzer", 1)
    assert result_rows(finished(night(*rounds, moves=moves))) == [
        ["Place", "Team", "Total", "Round 1: Everyone answers", "Round 2: Buzzer round", "Corrections"],
        [1, "Foxes", 10, 10, 0, 0],
        [2, "Moles", 7, 0, 10, -3],
        ["Left", "Owls", 15, 10, 0, 5],
    ]


@pytest.mark.parametrize("seed", range(4))
def test_any_night_exports_to_a_record_that_replays_alike(seed, tmp_path):
    chance, path = Random(seed), tmp_path / "night.toml"
    match = night(*map(a_round, KINDS), paper=["#2", "as"], approve_names=seed % 2 == 0)
    for serial in range(120):
        if not match.table.over:
            match.wait(chance.choice([0, 0, 4_321]))
            with suppress(Refusal):  # such as words for a tie-break's number
                match.make(random_move(match, chance, serial))
    path.write_text(write_record(match), encoding="utf-8")
    replayed = play_record(read_record(path), path)
    assert [entry.move for entry in replayed.entries] == [entry.move for entry in match.entries]
    assert Result.of(replayed.table) == Result.of(match.table)
