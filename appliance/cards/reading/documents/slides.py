"""A .pptx file: each slide's title, its other text from the top down, its media, and its notes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import pptx
from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.archives import Archive, reading_with_a_library
from appliance.cards.reading.documents.blocks import (
    Attached,
    Block,
    Budget,
    Grid,
    Line,
    Run,
    is_blank,
    lines_from,
    list_number,
)
from appliance.cards.reading.documents.equations import equation
from appliance.cards.reading.shifts import shifted

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_P = "{http://schemas.openxmlformats.org/presentationml/2006/main}"
_LINKS = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_EMBEDDED_CLIP = "{http://schemas.microsoft.com/office/powerpoint/2010/main}media"
_EQUATION = "{http://schemas.microsoft.com/office/drawing/2010/main}m"
_NEWER_FORM = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Choice"
_RUNS = (f"{_A}r", f"{_A}br", f"{_A}fld", _EQUATION)
_COUNTER = re.compile(r"([0-9]{1,3}) ?(?:/|of) ?([0-9]{1,3})")
_SOUNDS = (".mp3", ".m4a", ".wav", ".ogg", ".flac", ".wma")
_TITLES, _MARGINS = ("title", "ctrTitle"), ("ftr", "hdr", "dt", "sldNum")
_SAME_HEIGHT = 150_000  # EMU, about 4 mm
_FOOT = 0.85  # of a slide's height
_MAY_MATTER = re.compile(r"^(?:answer|true|false|yes|no|[a-h])\b|\?", re.IGNORECASE)
_FEWEST_FOR_DECOR = 4  # slides that a logo or a strapline is on


class _Slide(Struct):
    blocks: list[Block]
    media: list[Attached]  # the largest first
    notes: list[Line]
    feet: set[str]  # lines at its very foot that could be no label or answer
    level: int  # of its title, if its layout is for the quiz's or a section's


def read_slides(archive: Archive) -> list[Block]:
    with reading_with_a_library():
        budget, numbered = Budget(), enumerate(pptx.Presentation(archive.without_media()).slides, 1)
        shown = (
            (f"slide {number}", slide)
            for number, slide in numbered
            if slide.element.get("show") not in ("0", "false")
        )
        slides = [(place, _Reader(slide, place, archive, budget).read()) for place, slide in shown]
    _drop_counters([slide for _, slide in slides])
    decor = _decor([slide for _, slide in slides])
    levels = Counter(slide.level for _, slide in slides)
    for _, slide in slides:  # some hosts put everything on title slides
        slide.level *= 3 * levels[slide.level] <= max(3, len(slides))
    pictures = {each for each in decor if isinstance(each, Attached)}  # the first slide's words are the title
    return [
        each
        for at, (place, slide) in enumerate(slides)
        for each in _blocks(place, slide, decor if at or not slide.level else {*pictures})
    ]


def _drop_counters(slides: list[_Slide]) -> None:
    """Such as "3/10", where "1/10", "2/10" and "3/10" are on slides in that order."""
    found = [
        (block, counter)
        for slide in slides
        for block in slide.blocks
        if isinstance(block, Line) and (counter := _COUNTER.fullmatch(block.text))
    ]
    seen = defaultdict(list)
    for _, counter in found:
        seen[counter[2]].append(counter[1])
    totals = {total for total in seen if [*dict.fromkeys(seen[total])][:3] == ["1", "2", "3"]}
    counters = {id(block) for block, counter in found if counter[2] in totals}
    for slide in slides:
        slide.blocks = [block for block in slide.blocks if id(block) not in counters]


def _decor(slides: list[_Slide]) -> set[Attached | str]:
    """A logo or a strapline that is on most slides, and a line at the foot of several."""
    often = Counter[Attached | str]()
    for slide in slides:
        texts = (block.text for block in slide.blocks if isinstance(block, Line))
        often.update({*slide.media, *(text for text in texts if "?" not in text and len(text.split()) > 2)})
    feet = Counter(text for slide in slides for text in slide.feet)
    most = max(_FEWEST_FOR_DECOR, 0.6 * len(slides))
    return {each for each in often if often[each] >= most} | {
        text for text in feet if feet[text] >= _FEWEST_FOR_DECOR - 1
    }


def _blocks(place: str, slide: _Slide, decor: set[Attached | str]) -> list[Block]:
    blocks = [each for each in slide.blocks if isinstance(each, Grid) or each.text not in decor]
    if media := tuple(each for each in slide.media if each not in decor):
        blocks.append(Line("", place, media=media))
    if blocks and isinstance(first := blocks[0], Line):
        blocks[0] = replace(first, gap=True, opens=True, heading=slide.level)
    return [*blocks, *slide.notes]


class _Reader:
    def __init__(self, slide: Any, place: str, archive: Archive, budget: Budget) -> None:
        self._slide, self._like, self._archive, self._budget = slide, Line("", place), archive, budget

    def read(self) -> _Slide:
        slide = self._slide
        for shape in slide.element.findall(f".//{_NEWER_FORM}/{_P}sp"):  # python-pptx passes over these
            shape.getparent().getparent().addprevious(shape)
        shapes = [shape for shape in self._shapes(slide.shapes) if _role(shape) not in _MARGINS]
        blocks: list[Block] = []
        feet: set[str] = set()
        for shape in _in_reading_order(shapes):
            if (table := shape.element.find(f".//{_A}tbl")) is not None:
                rows = table.iterfind(f"{_A}tr")
                blocks.append(Grid([[self._lines(cell) for cell in row.iterfind(f"{_A}tc")] for row in rows]))
            else:
                blocks += (lines := self._lines(shape.element))
                if (shape.top or 0) > _FOOT * (
                    slide.part.package.presentation_part.presentation.slide_height or 0
                ):
                    feet.update(line.text for line in lines if not _MAY_MATTER.search(line.text))
        by_size = sorted(shapes, key=lambda shape: -(shape.width or 0) * (shape.height or 0))
        media = [found for shape in by_size if (found := self._media(shape.element))]
        notes = slide.notes_slide.notes_placeholder if slide.has_notes_slide else None
        spoken = (
            [] if notes is None else [replace(each, role="spoken") for each in self._lines(notes.element)]
        )
        level = {"title": 1, "secHead": 2}.get(slide.slide_layout.element.get("type"), 0)
        return _Slide(blocks, media, spoken, feet, level)

    def _shapes(self, shapes: Any) -> Iterator[Any]:
        for shape in shapes:
            self._budget.spend()
            yield from self._shapes(shape.shapes) if shape.element.tag == f"{_P}grpSp" else [shape]

    def _lines(self, element: Any) -> list[Line]:
        lines: list[Line] = []
        counts: dict[int, int] = {}
        for paragraph in element.iter(f"{_A}p"):
            runs = [_run(each) for each in paragraph if each.tag in _RUNS]
            if not any(text.strip() for text, _ in runs):
                continue
            settings = paragraph.find(f"{_A}pPr")
            level = 0 if settings is None else int(settings.get("lvl", 0))
            label = _label(paragraph.find(f"{_A}pPr/{_A}buAutoNum"), level, counts)
            lines += lines_from([(label, runs[0][1]), *runs], replace(self._like, depth=level), self._budget)
        return [line for line in lines if not is_blank(line)]

    def _media(self, element: Any) -> Attached | None:
        """A clip's picture is only its poster, or a loudspeaker."""
        for tag in (_EMBEDDED_CLIP, f"{_A}videoFile", f"{_A}audioFile", f"{_A}blip"):
            found = element.find(f".//{tag}")
            key = None if found is None else found.get(f"{_LINKS}embed") or found.get(f"{_LINKS}link")
            if key and key in self._slide.part.rels:
                name = self._archive.linked(self._slide.part.rels[key])
                if tag == f"{_A}blip":
                    return Attached("picture", name)
                is_sound = name.lower().endswith(_SOUNDS) or element.find(f".//{_A}audioFile") is not None
                return Attached("audio" if is_sound else "video", name)
        return None


