"""From a table's rows to a deck's cards, naming each row that is left out or altered."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.columns.headings import is_kahoot
from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.doubts import Doubt, recast
from appliance.cards.reading.limits import MAX_CARDS, MAX_CELL_LENGTH, too_many_cards
from appliance.cards.reading.media_finder import MediaFinder
from appliance.cards.reading.options import Options
from appliance.cards.reading.rows.answers import find_style
from appliance.cards.reading.rows.card_codes import CardCodes, Repeat
from appliance.cards.reading.rows.card_files import (
    CardFiles,
    NoFile,
    clip_times,
    clip_words,
    filled_cells,
)
from appliance.cards.reading.rows.choices import is_always_first, remove_letters, solve
from appliance.cards.reading.rows.identity import fingerprint, shuffled
from appliance.cards.reading.rows.parsing import ParsedRow, RowParser, is_totals
from appliance.cards.reading.rows.placeholders import placeholder_in
from appliance.cards.reading.rows.values import is_nothing, level_points
from appliance.cards.reading.table import NO_ANSWER, BadRow, Remarks, Row, Table, as_a_bad_row
from appliance.cards.reading.text import clean, quoted
from appliance.cards.stickers import with_its_stickers_value
from appliance.core.card_media import FILE_KEYS, check_media
from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.pronunciations import tidied_pronunciations

# Not where the question goes on to list them.
_NEEDS_CHOICES = re.compile(r"which (one )?of (these|the following)\b(?!.*([:;,(/–—]| or | - |[?.] ))")
_FILLERS = frozenset(("", "-", "–", "—", "n/a", "N/A"))  # typed in a cell that has nothing to say
_MOST_TO_MEND = 2_000  # as many as a night holds


class Assembled(Struct, frozen=True):
    """Each by its row's line."""

    cards: dict[int, Card]
    faults: dict[int, str]  # why a row made no card
    unfinished: dict[int, Card]  # what a host can mend of such a row
    remarks: Remarks
    missing_picture: str
    all_there: frozenset[int]  # whose unfinished card has all that the row says


def assemble(table: Table, layout: Layout, options: Options, media: MediaFinder) -> Assembled:
    return _Assembly(table, layout, options, media).assembled()


