"""A set-up in a few words."""

from appliance.cards.built_in import deck_title
from appliance.core.cards import LEVELS
from appliance.core.setup import Setup
from appliance.core.words import counted, few
from appliance.games.registry import GAMES, game_named

OWN_CARDS = "Your own box"
_OWN_HINT = "You draw and read the physical cards, and the box keeps score."
MIXED = "Mixed boxes"


def game_name(setup: Setup) -> str:
    game = game_named(setup.game)
    return f"{game.title(setup)}: {game.listing.mode.lower()}"


def summary(setup: Setup) -> tuple[str, ...]:
    """A few short lines."""
    game = GAMES[setup.game]
    title, settings = game.title(setup), game.listing.settings
    cards = level_name(setup) if "points" in settings and not setup.deck else cards_name(setup)
    ends = [f"First to {setup.target}"] * bool(setup.target and "target" in settings)
    ends += [f"{setup.minutes:g} min"] if setup.minutes and "minutes" in settings else []
    lines = title, few([seat.name for seat in setup.seats]), cards, " · ".join(ends)
    return tuple(dict.fromkeys(filter(None, lines)))


def own_cards(setup: Setup) -> tuple[str, str]:
    """What playing with no deck is called, and what it means."""
    if "board_file" in GAMES[setup.game].listing.settings:
        return "Your own questions", "The TV shows a blank board, and you read from your own paper."
    return OWN_CARDS, _OWN_HINT


def cards_name(setup: Setup) -> str:
    return setup.board_file or deck_title(setup.deck) or own_cards(setup)[0]


def level_name(setup: Setup) -> str:
    return MIXED if setup.mixed else LEVELS.get(setup.points, counted(setup.points, "point"))
