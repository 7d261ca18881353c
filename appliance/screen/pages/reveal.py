"""The answer: a held breath, then what the room said, and who was fastest."""

from collections.abc import Generator, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from appliance.core.choice_colours import colours_of
from appliance.core.views import HELD_BREATH_SECONDS, Face, View
from appliance.screen import theme
from appliance.screen.area import Area
from appliance.screen.entrances import FADE, POP, RISE, SLAM, briefly
from appliance.screen.layers import Layer, alone, saying
from appliance.screen.marks import Icon, Mark, Outline, Words
from appliance.screen.motion import Motion, Pose, Step
from appliance.screen.pages import doubt, question
from appliance.screen.pages.answer_list import answer_list, fits
from appliance.screen.pages.call import short_call, short_call_height
from appliance.screen.pages.long_question import divided
from appliance.screen.pages.number_line import number_line
from appliance.screen.pages.parts import first_named, tile, width_of

_TONES = {"active": (34, 190, 140), "danger": theme.CHOICES[0], "plain": theme.CHOICES[2]}


class _Bar(NamedTuple):
    label: str
    teams: int
    colour: theme.Colour
    right: bool


def reveal(area: Area, view: View, face: Face) -> Iterator[Layer]:
    prompt, bars = view.prompt, [] if view.prompt.doubt else _bars(view, face)
    wait = HELD_BREATH_SECONDS * prompt.suspense
    _, asked = divided(face.question)
    lines = 1 + (width_of(asked, 30, "SemiBold") > area.w)
    top, area = area.cut_top(12 + 40 * lines)
    yield question.small_question(top, replace(face, question=asked))
    if wait:
        words = Words(area.middle(area.w, 150), "The answer is…", 110, weight="ExtraBoldItalic")
        yield saying(("held breath", face.question), words, briefly(POP, wait - 0.58))
    area = yield from _foot(area, view, wait)
    if face.parts:
        yield from question.parts(area.inset(0, 12).middle(area.w, 330), face, POP.after(wait))
        return
    if fits(area.inset(0, 8), face):
        yield from answer_list(area.inset(0, 8), face, wait)
        return
    if face.guesses:
        area, plot = area.cut_bottom(max(area.h * 0.6, 210))
        yield from number_line(plot, face.guesses, view.tiles, wait)
    elif bars and not face.items:
        area, chart = area.cut_bottom(area.h * (0.6 if face.counts else 0.36 if face.accepted else 0.44))
        yield from _chart(chart, bars, wait)
    elif face.choices and not face.items and area.h > 300:
        area, cells = area.cut_bottom(question.choices_height(area, face) * 0.9, 4)
        yield from question.choices(cells, face, FADE.after(wait))
    if face.accepted:
        area, others = area.middle(area.w, 320).cut_bottom(38)
        words = Words(others, question.also(face.accepted), 30, theme.MUTED, "SemiBold")
        yield saying("also", words, FADE.after(wait + 0.2))
    words = Words(area, face.answer, 230, weight="ExtraBoldItalic", lines=8, users_own=True)
    yield saying(("answer", face.question), words, SLAM.after(wait))


def _foot(area: Area, view: View, wait: float) -> Generator[Layer, None, Area]:
    """Returns what is left above it."""
    prompt = view.prompt
    if prompt.doubt:
        area, foot = area.cut_bottom(doubt.HEIGHT, 8)
        yield from doubt.doubt_panel(foot, prompt.doubt, wait)
    elif prompt.shares:
        line = prompt.detail or prompt.headline
        area, foot = area.cut_bottom(48, 4)
        words = Words(foot, line, 40, weight="SemiBold", accent=first_named(line, view.tiles))
        yield saying("fastest", words, RISE.after(wait + 0.5))
    else:
        if not prompt.suspense:  # the buttons say what is at stake
            view = replace(view, prompt=replace(prompt, detail=""))
        area, foot = area.cut_bottom(short_call_height(view, area.w), 4)
        yield from short_call(foot, view, wait)
    return area


def _bars(view: View, face: Face) -> list[_Bar]:
    """What teams typed stays out of them, as nobody has approved it."""
    if face.counts:
        return [
            _Bar(f"{letter} · {choice}", count, theme.CHOICES[colour], choice == face.answer)
            for letter, choice, count, colour in zip(
                ascii_uppercase, face.choices, face.counts, colours_of(face.choices), strict=False
            )
        ]
    return [
        _Bar(
            share.label.capitalize(),
            share.count,
            _TONES.get(share.tone, theme.CHOICES[-1]),
            share.tone == "active",
        )
        for share in view.prompt.shares
        if share.count or share.tone == "active"
    ]


def _chart(area: Area, bars: list[_Bar], wait: float) -> Iterator[Layer]:
    most = max(1, *(bar.teams for bar in bars))
    columns = area.middle(236 * len(bars)).columns(len(bars), 16)
    lines = 1 + any(width_of(bar.label, 30) > columns[0].w for bar in bars)
    for place, (bar, column) in enumerate(zip(bars, columns, strict=True)):
        above, label = column.cut_bottom(22 + 22 * lines, 2)
        height = 10 + (above.h - 62) * bar.teams / most
        block, ink = above.band(-height, height + 20), theme.WHITE if bar.right else theme.MUTED
        count = Words(block._replace(y=block.y - 52, h=52), str(bar.teams), 42, ink, "ExtraBold")
        marks: list[Mark] = [
            *tile(block, theme.blend(bar.colour, theme.INK, 0.3 * (not bar.right)), 12),
            count,
        ]
        if bar.right:
            tick = Area.around(block.centre[0] - width_of(count.text, 42) / 2 - 24, block.y - 24, 32)
            marks += [Outline(block, theme.WHITE, 12, 4), Icon(tick, "tick", theme.WHITE)]
        grows = Motion(Pose(y=height + 54), (Step(0.6),)).after(wait + 0.15 + 0.05 * place)
        yield Layer(("bar", bar.label), block, tuple(marks), grows, window=above)
        words = Words(label, bar.label, 34 if lines == 1 else 28, ink, lines=lines)
        yield alone(("bar's label", bar.label), words, FADE.after(wait + 0.15))
