"""What the editor needs to make a form for each kind of round and each shape of answer."""

from functools import cache

from appliance.games.night.limits import MOST_ROUNDS
from appliance.games.night.round import Round
from appliance.games.night.rounds.registry import KINDS
from appliance.night.deck_piles import DEFAULT_DECK
from appliance.night.drafts import fields
from appliance.night.drafts.draft import NOT_CONTENT


@cache
def forms() -> dict[str, object]:
    return {
        "night": fields.night_fields(),
        "venue": fields.venue_fields(),
        "card": fields.card_fields(),
        "kinds": {name: _of_kind(kind) for name, kind in KINDS.items()},
        "shapes": {
            name: {"title": shape.name, "fields": fields.shape_fields(shape)}
            for name, shape in fields.SHAPE_IDS.items()
        },
        "notContent": NOT_CONTENT,
        "rounds": MOST_ROUNDS,
    }


def _of_kind(kind: type[Round]) -> dict[str, object]:
    return {
        "title": kind.name,
        "about": kind.about.replace("`", ""),
        "asks": kind.asks,
        "spoken": kind.spoken,
        "most": kind.most_questions,
        "deck": kind().deck or DEFAULT_DECK,
        "fields": fields.round_fields(kind),
        "shapes": [name for name, shape in fields.SHAPE_IDS.items() if shape.spoken or not kind.spoken],
        "cardKeys": dict(kind.card_keys),
    }
