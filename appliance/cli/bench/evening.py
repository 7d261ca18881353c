"""A made-up room of sixty teams, for the measures that need one."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from msgspec.structs import replace

from appliance.cli.bench.probe import IS_QUICK
from appliance.core.cards import Card
from appliance.core.moves import Move
from appliance.core.setup import Setup
from appliance.games.names import NIGHT
from appliance.games.night.limits import MOST_TEAMS
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.everyone import Everyone
from appliance.match.match import Match

TEAMS = [f"The Quizzers of Table {number}" for number in range(1, MOST_TEAMS + 1)]
QUESTIONS_A_ROUND = 2 if IS_QUICK else 10
PHONES = 100
_COUNTRIES = (
    "Albania Andorra Armenia Austria Belarus Belgium Bolivia Brazil Bulgaria Canada Chile Colombia Croatia "
    "Cyprus Denmark Ecuador Estonia Finland France Georgia Germany Greece Hungary Iceland Ireland Italy "
    "Latvia Lithuania Luxembourg Malta Mexico Moldova Monaco Norway Paraguay Peru Poland Portugal Romania "
    "Serbia Slovakia Slovenia Spain Sweden Switzerland Turkey Ukraine Uruguay Venezuela Wales"
)
COUNTRIES = _COUNTRIES.split()


def long_night(rounds: int, illustrated: Callable[[int, Card], Card] = lambda _, card: card) -> Match:
    """In its lobby, with no team yet."""

    def questions(place: int) -> tuple[Card, ...]:
        numbers = range(place * QUESTIONS_A_ROUND, (place + 1) * QUESTIONS_A_ROUND)
        return tuple(
            illustrated(n, Card(question=f"Which country is number {n} on the map?", answer=_country(n)))
            for n in numbers
        )

    parts = tuple(Everyone(speed_bonus=5, cards=questions(place)) for place in range(rounds))
    return Match(Setup(game=NIGHT, seats=(), night=Plan(rounds=parts)))


def joinings() -> list[Move]:
    return [Move("join", text=name) for name in TEAMS]


def answers(match: Match, chance: Random) -> list[Move]:
    """From every team that can answer now. None is in doubt, so the show goes on with no ruling."""
    moves = [offer.move for offer in match.offers() if offer.move.verb == "submit"]
    right = match.table.phase.card(match.table).answer if moves else ""
    return [replace(move, text=chance.choice((right, right, right.lower(), "Japan"))) for move in moves]


def typed(question: int, chance: Random) -> str:
    """As a room would: two in three know it, and one in six hits a wrong key."""
    text = _country(question + (0 if chance.random() < 2 / 3 else chance.randint(1, 8)))
    text = chance.choice((text, text, text.lower()))
    return with_a_slip(text, chance) if chance.random() < 1 / 6 else text


def with_a_slip(text: str, chance: Random) -> str:
    at = chance.randrange(len(text))
    return text[:at] + chance.choice(ascii_lowercase) + text[at + 1 :]


def _country(number: int) -> str:
    return COUNTRIES[7 * number % len(COUNTRIES)]
