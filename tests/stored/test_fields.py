"""Stored JSON is tagged with class and field names, so renaming one would lose what old games hold."""

import json
from pathlib import Path

from msgspec import inspect

from appliance.core.setup import Setup
from appliance.devices.settings import Settings
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.registry import KINDS
from appliance.games.night.shapes.registry import SHAPES
from appliance.games.registry import EVERY_GAME
from appliance.match.entry import Entry
from appliance.match.result import Result
from appliance.match.store import Preferences

LISTED = Path(__file__).with_name("fields.json")


def names_in(described, path):
    """Each field by the way to it. Only a tag names a class, so an untagged one is free to be renamed."""
    if isinstance(described, inspect.StructType):
        path = f"{path}<{described.tag}>" if described.tag else path
        yield path
        for field in described.fields:
            yield from names_in(field.type, f"{path}.{field.encode_name}{'!' * field.required}")
    elif isinstance(described, inspect.UnionType):
        for each in described.types:
            yield from names_in(each, path)
    elif inner := next(
        filter(None, (getattr(described, at, None) for at in ("item_type", "value_type", "type"))), None
    ):
        yield from names_in(inner, path)
    else:
        yield path


def stored_names():
    roots = [
        ("setup", Setup),
        ("entry", Entry),
        ("result", Result),
        ("preferences", Preferences),
        ("plan", Plan),
        ("settings", Settings),
    ]
    roots += [("round", kind) for kind in KINDS.values()] + [("card", shape.card_type) for shape in SHAPES]
    roots += [(name, phase) for name, game in EVERY_GAME.items() for phase in game.phases]
    return sorted({name for root, kind in roots for name in names_in(inspect.type_info(kind), root)})


def test_no_stored_name_is_lost_and_no_new_field_is_required():
    """A new field needs a default. After a migration, run this file to list the names again."""
    listed, now = set(json.loads(LISTED.read_text(encoding="utf-8"))), stored_names()
    assert listed - set(now) == set()
    assert [
        name
        for name in now
        if name.endswith("!") and name not in listed and name.rpartition(".")[0] in listed
    ] == []


if __name__ == "__main__":
    LISTED.write_text(json.dumps(stored_names(), indent=0) + "\n", encoding="utf-8")