def _role(shape: Any) -> str:
    holder = shape.element.find(f"*/{_P}nvPr/{_P}ph")
    return "" if holder is None else str(holder.get("type", ""))


def _in_reading_order(shapes: list[Any]) -> list[Any]:
    """The title, and then row by row."""
    placed = sorted(((shape.top or 0, shape.left or 0, shape) for shape in shapes), key=lambda each: each[0])
    rows, row_top = [], None
    for top, left, shape in placed:
        row_top = top if row_top is None or top - row_top > _SAME_HEIGHT else row_top
        rows.append(((_role(shape) not in _TITLES, row_top, left), shape))
    return [shape for _, shape in sorted(rows, key=lambda each: each[0])]


def _label(numbering: Any, level: int, counts: dict[int, int]) -> str:
    for deeper in [each for each in counts if each > level or (each == level and numbering is None)]:
        del counts[deeper]
    if numbering is None:
        return ""
    counts[level] = counts[level] + 1 if level in counts else int(numbering.get("startAt", 1))
    return f"{list_number(counts[level], numbering.get('type', ''))}) "


def _run(run: Any) -> Run:
    if run.tag == f"{_A}br":
        return "\n", ""
    if run.tag == _EQUATION:
        return equation(run), ""
    text, settings = run.findtext(f"{_A}t") or "", run.find(f"{_A}rPr")
    if settings is None:
        return text, ""
    if settings.get("strike", "noStrike") != "noStrike":
        return "", ""
    looks = [name for name in ("b", "i", "u") if settings.get(name, "0") not in ("0", "false", "none")]
    for name in ("solidFill", "highlight"):
        looks += [
            colour
            for each in settings.iterfind(f"{_A}{name}/*")
            if (colour := each.get("val", "")) not in ("tx1", "000000")
        ]
    return shifted(text, int(settings.get("baseline", "0").rstrip("%"))), " ".join(looks)
