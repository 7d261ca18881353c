"""`buzzdeck night`: plan a trivia night, print its papers, and read its results."""

import argparse
import shlex
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from appliance.cards.printing.paper import PAPERS
from appliance.cli import night_making, night_results
from appliance.cli.folders import data_folder
from appliance.cli.night_arguments import (
    count_as_asked,
    filled,
    free_output,
    is_file,
    media_store,
    named_night,
    warn,
)
from appliance.cli.reading_options import add_reading_options
from appliance.cli.stored import add_id, stored_match
from appliance.clips.cuts import check_clips
from appliance.core.errors import Refusal
from appliance.core.evening import CROWDS, LENGTHS, Evening
from appliance.core.words import counted, plain, spelling_key
from appliance.games.names import NIGHT
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.sheet import Sheet
from appliance.match.tidying import tidy_unless_running
from appliance.match.toml_file import within
from appliance.night.checking import check_plan, check_stored_pictures
from appliance.night.clips import clips_in
from appliance.night.filling import is_filled, to_deal
from appliance.night.preview import preview, size_of
from appliance.night.results import plan_played
from appliance.night.saved import open_night, remove_night, save_night, saved_nights
from appliance.night.transfer import exported
from appliance.storage.whole_file import whole_file


def configure(parser: argparse.ArgumentParser) -> None:
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], purpose: str
    ) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}."
        )
        subparser.set_defaults(run=run)
        return subparser

    quick = command("quick", night_making.quick, "make a whole night from the installed decks")
    quick.add_argument("--venue", metavar="NAME", default="", help="the venue's name")
    for each in (
        quick,
        command("fresh", night_making.fresh, "say how many quick nights of fresh questions are left"),
    ):
        each.add_argument(
            "--length", choices=LENGTHS, default=Evening().length, help="about 25, 45 or 65 questions"
        )
    quick.add_argument("--crowd", choices=CROWDS, default=Evening().crowd, help="default: pub")
    _add_output(quick, "default: print it")
    _add_output(command("template", night_making.example, "make a night file to edit"), "default: print it")
    importing = command(
        "import",
        night_making.import_quiz,
        "turn a Word, PowerPoint, text or spreadsheet quiz into a night file",
    )
    importing.add_argument(
        "file", metavar="FILE", type=Path, help="the quiz, or a zip or folder of it with its media"
    )
    importing.add_argument("--name", help="what to call the night (default: the quiz's title)")
    _add_output(importing, "default: print it")
    add_reading_options(importing)
    _add_night(command("show", _show, "check and preview a night"))

    filling = command(
        "fill", night_making.deal, "deal a night's questions now, so that a script can be printed"
    )
    _add_night(filling)
    _add_output(filling, "where to write the filled night", required=True)

    swapping = command("swap", night_making.swap_one, "deal another question in place of one")
    _add_night(swapping)
    swapping.add_argument(
        "round", metavar="ROUND", type=str.lower, help=f"as `show` numbers it, or {night_making.TIE}"
    )
    swapping.add_argument("question", metavar="QUESTION", type=int, help="its number in the round")
    _add_output(swapping, "default: change the night itself")

    saving = command("save", _save, "keep a night on the box")
    _add_night(saving)
    saving.add_argument("--name", help="what to call it (default: the night's own name)")
    saving.add_argument(
        "--keep-questions",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="keep the questions that it has (the default), or only its format, for fresh ones each time",
    )
    saving.add_argument("--replace", action="store_true", help="overwrite a saved night of that name")
    exporting = command("export", _export, "write a night as one file, with its pictures and clips")
    _add_night(exporting)
    _add_output(exporting, "the zip to write, which another box can open", required=True)
    command("list", _list, "list the saved nights")
    command("remove", _remove, "remove a saved night").add_argument("name", metavar="NAME")

    _add_printing(command("sheets", _sheets, "make one team's answer sheets, to photocopy"))
    _add_printing(command("script", _script, "make the host's script, with the answers"))

    for table in (
        command("results", night_results.results, "show a stored night's results, round by round"),
        command("questions", night_results.questions, "show each question's share of right answers"),
    ):
        add_id(table)
        table.add_argument(
            "-o", "--output", metavar="FILE.csv", type=Path, help="write them for a spreadsheet"
        )

    picture = command("picture", night_results.picture, "draw a stored night's standings, to post")
    add_id(picture)
    picture.add_argument("-o", "--output", metavar="FILE.png", type=Path, help="default: standings.png")


