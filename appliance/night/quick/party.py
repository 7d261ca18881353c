"""A party's rounds, or a solo run's levels."""

from random import Random

from msgspec.structs import replace

from appliance.cards.difficulty import EASY, HARD, MIDDLING
from appliance.cards.piles import Pile
from appliance.cards.shelf import Shelf
from appliance.games.night.plan import Plan, Show
from appliance.games.night.round import Round
from appliance.games.night.rounds.buzzer import Buzzer
from appliance.games.night.rounds.clues import Clues
from appliance.games.night.rounds.everyone import Everyone
from appliance.games.night.rounds.survivor import Survivor
from appliance.night.deck_piles import built_in_piles
from appliance.night.quick.hostless import UnjudgedRounds

SECONDS = 8  # to answer, once there has been time to read
TIE_BREAKERS = 3

_ANIME = {EASY: "anime-casual", MIDDLING: "anime-serious", HARD: "anime-hardcore"}
_RISING = [EASY] * 3 + [MIDDLING] * 3 + [HARD]
_RUN = {
    "Easy does it": [EASY] * 5,
    "Warming up": [EASY] * 2 + [MIDDLING] * 3,
    "Getting serious": [MIDDLING] * 6,
    "Thin ice": [MIDDLING] * 3 + [HARD] * 4,
    "The summit": [HARD] * 12,
}
_QUICK = Everyone(seconds=SECONDS, speed_bonus=5)
_WARM_UP = replace(_QUICK, title="Warm-up", intro="Everyone answers. Quick answers score more.")
_BUZZERS = Buzzer(
    title="Fastest finger",
    intro="Buzz first, then answer. A miss costs you!",
    points=15,
    seconds=SECONDS,
    costly_misses=True,
)
_RISKY = Everyone(
    title="Risky business",
    intro="Right wins 20. Wrong costs 10. Silence is safe.",
    seconds=SECONDS,
    points=20,
    penalty=10,
)
_SURVIVOR = Survivor(
    title="Last one standing",
    intro="Miss one, and you're out. Survive for 20 more.",
    seconds=SECONDS,
    prize=20,
)
_FINAL = Everyone(
    title="The comeback",
    intro="The further behind you are, the more you win.",
    seconds=SECONDS,
    points=20,
    speed_bonus=5,
    catch_up=True,
)
_PICTURES = replace(_QUICK, intro="Say what you see, and be quick.")
_UNCOVERED = Clues(
    title="Look closer", intro="A picture is uncovered. Dare early to win more.", seconds=5, points=20, step=4
)
_QUICK_FIRE = Everyone(
    title="Quick fire", intro="The first right answer wins double.", seconds=SECONDS, fastest=(10, 5)
)


def party_plan(shelf: Shelf, chance: Random, show: Show) -> Plan:
    name = f"{'anime ' * show.anime}{'solo run' if show.solo else 'party'}".capitalize()
    deal, plan = UnjudgedRounds(shelf, chance), Plan(name=name, hostless=True, show=show)

    def sources(level: int) -> list[Pile]:
        return built_in_piles(_ANIME[level] if show.anime else "choices")

    def asked(part: Round, levels: list[int]) -> Round:
        runs = (deal.of(part, sources(level), [level] * levels.count(level)) for level in sorted(set(levels)))
        return replace(part, cards=tuple(card for run in runs for card in run.cards))

    if show.solo:
        rounds = [asked(_level(number, title), _RUN[title]) for number, title in enumerate(_RUN, 1)]
        return replace(plan, rounds=tuple(rounds))
    rounds = [asked(_WARM_UP, [EASY] * 5 + [MIDDLING]), asked(_BUZZERS, _RISING)]
    if show.anime:
        rounds += [asked(_RISKY, _RISING), asked(_QUICK_FIRE, _RISING), asked(_SURVIVOR, _RISING)]
    else:
        uncovered = deal.of_pictures(_UNCOVERED, _RISING[:4], "Flags")
        pictures = deal.of_pictures(_PICTURES, _RISING[1:])
        rounds += [pictures, asked(_RISKY, _RISING[1:]), uncovered, asked(_SURVIVOR, _RISING[1:])]
    rounds.append(asked(_FINAL, [MIDDLING] * 3 + [HARD]))
    ties = asked(_QUICK, [MIDDLING] * TIE_BREAKERS).cards
    return replace(plan, rounds=tuple(rounds), tie_breakers=ties)


def _level(number: int, title: str) -> Everyone:
    intro = f"{10 * number} points each, and more for speed."
    return Everyone(title=title, intro=intro, seconds=SECONDS, points=10 * number, speed_bonus=5 * number)
