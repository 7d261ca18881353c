"""How many of the built-in questions are still fresh, and which sorts were asked lately."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from appliance.cards.candidates import Candidate
from appliance.cards.piles import BUILT_IN, Pile
from appliance.cards.shelf import Shelf
from appliance.night.deck_piles import DEFAULT_DECK, NUMBER_DECKS, THEMED_DECK

# The anime decks are for fans, not for a whole bar.
DECKS = (DEFAULT_DECK, "choices", "lists", "clues", "pictures", "tunes", THEMED_DECK, *NUMBER_DECKS)

_LATELY = 60  # questions: about one night's


class Count(NamedTuple):
    cards: int = 0
    fresh: int = 0
    lately: int = 0


class Stock:
    def __init__(self, shelf: Shelf, drafted: Collection[str] = ()) -> None:
        """The cards with the `drafted` codes aren't counted."""
        piles = {name: Pile(name, bonus=None, edition=BUILT_IN) for name in DECKS}
        self._decks = {
            name: [each for each in shelf.candidates(pile, None) if each.card.code not in drafted]
            for name, pile in piles.items()
        }
        turns = sorted(each.turn for found in self._decks.values() for each in found if each.turn)
        self._lately = min(turns[-_LATELY:], default=1)

    def of(self, *decks: str) -> Count:
        return self._count([each for deck in decks for each in self._decks[deck]])

    def by_category(self, deck: str) -> dict[str, Count]:
        found = sorted(self._decks[deck], key=_category)
        return {title: self._count(list(alike)) for title, alike in groupby(found, _category)}

    def fresh_at(self, level: int, *decks: str) -> int:
        return sum(each.level == level and not each.turn for deck in decks for each in self._decks[deck])

    def themed(self) -> Count:
        """A round is spent once any of its cards has been asked."""
        rounds, whole = self.by_category(THEMED_DECK).values(), self.of(THEMED_DECK)
        return whole._replace(fresh=sum(each.cards for each in rounds if each.fresh == each.cards))

    def _count(self, found: list[Candidate]) -> Count:
        turns = [each.turn for each in found]
        return Count(len(turns), turns.count(0), sum(turn >= self._lately for turn in turns))


def _category(each: Candidate) -> str:
    return each.card.category