def _add_night(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("night", metavar="FILE_OR_NAME", help="a night file, or an exported or saved night")


def _add_output(parser: argparse.ArgumentParser, purpose: str, required: bool = False) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=required, help=purpose)
    parser.add_argument("--replace", action="store_true", help="overwrite FILE if it exists")


def _add_printing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("night", metavar="FILE_OR_NAME", nargs="?", help="default: the latest night played")
    parser.add_argument(
        "-o", "--output", metavar="FILE.pdf", type=Path, required=True, help="where to write it"
    )
    parser.add_argument("--paper", choices=PAPERS, default="a4", type=str.lower, help="default: a4")


def _show(args: argparse.Namespace) -> None:
    plan = named_night(args.night)
    with within(args.night):
        check_stored_pictures(plan, media_store())
        check_clips(media_store(), clips_in(plan))
    filled(plan, args.night)  # a deck that is missing should be found now, not on the night
    print("\n".join(preview(plan)))


def _save(args: argparse.Namespace) -> None:
    plan = named_night(args.night)
    plan = check_plan(replace(plan, name=args.name or plan.name))
    if not args.replace and spelling_key(plan.name) in map(spelling_key, saved_nights(data_folder())):
        raise Refusal(
            f"“{plan.name}” is saved already. Use --replace to overwrite it, or --name to keep both."
        )
    is_only_copy = not is_file(args.night) and spelling_key(args.night) == spelling_key(plan.name)
    if is_only_copy and not args.keep_questions and any(part.cards for part in plan.rounds):
        raise Refusal(f"That would erase the questions of “{plan.name}”. Give its format another --name.")
    name = save_night(data_folder(), plan, args.keep_questions)
    tidy_unless_running(data_folder())
    if args.keep_questions and (count := sum(len(part.cards) for part in plan.rounds)):
        count_as_asked(plan)
        print(f"Saved “{name}” with its {counted(count, 'question')}, which it asks each time it is played.")
    else:
        print(f"Saved “{name}”. Fresh questions are dealt each time.")


def _export(args: argparse.Namespace) -> None:
    plan = filled(named_night(args.night), args.night)  # the other box may not have its decks
    with whole_file(free_output(args)) as file:
        file.writelines(exported(plan, media_store()))
    count_as_asked(plan)
    print(f"Wrote {args.output}: {size_of(plan)}.")


def _list(args: argparse.Namespace) -> None:
    names = saved_nights(data_folder())
    if not names:
        print("No night is saved yet. `buzzdeck night save` keeps one.")
    for name in names:
        try:
            plan = open_night(data_folder(), name)
            print(f"{name}: {size_of(plan)}, {'fixed' if is_filled(plan) else 'dealt on the night'}")
        except Refusal as refusal:
            print(f"{name}: can't be played. {refusal}")


def _remove(args: argparse.Namespace) -> None:
    remove_night(data_folder(), args.name)
    tidy_unless_running(data_folder())
    print(f"Removed “{plain(args.name)}”.")


def _sheets(args: argparse.Namespace) -> None:
    from appliance.night.printing.answer_sheets import write_answer_sheets

    plan = _latest_played() if args.night is None else named_night(args.night)
    if args.night is not None and _lines_on_slips(plan) != _lines_on_slips(filled(plan, args.night)):
        raise _fill_it_first(args.night, "questions to be dealt that decide what a slip has", "its sheets")
    warn(write_answer_sheets(media_store().located(plan), args.output, args.paper))
    print(f"Wrote {args.output}. Print a copy for each team, on one side of the paper.")
    if any(isinstance(part, Sheet) and to_deal(part) for part in plan.rounds):
        print("A table round's pictures and questions are printed only once the night is filled.")


def _script(args: argparse.Namespace) -> None:
    from appliance.night.printing.script import write_script

    plan = _latest_played() if args.night is None else named_night(args.night)
    if args.night is not None and not is_filled(plan):
        raise _fill_it_first(args.night, "questions or tie-breakers to be dealt", "a script")
    warn(write_script(media_store().located(plan), args.output, args.paper))
    print(f"Wrote {args.output}: “{plan.name}”, {size_of(plan)}.")


def _lines_on_slips(plan: Plan) -> list[int]:
    return [len(slip.lines) for part in plan.rounds if (slip := part.slip())]


def _fill_it_first(night: str, lack: str, paper: str) -> Refusal:
    return Refusal(
        f"{night} still has {lack}, so {paper} wouldn't match the night. "
        f"Run `buzzdeck night fill {shlex.quote(night)} -o tonight.toml`, then print and play tonight.toml."
    )


def _latest_played() -> Plan:
    return plan_played(stored_match(None, NIGHT))
