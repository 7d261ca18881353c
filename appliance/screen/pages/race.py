"""The standings as a race: each bar grows by its round's points, then they change places."""

from collections.abc import Iterator
from math import ceil

from appliance.core.views import Rank
from appliance.core.words import figure
from appliance.screen import theme
from appliance.screen.area import Area
from appliance.screen.entrances import FADE, FROM_THE_LEFT, POP
from appliance.screen.layers import Layer, alone
from appliance.screen.marks import SMALLEST_TEXT, Fill, Icon, Mark, Words
from appliance.screen.motion import Motion, Pose, Step, smooth
from appliance.screen.pages.parts import glass, width_of

ALL_AT_ONCE = 10
LEADERS = 7
ON_A_LATER_PAGE = 20
_WAIT, _GROW, _OVERTAKE = 0.3, 0.6, 0.6


def pages(teams: int) -> list[range]:
    """The leaders, then the rest on evenly filled pages."""
    if teams <= ALL_AT_ONCE:
        return [range(teams)]
    size = ceil((teams - LEADERS) / ceil((teams - LEADERS) / ON_A_LATER_PAGE))
    return [
        range(LEADERS),
        *(range(first, min(teams, first + size)) for first in range(LEADERS, teams, size)),
    ]


def standings(area: Area, ranks: tuple[Rank, ...], page: range, first_time: bool) -> Iterator[Layer]:
    shown = ranks[page.start : page.stop]
    if page.start:
        return _list(area, shown)
    before = [rank.seat for rank in sorted(shown, key=lambda rank: rank.gained - rank.score)]
    return _race(area, shown, before if first_time else None) if shown else iter(())


def _race(area: Area, ranks: tuple[Rank, ...], before: list[int] | None) -> Iterator[Layer]:
    rows = area.middle(area.w, 118 * len(ranks)).rows(len(ranks), 12 if len(ranks) <= LEADERS else 8)
    size, pitch = min(64, rows[0].h * 0.68), rows[-1].y - rows[max(0, len(rows) - 2)].y
    for_name = min(area.w * 0.42, max(width_of(rank.name, size) for rank in ranks)) + 36
    for_score = max(width_of(figure(rank.score), size, "ExtraBold") for rank in ranks) + 16
    longest = area.w - size * 1.6 - for_score - 90
    scores = [score for rank in ranks for score in (rank.score, rank.score - rank.gained)]
    low = min(0, *scores)

    def length_for(score: float) -> float:
        """Every bar holds its name, and beyond that a higher score is always a longer bar."""
        return for_name + (longest - for_name) * (score - low) / max(1, max(scores) - low)

    for n, (rank, row) in enumerate(zip(ranks, rows, strict=True)):
        place, lane = row.cut_left(size * 1.3, size * 0.3)
        length = length_for(rank.score)
        gain = max(0, length - length_for(rank.score - rank.gained))
        bar, (score, moved) = (
            lane._replace(w=length - gain),
            lane.cut_left(length, 16)[1].cut_left(for_score - 12, 8),
        )
        was = n if before is None else before.index(rank.seat)
        old_row = Pose(y=(was - n) * pitch)
        slides, grows = _moves(old_row, 0), _moves(old_row, gain)
        if before is None:
            slides = grows = FROM_THE_LEFT.after(0.04 * n)
        yield alone(("place", n), Words(place, str(rank.place), size, align="right"), FADE)
        tip = lane._replace(x=lane.x + length - gain - 24, w=gain + 24)
        colour = theme.seat_colour(rank.seat)
        marks = (Fill(tip, colour if rank.gained == rank.score else theme.WHITE, 10),) * bool(gain) + (
            Words(score, figure(rank.score), size, weight="ExtraBold", align="left"),
        )
        # The points gained come out from behind the bar.
        behind = Area(bar.right - 24, 0, area.right - bar.right + 24, area.bottom + pitch)
        yield Layer(("gain", rank.seat), row, marks, grows, window=behind if before else None)
        name = Words(bar.inset(18, 0), rank.name, size, theme.INK, align="left")
        divider = Fill(
            bar._replace(x=bar.right - 20, w=24 * (bool(gain) and rank.gained != rank.score)), theme.INK, 10
        )
        yield Layer(("bar", rank.seat), row, (divider, Fill(bar, colour, 10), name), slides)
        wait = _WAIT + _GROW + _OVERTAKE / 2 if before else 0.3
        yield Layer(
            ("moved", rank.seat), moved._replace(w=80), _mover(moved._replace(w=80), rank), POP.after(wait)
        )


def _moves(old_row: Pose, gain: float) -> Motion:
    steps = Step(_GROW, old_row, smooth), Step(_OVERTAKE, pace=smooth)
    return Motion(old_row._replace(x=-gain), steps).after(_WAIT)


def _mover(area: Area, rank: Rank) -> tuple[Mark, ...]:
    if not rank.climbed:
        return ()
    colour = theme.GREEN if rank.climbed > 0 else theme.legible(theme.RED)
    arrow, steps = area.cut_left(22, 6)
    figure = Words(
        steps, str(abs(rank.climbed)), max(SMALLEST_TEXT, min(34, area.h * 0.55)), colour, align="left"
    )
    return Icon(arrow, "triangle", colour, 0 if rank.climbed > 0 else 180), figure


def _list(area: Area, ranks: tuple[Rank, ...]) -> Iterator[Layer]:
    columns = 1 if len(ranks) <= LEADERS else 2
    rows = max(6, ceil(len(ranks) / columns))
    cells = [cell for column in area.columns(columns, 24) for cell in column.rows(rows, 6)]
    for n, (rank, cell) in enumerate(zip(ranks, cells, strict=False)):
        size = min(48, cell.h * 0.7)
        place, rest = cell.cut_left(size * 1.9, 14)
        rest, score = rest.cut_right(size * 2.4 + 14, 4)
        name, moved = rest.cut_right(62, 4)
        marks = (
            glass(cell, 10),
            Fill(place, theme.seat_colour(rank.seat), 10),
            Words(place, str(rank.place), size, theme.INK, "ExtraBold"),
            Words(name, rank.name, size, align="left"),
            *_mover(moved, rank),
            Words(score.cut_right(14)[0], figure(rank.score), size, weight="ExtraBold", align="right"),
        )
        yield Layer(("listed", rank.seat), cell, marks, FROM_THE_LEFT.after(0.02 * n))
