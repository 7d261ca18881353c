"""Each sort of round that a quick night may have. One that can't be dealt in full gives None."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from appliance.cards.difficulty import EASY, HARD, MIDDLING
from appliance.cards.piles import Pile
from appliance.core.errors import Refusal
from appliance.core.evening import Crowd
from appliance.games.night.round import Round
from appliance.games.night.rounds.board import Board
from appliance.games.night.rounds.buzzer import Buzzer
from appliance.games.night.rounds.clues import Clues
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.sheet import Sheet
from appliance.games.night.rounds.survivor import Survivor
from appliance.games.night.rounds.wager import Wager
from appliance.night.board_dealing import deal_board
from appliance.night.dealer import Dealer, Demands
from appliance.night.deck_piles import DEFAULT_DECK, THEMED_DECK, built_in_piles, piles
from appliance.night.quick.stock import Count, Stock

R = TypeVar("R", bound=Round)
T = TypeVar("T")

ROUND, SHEET, SHORT_ROUND = 6, 8, 5  # questions
_BOARD_SIDE = 3
_LEVELS = (EASY, MIDDLING, HARD)
_SHARES: dict[Crowd, tuple[int, int, int]] = {
    "family": (40, 52, 8),
    "pub": (22, 50, 28),
    "hard": (10, 47, 43),
}
_EASY_TO_OPEN: dict[Crowd, int] = {"family": 6, "pub": 5, "hard": 3}
_EASY_FOR_WARM_UPS = 70  # the last fresh ones are kept, so that a night still opens easy
_ANY_WORDS = built_in_piles(DEFAULT_DECK, "choices")
_ASKED_LATELY = 8  # times less likely


class Rounds:
    def __init__(self, dealer: Dealer, stock: Stock, chance: Random, crowd: Crowd, fresh_only: bool) -> None:
        self._dealer, self._stock, self._chance, self._crowd = dealer, stock, chance, crowd
        self._seconds = 45 if crowd == "family" else 30
        self._topics: set[str] = set()
        self.fresh_only = fresh_only
        self._spares_easy = fresh_only and stock.fresh_at(EASY, DEFAULT_DECK, "choices") < _EASY_FOR_WARM_UPS

    def weight(self, count: Count, size: int) -> float:
        """By how many such rounds are left, so that every sort lasts about as long."""
        rounds = (count.fresh if self.fresh_only else count.cards) // size
        return rounds / (_ASKED_LATELY if count.lately >= size - 1 else 1)

    def warm_up(self) -> Round | None:
        easy = _EASY_TO_OPEN["hard" if self._spares_easy else self._crowd]
        levels = [EASY] * easy + [MIDDLING] * (ROUND - easy)
        part = Everyone(
            title="Warm-up", intro="A bit of everything, to get you started.", seconds=self._seconds
        )
        # Typed and tapped answers take turns, while there are easy ones of both.
        words, choices = (
            built_in_piles(deck)
            if not self.fresh_only or self._stock.fresh_at(EASY, deck) >= 2 * ROUND
            else []
            for deck in (DEFAULT_DECK, "choices")
        )
        tapped = self._dealer.deal_from(choices + words or _ANY_WORDS, part, levels[::2], self._demands)
        typed = self._dealer.deal_from(words + choices or _ANY_WORDS, part, levels[1::2], self._demands)
        cards = tuple(card for pair in zip(tapped, typed, strict=False) for card in pair)
        return replace(part, cards=cards) if len(cards) == ROUND else None

    def topic(self, size: int = ROUND) -> Round | None:
        part = Everyone(seconds=self._seconds)
        for title in self._by_weight(DEFAULT_DECK, size):
            sources = built_in_piles(DEFAULT_DECK, "choices", category=title)
            if title not in self._topics and (
                found := self._dealt(replace(part, category=title), sources, size)
            ):
                self._topics.add(title)
                return found
        return self._dealt(replace(part, title="Pot luck"), _ANY_WORDS, size)

    def hosts_own(self, deck: str) -> Round | None:
        """On one of its categories, if it has a large enough one."""
        part = Everyone(deck=deck, seconds=self._seconds)
        first = islice(self._dealer.free(piles(deck), part), 4 * ROUND)
        for title in (*dict.fromkeys(each.card.category for each in first if each.card.category), ""):
            named = replace(part, category=title, title="" if title else deck)
            if found := self._dealt(named, piles(deck, title), ROUND, Demands(fresh=self.fresh_only)):
                return found
        return None

    def sheet(self) -> Round | None:
        part = Sheet(deck="pictures")
        for title in self._by_weight("pictures", SHEET):
            if found := self._dealt(
                replace(part, category=title), built_in_piles("pictures", category=title), SHEET
            ):
                return found
        mixed = self._dealt(replace(part, title="Picture round"), built_in_piles("pictures"), SHEET)
        return mixed or self._dealt(Sheet(), _ANY_WORDS, SHEET)

    def music(self) -> Round | None:
        return self._dealt(
            Everyone(title="Name that tune", deck="tunes", seconds=45), built_in_piles("tunes"), ROUND
        )

    def themed(self) -> Round | None:
        if not (found := self._dealer.themed_round(demands=self._demands)):
            return None
        title, cards = found
        intro = "The answers have something in common. The last question asks what."
        return Everyone(
            deck=THEMED_DECK, category=title, intro=intro, seconds=self._seconds, cards=tuple(cards)
        )

    def clues(self) -> Round | None:
        return self._dealt(Clues(deck="clues", seconds=20), built_in_piles("clues"), SHORT_ROUND)

    def lists(self) -> Round | None:
        """A list has several boxes, each of which scores."""
        part = Everyone(title="Lists and orders", deck="lists", points=5, seconds=60)
        return self._dealt(part, built_in_piles("lists"), SHORT_ROUND)

    def numbers(self) -> Round | None:
        part = Everyone(title="Closest wins", deck="numbers", seconds=self._seconds)
        numbers = built_in_piles("numbers")
        small_first = [pile._replace(form="shaped") for pile in numbers] + numbers  # the rest break ties
        return self._dealt(part, small_first, SHORT_ROUND)

    def survivor(self) -> Round | None:
        return self._dealt(
            Survivor(deck="choices", points=5, prize=20, seconds=20), built_in_piles("choices"), ROUND
        )

    def buzzers(self, size: int = ROUND) -> Round | None:
        return self._dealt(Buzzer(), _ANY_WORDS, size)

    def board(self) -> Round | None:
        part = Board(points=5, columns=_BOARD_SIDE, rows=_BOARD_SIDE)
        titles = [title for title in self._by_weight(DEFAULT_DECK, _BOARD_SIDE) if title not in self._topics]
        if len(titles) >= _BOARD_SIDE and not self._spares_easy:
            with suppress(Refusal):
                named = replace(part, categories=tuple(titles[:_BOARD_SIDE]))
                return replace(part, cards=tuple(deal_board(named, self._dealer, self._demands)))
        return None

    def wager(self) -> Round | None:
        level = MIDDLING if self._crowd == "family" else HARD
        cards = self._dealer.deal_from(_ANY_WORDS, Wager(), [level], self._demands)
        return Wager(cards=tuple(cards)) if cards else None

    @property
    def _demands(self) -> Demands:
        return Demands(fresh=self.fresh_only, no_giveaways=True)

    def _dealt(self, part: R, sources: Sequence[Pile], size: int, demands: Demands | None = None) -> R | None:
        """From easy to hard."""
        trial = self._dealer.fork()
        least = MIDDLING if self._spares_easy and sources[0].deck in (DEFAULT_DECK, "choices") else EASY
        cards = trial.deal_from(
            sources, part, [max(level, least) for level in self._levels(size)], demands or self._demands
        )
        if len(cards) < size:
            return None
        return replace(part, cards=tuple(self._dealer.take(card) for card in cards))

    def _levels(self, size: int) -> list[int]:
        """As near to the crowd's shares as so few can be."""
        scale = [
            level for level, share in zip(_LEVELS, _SHARES[self._crowd], strict=True) for _ in range(share)
        ]
        start = self._chance.random()
        return [scale[int((place + start) * len(scale) / size)] for place in range(size)]

    def _by_weight(self, deck: str, size: int) -> list[str]:
        counts = self._stock.by_category(deck)
        return weighted_order(
            {title: self.weight(count, size) for title, count in counts.items()}, self._chance
        )


def weighted_order(weights: dict[T, float], chance: Random) -> list[T]:
    """A shuffle in which the heavier tend to come first. What weighs nothing is left out."""
    return sorted((key for key in weights if weights[key]), key=lambda key: chance.expovariate(weights[key]))
