"""Games set up and played in a line or two."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from appliance.core.cards import Card
from appliance.core.inputs import MainThreadCall
from appliance.match.record import Record, play_record
from appliance.match.result import Result
from appliance.scenes.press_guard import PressGuard
from appliance.scenes.starting import open_match

RECORDS = sorted((Path(__file__).parents[1] / "games").glob("*.toml"))
NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou"]
TEAMS = {"Red": ["Ann", "Ben"], "Blue": ["Cy", "Di", "Eve"]}


def played(game, moves="", **terms):
    """`moves` are separated by semicolons."""
    spelled = [move.strip() for move in moves.split(";") if move.strip()]
    return play_record(msgspec.convert({"game": game, "moves": spelled, **terms}, Record), Path("test"))


def duel(moves="", **terms):
    return played("trivia-duel", moves, **{"players": NAMES[:2], **terms})


def group(moves="", **terms):
    return played("trivia-group", moves, **{"players": NAMES[:4], **terms})


def teams(moves="", **terms):
    return played("trivia-teams", moves, **{"teams": TEAMS, **terms})


def tv_show(moves="", **terms):
    return played("tv-show", moves, **{"players": NAMES[:4], **terms})


def episodes(count):
    return (
        "".join(f"draw {kind}; detail; detail; detail;" for kind in ("event", "character", "location"))
        * count
    )


def scores(match):
    return list(Result.of(match.table).scores.values())


def winners(match):
    return Result.of(match.table).winners


def headline(match):
    return match.view().prompt.headline


def sit_down(hands, match):
    """Skip the menus, as `--game` does, and have the buttons ready at once."""
    simulation = hands.simulation
    simulation.inbox.put(
        MainThreadCall(
            simulation.now, lambda: open_match(simulation.director.stack, simulation.services, match)
        )
    )
    simulation.wait(0)
    simulation.director.guard = PressGuard()
    simulation.director.guard.look(simulation.director.stack.top, simulation.now)
    return hands


def random_move(match, chance, serial):
    """One of the offers, filled in. The game's own moves are likelier than the host's, so games get far."""
    offers = match.offers()
    weights = [0.01 if offer.move.verb == "end" else 0.02 if offer.in_menu else 1 for offer in offers]
    weights = [
        0.15 if offer.move.verb == "undo" else weight for offer, weight in zip(offers, weights, strict=True)
    ]
    return filled_in(chance.choices(offers, weights)[0], chance, serial)


def make_or_take_back(match, move, chance):
    """An undo is a record's, or the host's button."""
    if move.verb == "undo" and chance.random() < 0.7:
        match.take_back()
    else:
        match.make(move, by_host=chance.random() < 0.2)


def filled_in(offer, chance, serial):
    move = offer.move
    if offer.amounts:
        low, high = max(offer.amounts[0], -20), min(offer.amounts[-1], 60)
        move = replace(move, amount=chance.randint(low, high))
    if offer.text_field and (
        not offer.text_field.optional or (move.verb != "adjust" and chance.random() < 0.5)
    ):
        move = replace(move, text=f"Text to {serial}")
    if move.card and move.card.kind == "question" and chance.random() < 0.5:
        face = {"question": f"Question {serial}?", "answer": f"SECRET{serial}", "code": f"CODE{serial}"}
        card = Card(bonus=move.card.bonus, points=chance.choice([None, 5, 15]), **face)
        move = replace(move, card=card, dealt=chance.random() < 0.6)
    return move
