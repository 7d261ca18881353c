"""A card in play. One thing owns the screen: the name whose turn it is, the question, or the answer."""

from collections.abc import Iterator

from msgspec.structs import replace

from appliance.core.frames import GamePage, Playback, Racer
from appliance.core.views import HELD_BREATH_SECONDS, Face, HandedIn, Status, Tile, View
from appliance.screen import theme
from appliance.screen.area import GAP, Area
from appliance.screen.entrances import BEAT, FADE, POP, RISE
from appliance.screen.layers import Layer, alone, saying
from appliance.screen.marks import SMALLEST_TEXT, Fill, Icon, Outline, Words
from appliance.screen.motion import Motion, Pose, Step, springy
from appliance.screen.pages import podiums
from appliance.screen.pages.call import call
from appliance.screen.pages.clip import with_its_clip
from appliance.screen.pages.parts import accent_colour, first_named, stage, stage_colour, tile, width_of
from appliance.screen.pages.question import beside_a_picture, question
from appliance.screen.pages.reveal import reveal

MOST_RACERS = 4
_LANDS = Motion(Pose(y=-70, wide=0.4, high=2.5, opacity=0), (Step(0.45, pace=springy),))


def card_page(area: Area, page: GamePage) -> Iterator[Layer]:
    view, prompt, face = page.view, page.view.prompt, page.view.face
    yield _lighting(view)
    if prompt.suspense:
        yield _afresh(stage(theme.EMERALD, after=HELD_BREATH_SECONDS), view)
    if tiles := _on_podiums(page):
        area, row = area.cut_bottom(podiums.height_for(tiles, compact=face is not None), 16 if face else 6)
        shown = podiums.podiums(row, tiles, compact=face is not None)
        yield from map(_after_a_breath, shown) if prompt.suspense else shown
    elif (prompt.race_open or prompt.early) and (notes := _buzzer_notes(view)):
        area, row = area.cut_bottom(34, 4)
        yield alone("buzzers", Words(row, notes, SMALLEST_TEXT, theme.MUTED, "SemiBold"))
    if prompt.handed_in:
        area, row = area.cut_bottom(34, 12)
        yield from _handed_in(row, prompt.handed_in, prompt.detail if face else "")
    elif view.room and len(page.race) > 1:
        area, row = area.cut_bottom(42, 6)
        yield from _race(row, page.race)
    if page.dial is not None:
        area, dial = area.cut_right(290, 30)
        yield from _dial(dial.middle(290, 250), page.dial, accent_colour(view))
    yield from call(area, view) if face is None else _face(area, view, face, page.playback)


def _face(area: Area, view: View, face: Face, playback: Playback | None) -> Iterator[Layer]:
    if playback:
        layers, area, view = with_its_clip(area, view, face, playback)
        yield from layers
    if not face.answer:
        yield from question(area, view, face)
        return
    if face.picture:  # the question's stays where it is, and the answer's own waits for the answer
        picture, area = beside_a_picture(area, face)
        yield replace(picture, motion=picture.motion.after(HELD_BREATH_SECONDS * view.prompt.suspense))
    yield from (_afresh(layer, view) for layer in reveal(area, view, face))


def _afresh(layer: Layer, view: View) -> Layer:
    """One reveal can follow another. Nothing of the last may stay, or it would skip the held breath."""
    return (
        replace(layer, key=(layer.key, view.strap, view.prompt.progress)) if view.prompt.suspense else layer
    )


def _lighting(view: View) -> Layer:
    prompt, answered = view.prompt, bool(view.face and view.face.answer)
    if prompt.takeover is not None:
        return stage(stage_colour(view), rays=True)
    if prompt.race_open or (answered and not prompt.suspense):
        return stage(theme.EMERALD, rays=not answered)
    if prompt.bonus:
        return stage(stage_colour(view) if view.room else theme.AMBER, rays=view.face is None)
    return stage(stage_colour(view))


def _after_a_breath(layer: Layer) -> Layer:
    return replace(layer, motion=layer.motion.after(HELD_BREATH_SECONDS + 0.3))


