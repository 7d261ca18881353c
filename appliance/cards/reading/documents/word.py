"""A .docx file. python-docx opens it, but passes over tracked changes, so the runs are found here."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

import docx

from appliance.cards.reading.archives import Archive, reading_with_a_library
from appliance.cards.reading.documents.blocks import (
    Attached,
    Block,
    Budget,
    Grid,
    Line,
    Run,
    lines_from,
    with_gaps,
)
from appliance.cards.reading.documents.equations import M, equation
from appliance.cards.reading.documents.word_lists import Lists, W, value
from appliance.cards.reading.shifts import SHIFTS, as_shown, marked

_LINKS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_OLDER_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_PICTURES = (
    "{http://schemas.openxmlformats.org/drawingml/2006/main}blip",
    "{urn:schemas-microsoft-com:vml}imagedata",
)
_NOT_SHOWN = {f"{W}del", f"{W}moveFrom", f"{W}pPr", _OLDER_COPY}
_LOOKS = ("b", "i", "u", "color", "highlight", "vanish")
_NO_LOOK = {"0", "false", "off", "none", "auto", "000000"}
_HEADING = re.compile(r"heading ([1-9])|(title)")
# What Insert > Symbol stores for these fonts, by the last byte of its code.
_SYMBOLS = {
    "Symbol": dict(zip("abgdelmpqsDSW°±´¸Ö¥£³¹", "αβγδελμπθσΔΣΩ°±×÷√∞≤≥≠", strict=True)),
    "Wingdings": dict(zip("üþûàè", "✓☑✗→→", strict=True)),
}
_MOST_BASES = 10  # of a style. They could go round in a circle


def read_word(archive: Archive) -> list[Block]:
    with reading_with_a_library():
        document = docx.Document(archive.without_media())
        return with_gaps(_Reader(document, archive).blocks(document.element.body))


class _Reader:
    def __init__(self, document: Any, archive: Archive) -> None:
        self._links, self._archive, self._budget = document.part.rels, archive, Budget()
        numbering = (link.target_part for link in self._links.values() if link.reltype.endswith("/numbering"))
        self._lists = Lists(next((part.element for part in numbering), None))
        self._styles = {each.get(f"{W}styleId"): each for each in document.styles.element}
        self._inherited = cache(self._look_up)
        self._paragraphs = self._tables = 0

    def blocks(self, parent: Any, place: str = "") -> Iterator[Block]:
        for element in _shown(parent, f"{W}p", f"{W}tbl"):
            if element.tag == f"{W}tbl":
                yield self._grid(element)
            else:
                yield from self._paragraph(element, place)
                for box in _shown(element, f"{W}txbxContent"):
                    yield from self.blocks(box, place)

    def _grid(self, table: Any) -> Grid:
        self._tables += 1
        rows, name = [], f"table {self._tables}"
        for number, row in enumerate(_shown(table, f"{W}tr"), 1):
            cells: list[list[Line]] = [[] for _ in range(self._span(row, "trPr", "gridBefore", 0))]
            for cell in _shown(row, f"{W}tc"):
                cells.append(
                    [line for block in self.blocks(cell, f"row {number} of {name}") for line in _flat(block)]
                )
                cells += [[] for _ in range(self._span(cell, "tcPr", "gridSpan", 1) - 1)]
            rows.append(cells)
        return Grid(rows)

    def _span(self, element: Any, settings: str, name: str, usual: int) -> int:
        self._budget.spend(count := max(usual, int(value(element, settings, name) or 0)))
        return count

    def _paragraph(self, element: Any, place: str) -> list[Line]:
        style = value(element, "pPr", "pStyle")

        def setting(*path: str) -> str | None:
            own = value(element, "pPr", *path)
            return self._inherited(style, "pPr", *path) if own is None else own

        level = int(setting("numPr", "ilvl") or 0)
        label = self._lists.label(setting("numPr", "numId") or "", level)
        heading = _HEADING.fullmatch((self._inherited(style, "name") or "").lower())
        runs = [run for each in _shown(element, f"{W}r", f"{M}oMath") if (run := self._run(each, style))]
        # Word may cut "th" into two runs.
        runs = [
            (as_shown("".join(run[0] for run in alike)), look) for look, alike in groupby(runs, itemgetter(1))
        ]
        media = tuple(self._pictures(element))
        if not place:
            self._paragraphs += bool(media or any(text.strip() for text, _ in runs))
        like = Line(
            "",
            place or f"paragraph {self._paragraphs}",
            heading=(int(heading[1] or 0) + 1) if heading else 0,
            depth=level,
            media=media,
        )
        if label and not (place or media or any(text.strip() for text, _ in runs)):
            return [Line("", like.place)]
        return lines_from([(label and f"{label} ", runs[0][1] if runs else ""), *runs], like, self._budget)

    def _run(self, run: Any, paragraph_style: str | None) -> Run | None:
        if run.tag != f"{W}r":
            return equation(run), ""
        style = value(run, "rPr", "rStyle")

        def setting(name: str) -> str | None:
            given = (
                value(run, "rPr", name),
                *(self._inherited(each, "rPr", name) for each in (style, paragraph_style)),
            )
            found = next((each for each in given if each is not None), None)
            return (
                None
                if found is None or found.lower() in _NO_LOOK
                else {"1": "", "true": "", "on": ""}.get(found, found)
            )

        text = run.text + "".join(map(_symbol, run.iterfind(f"{W}sym")))
        if not text or setting("strike") is not None or setting("dstrike") is not None:
            return None
        look = " ".join(name + found for name in _LOOKS if (found := setting(name)) is not None)
        return marked(text, SHIFTS.get(setting("vertAlign") or "", 0)), look

    def _look_up(self, style: str | None, *path: str) -> str | None:
        for _ in range(_MOST_BASES):
            if style is None or (found := value(self._styles.get(style), *path)) is not None:
                return style and found
            style = value(self._styles.get(style), "basedOn")
        return None

    def _pictures(self, paragraph: Any) -> Iterator[Attached]:
        for image in _shown(paragraph, *_PICTURES):
            link = self._links.get(
                image.get(f"{_LINKS}embed") or image.get(f"{_LINKS}id") or image.get(f"{_LINKS}link")
            )
            if link is not None:
                yield Attached("picture", self._archive.linked(link))


def _symbol(element: Any) -> str:
    """One that isn't known leaves a sign that something was there."""
    code = chr(int(element.get(f"{W}char", "0"), 16) % 256)
    return _SYMBOLS.get(element.get(f"{W}font"), {}).get(code, "□")


def _shown(parent: Any, *tags: str) -> Iterator[Any]:
    """The outermost elements with these tags, however they are wrapped, but not those of a text box."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _NOT_SHOWN and child.tag != f"{W}txbxContent":
            yield from _shown(child, *tags)


def _flat(block: Block) -> list[Line]:
    return (
        [block] if isinstance(block, Line) else [line for row in block.rows for cell in row for line in cell]
    )
