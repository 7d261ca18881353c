"""Single glyphs as pygame surfaces."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame
import uharfbuzz as hb
from cachetools import LRUCache, cached

from appliance.text.colour_glyphs import ColourGlyph, colour_glyph
from appliance.text.fonts import Font

LARGE_BYTES = 768 * 2**10
_SMALL = 60  # pixels
_OVERHEAD = 600  # bytes for each, besides its pixels


class Bitmap(NamedTuple):
    surface: pygame.Surface  # unless in colour, each of its pixels holds the coverage of four
    box: pygame.Rect  # from the pen
    in_colour: bool


def _bytes_in(bitmap: Bitmap | None) -> int:
    return _OVERHEAD + (bitmap.surface.get_pitch() * bitmap.surface.get_height() if bitmap else 0)


def bitmaps_for(size: int) -> Callable[[Font, int, int, float], Bitmap | None]:
    """`_draw`, behind the cache for this size."""
    return _small if size <= _SMALL else large_glyph


def _draw(font: Font, glyph: int, size: int, shift: float) -> Bitmap | None:
    """`shift` of a pixel to the right. None if it has no ink."""
    if picture := colour_glyph(font, glyph):
        return _scaled(picture, size)
    pen, scale = hb.RasterDraw(), size / font.units
    pen.transform = (scale, 0, 0, -scale, shift, 0)
    pen.draw_glyph(font.harfbuzz, glyph)
    if not (image := pen.render()) or not (coverage := image.buffer):
        return None
    x, y, width, height, stride = image.extents  # HarfBuzz pads each row with zeros, to a multiple of 4
    packed = pygame.image.frombuffer(coverage, (stride // 4, height), "BGRA")
    return Bitmap(packed, pygame.Rect(x, y, width, height), in_colour=False)


# Kept apart, or one name in huge letters would push out every small one. Each holds about as much.
_small = lru_cache(maxsize=800)(_draw)
large_glyph = cached(LRUCache(LARGE_BYTES, _bytes_in), key=lambda *arguments: arguments)(_draw)


def _scaled(picture: ColourGlyph, size: int) -> Bitmap | None:
    try:
        loaded = pygame.image.load(BytesIO(picture.png))
    except pygame.error:
        return None
    image = pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.get_size(), "RGBA")
    # Its clear pixels take its own average colour, or scaling would give it a dark fringe.
    backed = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    backed.fill(pygame.transform.average_color(image, image.get_rect(), True)[:3])
    backed.blit(image, (0, 0))
    image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    backed.blit(image, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    x, y, width, height = (round(ems * size) for ems in picture[1:])
    box = pygame.Rect(x, y, max(1, width), max(1, height))
    return Bitmap(pygame.transform.smoothscale(backed, box.size), box, in_colour=True)
