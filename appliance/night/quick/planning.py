"""Which rounds a quick night has, in what order, and how many more such nights there are."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from msgspec.structs import replace

from appliance.cards.installed import DeckInfo
from appliance.cards.piles import Pile
from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.core.evening import Evening, Length
from appliance.core.venue import Venue
from appliance.core.words import counted
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.interval import Break
from appliance.night.dealer import Dealer
from appliance.night.deck_piles import DEFAULT_DECK, NUMBER_DECKS
from appliance.night.quick.rounds import ROUND, SHEET, SHORT_ROUND, Rounds, weighted_order
from appliance.night.quick.stock import Stock

QUESTIONS: dict[Length, int] = {"short": 25, "standard": 45, "long": 65}
TIE_BREAKERS = 2  # one settles every tie, and the other any that it leaves

# Rounds besides the warm-up, the sheet, the race and the wager; and how many of them are on one topic.
_MIDDLE: dict[Length, int] = {"short": 1, "standard": 4, "long": 7}
_TOPICS: dict[Length, int] = {"short": 0, "standard": 1, "long": 2}
_THEMED_ROUND = 7  # questions
_HEAVIEST_DECK = 250  # cards: a huge deck doesn't crowd the host's others out
_LEFT_OVER = 60  # questions at the end, which may give each other away or be too few for a round

_Maker = Callable[[], Round | None]


def quick_night(shelf: Shelf, chance: Random, venue: Venue, evening: Evening) -> Plan:
    """No question is asked again while there are enough fresh ones."""
    unused = Dealer(shelf, chance)
    stock = Stock(shelf, unused.drafted)
    for fresh_only in (True, False):
        dealer = unused.fork()
        rounds = Rounds(dealer, stock, chance, evening.crowd, fresh_only)
        if parts := _evening(rounds, stock, _own_decks(shelf), evening, chance):
            tie_breakers = dealer.tie_breakers((), TIE_BREAKERS)
            return Plan(venue=venue, rounds=tuple(parts), tie_breakers=tuple(tie_breakers))
    raise Refusal("Too many questions are retired to make a quick night. Bring some back.")


def _evening(
    rounds: Rounds, stock: Stock, own: list[DeckInfo], evening: Evening, chance: Random
) -> list[Round] | None:
    length, is_short = evening.length, evening.length == "short"
    decks = weighted_order({info.name: min(info.size, _HEAVIEST_DECK) for info in own}, chance)
    theirs = filter(None, map(rounds.hosts_own, decks * _MIDDLE[length]))
    # The host's own decks have one round, and more once ours have nothing fresh to offer.
    topics = list(islice(theirs, 1 if rounds.fresh_only else (_MIDDLE[length] + 1) // 2))
    wanted = _MIDDLE[length] - max(_TOPICS[length], len(topics))
    features = list(islice(_features(rounds, stock, length, chance), wanted))
    sheet, warm_up = rounds.sheet(), rounds.warm_up()
    has_board = not is_short and evening.crowd != "family" and chance.random() < 1 / 3
    race = (has_board and rounds.board()) or rounds.buzzers(ROUND - 2 * is_short)
    wager = rounds.wager()
    if not (sheet and warm_up and race and wager):
        return None
    while left := _MIDDLE[length] - len(features) - len(topics):
        so_far = sum(len(part.cards) for part in (warm_up, sheet, race, wager, *features, *topics))
        size = min(max((QUESTIONS[length] - so_far) // left, ROUND), SHEET)
        if not (topic := rounds.topic(size) or next(theirs, None)):
            return None
        topics.append(topic)
    if evening.crowd != "family" and topics and isinstance(topics[-1], Everyone):
        topics[-1] = replace(topics[-1], speed_bonus=5, speed_with_paper=False)
    middle = [*features, *topics]
    chance.shuffle(middle)
    if is_short:
        return [warm_up, *middle, sheet, race, wager]
    # The sheet comes before a break, which gives time to mark those on paper.
    later = [*middle[2:5], Break(), *middle[5:]] if length == "long" else middle[2:]
    return [warm_up, *middle[:2], sheet, Break(), *later, race, wager]


def _features(rounds: Rounds, stock: Stock, length: Length, chance: Random) -> Iterator[Round]:
    """The rounds that differ from week to week. Each is dealt only when it is asked for."""
    spare_numbers = stock.of(*NUMBER_DECKS).fresh - TIE_BREAKERS * _fresh_nights(stock, 0, length)
    numbers = stock.of(*NUMBER_DECKS)._replace(
        fresh=max(spare_numbers, 0), cards=stock.of("numbers").cards // 3
    )
    weights: dict[_Maker, float] = {
        rounds.themed: rounds.weight(stock.themed(), _THEMED_ROUND),
        rounds.clues: rounds.weight(stock.of("clues"), SHORT_ROUND),
        rounds.lists: rounds.weight(stock.of("lists"), SHORT_ROUND),
        rounds.numbers: rounds.weight(numbers, SHORT_ROUND),
        rounds.survivor: rounds.weight(stock.of("choices"), ROUND) / 2,  # other rounds use them too
    }
    makers = weighted_order(weights, chance)
    if rounds.fresh_only or chance.random() < 1 / 4:
        makers.insert(0, rounds.music)
    return filter(None, (make() for make in makers))


def fresh_nights(shelf: Shelf, length: Length = "standard") -> int:
    """About how many more there are before a question comes round again."""
    stock = Stock(shelf)
    enough = ROUND * (_fresh_nights(stock, 2**31, length) + 1)
    piles = (shelf.candidates(Pile(info.name), Random(0)) for info in _own_decks(shelf))
    own = sum(not each.turn for pile in piles for each in islice(pile, enough))
    return _fresh_nights(stock, own, length)


def fresh_nights_in_words(nights: int) -> str:
    if nights:
        return f"About {counted(nights, 'night')} of fresh questions left."
    return "The fresh questions are running out, so those asked longest ago come round again."


def _fresh_nights(stock: Stock, own: int, length: Length) -> int:
    words = stock.of(DEFAULT_DECK, "choices").fresh - _LEFT_OVER
    features = stock.themed().fresh + stock.of("clues", "lists", "tunes").fresh
    at_most_a_night = (
        (stock.of("pictures").fresh, SHEET),
        (features, (_MIDDLE[length] - _TOPICS[length]) * SHORT_ROUND // 2),
        (own, ROUND),
    )

    ties = stock.of(*NUMBER_DECKS).fresh

    def is_too_many(nights: int) -> bool:
        others = sum(min(fresh, each * nights) for fresh, each in at_most_a_night)
        return ties < TIE_BREAKERS * nights or words + others < (QUESTIONS[length] + 1) * nights

    return next(filter(is_too_many, count(1))) - 1


def _own_decks(shelf: Shelf) -> list[DeckInfo]:
    return [info for info in shelf.listing() if info.questions and not info.built_in]
