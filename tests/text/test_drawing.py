import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from appliance.screen.text import draw_line, lay_out, warm_up
from appliance.text.bitmaps import LARGE_BYTES, large_glyph
from appliance.text.runs import has_font
from tests.support.system import require

INK, ACCENT = (250, 240, 10), (0, 90, 255)


def lines(text, size=100, width=2000, weight="Bold"):
    return lay_out(text, weight, size, size, (width, 999), 9, "left").lines


def pixels(surface):
    data = pygame.image.tobytes(surface, "RGBA")
    return set(zip(*(data[channel::4] for channel in range(4)), strict=True))


def accented(surface):
    """The box around what is in the accent's colour."""
    mask = pygame.mask.from_threshold(surface, ACCENT, (2, 2, 2, 255))
    boxes = mask.overlap_mask(pygame.mask.from_surface(surface), (0, 0)).get_bounding_rects()
    return boxes[0].unionall(boxes) if boxes else None


def test_ink_is_cropped_and_placed_from_the_top_left_of_its_line(install):
    install("Squares.ttf", "さ")
    surface, offset = draw_line(*lines("ささ"), INK)
    assert surface.get_bounding_rect().move(offset) == (10, 20, 180, 80)
    assert surface.get_width() <= 182 and surface.get_height() <= 82
    assert surface.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()


def test_every_pixel_has_the_ink_however_clear_it_is():
    found = pixels(draw_line(*lines("Wave"), INK)[0])
    assert {pixel[:3] for pixel in found} == {INK}
    assert {0, 255} < {pixel[3] for pixel in found}


def test_ink_may_reach_outside_its_line():
    (line,) = lines("jẲf", weight="ExtraBoldItalic")
    surface, offset = draw_line(line, INK)
    ink = surface.get_bounding_rect().move(offset)
    assert ink.left < 0 and ink.right > line.width


def test_the_accent_is_the_first_whole_word_even_over_two_lines():
    block = lines("Ann Leeds Ann Lee Ann Lee", width=640)
    assert [line.text for line in block] == ["Ann Leeds Ann", "Lee Ann Lee"]
    first, second = (draw_line(line, INK, "Ann Lee", ACCENT)[0] for line in block)
    assert accented(first).left > first.get_width() * 0.7
    assert accented(second).right < second.get_width() * 0.35


@pytest.mark.parametrize(
    ("text", "word", "found"), [("रामा", "राम", False), ("次はさくらの番", "次は", True)]
)
def test_a_whole_word_in_other_scripts(text, word, found):
    assert bool(accented(draw_line(*lines(text), INK, word, ACCENT)[0])) == found


def test_an_emoji_keeps_its_colours_and_has_no_dark_fringe():
    require(has_font("🥳"), "the Noto fonts")
    found = pixels(draw_line(*lines("🔴", 60), (0, 255, 0))[0])
    assert all(red > 150 and red > green for red, green, _, alpha in found if alpha)


def test_an_emoji_made_of_layers_keeps_its_colours(install):
    install("Layers.ttf", "🔴", rgba=(1, 0, 0, 1))
    surface, (x, y) = draw_line(*lines("🔴"), INK)
    assert surface.get_at((50 - x, 60 - y))[:] == pytest.approx((255, 0, 0, 255), abs=4)
    assert surface.get_rect(x=x, y=y)[:] == pytest.approx([10, 20, 80, 80], abs=1)


@pytest.mark.parametrize("size", range(40, 44))
def test_a_letter_is_drawn_alike_wherever_it_stands(size):
    def inked_columns(text):
        surface, _ = draw_line(*lines(text, size), INK)
        alpha, width = pygame.image.tobytes(surface, "RGBA")[3::4], surface.get_width()
        return [alpha[x::width] for x in range(width) if any(alpha[x::width])]

    assert inked_columns("R" + " R" * 8) == inked_columns("R") * 9 != []


def test_kept_glyphs_stay_under_their_limit():
    for size in range(250, 260):
        draw_line(*lines("ABCDEFGHIJKM", size), INK)
    assert LARGE_BYTES / 2 < large_glyph.cache.currsize <= LARGE_BYTES


def test_warming_up_ends():
    assert list(warm_up(0.5))


@settings(max_examples=150)
@given(st.text(st.characters(), max_size=30), st.integers(1, 2), st.sampled_from([(0, 0), (300, 90)]))
@example("\0\ud800", 2, (300, 90))
@example("\u200b", 2, (300, 90))
@example("\u202eab\u2067\u2029c", 2, (0, 0))
@example("\u0301" * 5000, 2, (300, 90))
@example("W" * 5000, 1, (300, 90))
@example("W" * 5000, 2, (300, 90))
def test_no_text_raises(text, most_lines, box):
    for line in lay_out(text, "Bold", 40, 12, box, most_lines, "right").lines:
        surface, _ = draw_line(line, INK, text[:2], ACCENT)
        assert surface.get_width() > 0 and 0 < surface.get_height() < 400
