"""Drawing a laid-out line for the TV."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

import pygame

from appliance.screen.theme import Colour
from appliance.text.bitmaps import bitmaps_for
from appliance.text.boundaries import line_breaks
from appliance.text.characters import tidy
from appliance.text.fitting import Block, Line, lay_out
from appliance.text.house import ASCENT, Weight, house_file
from appliance.text.shaping import ems, shape

__all__ = ["Block", "Line", "Weight", "draw_line", "ems", "lay_out", "warm_up"]

_SMALL = 36  # pixels: below it, letters on whole pixels look unevenly spaced

_Piece = tuple[pygame.Surface, pygame.Rect]


def warm_up(scale: float) -> Iterator[None]:
    """Open each weight before a press has to. A glyph is too quick to be worth drawing ahead."""
    for weight in get_args(Weight):
        house_file(weight)
        yield
        ems("", weight)
        yield
        for line in lay_out("Aé", weight, round(24 * scale), 1, (999, 999), 1, "left").lines:
            yield
            draw_line(line, (0, 0, 0))
        yield


def draw_line(
    line: Line, colour: Colour, accent: str = "", accent_colour: Colour = (0, 0, 0)
) -> tuple[pygame.Surface, tuple[int, int]]:
    """Its ink, and how far that is from the line's top left. `accent` is a word to pick out of its block."""
    size, accented = line.size, _whole_word(line.paragraph, tidy(accent)) if accent else ()
    steps, bitmap_of = 3 if size < _SMALL else 1, bitmaps_for(size)
    plain: list[_Piece] = []
    picked: list[_Piece] = []
    pictures: list[_Piece] = []
    for pen, glyph in shape(line.paragraph, line.weight).line(line.start, line.start + len(line.text)):
        x, step = divmod(round((pen + glyph.right) * size * steps), steps)
        if bitmap := bitmap_of(glyph.font, glyph.id, size, step / steps):
            surface, box, in_colour = bitmap
            place = box.move(x, round((ASCENT - glyph.up) * size))
            (pictures if in_colour else picked if glyph.at in accented else plain).append((surface, place))
    extent = _extent([*plain, *picked, *pictures])
    drawn = _inked(plain, extent, colour)
    if picked:
        pictures.append((_inked(picked, _extent(picked), accent_colour), _extent(picked)))
    for surface, place in pictures:
        drawn.blit(surface, place.move(-extent.x, -extent.y))
    return drawn, extent.topleft


def _extent(pieces: list[_Piece]) -> pygame.Rect:
    """Never empty, since a texture can't be."""
    places = [place for _, place in pieces]
    return places[0].unionall(places) if places else pygame.Rect(0, 0, 1, 1)


def _inked(pieces: list[_Piece], extent: pygame.Rect, colour: Colour) -> pygame.Surface:
    """The letters' coverage is summed, which leaves no seam where they join, and becomes the alpha."""
    size = (extent.w + 3) // 4, extent.h
    count = 4 * size[0] * size[1]
    coverage = bytearray(count + 3)
    # Four bytes are blitted as one pixel, so each remainder of x has its own view of them.
    views = [pygame.image.frombuffer(memoryview(coverage)[n : n + count], size, "BGRA") for n in range(4)]
    for surface, place in pieces:
        x, remainder = divmod(place.x - extent.x, 4)
        views[remainder].blit(surface, (x, place.y - extent.y), None, pygame.BLEND_RGBA_ADD)
    pixels = bytearray((*colour[::-1], 0)) * count
    pixels[3::4] = coverage[:count]
    return pygame.image.frombuffer(pixels, (4 * size[0], size[1]), "BGRA").subsurface((0, 0), extent.size)


@lru_cache(maxsize=8)
def _whole_word(text: str, word: str) -> range:
    """Where it first stands in the text, not counting as part of a longer word."""
    start = text.find(word) if word else -1
    breaks = set(line_breaks(text)) if start >= 0 else set()  # some scripts have no spaces

    def is_edge(place: int) -> bool:
        around = text[max(0, place - 1) : place + 1]
        is_inside = len(around) == 2 and all(unicodedata.category(each)[0] in "LMN" for each in around)
        return not is_inside or place in breaks

    while start >= 0:
        if is_edge(start) and is_edge(start + len(word)):
            return range(start, start + len(word))
        start = text.find(word, start + 1)
    return range(0)
