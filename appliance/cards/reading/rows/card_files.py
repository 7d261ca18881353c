"""The pictures and clips that a table's rows name, or that their cards had before."""

from typing import Any

from appliance.cards.reading.columns.layout import Layout
from appliance.cards.reading.media_finder import MediaFinder
from appliance.cards.reading.picture_paths import NoPicture, NotThere
from appliance.cards.reading.rows.identity import made_code
from appliance.cards.reading.rows.parsing import ParsedRow
from appliance.cards.reading.rows.values import is_nothing
from appliance.cards.reading.table import BadRow, as_a_bad_row
from appliance.cards.reading.text import quoted
from appliance.core.card_media import FILE_KEYS, TIME_KEYS, read_seconds
from appliance.core.media import Media


class NoFile(BadRow):
    pass


class CardFiles:
    def __init__(self, layout: Layout, finder: MediaFinder) -> None:
        self._finder = finder
        self._is_silent = "picture" not in layout.fields  # an empty cell, though, takes a picture away
        self.missing_picture = ""  # the first

    def picture(self, parsed: ParsedRow, answer: str, content: int) -> Media | None:
        cell = parsed.picture
        if not cell or is_nothing(cell):
            return self._finder.earlier.shown_with(parsed.question, answer) if self._is_silent else None
        try:
            return self._finder.find(cell)
        except NoPicture as fault:
            code = parsed.code or made_code(content)
            if isinstance(fault, NotThere) and (earlier := self._finder.earlier.named(cell, code, answer)):
                return earlier
            self.missing_picture = self.missing_picture or f"the picture {quoted(cell)} {fault}"
            raise NoFile(f"its picture, {quoted(cell)}, {fault}") from fault

    def media(self, cells: dict[str, str]) -> dict[str, Any]:
        given = filled_cells(cells)
        return clip_times(given) | {key: self._file(key, given[key]) for key in FILE_KEYS if key in given}

    def _file(self, key: str, cell: str) -> Media:
        try:
            return self._finder.find(cell, FILE_KEYS[key])
        except NoPicture as fault:
            if isinstance(fault, NotThere) and (earlier := self._finder.earlier.called(cell)):
                return earlier
            raise NoFile(f"its {key.replace('_', ' ')}, {quoted(cell)}, {fault}") from fault


def filled_cells(cells: dict[str, str]) -> dict[str, str]:
    return {key: cell for key, cell in cells.items() if cell and not is_nothing(cell)}


def clip_times(given: dict[str, str]) -> dict[str, Any]:
    if not any(map(FILE_KEYS.get, given)):  # with no clip, "Start" and "Length" are about something else
        return {}
    with as_a_bad_row():
        return {key: read_seconds(key, given[key]) for key in TIME_KEYS if key in given}


def clip_words(cells: dict[str, str]) -> str:
    """Two cards may differ only in the clip that they ask about."""
    clip = cells.get("video") or cells.get("audio")
    return f"{clip} {cells.get('start', '')}" if clip and not is_nothing(clip) else ""
