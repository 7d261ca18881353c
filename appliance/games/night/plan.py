"""A bar's trivia night, as its host planned it. A night file spells it the same way."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.media import convert
from appliance.core.venue import Venue
from appliance.games.night.limits import (
    MOST_JOKERS,
    MOST_QUESTIONS,
    MOST_ROUNDS,
    MOST_TEAMS,
    MOST_TIE_BREAKERS,
)
from appliance.games.night.round import Round, Title
from appliance.games.night.rounds.registry import KINDS, ROUND_KEYS
from appliance.games.night.shapes.registry import shape_written_as

_Tables = list[dict[str, Any]]


class Show(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Which of Party's shows a plan is."""

    anime: bool = False
    solo: bool = False


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Ready to play when every round that asks questions has its cards."""

    name: Title = "Trivia night"
    venue: Venue = Venue()
    teams: Annotated[tuple[str, ...], Meta(max_length=MOST_TEAMS)] = ()  # known beforehand, and on paper
    approve_names: bool = False
    hostless: bool = False  # the box runs it, until a host takes over
    jokers: Annotated[int, Meta(ge=0, le=MOST_JOKERS)] = 0  # for each team
    rounds: tuple[Round, ...] = field(default=(), name="round")
    # Closest-number questions, for ties in the top three places.
    tie_breakers: Annotated[tuple[Card, ...], Meta(max_length=MOST_TIE_BREAKERS)] = field(
        default=(), name="tie_breaker"
    )
    show: Show = Show()  # only for Party, so no night file has it

    @property
    def has_its_cards(self) -> bool:
        return all(part.cards or not part.asks for part in self.rounds)

    @property
    def rounds_that_ask(self) -> int:
        return sum(part.asks for part in self.rounds)

    def heading(self, place: int) -> str:
        """Such as "Round 3". Only rounds that ask questions are counted."""
        if not self.rounds[place].asks:
            return self.rounds[place].kind.title()
        return f"Round {sum(part.asks for part in self.rounds[: place + 1])}"

    def title(self, place: int) -> str:
        part = self.rounds[place]
        return part.title or part.category or part.name

    def full_title(self, place: int) -> str:
        part, heading = self.rounds[place], self.heading(place)
        return f"{heading}: {self.title(place)}" if part.asks or part.title else heading


class _Rounds(Struct):
    round: Annotated[_Tables, Meta(max_length=MOST_ROUNDS)] = []


class _KindAndCards(Struct):
    kind: str
    card: Annotated[_Tables, Meta(max_length=MOST_QUESTIONS)] = []


def read_plan(found: Any) -> Plan:
    """From plain data: each round becomes its kind, and each card its shape. Raises ValidationError."""
    rounds = msgspec.convert(found, _Rounds).round
    return replace(convert({**found, "round": ()}, Plan), rounds=tuple(map(_read_round, rounds)))


def _read_round(found: dict[str, Any]) -> Round:
    """A setting that only other kinds have is left out."""
    head = msgspec.convert(found, _KindAndCards)
    if head.kind not in KINDS:
        raise msgspec.ValidationError(f"There is no kind of round `{head.kind[:50]}`")
    kind = KINDS[head.kind]
    own = {key: value for key, value in found.items() if key in kind.file_keys() or key not in ROUND_KEYS}
    cards = tuple(convert(card, shape_written_as(card).card_type) for card in head.card)
    return replace(convert({**own, "card": ()}, kind), cards=cards)
