"""`buzzdeck night results`, `questions` and `picture`: what a host takes away from a night."""

import argparse
import sys
from pathlib import Path

from appliance.cli.folders import data_folder
from appliance.cli.night_arguments import warn
from appliance.cli.output_names import unused_path
from appliance.cli.stored import stored_match
from appliance.cli.tables import print_table, write_csv
from appliance.core.errors import Refusal
from appliance.core.words import plain
from appliance.games.names import NIGHT
from appliance.night.question_results import question_results, question_rows
from appliance.night.results import result_rows, standings_of
from appliance.storage.media_store import MediaStore
from appliance.storage.whole_file import whole_file

_LONGEST_QUESTION = 70  # characters, in a terminal


def results(args: argparse.Namespace) -> None:
    match = stored_match(args.id, NIGHT)
    headings, *teams = result_rows(match)
    if not match.table.over:
        warn(["This night isn't finished. These are the standings so far."])
    if args.output:
        write_csv([headings, *teams], args.output)
    else:
        print_table([[str(heading).partition(":")[0] for heading in headings], *teams])


def questions(args: argparse.Namespace) -> None:
    match = stored_match(args.id, NIGHT)
    if args.output:
        write_csv(question_rows(match), args.output)
        return
    rows = [
        (
            each.round.partition(":")[0],
            each.number,
            "" if each.percent is None else f"{each.percent}%",
            f"{each.right} of {each.teams}" if each.teams else each.remark,
            _shortened(plain(each.question)),
        )
        for each in question_results(match)
    ]
    print_table([("Round", "No.", "Right", "Teams", "Question"), *rows])


def picture(args: argparse.Namespace) -> None:
    from appliance.screen.standings_picture import standings_png  # --help needn't wait for pygame

    path: Path = args.output or unused_path("standings.png")
    if path.suffix.lower() != ".png":
        raise Refusal(f"{path} must end in .png.")
    content, warnings = standings_png(standings_of(stored_match(args.id, NIGHT), MediaStore(data_folder())))
    with whole_file(path) as file:
        file.write(content)
    for warning in warnings:
        print(plain(warning), file=sys.stderr)
    print(f"Wrote {path}.")


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUESTION else f"{text[: _LONGEST_QUESTION - 1]}…"