class _Assembly:
    def __init__(self, table: Table, layout: Layout, options: Options, media: MediaFinder) -> None:
        self._table, self._layout, self._options = table, layout, options
        self._remarks: Remarks = defaultdict(list)
        self._parser = RowParser(table, layout, options, self._remarks)
        self._faults: dict[int, str] = {}
        self._not_to_mend: set[int] = set()
        self._answers: dict[int, str] = {}
        self._lacking_a_file: dict[int, Card] = {}
        self._codes, self._files = CardCodes(table, options, self._remarks), CardFiles(layout, media)
        self._points_of_level = cache(level_points)

    def assembled(self) -> Assembled:
        cards = self._cards()
        to_mend = self._faults.keys() - self._not_to_mend
        mendable = [row for row in self._layout.rows if row.line in to_mend][:_MOST_TO_MEND]
        unfinished = {row.line: self._unfinished(row) for row in mendable}
        all_there = frozenset(
            row.line
            for row in mendable
            if row.line in self._lacking_a_file or self._lacks_only_its_answer(row, unfinished[row.line])
        )
        return Assembled(
            cards, self._faults, unfinished, self._remarks, self._files.missing_picture, all_there
        )

    def _cards(self) -> dict[int, Card]:
        table, parsed_rows = self._table, self._parsed_rows()
        # Only choices need a look at all the rows first. Holding them all is slow.
        held = [*parsed_rows] if self._layout.columns("choice") else []
        remove_letters([] if table.fields else held)
        known = table.answers_from or ("1" if is_kahoot(self._layout.headings) else None)
        told = known if table.fields else self._options.answers_from or known
        style = find_style([parsed.keyed for parsed in held], told, table, self._layout.fields)
        always_first = cache(lambda: is_always_first(held, style, is_a_document=bool(table.fields)))
        cards = {}
        for parsed in chain(held, parsed_rows):
            line = parsed.keyed.line
            try:
                right, choices = solve(parsed, style)
            except BadRow as fault:
                self._skip(line, fault)
                continue
            shuffle = bool(choices) and (any(parsed.wrong) or always_first())
            try:
                cards[line] = self._card(parsed, right, choices, shuffle=shuffle)
            except NoFile as fault:
                self._skip(line, fault)
                self._lacking_a_file[line] = self._written(parsed, right, choices, line if shuffle else None)
            except Repeat as fault:
                self._skip(line, fault)
                self._not_to_mend.add(line)
            except BadRow as fault:
                self._skip(line, fault)
                if not choices:
                    self._answers[line] = right[0]
        return cards

    def _unfinished(self, row: Row) -> Card:
        card, cells = self._parser.unfinished(row)
        card = self._lacking_a_file.get(row.line) or replace(card, answer=self._answers.get(row.line, ""))
        for key in FILE_KEYS:
            with suppress(BadRow):
                card = replace(card, **self._files.media({key: cells.get(key, "")}))
        with suppress(BadRow):
            card = replace(card, **clip_times(filled_cells(cells)))
        return card

    def _lacks_only_its_answer(self, row: Row, card: Card) -> bool:
        """An unused cell after its number may be the answer, in the wrong column."""
        held, fields = (
            {card.question, card.category, card.note, *card.choices, *card.accepted},
            self._layout.fields,
        )
        numbering = {at for at in self._layout.columns("skip") if "question" in fields[at:]}
        return self._faults[row.line] == NO_ANSWER and all(
            not (text := clean(cell[:MAX_CELL_LENGTH]))
            or text in held
            or at in self._layout.columns("round")
            or (at in numbering and text.rstrip(".)").isdecimal())
            for at, cell in enumerate(row.cells)
        )

    def _parsed_rows(self) -> Iterator[ParsedRow]:
        rows = self._layout.rows
        if len(rows) > 1 and is_totals(rows[-1]):
            self._skip(rows[-1].line, BadRow("it is a row of totals"))
            self._not_to_mend.add(rows[-1].line)
            rows = rows[:-1]
        count = 0
        for row in rows:
            try:
                if (parsed := self._parser.parse(row)) is None:
                    continue
            except BadRow as fault:
                self._skip(row.line, fault)
                continue
            if (count := count + 1) > MAX_CARDS:
                raise too_many_cards()
            yield parsed

    def _card(self, parsed: ParsedRow, right: list[str], choices: list[str], *, shuffle: bool) -> Card:
        answer = right[0]
        question, right_answer, offered = parsed.question, answer, choices
        if stored := parsed.stored:  # a new format, or a choice's letter, must not orphan a printed card
            question, right_answer, *offered = [
                stored.get(text, text) for text in (question, answer, *choices)
            ]
            offered = [*dict.fromkeys(offered)] if len({*offered}) > 1 else []  # 10² was typed as 102 is
        shown = parsed.picture + clip_words(parsed.media) if parsed.media else parsed.picture
        content = fingerprint(question, right_answer, offered, shown)
        picture = self._files.picture(parsed, answer, content)
        media = self._files.media(parsed.media) if parsed.media else {}
        if not (choices or picture or media or parsed.shaped) and _NEEDS_CHOICES.search(
            parsed.question.lower()
        ):
            raise BadRow('it asks "which of these" but has no choices')
        if media:
            with as_a_bad_row():
                check_media(Card(picture=picture, **media))
        code = self._codes.give(parsed.keyed.line, parsed.code, content)
        card = self._written(parsed, right, choices, content if shuffle else None, code)
        if remark := placeholder_in(card):
            self._remarks[parsed.keyed.line].append(remark)
        if picture or media:
            card = replace(card, picture=picture, **media)
        return with_its_stickers_value(card) if parsed.code else card

    def _written(
        self, parsed: ParsedRow, right: list[str], choices: list[str], seed: int | None, code: str = ""
    ) -> Card:
        """Its words and its value. With a `seed`, its choices are shuffled."""
        answer, others = right[0], right[1:] + parsed.accepted
        if not _FILLERS.isdisjoint(choices):  # one alone may be a choice, as among "+", "-" and "×"
            given = parsed.keyed.choices + parsed.wrong
            choices = [
                each for each in choices if each in right or each not in _FILLERS or given.count(each) < 2
            ]
            choices = choices if len(choices) > 1 else []
        return Card(
            question=parsed.question,
            answer=answer,
            accepted=tuple(
                dict.fromkeys(other for other in others if other not in _FILLERS and other != answer)
            )
            if others
            else (),
            choices=shuffled(choices, seed) if choices and seed is not None else tuple(choices),
            points=parsed.points or self._level_points(parsed),
            bonus=parsed.bonus,
            category="" if parsed.category in _FILLERS else parsed.category,
            note="" if parsed.note in _FILLERS else parsed.note,
            pronounce=self._pronounce(parsed) if parsed.pronounce else "",
            clues=parsed.clues,
            shaped=parsed.shaped,
            code=code,
        )

    def _pronounce(self, parsed: ParsedRow) -> str:
        try:
            return tidied_pronunciations(parsed.pronounce)
        except Refusal as refusal:
            remark = f"its pronunciation is left out. {refusal}".removesuffix(".")
            self._remarks[parsed.keyed.line].append(remark)
            return ""

    def _level_points(self, parsed: ParsedRow) -> int | None:
        level = parsed.level
        points = self._points_of_level(level)
        if points or not level or is_nothing(level) or level.casefold() == "bonus":
            return points
        fields, columns = self._layout.fields, self._layout.columns("level")
        remedies = [recast("Leave that column out", fields, columns, "skip")]
        if level[0].isdigit() and "points" not in fields:
            remedies.append(recast("It holds each card's points", fields, columns, "points"))
        raise Doubt(
            f"In {self._table.place(parsed.keyed.line)}, the level {quoted(level)} is unknown. "
            "Use easy, medium or hard, or how should its column be read?",
            remedies,
        )

    def _skip(self, line: int, fault: BadRow) -> None:
        self._faults[line] = str(fault)
