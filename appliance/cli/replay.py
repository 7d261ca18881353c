"""buzzdeck replay"""

import argparse
import json
import sys
from pathlib import Path

import msgspec

from appliance.core.errors import Refusal
from appliance.core.words import plain
from appliance.match.match import Match
from appliance.match.record import play_record, read_record
from appliance.match.result import Result

UNMET, UNPLAYABLE = 1, 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("records", metavar="RECORD", nargs="+", type=Path, help="a game as a TOML file")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per record")
    parser.epilog = "Exits 1 if a record's [expect] doesn't hold, and 2 if a record can't be played."
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return max([_replay(path, args.json) for path in args.records])


def _replay(path: Path, as_json: bool) -> int:
    try:
        record = read_record(path)
        match = play_record(record, path)
    except Refusal as refusal:
        print(f"buzzdeck: {plain(str(refusal))}", file=sys.stderr)
        return UNPLAYABLE
    result = Result.of(match.table)
    print(json.dumps(msgspec.to_builtins(result)) if as_json else _story(path, match, result))
    unmet = record.expect.unmet(result)
    for problem in unmet:
        print(f"buzzdeck: {path}: {plain(problem)}.", file=sys.stderr)
    return UNMET if unmet else 0


def _story(path: Path, match: Match, result: Result) -> str:
    listing = match.game.listing
    lines = [f"{path}: {listing.title}, {listing.mode.lower()}"]
    lines += [f"  {plain(said.text)}" for entry in match.entries for said in entry.said]
    lines.append("Final scores:" if result.over else "Scores so far:")
    width = max(map(len, result.scores), default=0)
    lines += [
        f"  {name:<{width}} {score:>5}{'  winner' if name in result.winners else ''}"
        for name, score in result.scores.items()
    ]
    return "\n".join(lines) + "\n"
