"""A question, with its picture, and its choices or parts."""

from collections.abc import Iterator
from math import ceil
from string import ascii_uppercase

from msgspec.structs import replace

from appliance.cards.art_svg import proportion
from appliance.core.choice_colours import colours_of
from appliance.core.media import Media
from appliance.core.views import Face, View
from appliance.screen import theme
from appliance.screen.area import GAP, Area
from appliance.screen.entrances import FADE, POP
from appliance.screen.layers import Layer, alone, saying
from appliance.screen.marks import SMALLEST_TEXT, Align, Icon, Mark, Picture, Words, disc
from appliance.screen.motion import Motion
from appliance.screen.pages.call import call, short_call, short_call_height
from appliance.screen.pages.clock import DIAL
from appliance.screen.pages.clues import covered_picture, with_its_clues
from appliance.screen.pages.long_question import LONG, question_words
from appliance.screen.pages.parts import glass, tile


def question(area: Area, view: View, face: Face) -> Iterator[Layer]:
    prompt = view.prompt
    if face.choices and (face.picture or area.h < 400):  # which leave no room for the small print
        view = replace(view, prompt=replace(prompt, detail=""))
    elif prompt.takeover is not None and not (face.choices or face.picture or face.clues):
        top, area = area.cut_top(area.h * 0.18)
        yield small_question(top, face)
        yield from call(area, view)
        return
    is_a_puzzle = face.is_covered or (prompt.worth is not None and not face.clues)
    if face.picture and _is_a_strip(face.picture) and not (is_a_puzzle or face.choices or face.clues):
        strip, area = area.cut_top(area.h * (0.45 if face.parts else 0.62), GAP)
        yield alone(("picture", face.picture), Picture(strip.inset(DIAL.w + GAP, 0), face.picture), POP)
        face = replace(face, picture=None)
    elif face.picture:
        picture, area = beside_a_picture(area, face)
        yield from covered_picture(picture.area, view, face) if is_a_puzzle else [picture]
    if not prompt.handed_in:
        area, foot = area.cut_bottom(short_call_height(view, area.w), 8)
        yield from short_call(foot, view)
    is_under_the_ring = bool(face.picture and not face.clues)
    if face.choices:
        # A night's keep their size when the ring goes.
        leaves_room = is_under_the_ring and (prompt.countdown or view.room)
        shared = area.cut_top(DIAL.bottom - area.y)[1] if leaves_room else area
        area, cells = area.cut_bottom(choices_height(shared, face), 22)
        yield from choices(cells, face, POP)
    elif face.parts:
        area, cells = area.cut_bottom(min(area.h * 0.45, 100 * ceil(len(face.parts) / _across(area))), GAP)
        yield from parts(cells, face, POP)
    layers, area = with_its_clues(area, view, face)
    yield from layers
    if prompt.countdown or (view.room and face.choices):  # clear of the ring, and no larger once it has gone
        is_roomy = area.h > 400 or is_under_the_ring
        area = area.cut_top(DIAL.bottom - area.y)[1] if is_roomy else area.inset(DIAL.w, 0)
        if face.picture and not is_roomy:
            area = area._replace(x=area.x - DIAL.w, w=area.w + DIAL.w)
    align: Align = "left" if face.picture else "centre"
    yield from question_words(area, face.question, align)


def _is_a_strip(picture: Media) -> bool:
    """Such as a row of emoji, which would be small beside the words."""
    return proportion(picture.art or "") > 2


def small_question(area: Area, face: Face) -> Layer:
    return saying(
        "small question",
        Words(area, face.question, 42, weight="SemiBold", lines=3, users_own=True),
        FADE,
    )


def beside_a_picture(area: Area, face: Face) -> tuple[Layer, Area]:
    """The picture, and the room that is left."""
    assert face.picture
    place, rest = area.cut_left(min(area.w * 0.56, area.h * (1 if face.choices else 1.34)), 32)
    return alone(("picture", face.picture), Picture(place, face.picture), POP), rest


def _across(area: Area) -> int:
    return 3 if area.w > 800 else 2


def _columns(area: Area, face: Face) -> int:
    return 2 if len(face.choices) > 4 or area.w > 800 or area.h < 400 else 1


def choices_height(area: Area, face: Face) -> float:
    rows = ceil(len(face.choices) / _columns(area, face))
    return min(area.h * (0.5 if rows <= 2 else 0.66), rows * (132 if len(face.question) <= LONG else 96))


def choices(area: Area, face: Face, entrance: Motion) -> Iterator[Layer]:
    """Once there is an answer, the others go dark."""
    columns, colours = _columns(area, face), colours_of(face.choices)
    rows = ceil(len(face.choices) / columns)
    for place, (choice, cell) in enumerate(
        zip(face.choices, area.grid(columns, rows, 16 if area.h > 100 * rows else 8), strict=False)
    ):
        lit = face.answer in ("", choice)
        badge, words = cell.inset(min(26, cell.h / 4), 2).cut_left(
            min(64, max(36, cell.h * 0.6)), min(22, cell.h / 5)
        )
        letter = ascii_uppercase[place]
        marks: list[Mark] = [
            *(tile(cell, theme.CHOICES[colours[place]]) if lit else (glass(cell, 16),)),
            disc(badge, (0, 0, 0, 72)),
            Words(badge, letter, max(SMALLEST_TEXT, badge.w * 0.62)),
        ]
        if face.answer and lit:
            words, tick = words.cut_right(badge.w * 0.8, 8)
            marks.append(Icon(tick, "tick", theme.WHITE))
        marks.append(
            Words(
                words,
                choice,
                min(64, cell.h * 0.56),
                theme.WHITE if lit else theme.MUTED,
                align="left",
                lines=3,
                users_own=True,
            )
        )
        key = "choice", face.question, place, face.answer
        yield Layer(key, cell, tuple(marks), entrance.after(0.07 * (place + 1)))


def parts(area: Area, face: Face, entrance: Motion) -> Iterator[Layer]:
    rows = ceil(len(face.parts) / _across(area))
    for place, (part, cell) in enumerate(
        zip(face.parts, area.grid(ceil(len(face.parts) / rows), rows, 12), strict=False)
    ):
        inside, marks = (
            cell.inset(16, cell.h / 20),
            [*tile(cell, theme.CHOICES[(place + 1) % len(theme.CHOICES)])],
        )
        if part.answer:
            label, answer = inside.cut_top(max(30, inside.h * 0.22))
            had_it = "" if part.right is None else f" · {part.right} had it"
            if part.accepted:
                answer, others = answer.cut_bottom(30)
                marks.append(Words(others, also(part.accepted), SMALLEST_TEXT, weight="Medium"))
            marks.append(Words(label, part.label + had_it, 36, weight="SemiBold"))
            marks.append(Words(answer, part.answer, 100, weight="ExtraBoldItalic", lines=2))
        else:
            marks.append(Words(inside, f"{part.label}?", 56))
        yield Layer(
            ("part", face.question, place, part.answer), cell, tuple(marks), entrance.after(0.1 * place)
        )


def also(accepted: tuple[str, ...]) -> str:
    return f"Also right: {', '.join(accepted[:3])}" if accepted else ""
