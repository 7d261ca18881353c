"""Quick nights, week after week, from the built-in decks."""

from collections import Counter
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from appliance.cards.built_in import built_in_card
from appliance.cards.giveaways import Shown
from appliance.cards.shelf import Shelf
from appliance.core.cards import Card, Deck
from appliance.core.evening import Evening
from appliance.core.facts import Drew
from appliance.core.venue import Venue
from appliance.games.night.plan import Show
from appliance.match.store import Store
from appliance.night.checking import check_plan
from appliance.night.drafts.from_plan import draft_of
from appliance.night.drafts.store import DraftStore
from appliance.night.filling import cards_of, reserve
from appliance.night.learning import learn
from appliance.night.quick.hostless import hostless_night
from appliance.night.quick.party import party_plan
from appliance.night.quick.planning import fresh_nights, quick_night
from tests.support.nights import night

WEEKS = 52


@pytest.fixture
def shelf():
    with closing(Shelf(None)) as shelf:
        yield shelf


def questions(plan):
    return [card for part in plan.rounds for card in part.cards]


def levels(cards):
    return [built_in_card(card.code).points or 15 for card in cards]


def assert_well_made(plan):
    assert 43 <= len(questions(plan)) <= 50
    *rounds, wager = [part for part in plan.rounds if part.asks]
    assert min(len(part.cards) for part in rounds) >= 5
    assert wager.kind == "wager"
    assert len({part.kind for part in plan.rounds if part.asks}) >= 4
    assert len({plan.title(place) for place in range(len(plan.rounds))}) == len(plan.rounds)
    assert levels(rounds[0].cards)[:3] == [5, 5, 5]
    (sheet,) = (part for part in rounds if part.kind == "sheet")
    assert sum(bool(card.picture) for card in sheet.cards) == 8
    shown = Shown()
    for part in plan.rounds:
        for cards in [part.cards] if part.deck == "connections" else zip(part.cards):
            assert not [card.code for card in cards if shown.clashes_with(card)]
            for card in cards:
                shown.add(card)


def test_a_box_plays_a_year_of_quick_nights_with_no_repeat_and_no_thin_round(shelf):
    assert fresh_nights(shelf) >= WEEKS
    chance, plans = Random(1), []
    with closing(Store(None)) as store:
        for _ in range(WEEKS):
            learn(store, shelf)
            plans.append(plan := quick_night(shelf, chance, Venue(), Evening()))
            match = night(*plan.rounds, phones=["Owls", "Foxes"], moves="to end")
            assert match.table.over
            drawn = (fact for entry in match.entries for fact in entry.facts if isinstance(fact, Drew))
            shelf.mark_asked(*(fact.card.code for fact in drawn), *(card.code for card in plan.tie_breakers))
            store.save(None, match)
    for plan in plans:
        assert_well_made(plan)
    uses = Counter(card.code for plan in plans for card in cards_of(plan))
    assert max(uses.values()) == 1
    has_music = [any(card.audio for card in questions(plan)) for plan in plans]
    assert has_music == sorted(has_music, reverse=True)
    assert sum(has_music) >= 12
    orders = [[plan.title(place) for place in range(len(plan.rounds))] for plan in plans]
    assert all(this != last for last, this in pairwise(orders))
    assert {part.kind for plan in plans for part in plan.rounds} >= {"clues", "survivor", "buzzer", "board"}


def test_the_length_and_the_crowd_are_the_hosts(shelf):
    def plan(*choices):
        return check_plan(quick_night(shelf, Random(2), Venue(), Evening(*choices)))

    for length, size in (("short", 25), ("long", 65)):
        assert abs(len(questions(plan(length))) - size) <= 4
    family, pub, hard = (levels(questions(plan("standard", crowd))) for crowd in ("family", "pub", "hard"))
    assert sum(family) / len(family) + 1 < sum(pub) / len(pub) < sum(hard) / len(hard) - 1


def test_nights_that_are_made_ahead_share_nothing(tmp_path):
    with closing(Shelf(tmp_path)) as shelf:
        kept = quick_night(shelf, Random(3), Venue(), Evening())
        reserve(kept, shelf)
        draft = quick_night(shelf, Random(3), Venue(), Evening())
        DraftStore(tmp_path).add(draft_of(draft))
        third = quick_night(shelf, Random(3), Venue(), Evening())
    assert max(Counter(card.code for plan in (kept, draft, third) for card in cards_of(plan)).values()) == 1


@pytest.mark.parametrize(
    "plan_it",
    [
        lambda shelf, chance: hostless_night(shelf, chance, Venue(), Evening("long")),
        lambda shelf, chance: party_plan(shelf, chance, Show()),
    ],
)
def test_no_picture_gives_away_a_question_of_a_show_with_no_host(shelf, plan_it):
    for seed in range(4):
        shown = Shown()
        for card in cards_of(plan_it(shelf, Random(seed))):
            as_dealt = built_in_card(card.code)  # before a picture is given its choices
            assert not shown.clashes_with(as_dealt if card.picture else card)
            shown.add(as_dealt if card.picture else card)


def test_the_hosts_own_deck_has_a_round_while_it_is_fresh(shelf):
    shelf.add(
        Deck("Our town", tuple(Card(question=f"Local {n}?", answer="Yes", code=f"L{n}") for n in range(9)))
    )
    for expected in (6, 0):
        plan = quick_night(shelf, Random(4), Venue(), Evening())
        assert sum(card.question.startswith("Local") for card in questions(plan)) == expected
        reserve(plan, shelf)


def test_when_nothing_is_fresh_the_oldest_come_round_again(shelf):
    first = quick_night(shelf, Random(5), Venue(), Evening())
    shelf.mark_asked(*(card.code for info in shelf.listing() for card in shelf.deck(info.name).cards))
    reserve(first, shelf)
    assert fresh_nights(shelf) == 0
    again = quick_night(shelf, Random(5), Venue(), Evening())
    assert len(questions(again)) >= 43
    assert not set(cards_of(again)) & set(cards_of(first))
