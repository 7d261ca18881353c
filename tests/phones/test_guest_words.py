"""What a guest types reaches the TV only if it is safe, or a host has seen it."""

import pytest

from appliance.scenes.in_play.shown_answers import fit_to_show
from appliance.scenes.rude_words import rude_in
from tests.marking.test_rulings import PARIS, answered
from tests.support.nights import a_round, go_on, night
from tests.support.screens import words_on
from tests.support.tables import sit_down, tv_show


def test_a_rude_word_is_found_however_it_is_dressed():
    rude = (
        "s h i t|sh1t|Shiiiit!|Shït|ѕhіt|ShitHappens|xxshitxx|sh*t|S.H.I.T|sh\u200bit|Big sh it|Anal Chem|"
        "Quiztits|Phuq|🖕🏽|Blow Job|fuc k|Van Dyke Twats|The Bollocks|Wogs Out"
    )
    assert [each for each in rude.split("|") if not rude_in(each)] == []


def test_real_names_and_innocent_words_are_not_rude():
    fine = (
        "Scunthorpe|Essex|Cockburn|Dick Van Dyke|Anushka|Yoshito|Shital|Harshit|Ana L|An Al|Wang|Dong|Len|"
        "Fanny|Shota|Yury|Aryan|Guido|A Sanchez|Иван|李伟|Cocktail Hour|Table 455|Quiz in My Pants|pass it|"
        "as sets|The Pen Is Red|Who re-entered|Tit for Tat|Homo Sapiens|Gato Negro|Spick and Span|Shi"
    )
    assert list(filter(rude_in, fine.split("|"))) == []


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Pariss, France", "Pariss, France"),
        ("Paris 1789", "Paris 1789"),
        ("Paris shit!", "Paris •••"),
        ("Paris phuq", "Paris •••"),
        ("Paris 🖕", "Paris •••"),
        ("Paris Dave is a loser", "Paris ••• is a •••"),
        *(
            (f"Paris {word}", "Paris •••")
            for word in ("dick", "knobs", "negro", "bollocks", "wog", "spastic")
        ),
        ("Paris Dave smells", "Paris ••• •••"),
        ("Paris pen is", "Paris ••• is"),
        ("Paris F U", "Paris ••• •••"),
        ("Paris🍆", "•••"),
        ("Paris (.)(.)", "Paris …"),
        ("Paris or London", "Paris or London"),
        ("Paris, not New York", "Paris, not New York"),
    ],
)
def test_an_answer_shows_only_what_is_known_to_be_safe(typed, shown):
    assert fit_to_show(typed, (PARIS.question, PARIS.answer)) == shown


def test_a_doubt_on_the_tv_has_no_rude_word(power_on):
    hands = sit_down(power_on(), go_on(answered(PARIS, *["Paris or shit"] * 3), "next"))
    hands.simulation.wait(2)
    words = " ".join(words_on(hands.simulation.display))
    assert "Paris or •••" in words and "shit" not in words


def test_a_name_is_checked_unless_a_host_will_see_it(box):
    guest = box.phone()
    assert "won't show “Shit”" in guest.ask("join", name="Shit Happens")
    sit_down(box.hands, night(a_round("everyone"), hostless=True))
    assert "“Phuq”" in guest.ask("join", name="Phuq Owls")
    names = "Priya", "Les Quizérables", "Знатоки"
    box.join(*names)
    assert set(names) <= set(box.hands.match.table.players)
    sit_down(box.hands, night(a_round("everyone"), approve_names=True))
    assert guest.ask("join", name="Shit Happens") == ""
    assert "Shit" not in repr(box.hands.match.view())
    assert box.simulation.services.connected_phones.to_seat == names


def test_a_players_own_note_is_taken_as_typed(box):
    (ann,) = box.join("Ann")
    sit_down(box.hands, tv_show("start; draw event"))
    ann.taps("detail", text="That bastard stole the cake")
    assert "That bastard stole the cake" in repr(box.hands.match.table.notes)
