"""Dealing a night's cards from the shelf: the freshest that suit, and none of them twice."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import chain, groupby, islice, tee
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from appliance.cards.built_in import built_in_deck
from appliance.cards.candidates import Candidate
from appliance.cards.deck_cards import in_its_shape
from appliance.cards.difficulty import HARD
from appliance.cards.giveaways import Shown
from appliance.cards.piles import BUILT_IN, Form, Pile, topic_of
from appliance.cards.shelf import HAND, Shelf
from appliance.core.cards import Card
from appliance.core.decoys import with_choices
from appliance.core.errors import Refusal
from appliance.core.words import spelling_key
from appliance.games.night.round import Round
from appliance.games.night.rounds.buzzer import Buzzer
from appliance.night.deck_piles import DEFAULT_DECK, NUMBER_DECKS, THEMED_DECK, piles, too_few
from appliance.night.drafted import codes_in_drafts
from appliance.night.unjudged import needs_no_judge

_LONGEST_LOOK = 120  # cards, for one that suits in every way
_DRAFTED = 2**62  # the turn of a card that a draft holds: later than any that was asked


class Demands(NamedTuple):
    """What a deal otherwise only prefers."""

    fresh: bool = False
    no_giveaways: bool = False


NO_DEMANDS = Demands()


class Dealer:
    def __init__(
        self, shelf: Shelf, chance: Random, in_use: Iterable[Card] = (), unjudged: bool = False
    ) -> None:
        """`unjudged` deals only what needs no judge."""
        self.shelf, self._chance, self._unjudged = shelf, chance, unjudged
        self.drafted = codes_in_drafts(shelf)
        self._codes: set[str] = set()
        self._wordings: set[tuple[str, ...]] = set()
        self._shown = Shown()
        for card in in_use:
            self._use(card)

    def fork(self) -> "Dealer":
        """For a deal that may be given up: what it takes stays free here."""
        other = copy(self)
        other._codes, other._wordings, other._shown = set(self._codes), set(self._wordings), copy(self._shown)
        return other

    def with_a_judge(self) -> "Dealer":
        """For the same night: what either takes, the other knows of."""
        other = copy(self)
        other._unjudged = False
        return other

    def take(self, card: Card, part: Round | None = None) -> Card:
        self._use(card)
        return _for_a_night(card, part, self._unjudged)

    def is_free(self, card: Card) -> bool:
        is_taken = card.code and card.code.upper() in self._codes
        return not is_taken and _wording(card) not in self._wordings

    def deal(self, part: Round, count: int, level: int | None = None) -> list[Card]:
        """From the round's own deck and category."""
        names, cards = self._categories(part), list[Card]()
        for turn in range(len(names)):
            sources = [pile for name in names[turn:] + names[:turn] for pile in piles(part.deck, name)]
            share = (count - len(cards)) // (len(names) - turn)
            cards += self._deal_share(sources, part, share, level)
        if len(cards) < count:
            raise self.too_few(
                part.deck, part.category, len(cards), f"this needs {count}. Ask for fewer, or choose"
            )
        return cards

    def deal_from(
        self,
        sources: Sequence[Pile],
        part: Round,
        levels: Sequence[int | None],
        demands: Demands = NO_DEMANDS,
    ) -> list[Card]:
        return [
            _for_a_night(each.card, part, self._unjudged)
            for each in self.choose(sources, part, levels, demands)
        ]

    def choose(
        self,
        sources: Sequence[Pile],
        part: Round,
        levels: Sequence[int | None],
        demands: Demands = NO_DEMANDS,
    ) -> list[Candidate]:
        """Takes one for each level, or as near as there is. Fewer, if the piles run out."""
        (found,), chosen = tee(self.free(sources, part), 1), []
        topics: set[str] = set()  # a mixed round is spread over many
        for level in levels:
            if best := self._best(copy(found), level, topics, demands):
                self._use(best.card)
                chosen.append(best)
                if best.card.category and sources[0].topic is None:
                    topics.add(best.card.category)
        return chosen

    def free(self, sources: Sequence[Pile], part: Round) -> Iterator[Candidate]:
        """What the round could be dealt: the freshest first, and then by the order of the piles."""
        if part.in_order:
            wholes = dict.fromkeys(pile._replace(bonus=None) for pile in sources)
            found: Iterator[Candidate] = chain(*(self.shelf.candidates(pile, None) for pile in wholes))
        else:
            each_pile = (self.shelf.candidates(pile, self._chance) for pile in sources)
            found = self._drafted_last(heapq.merge(*each_pile, key=lambda each: each.turn))
        for each in found:
            card = each.card
            is_whole = card.question and card.answer and not card.connection
            is_fit = is_whole and not part.why_unfit(card) and (not self._unjudged or needs_no_judge(card))
            if is_fit and self.is_free(card):
                yield each

    def themed_round(self, title: str = "", demands: Demands = NO_DEMANDS) -> tuple[str, list[Card]] | None:
        """A whole one's title and cards. The host reads the connection with the last answer."""
        sizes = {
            name: len(list(cards)) for name, cards in groupby(built_in_deck(THEMED_DECK).cards, topic_of)
        }
        pile = Pile(THEMED_DECK, topic=spelling_key(title) or None, edition=BUILT_IN)
        rounds = []
        for name, found in groupby(self.shelf.candidates(pile, None), lambda each: topic_of(each.card)):
            cards, turns, _ = zip(*map(self._counting_drafts, found), strict=True)
            if len(cards) == sizes[name] and all(map(self.is_free, cards)):
                clashes = any(map(self._shown.clashes_with, cards))
                if not (demands.fresh and max(turns)) and not (demands.no_giveaways and clashes):
                    rounds.append(((max(turns), clashes, self._chance.random()), cards))
        if not rounds:
            return None
        *others, last = min(rounds)[1]
        last = replace(last, note=f"{last.connection} {last.note}".strip())
        return last.category, [replace(self.take(card), category="") for card in (*others, last)]

    def tie_breakers(self, deck_names: Iterable[str], count: int) -> list[Card]:
        """From the host's own decks where they have such numbers, since those suit the room's language."""
        own = {info.name.casefold() for info in self.shelf.listing() if not info.built_in}
        names = [name for name in dict.fromkeys(map(str.casefold, deck_names)) if name in own]
        theirs = list(chain.from_iterable(piles(name, form="number") for name in names))
        deal_from = self.with_a_judge().deal_from  # a tie-break is judged by its number
        cards = deal_from(theirs, Buzzer(), [None] * count)
        forms: tuple[Form | None, ...] = ("number", None)
        ours = [Pile(name, form=form, edition=BUILT_IN) for form in forms for name in NUMBER_DECKS]
        cards += deal_from(ours, Buzzer(), [None] * (count - len(cards)))
        return [replace(card, category="") for card in cards]

    def too_few(self, deck_name: str, category: str, found: int, remedy: str) -> Refusal:
        """It reads the whole deck, to say why."""
        return too_few(self.shelf.deck(deck_name or DEFAULT_DECK), category, found, remedy, self._unjudged)

    def _counting_drafts(self, each: Candidate) -> Candidate:
        return each._replace(turn=_DRAFTED) if each.card.code.upper() in self.drafted else each

    def _drafted_last(self, found: Iterable[Candidate]) -> Iterator[Candidate]:
        drafted = []
        for each in map(self._counting_drafts, found):
            if each.turn == _DRAFTED:
                drafted.append(each)
            else:
                yield each
        yield from drafted

    def _categories(self, part: Round) -> list[str]:
        """One such as "Film & TV" is both of those, unless the deck has one of that very name."""
        names = part.category.split("&")
        topics = set(self.shelf.topics(part.deck or DEFAULT_DECK)) if len(names) > 1 else set()
        is_several = spelling_key(part.category) not in topics and topics.issuperset(map(spelling_key, names))
        return names if is_several else [part.category]

    def _deal_share(self, sources: list[Pile], part: Round, count: int, level: int | None) -> list[Card]:
        if part.in_order:
            return [self.take(each.card, part) for each in islice(self.free(sources, part), count)]
        if part.why_unfit(Card()) and not part.category:  # its cards may be a few among thousands
            sources = piles(part.deck, form="clues") + piles(part.deck, form="picture")
        if part.wants_hard_cards:
            sources, level = sorted(sources, key=lambda pile: not pile.bonus), HARD
        return self.deal_from(sources, part, [level] * count)

    def _use(self, card: Card) -> None:
        self._codes.add(card.code.upper())
        self._wordings.add(_wording(card))
        self._shown.add(card)

    def _best(
        self, found: Iterator[Candidate], level: int | None, topics: set[str], demands: Demands
    ) -> Candidate | None:
        """A fresh card comes before any other. Then, one that gives nothing away, and then its level."""
        usable = (each for each in found if self.is_free(each.card))
        if demands.no_giveaways:
            usable = (each for each in usable if not self._shown.clashes_with(each.card))

        def faults(each: Candidate) -> tuple[bool, int, bool]:
            distance = abs(each.level - level) if level and each.level else 0
            return self._shown.clashes_with(each.card), distance, each.card.category in topics

        looked_at: list[tuple[tuple[bool, int, bool], int, Candidate]] = []
        for each in islice(usable, _LONGEST_LOOK):
            if each.turn and not looked_at and not demands.fresh:
                oldest = [each, *islice(usable, HAND - 1)]
                oldest = oldest[: (len(oldest) + 1) // 2]  # some choice, while sparing those just asked
                return min(self._chance.sample(oldest, len(oldest)), key=faults)
            if each.turn:
                break
            looked_at.append((faults(each), len(looked_at), each))
            if not any(looked_at[-1][0]):
                break
        return min(looked_at)[-1] if looked_at else None


def _for_a_night(card: Card, part: Round | None, unjudged: bool) -> Card:
    """Worth what its round says, in its shape, and never a Bonus card."""
    card = with_choices(card) if unjudged or (part and part.wants_choices()) else card
    card = replace(card, points=None, bonus=False, connection="", decoys=())
    return replace(card, shaped="") if part and part.spoken else in_its_shape(card)


def _wording(card: Card) -> tuple[str, ...]:
    """The same question may be in two decks, or have been typed into the night."""
    return spelling_key(card.question), spelling_key(card.answer)
