"""Opening a trivia night from the buttons."""

from collections.abc import Iterable
from functools import cache, partial

from msgspec.structs import astuple, replace

from appliance.clips.cuts import PREPARING, nameless, prepare_clips, uncut
from appliance.core.errors import Refusal
from appliance.core.evening import CROWDS, LENGTHS
from appliance.core.setup import Seat, Setup
from appliance.core.words import few
from appliance.games.names import NIGHT, PARTY_NAME
from appliance.games.night import keeping
from appliance.games.night.between import Lobby
from appliance.games.night.plan import Plan
from appliance.match.match import Match
from appliance.night.clips import clips_in
from appliance.night.filling import fill
from appliance.night.learning import learn
from appliance.night.quick.hostless import hostless_night
from appliance.night.quick.planning import fresh_nights, fresh_nights_in_words, quick_night
from appliance.night.saved import open_night, saved_nights
from appliance.night.usual import last_night
from appliance.scenes.league import show_league
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.playing import Playing, playing_on
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import Services
from appliance.scenes.starting import open_match, reopen
from appliance.scenes.working import Working
from appliance.work.queue import SLOW_WORK

GETTING_READY = "Getting the night ready"
_HOSTLESS = "Teams join on phones, and the box does the rest. It has the length and crowd above."


def night_match(services: Services, plan: Plan) -> Match:
    learn(services.store, services.shelf)
    filled = keeping.plan_with(fill(plan, services.shelf, services.chance), services.preferences.kept_answers)
    return Match(Setup(game=NIGHT, seats=tuple(map(Seat, filled.teams)), night=filled))


def start_night(stack: SceneStack, services: Services, plan: Plan) -> None:
    """Once its clips are cut, so that none fails in the middle of it."""
    match, store = night_match(services, plan), services.shelf.media

    def start(_: None = None) -> None:
        stack.cue("start")
        open_match(stack, services, match)

    if clips := uncut(store, clips_in(match.setup.night)):
        task = SLOW_WORK.add(PREPARING, partial(prepare_clips, store, nameless(clips)))
        stack.push(Working(stack, GETTING_READY, task, start))
    else:
        start()


def in_the_lobby(stack: SceneStack) -> Playing:
    playing = playing_on(stack)
    if playing and playing.live.match.setup.game == PARTY_NAME:
        raise Refusal("The box deals a party's questions, so they can't be changed.")
    if playing is None or not isinstance(playing.live.match.table.phase, Lobby):
        raise Refusal("The night has begun, so its questions can't be changed. You can still void one.")
    return playing


def start_unless_under_way(stack: SceneStack, services: Services, match: Match) -> None:
    """After a pulled plug, the command that opened a night mustn't bury it under a new one."""
    afresh = partial(open_match, stack, services, match)
    for game in services.store.games(1):
        night = None if game.result.over else services.store.setup(game.id).night
        if night and match.setup.night and night.name == match.setup.night.name:
            items = [
                Item("Resume it", partial(reopen, stack, services, game.id), hint=few(game.result.standings)),
                Item("Start it afresh", afresh, hint="The unfinished one is kept, under Past games."),
            ]
            stack.push(Menu(stack, f"{night.name} is under way", items))
            return
    afresh()


def choose_night(stack: SceneStack, services: Services) -> None:
    folder = services.store.folder

    def start_quick() -> None:
        last = last_night(services.store)
        learn(services.store, services.shelf)
        evening = services.preferences.evening
        quick = quick_night(services.shelf, services.chance, last.venue, evening)
        start_night(stack, services, replace(quick, approve_names=last.approve_names))

    def start_hostless() -> None:
        venue, evening = last_night(services.store).venue, services.preferences.evening
        start_night(stack, services, hostless_night(services.shelf, services.chance, venue, evening))

    def start_saved(name: str) -> None:
        start_night(stack, services, open_night(folder, name))

    def change(key: str, choices: Iterable[str]) -> None:
        evening, ring = services.preferences.evening, list(choices)
        following = ring[(ring.index(getattr(evening, key)) + 1) % len(ring)]
        services.set_evening(replace(evening, **{key: following}))

    left = cache(partial(fresh_nights, services.shelf))
    saved = [Item(name, partial(start_saved, name), "Saved", verb="Start") for name in saved_nights(folder)]

    def items() -> list[Item]:
        length, crowd = astuple(services.preferences.evening)
        quick = f"A whole evening, ready to play. {fresh_nights_in_words(left(length))}"
        return [
            Item("Quick night", start_quick, hint=quick, verb="Start"),
            Item(
                "Length",
                partial(change, "length", LENGTHS),
                length.title(),
                LENGTHS[length],
                "Change",
                indented=True,
            ),
            Item(
                "Crowd",
                partial(change, "crowd", CROWDS),
                crowd.title(),
                CROWDS[crowd],
                "Change",
                indented=True,
            ),
            *saved,
            Item("Night with no host", start_hostless, hint=_HOSTLESS, verb="Start"),
            Item(
                "League table", partial(show_league, stack, services), hint="The season's nights, added up."
            ),
        ]

    stack.push(Menu(stack, "Trivia night", items))
