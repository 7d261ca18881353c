"""Reading a deck from a file or from uploaded bytes, and previewing its columns."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.archives import Unpacked
from appliance.cards.reading.bundles import quiz_in_folder
from appliance.cards.reading.columns.layout import find_layout
from appliance.cards.reading.columns.side_by_side import tables_in
from appliance.cards.reading.doubts import Doubt
from appliance.cards.reading.each_table import Column, columns_of, quiz_of
from appliance.cards.reading.exports.registry import mended
from appliance.cards.reading.found import Found
from appliance.cards.reading.media_finder import MediaFinder
from appliance.cards.reading.options import Options
from appliance.cards.reading.picture_cards import find_title_rows, read_title_rows
from appliance.cards.reading.quiz import Quiz
from appliance.cards.reading.sources import found_in
from appliance.cards.reading.text import clean
from appliance.core.cards import MAX_CREDIT, Card, Deck
from appliance.core.errors import Refusal
from appliance.core.media import Media
from appliance.work.memory import collecting_later

_DETECT = Options()
_FAULTS_LISTED = 5


class Source(Struct, frozen=True):
    file: BinaryIO
    name: str
    folder: Path | None = None  # where the pictures and clips that it names are
    earlier: Sequence[Card] = ()
    sent: Sequence[Media] = ()  # those that came with it, and are in the store
    unpacked: Unpacked | None = None  # for those that are inside it


class Reading(Struct, frozen=True):
    deck: Deck
    warnings: tuple[str, ...]


class Preview(Struct, frozen=True):
    columns: tuple[Column, ...]  # `Options.columns` reassigns their fields
    doubt: str  # why reading would be refused with these fields, or ""


def read_deck(
    path: Path, options: Options = _DETECT, earlier: Sequence[Card] = (), unpacked: Unpacked | None = None
) -> Reading:
    """A folder is read as the quiz in it. The deck's `earlier` cards supply pictures that are missing."""
    with opened(path, options) as (file, path):
        return _deck(Source(file, path.name, path.parent, earlier, unpacked=unpacked), options)


def read_bytes(
    data: bytes,
    file_name: str,
    options: Options = _DETECT,
    folder: Path | None = None,
    earlier: Sequence[Card] = (),
    unpacked: Unpacked | None = None,
) -> Reading:
    """`folder` is where the file's pictures are, if anywhere."""
    return _deck(Source(io.BytesIO(data), file_name, folder, earlier, unpacked=unpacked), options)


@collecting_later()
def read_quiz(source: Source, options: Options) -> Quiz:
    """With its rounds, and with the questions that lack something. It has at least one question."""
    with _naming(source.name):
        found, media = _found(source, options)
        quiz = quiz_of(found, options, media, is_for_a_deck=False)
        if not any(part.cards for part in quiz.rounds):
            raise _unusable(quiz)
        return quiz


@contextmanager
def opened(path: Path, options: Options) -> Iterator[tuple[BinaryIO, Path]]:
    try:
        if path.is_dir():
            with _naming(str(path)):
                path = quiz_in_folder(path, options.inside)
        with path.open("rb") as file:
            yield file, path
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror or error}.") from error


def deck_name(file_name: str, options: Options) -> str:
    return clean(Path(file_name).stem) if options.name is None else options.name


def preview(data: bytes, file_name: str, options: Options = _DETECT) -> Preview:
    """The columns as they are understood, even where that is too doubtful to read the file."""
    unpacked = Unpacked()
    try:
        found, _ = _found(Source(io.BytesIO(data), file_name, unpacked=unpacked), options)
    finally:
        unpacked.remove()
    tables = [each.table for each in found.rounds if not each.table.fields]
    if not tables or (not options.columns and find_title_rows(tables[0])):
        return Preview((), "")  # a document has no columns, and TV Show's cards go by their headings alone
    layout = find_layout(
        next((each for each in tables if find_layout(each, _DETECT).doubt), tables[0]), options
    )
    return Preview(columns_of(layout), str(layout.doubt or ""))


@collecting_later()
def _deck(source: Source, options: Options) -> Reading:
    with _naming(source.name):
        found, media = _found(source, options)
        table = found.rounds[0].table
        if (
            len(found.rounds) == 1
            and not (options.columns or table.fields)
            and (titled := find_title_rows(table))
        ):
            cards, skipped = read_title_rows(table, titled, media.folder, source.earlier)
            warnings = (*found.remarks, *table.warnings, *skipped)
        else:
            quiz = quiz_of(found, options, media, is_for_a_deck=True)
            cards, warnings = quiz.finished_cards(), (*quiz.remarks, *quiz.skipped)
            if not cards:
                raise _unusable(quiz)
    return Reading(
        Deck(deck_name(source.name, options), _credited(cards, options)), tuple(dict.fromkeys(warnings))
    )


def _credited(cards: Sequence[Card], options: Options) -> tuple[Card, ...]:
    given = {key: clean(text) for key in ("credit", "licence") if (text := getattr(options, key))}
    if any(len(text) > MAX_CREDIT for text in given.values()):
        raise Refusal(f"A credit or a licence has at most {MAX_CREDIT} characters.")
    return tuple(replace(card, **given) for card in cards) if given else tuple(cards)


def _found(source: Source, options: Options) -> tuple[Found, MediaFinder]:
    found, folder = found_in(source.file, source.name, options, source.folder, source.unpacked or Unpacked())
    rows = [(each.table, row) for each in found.rounds for row in each.table.rows[:1]]
    if not rows:
        raise Refusal("No questions were found in it." if found.leftovers or found.title else "It is empty.")
    table, first = rows[0]
    if not table.fields and all(row.fault for each in found.rounds for row in each.table.rows):
        raise Refusal(f"It has no usable questions. In {table.place(first.line)}, {first.fault}.")
    found.rounds = [
        replace(each, table=mended(part, options))
        for each in found.rounds
        for part in tables_in(each.table, options)
    ]
    return found, MediaFinder(folder, source.earlier, source.sent)


def _unusable(quiz: Quiz) -> Refusal:
    more = len(quiz.skipped) - _FAULTS_LISTED
    lines = [
        "It has no usable questions.",
        *quiz.skipped[:_FAULTS_LISTED],
        *[f"and {more:,} more."] * (more > 0),
    ]
    return Refusal("\n  ".join(lines))


@contextmanager
def _naming(file_name: str) -> Iterator[None]:
    try:
        yield
    except Doubt as doubt:
        raise Doubt(f"{clean(file_name)}: {doubt.question}", doubt.remedies, doubt.details) from doubt
    except Refusal as refusal:
        raise Refusal(f"{clean(file_name)}: {refusal}") from refusal
