"""Giving a plan its questions."""

import random
from contextlib import suppress

from msgspec.structs import replace

from appliance.cards.shelf import Shelf
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.words import counted
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.games.night.rounds.board import Board
from appliance.match.toml_file import within
from appliance.night.board_dealing import deal_board, deal_in_place_of
from appliance.night.dealer import Dealer
from appliance.night.deck_piles import DEFAULT_DECK, THEMED_DECK
from appliance.night.rewritten import without_stale_codes
from appliance.storage.failures import Unusable

TIE_BREAKERS = 3
UNJUDGED_DECK = "choices"

_TOGETHER = (
    f"The questions of “{THEMED_DECK}” have a hidden link, so they are dealt only as a whole round. "
    "For another, swap any of its questions."
)


def to_deal(part: Round) -> int:
    """How many cards the round still lacks."""
    return part.wanted - len(part.cards)


def deck_of(part: Round, plan: Plan) -> str:
    return part.deck or (UNJUDGED_DECK if plan.hostless else DEFAULT_DECK)


def is_filled(plan: Plan) -> bool:
    """Whether `fill` would leave it as it is."""
    return bool(plan.tie_breakers) and not any(map(to_deal, plan.rounds))


def fill(plan: Plan, shelf: Shelf, chance: random.Random) -> Plan:
    plan = without_stale_codes(plan, shelf)
    dealer, rounds = Dealer(shelf, chance, cards_of(plan), unjudged=plan.hostless), list(plan.rounds)
    # Rounds with a category go first, or a mixed round could take the cards that they need.
    for place, part in sorted(enumerate(plan.rounds), key=lambda pair: _freedom(pair[1])):
        if count := to_deal(part):
            with within(plan.heading(place)):
                deck = deck_of(part, plan) if plan.hostless else part.deck
                rounds[place] = _filled(replace(part, deck=deck), count, dealer)
                rounds[place].check()
    ties = plan.tie_breakers or dealer.tie_breakers((part.deck for part in rounds), TIE_BREAKERS)
    return replace(plan, rounds=tuple(rounds), tie_breakers=tuple(ties))


def _filled(part: Round, count: int, dealer: Dealer) -> Round:
    if _is_themed(part, dealer.shelf):
        if part.cards or isinstance(part, Board):
            raise Refusal(_TOGETHER)
        if not (themed := dealer.themed_round(part.category)):
            raise dealer.too_few(part.deck, part.category, 0, "this needs a whole round. Choose")
        title, cards = themed
        if problem := part.why_unfit(cards[0]):
            raise Refusal(problem)
        return replace(part, category=title, questions=None, cards=tuple(cards))
    cards = deal_board(part, dealer) if isinstance(part, Board) else dealer.deal(part, count)
    return replace(part, cards=(*part.cards, *cards))


def _is_themed(part: Round, shelf: Shelf) -> bool:
    return part.deck.casefold() == THEMED_DECK and shelf.is_built_in(THEMED_DECK)


def _freedom(part: Round) -> int:
    if isinstance(part, Board):
        return 0 if part.categories else 1
    return 0 if part.category else 2


def reserve(plan: Plan, shelf: Shelf) -> None:
    """Count the cards of a night that is kept for later as asked, so that other nights are dealt others."""
    with suppress(Unusable):  # the night itself is safe, and the box warns of its disk
        shelf.mark_asked(*(card.code for card in cards_of(without_stale_codes(plan, shelf)) if card.code))


def swap(
    plan: Plan, round_place: int | None, question_place: int, shelf: Shelf, chance: random.Random
) -> Plan:
    """Another card in place of one, or another whole round if its cards have a hidden link.

    Places count from 0, and a `round_place` of None is the tie-breakers.
    """
    dealer = Dealer(shelf, chance, cards_of(plan), unjudged=plan.hostless)
    if round_place is None:
        _check_place(question_place, plan.tie_breakers, "tie-breaker")
        (card,) = dealer.tie_breakers((part.deck for part in plan.rounds), 1)
        return replace(plan, tie_breakers=_put(card, question_place, plan.tie_breakers))
    if not 0 <= round_place < len(plan.rounds):
        raise Refusal("The night has no such round.")
    rounds, part = list(plan.rounds), plan.rounds[round_place]
    with within(plan.heading(round_place)):
        _check_place(question_place, part.cards, "question")
        if isinstance(part, Board):
            card = deal_in_place_of(part.cards[question_place], part, dealer)
        elif _is_themed(part, shelf):
            title = "" if part.title == part.category else part.title
            rounds[round_place] = _filled(replace(part, title=title, category="", cards=()), 0, dealer)
            return replace(plan, rounds=tuple(rounds))
        else:
            going = shelf.in_a_deck(code) if (code := part.cards[question_place].code) else None
            (card,) = dealer.deal(part, 1, going.points if going else None)
    rounds[round_place] = replace(part, cards=_put(card, question_place, part.cards))
    return replace(plan, rounds=tuple(rounds))


def cards_of(plan: Plan) -> list[Card]:
    return [*(card for part in plan.rounds for card in part.cards), *plan.tie_breakers]


def _check_place(place: int, cards: tuple[Card, ...], noun: str) -> None:
    if not 0 <= place < len(cards):
        has = f"it has {counted(len(cards), noun)}" if cards else "none is dealt yet. Fill the night first"
        raise Refusal(f"There is no {noun} {place + 1}: {has}.")


def _put(card: Card, place: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return (*cards[:place], card, *cards[place + 1 :])
