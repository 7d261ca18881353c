"""Names that look alike are one name."""

from contextlib import closing

import pytest

from appliance.core.errors import Refusal
from appliance.core.moves import Move
from appliance.core.words import name_key, plain
from appliance.match.export import write_record
from appliance.match.live import Live
from appliance.match.record import play_record, read_record
from appliance.match.result import Result
from appliance.match.store import Store
from tests.support.nights import a_round, night
from tests.support.tables import duel, group

STRAIGHT, CURLY = "Nell's Bells", "Nell’s Bells"
ALIKE = [
    (STRAIGHT, CURLY),
    (STRAIGHT, "nellʼs bells"),
    (STRAIGHT, "Nell´s Bells"),
    (STRAIGHT, "Nell`s Bells"),
    (STRAIGHT, "Ｎｅｌｌ＇ｓ　Ｂｅｌｌｓ"),
    (STRAIGHT, "N\N{CYRILLIC SMALL LETTER IE}ll's \N{CYRILLIC CAPITAL LETTER VE}ells"),
    (STRAIGHT, "\N{GREEK CAPITAL LETTER NU}ell's Bells"),
    ("Love", "Lo\N{GREEK SMALL LETTER NU}e"),
    ("Inks", "\N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}nks"),
    ("COBA", "Сова"),
    ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
    ('The "A"-Team', "The “A”–Team"),
    ("Owls", "𝐎𝐰𝐥𝐬"),
    ("Νίκη νυν", "ΝΊΚΗ ΝΥΝ"),
    ("Совы", "СОВЫ"),
    ("ｸｲｽﾞ", "クイズ"),
]


@pytest.fixture
def store():
    with closing(Store(None)) as store:
        yield store


@pytest.mark.parametrize(("first", "second"), ALIKE)
@pytest.mark.parametrize("approve_names", [False, True])
def test_they_cannot_both_join_a_night(store, first, second, approve_names):
    live = Live(night(a_round("paper"), phones=[first, "Foxes"], approve_names=approve_names), store)
    for move in (Move("join", text=second), Move("add", text=second), Move("rename", 1, text=second)):
        with pytest.raises(Refusal, match="is taken"):
            live.make(move, 0)
    assert len(live.match.entries) == len(store.load(1).entries) == 2
    live.make(Move("rename", 0, text=second), 0)
    assert live.match.table.name(0) == plain(second)


def test_names_that_can_be_told_apart_stay_apart():
    names = "Zoe Zoë Søren Soren Corn Com Team1 Teaml Совы Сова Коты Киты Кит Kit 猫 犬 🦉 🦊 Nells Nell's"
    assert len(set(map(name_key, names.split()))) == len(names.split())


def test_a_new_game_does_not_start_with_both(store):
    with pytest.raises(Refusal, match="is taken, in another spelling"):
        Live(duel(players=[STRAIGHT, CURLY]), store)
    assert store.games() == []


def test_games_and_records_that_hold_both_still_open_replay_and_go_on(store, tmp_path):
    path, scores = tmp_path / "game.toml", f"adjust {STRAIGHT} 3; adjust {CURLY} 5"
    for match in (
        group(scores, players=[STRAIGHT, CURLY, "Cy"]),
        night(a_round("paper"), phones=[STRAIGHT, CURLY, "Cy"], moves=scores),
    ):
        path.write_text(write_record(match), encoding="utf-8")
        record = read_record(path)
        assert record.expect.unmet(Result.of(play_record(record, path).table)) == []
        number = store.save(None, match)
        live = Live(store.load(number), store, number)
        live.make(Move("rename", 2, text="Di"), 0)
        assert Result.of(live.match.table).scores == {STRAIGHT: 3, CURLY: 5, "Di": 0}
