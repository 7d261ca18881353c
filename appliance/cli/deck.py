"""`buzzdeck deck`: its commands, and those that install and remove decks."""

import argparse
import json
import os
from collections.abc import Callable
from contextlib import closing
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.cli import deck_print, deck_questions, deck_show
from appliance.cli.deck_output import card_count, harmless, say, warn
from appliance.cli.folders import data_folder
from appliance.cli.reading_options import add_reading_options, reading_options
from appliance.core.errors import Refusal
from appliance.storage.whole_file import whole_file

if TYPE_CHECKING:
    from appliance.cards.shelf import Shelf

_Command = Callable[[argparse.Namespace], None]


def configure(parser: argparse.ArgumentParser) -> None:
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: _Command, purpose: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}."
        )
        subparser.set_defaults(run=_with_plain_refusals(run))
        return subparser

    show = command("show", deck_show.show, "preview a file's cards, or an installed deck's")
    show.add_argument("deck", metavar="FILE_OR_NAME")
    show.add_argument("--json", action="store_true", help="print a JSON list of cards")
    add_reading_options(show)

    add = command("add", _add, "install a spreadsheet, a Word or PowerPoint quiz, text or JSON as a deck")
    add.add_argument("file", metavar="FILE", type=Path)
    add.add_argument("--name", help="what to call the deck (default: the file's name)")
    add.add_argument("--credit", metavar="TEXT", help="who made it, shown when it is played")
    add.add_argument("--licence", "--license", metavar="TEXT", help="such as 'CC BY-SA 4.0', shown with that")
    add.add_argument("--replace", action="store_true", help="overwrite an installed deck of that name")
    add_reading_options(add)

    command("list", _list, "list the decks")
    command("remove", _remove, "remove an installed deck").add_argument("name", metavar="NAME")
    template = command("template", _template, "make a starter spreadsheet")
    template.add_argument(
        "-o", "--output", metavar="FILE", type=Path, help="a new .xlsx or .csv file (default: print CSV)"
    )
    command("forget", _forget, "forget a code taught at the table").add_argument("code", metavar="CODE")
    deck_questions.add_commands(command)
    mark = command("mark", _mark, "try typed answers on the marker")
    mark.add_argument(
        "file", metavar="FILE.csv", type=Path, help="with the columns question, answer and typed"
    )
    mark.add_argument(
        "--json", action="store_true", help="print a list of each row's right, doubtful and reason"
    )
    deck_print.add_commands(subparsers)


def _add(args: argparse.Namespace) -> None:
    from appliance.cards.reading.archives import Unpacked
    from appliance.cards.reading.reader import deck_name, read_deck

    with _shelf() as shelf, shelf.media.adding():  # or a box that starts would clear what is unpacked
        name = deck_name(args.file.name, reading_options(args))
        earlier = shelf.cards_with_pictures(name) if args.replace else ()
        reading = read_deck(args.file, reading_options(args), earlier, Unpacked(shelf.media))
        warn(reading.warnings)
        warn(shelf.add(deck := reading.deck, replace=args.replace))
    _tidy()
    say([f'Added "{deck.name}": {card_count(deck)}.'])


def _mark(args: argparse.Namespace) -> None:
    from appliance.cards.reading.trial_answers import read_trials
    from appliance.cli.deck_mark import marked, report

    rows = marked(read_trials(args.file))
    say([json.dumps([verdict._asdict() for _, verdict in rows], indent=1)] if args.json else report(rows))


def _list(args: argparse.Namespace) -> None:
    with _shelf() as shelf:
        decks = shelf.listing()
    width = max((len(deck.name) for deck in decks), default=0)
    rows = [("Deck", "Cards", "Bonus", "")]
    rows += [(deck.name, f"{deck.size:,}", f"{deck.bonus:,}", "built in" * deck.built_in) for deck in decks]
    say(f"{name:{width}}  {size:>7}  {bonus:>5}  {note}".rstrip() for name, size, bonus, note in rows)


def _remove(args: argparse.Namespace) -> None:
    with _shelf() as shelf:
        shelf.remove(args.name)
    _tidy()
    say([f'Removed "{args.name}".'])


def _forget(args: argparse.Namespace) -> None:
    with _shelf() as shelf:
        shelf.forget(args.code)
    say([f"Forgot {args.code}."])


def _template(args: argparse.Namespace) -> None:
    from appliance.cards.template import template_csv, template_xlsx

    path: Path | None = args.output
    if path is None:
        say(template_csv().splitlines())
        return
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise Refusal(f"{path} must end in .xlsx or .csv.")
    # The byte-order mark makes Excel keep the file in UTF-8.
    content = template_xlsx() if path.suffix.lower() == ".xlsx" else template_csv().encode("utf-8-sig")
    if os.path.lexists(path):
        raise Refusal(f"{path} already exists, and may hold your questions. Choose another name.")
    with whole_file(path) as file:
        file.write(content)
    say([f"Wrote {path}. Put your own questions in it, then install it with `buzzdeck deck add`."])


def _shelf() -> "closing[Shelf]":
    from appliance.cards.shelf import Shelf

    return closing(Shelf(data_folder()))


def _tidy() -> None:
    from appliance.match.tidying import tidy_unless_running

    tidy_unless_running(data_folder())


def _with_plain_refusals(run: _Command) -> _Command:
    @wraps(run)
    def guarded(args: argparse.Namespace) -> None:
        try:
            run(args)
        except Refusal as refusal:
            raise Refusal(harmless(str(refusal))) from refusal

    return guarded
