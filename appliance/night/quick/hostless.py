"""The shows that the box plans for itself to run."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from appliance.cards.difficulty import EASY, HARD, MIDDLING
from appliance.cards.piles import Pile
from appliance.cards.shelf import Shelf
from appliance.core.errors import Refusal
from appliance.core.evening import Crowd, Evening
from appliance.core.venue import Venue
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.games.night.rounds.clues import Clues
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.interval import Break
from appliance.games.night.rounds.survivor import Survivor
from appliance.games.night.rounds.wager import Wager
from appliance.night.dealer import Dealer
from appliance.night.deck_piles import built_in_piles
from appliance.night.quick.planning import TIE_BREAKERS
from appliance.night.unjudged import picture_topics, with_its_fellows_answers

R = TypeVar("R", bound=Round)

_LEVELS: dict[Crowd, list[int]] = {
    "family": [EASY] * 3 + [MIDDLING] * 3,
    "pub": [EASY] + [MIDDLING] * 3 + [HARD] * 2,
    "hard": [MIDDLING] * 3 + [HARD] * 3,
}


class UnjudgedRounds:
    """Fills rounds with the built-in cards that need no judge, a card for each level."""

    def __init__(self, shelf: Shelf, chance: Random) -> None:
        self.dealer, self._chance = Dealer(shelf, chance, unjudged=True), chance
        self._topics: list[str] = []

    def of(self, part: R, sources: Sequence[Pile], levels: Sequence[int]) -> R:
        return _filled(part, self.dealer, sources, levels)

    def of_pictures(self, part: R, levels: Sequence[int], topic: str = "") -> R:
        """On a topic that the show hasn't had, unless one is named."""
        topic = topic or self._chance.choice([each for each in picture_topics() if each not in self._topics])
        self._topics.append(topic)
        sources = built_in_piles("pictures", category=topic)
        cards = _filled(part, self.dealer.with_a_judge(), sources, levels).cards
        asked = (with_its_fellows_answers(card, cards, self._chance) for card in cards)
        return replace(part, title=part.title or topic, cards=tuple(asked))


def _filled(part: R, dealer: Dealer, sources: Sequence[Pile], levels: Sequence[int]) -> R:
    cards = dealer.deal_from(sources, part, levels)
    if len(cards) < len(levels):
        raise Refusal("Too many of the box's questions are retired to play this. Bring some back.")
    return replace(part, cards=tuple(cards))


def hostless_night(shelf: Shelf, chance: Random, venue: Venue, evening: Evening) -> Plan:
    deal, levels, choices = UnjudgedRounds(shelf, chance), _LEVELS[evening.crowd], built_in_piles("choices")
    seconds = 30 if evening.crowd == "family" else 20
    plain = Everyone(seconds=seconds)
    rounds: list[Round] = [
        deal.of(replace(plain, title="Warm-up"), choices, [EASY] * 4 + [MIDDLING] * 2),
        deal.of_pictures(Clues(title="Look closer", seconds=8), levels, "Flags"),
        deal.of(replace(plain, title="Closest wins", seconds=30), built_in_piles("numbers"), levels),
        deal.of(replace(plain, title="Quick fire", speed_bonus=5), choices, levels),
    ]
    if evening.length != "short":
        rounds += [
            Break(),
            deal.of_pictures(plain, levels),
            deal.of(replace(plain, title="In order", seconds=45), built_in_piles("lists"), levels),
            deal.of(Survivor(points=5, prize=20, seconds=seconds), choices, levels),
        ]
    if evening.length == "long":
        rounds += [
            Break(),
            deal.of_pictures(plain, levels),
            deal.of(replace(plain, title="Risky business", penalty=5), choices, levels),
            deal.of_pictures(replace(plain, speed_bonus=5), levels),
        ]
    rounds.append(deal.of(Wager(), choices, levels[-1:]))
    ties = deal.dealer.tie_breakers((), TIE_BREAKERS)
    return Plan(venue=venue, hostless=True, rounds=tuple(rounds), tie_breakers=tuple(ties))
