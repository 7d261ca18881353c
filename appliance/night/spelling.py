"""From the tables of a night file, as a person types them, to a plan."""

import re
from datetime import date, time
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from appliance.core.card_media import MEDIA_KEYS, TIME_KEYS, read_seconds
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.media import Media
from appliance.core.venue import Venue
from appliance.core.words import listed, plain
from appliance.games.night.limits import MOST_ROUNDS
from appliance.games.night.plan import Plan
from appliance.games.night.round import Round
from appliance.games.night.rounds.registry import KINDS, ROUND_KEYS
from appliance.games.night.shapes.registry import SHAPES, shape_written_as
from appliance.match.toml_file import known_keys, parse_toml, shaped, within
from appliance.night.checking import round_label

Table = dict[str, Any]

_NIGHT_KEYS = tuple(key for key in Plan.__struct_encode_fields__ if key != "show")
_COMMON_KEYS = (*MEDIA_KEYS, "category", "code", "points", "note", "pronounce", "clues", "credit", "licence")
_CARD_KEYS = tuple(
    dict.fromkeys(("question", *(key for shape in SHAPES for key in shape.keys), *_COMMON_KEYS))
)


def plan_in(path: Path) -> Plan:
    """As it is written, and not yet checked."""
    found = parse_toml(path, parse_float=Decimal)  # so an answer of 2.50 keeps its last digit
    table = _table(found, Plan, _NIGHT_KEYS)
    with within("The venue"):
        table["venue"] = _venue(table.get("venue", {}))
    rounds = _tables(table, "round", "[[round]]")
    if len(rounds) > MOST_ROUNDS:
        raise Refusal(f"A night has at most {MOST_ROUNDS} rounds.")
    kinds = [_kind(each) for each in rounds]
    for place, each in enumerate(rounds):
        with within(round_label(kinds, place)):
            rounds[place] = _round(each)
    tie_breakers = _cards(_tables(table, "tie_breaker", "[[tie_breaker]]"), "Tie-breaker")
    plan = shaped(table | {"round": (), "tie_breaker": ()}, Plan)
    return replace(plan, rounds=tuple(rounds), tie_breakers=tie_breakers)


def _venue(found: object) -> Venue:
    table = _table(found, Venue, Venue.__struct_encode_fields__)
    if "colour" in table and not re.fullmatch("#[0-9a-fA-F]{6}", str(table["colour"])):
        raise Refusal('Write the colour as # and six hex digits, such as "#ffc53d".')
    return shaped(table, Venue)


def _round(found: Table) -> Round:
    table, name = known_keys(found, ROUND_KEYS), _kind(found)
    if name not in KINDS:
        given = f"There is no kind “{plain(name)[:50]}”." if name else "It needs a kind."
        raise Refusal(f"{given} The kinds are {listed(KINDS)}.")
    kind = KINDS[name]
    if unused := [f"`{key}`" for key in table if key not in (*kind.file_keys(), "card")]:
        raise Refusal(f"The kind “{name}” has no use for {listed(unused, 'or')}.")
    cards = _cards(_tables(table, "card", "[[round.card]]"), "Question")
    return replace(shaped(_table(table | {"kind": name, "card": []}, kind, ROUND_KEYS), kind), cards=cards)


def _kind(found: Table) -> str:
    kind = next((value for key, value in found.items() if key.lower() == "kind"), "")
    return re.sub("[ _]+", "-", str(kind).strip().lower())


def _cards(found: list[Table], noun: str) -> tuple[Card, ...]:
    cards = []
    for number, each in enumerate(found, 1):
        with within(f"{noun} {number}"):
            if astray := [key for key in each if key.lower() in ROUND_KEYS and key.lower() not in _CARD_KEYS]:
                raise Refusal(f"`{astray[0]}` is for a whole round. Put it just under that [[round]].")
            table = known_keys(each, _CARD_KEYS)
            shape = shape_written_as(table)
            if unused := [key for key in table if key not in ("question", *shape.keys, *_COMMON_KEYS)]:
                raise Refusal(f"A card with `{next(iter(shape.keys))}` has no use for `{unused[0]}`.")
            cards.append(shaped(_table(table, shape.card_type, _CARD_KEYS), shape.card_type))
    return tuple(cards)


def _tables(table: Table, key: str, heading: str) -> list[Any]:
    found = table.get(key, [])
    found = [found] if isinstance(found, dict) else found
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise Refusal(f"Start each {key} with a line that says {heading}.")
    return list(found)


def _table(found: object, struct: type[Struct], keys: tuple[str, ...]) -> Table:
    """With its keys in lower case, and text wherever `struct` wants text."""
    if not isinstance(found, dict):
        raise Refusal(f"It must be a table, with the keys {listed(keys)}.")
    types = _types(struct)
    return {key: _value(key, value, types.get(key)) for key, value in known_keys(found, keys).items()}


@cache
def _types(struct: type[Struct]) -> dict[str, inspect.Type]:
    described = inspect.type_info(struct)
    assert isinstance(described, inspect.StructType)
    return {each.encode_name: getattr(each.type, "type", each.type) for each in described.fields}


def _value(key: str, value: object, wanted: inspect.Type | None) -> object:
    if _is_picture(wanted) and not isinstance(value, str):
        raise Refusal(f"`{key}` must be the name of a file, in quotes.")
    if key in TIME_KEYS:
        return read_seconds(key, str(value))
    if isinstance(wanted, inspect.StrType):
        return _text(key, value)
    item = wanted.item_type if isinstance(wanted, inspect.VarTupleType) else None
    if isinstance(item, inspect.StrType) or _is_picture(item):
        if not isinstance(value, list):  # "Paris, Lyon" could be one entry or two
            raise Refusal(f'`{key}` is a list. Write it as {key} = ["one", "another"].')
        return [_value(key, each, item) for each in value]
    # Rounds and cards are read by their kind and shape.
    if (
        isinstance(item, inspect.StructType)
        and not issubclass(item.cls, Round | Card)
        and isinstance(value, list)
    ):
        with within(f"`{key}`"):
            return [_table(each, item.cls, item.cls.__struct_encode_fields__) for each in value]
    return value


def _is_picture(wanted: inspect.Type | None) -> bool:
    kinds = wanted.types if isinstance(wanted, inspect.UnionType) else (wanted,)
    return any(getattr(kind, "cls", None) is Media for kind in kinds)


def _text(key: str, value: object) -> object:
    if isinstance(value, date | time):
        raise Refusal(f"Put quotes around {value} in `{key}`, and write it as the teams should.")
    if isinstance(value, Decimal) and not re.fullmatch(r"-?[0-9.]+", str(value)):  # 1e3, or inf
        raise Refusal(f"Put quotes around the number in `{key}`, and write it as the teams should.")
    return str(value) if isinstance(value, int | Decimal) else value