def _on_podiums(page: GamePage) -> tuple[Tile, ...]:
    """A night's scores wait for the standings, but for those of its featured teams."""
    view, prompt = page.view, page.view.prompt
    tiles = podiums.leading(prompt.featured if view.room else _with_margins(view.tiles, page.race))
    if view.face and len(tiles) > podiums.MOST_IN_A_ROW and not prompt.race_open:
        return _calmed(tiles, first_named(prompt.headline, tiles)[0])
    return tiles


def _calmed(tiles: tuple[Tile, ...], named: str) -> tuple[Tile, ...]:
    """Two rows of lit podiums would outshine the question, so only whoever is named stays lit."""
    return tuple(
        replace(tile, status=Status(tile.status.text, "active") if tile.name == named else Status())
        if tile.status.lit
        else tile
        for tile in tiles
    )


def _margin(racer: Racer, place: int) -> str:
    if racer.by_lot:
        return "coin toss"
    return f"+{racer.behind:,.{int(racer.behind < 10)}f} ms" if place else "first"


def _with_margins(tiles: tuple[Tile, ...], racers: tuple[Racer, ...]) -> tuple[Tile, ...]:
    margins = {racer.seat: _margin(racer, place) for place, racer in enumerate(racers) if len(racers) > 1}
    return tuple(replace(t, status=replace(t.status, text=margins.get(t.seat, t.status.text))) for t in tiles)


def _buzzer_notes(view: View) -> str:
    """Who has which buzzer, and who has had their try."""
    noted = sorted(
        (tile for tile in view.tiles if tile.status.text),
        key=lambda tile: (tile.status.tone != "danger", tile.seat),
    )
    return "  ·  ".join(f"{tile.name}: {tile.status.text.lower()}" for tile in noted)


def _handed_in(area: Area, handed_in: HandedIn, how: str) -> Iterator[Layer]:
    if how:
        words, area = area.cut_left(min(area.w * 0.45, width_of(how, SMALLEST_TEXT, "SemiBold")), GAP)
        yield saying("how", Words(words, how, SMALLEST_TEXT, theme.MUTED, "SemiBold", "left"), FADE)
    row, count = area.cut_right(138, GAP)
    cells = row.middle(row.w, 14).columns(handed_in.of, 6 if handed_in.of <= 30 else 3)
    yield Layer("awaited", row, tuple(Fill(cell, (255, 255, 255, 44), 7) for cell in cells), FADE, glides=0)
    for seat, cell in zip(handed_in.seats, cells, strict=False):
        yield alone(("handed in", seat), Fill(cell, theme.seat_colour(seat), 7), _LANDS)
    yield alone(
        "count", Words(count, f"{len(handed_in.seats)} of {handed_in.of} in", 28, align="right"), FADE
    )


def _race(area: Area, racers: tuple[Racer, ...]) -> Iterator[Layer]:
    shown = racers[:MOST_RACERS]
    for place, (racer, cell) in enumerate(
        zip(shown, area.middle(380 * len(shown)).columns(len(shown), 10), strict=True), 1
    ):
        margin = _margin(racer, place - 1)
        name, time = cell.inset(16, 0).cut_right(width_of(margin, SMALLEST_TEXT, "Medium"), 4)
        colour = theme.legible(theme.seat_colour(racer.seat))
        marks = (
            Fill(cell, theme.SHADE, cell.h / 2),
            Outline(cell, colour, cell.h / 2, 2),
            Words(name, f"{place}. {racer.name}", 28, colour, align="left"),
            Words(time, margin, SMALLEST_TEXT, weight="Medium", align="right"),
        )
        yield Layer(("racer", racer.seat), cell, marks, RISE.after(0.08 * place))


def _dial(area: Area, value: int, colour: theme.Colour) -> Iterator[Layer]:
    """Its arrows tell it from a score."""
    arrows = (
        Icon(area.band(10, 36).middle(36, 36), "arrow", theme.INK),
        Icon(area.band(-46, 36).middle(36, 36), "arrow", theme.INK, 180),
    )
    yield Layer("amount", area, (*tile(area, colour, 26), *arrows), POP)
    yield saying("amount", Words(area.inset(18, 44), str(value), 190, theme.INK, "ExtraBoldItalic"), BEAT)
