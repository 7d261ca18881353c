"""Pictures that lie on a sheet aren't read, so the host is told of any that may be a question's."""

import re
from collections.abc import Iterable, Mapping

from appliance.cards.reading.columns.headings import find_headings
from appliance.cards.reading.table import Table

_FOLDERS = ("xl/media/", "Pictures/")  # in an xlsx file, and in an ods
_TOP_ROW = re.compile(rb"<(?:\w+:)?from>(?:<[^<>]*>[^<>]{0,20}){0,8}?<(?:\w+:)?row>([0-9]{1,7})<")
_LEFT_OUT = "Pictures on a sheet are left out. Name their files in a Picture column."


def picture_remarks(
    file_names: Iterable[str], parts: Mapping[str, bytes], sheets: Mapping[str, Table]
) -> list[str]:
    """None for an only picture that is known to be above the questions, as a logo is."""
    count = sum(name.startswith(_FOLDERS) for name in file_names)
    drawings = (xml for name, xml in parts.items() if name.startswith("xl/drawings/"))
    lines = [int(row) + 1 for xml in drawings for row in _TOP_ROW.findall(xml)]
    last_above = max(map(_line_of_headings, sheets.values()), default=0)
    is_a_logo = count == 1 and bool(lines) and max(lines) <= last_above
    return [_LEFT_OUT] if count and not is_a_logo else []


def _line_of_headings(table: Table) -> int:
    index = find_headings(table.rows)
    return 0 if index is None else table.rows[index].line
