"""Turning a paragraph into glyphs, measured in ems. It is shaped once, and its lines are slices of that."""

from array import array
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from operator import attrgetter
from threading import Lock

import uharfbuzz as hb
from cachetools import LRUCache, cached
from msgspec import Struct

from appliance.text.characters import LONGEST_TEXT, drawable
from appliance.text.direction import left_to_right
from appliance.text.fonts import Font
from appliance.text.house import Weight
from appliance.text.runs import LATIN, Run, split_into_runs

_KEPT_CHARACTERS = LONGEST_TEXT + 2000
_HIGHEST_MARK = 3  # ems from the baseline: accents can be piled without end
_NO_LIGATURES = {"liga": False}  # so that a PDF can hold Latin letter for letter
_AT, _LEVEL, _ADVANCE = map(attrgetter, ("at", "level", "advance"))


class Glyph(Struct, frozen=True, gc=False):
    font: Font
    id: int
    at: int  # where its cluster starts in the text
    level: int
    advance: float
    right: float  # of the pen
    up: float


class Shaped:
    def __init__(self, text: str, weight: Weight) -> None:
        runs, self.rtl = split_into_runs(text, weight)
        codes = list(map(ord, text))
        self.text = text
        self.glyphs = [glyph for run in runs for glyph in _shape_run(codes, run)]  # in reading order
        advances = [0.0] * len(text)
        for glyph in self.glyphs:
            advances[glyph.at] += glyph.advance
        self.edges = array("d", accumulate(advances, initial=0))  # the width before each character

    def width(self, start: int, end: int) -> float:
        return self.edges[end] - self.edges[start]

    def line(self, start: int, end: int) -> list[tuple[float, Glyph]]:
        """The glyphs of these characters from left to right, each with where the pen stands."""
        first, last = bisect_left(self.glyphs, start, key=_AT), bisect_left(self.glyphs, end, key=_AT)
        glyphs = left_to_right(self.glyphs[first:last], _LEVEL)
        return list(zip(accumulate(map(_ADVANCE, glyphs), initial=0.0), glyphs, strict=False))


@cached(LRUCache(_KEPT_CHARACTERS, lambda shaped: len(shaped.text) + 5), lock=Lock())
def shape(text: str, weight: Weight) -> Shaped:
    """`text` must be drawable."""
    return Shaped(text, weight)


@lru_cache(maxsize=2048)
def ems(text: str, weight: Weight) -> float:
    """The width of one line at size 1."""
    return shape(drawable(text), weight).edges[-1]


def _shape_run(codes: list[int], run: Run) -> list[Glyph]:
    start, end, font, script, level = run
    if start == end:
        return []
    before = min(start, 5)  # HarfBuzz looks this far outside a run, to see how letters join
    buffer = hb.Buffer()
    buffer.add_codepoints(codes[start - before : end + 5], before, end - start)
    buffer.direction, buffer.script = "rtl" if level % 2 else "ltr", script
    buffer.not_found_glyph = font.glyph_for("?") or 0
    hb.shape(font.harfbuzz, buffer, _NO_LIGATURES if script == LATIN else None)
    em, offset = font.units, start - before
    glyphs = [
        Glyph(font, info.codepoint, info.cluster + offset, level, to.x_advance / em, right, up)
        for info, to in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        for right, up in [(to.x_offset / em or 0.0, to.y_offset / em or 0.0)]  # most share the one zero
        if abs(up) < _HIGHEST_MARK or to.x_advance
    ]
    return glyphs[::-1] if level % 2 else glyphs
