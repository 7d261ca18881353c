"""A card as `deck show --json` gives it."""

from operator import attrgetter
from typing import TYPE_CHECKING

import msgspec

from appliance.core.card_media import FILE_KEYS, TIME_KEYS
from appliance.core.cards import Card

if TYPE_CHECKING:
    from appliance.cards.question_care import Standing

_IF_ANY = ("accepted", "decoys", "clues", "note", "pronounce", "connection", "credit", "licence", *TIME_KEYS)
_rare_fields = attrgetter(*_IF_ANY, *FILE_KEYS)


def card_fields(card: Card, standing: "Standing | None") -> dict[str, object]:
    fields: dict[str, object] = {
        "question": card.question,
        "answer": card.answer,
        "choices": card.choices,
        "points": card.points,
        "bonus": card.bonus,
        "category": card.category,
        "code": card.code,
    }
    if card.kind != "question":
        fields |= {"kind": card.kind, "title": card.title}
    if any(_rare_fields(card)):
        fields |= {name: value for name in _IF_ANY if (value := getattr(card, name))}
        fields |= {  # a folder's name may not be valid text
            name: media.path.encode(errors="replace").decode()
            for name in FILE_KEYS
            if (media := getattr(card, name))
        }
    if card.shaped:
        keys = msgspec.json.decode(card.shaped)
        fields |= {key: value for key, value in keys.items() if key not in fields} | {"in_a_night": keys}
    if standing:
        fields |= {name: True for name in ("retired", "corrected") if getattr(standing, name)}
    if standing and (tally := standing.tally):
        fields |= {"teams_asked": tally.teams, "teams_right": tally.right, "learned_points": standing.level}
    return fields
