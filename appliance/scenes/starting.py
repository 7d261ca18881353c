"""Putting a game on the TV: a new one, or one from the store."""

from functools import partial

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.setup import Setup
from appliance.games.names import PARTY_NAME
from appliance.games.night.plan import Show
from appliance.match.live import Live
from appliance.match.match import Match
from appliance.night.clips import clip_seconds
from appliance.scenes.new_game.boards import with_its_board
from appliance.scenes.new_game.picture_keeping import with_its_pictures_kept
from appliance.scenes.playing import Playing
from appliance.scenes.scene import SceneStack
from appliance.scenes.services import Services


def start_game(stack: SceneStack, services: Services, setup: Setup) -> None:
    if setup.deck:  # it may have been replaced or removed since this set-up was saved
        decks = {deck.name: deck for deck in services.shelf.listing()}
        if setup.deck not in decks:
            raise Refusal(
                f"The deck “{setup.deck}” is no longer installed. Choose other cards in a new game."
            )
        setup = replace(setup, cards=decks[setup.deck].size, deck_edition=decks[setup.deck].edition)
    match = Match(with_its_board(setup, services))
    stack.cue("start")
    open_match(stack, services, match)


def start_party(stack: SceneStack, services: Services) -> None:
    """With the usual show, which is dealt afresh if the vote or a lone player calls for another."""
    from appliance.night.quick.party import party_plan

    plan = party_plan(services.shelf, services.chance, Show())
    stack.cue("start")
    open_match(stack, services, Match(Setup(game=PARTY_NAME, seats=(), night=plan)))


def open_match(stack: SceneStack, services: Services, match: Match) -> None:
    if not match.setup.night:
        stack.chores.append(partial(services.remember, match.setup))
    with with_its_pictures_kept(match, services.shelf.media) as kept:
        live = Live(_with_its_clips_timed(kept, services), services.store)
    stack.from_home(_playing(stack, services, live))


def _with_its_clips_timed(match: Match, services: Services) -> Match:
    plan = match.setup.night or match.setup.board
    if match.entries or not (seconds := plan and clip_seconds(plan, services.shelf.media)):
        return match
    return Match(replace(match.setup, clip_seconds=seconds))


def stored_game(stack: SceneStack, services: Services, game_id: int) -> Playing:
    return _playing(stack, services, Live(services.store.load(game_id), services.store, game_id))


def reopen(stack: SceneStack, services: Services, game_id: int) -> None:
    """Paused where it stood, or on its podium."""
    playing = stored_game(stack, services, game_id)
    stack.from_home(playing, *([] if playing.live.match.table.over else [playing.menu()]))


def _playing(stack: SceneStack, services: Services, live: Live) -> Playing:
    if live.match.setup.game == PARTY_NAME:
        from appliance.scenes.partying import Partying

        return Partying(stack, services, live, rematch=lambda _: start_party(stack, services))
    return Playing(stack, services, live, rematch=partial(start_game, stack, services))
