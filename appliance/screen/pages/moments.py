"""What crosses the stage when something happens, in front of whichever page is up."""

from collections.abc import Iterator

from appliance.core.facts import Scored
from appliance.core.frames import Cue, GamePage
from appliance.core.views import HELD_BREATH_SECONDS
from appliance.core.words import signed
from appliance.screen import theme
from appliance.screen.area import BODY, WHOLE, Area
from appliance.screen.entrances import briefly
from appliance.screen.layers import Layer
from appliance.screen.marks import Fill, Glow, Icon, Outline, Words
from appliance.screen.motion import Motion, Pose, Step, smooth, springy
from appliance.screen.pages.parts import tag, tag_width

_SWEEPS_ACROSS = briefly(Motion(Pose(x=-WHOLE.w), (Step(0.25),)), 0.65, Pose(x=WHOLE.w, opacity=0))
_TURNS_OVER = briefly(
    Motion(Pose(wide=0, high=0.8), (Step(0.35, pace=springy),)),
    0.5,
    Pose(x=-480, y=-290, wide=0.1, high=0.1, opacity=0),
)


def moment(cue: Cue, page: GamePage, layers: list[Layer], now: float) -> Iterator[Layer]:
    if cue.sound == "steal":
        yield _banner(("steal", now), "STOLEN!")
    elif cue.sound == "bonus":
        yield _bonus_card(("bonus", now), page.view.prompt.badge)
    seats = {layer.target: layer.area for layer in layers if layer.target is not None}
    wait = HELD_BREATH_SECONDS * page.view.prompt.suspense  # or they would give the answer away
    for place, scored in enumerate(cue.scorings):
        if home := seats.get(scored.seat):
            yield _points(("points", now, place), scored, home, wait)


def _banner(key: tuple[str, float], text: str) -> Layer:
    area = BODY.band(70, 230).middle(900)
    return Layer(key, area, (Glow(area.inset(-120), theme.SHADE), *tag(area, text)), _SWEEPS_ACROSS)


def _bonus_card(key: tuple[str, float], text: str) -> Layer:
    card = BODY.middle(330, 440)
    star, name = card.inset(30, 40).cut_bottom(110)
    marks = (
        Glow(card.inset(-130), (0, 0, 0, 200)),
        Fill(card, theme.YELLOW, 26, (255, 150, 20)),
        Outline(card.inset(14), theme.INK, 16, 5),
        Icon(star, "star", theme.INK),
        Words(name, text, 84, theme.INK, "ExtraBoldItalic"),
    )
    return Layer(key, card, marks, _TURNS_OVER)


def _points(key: tuple[str, float, int], scored: Scored, home: Area, wait: float) -> Layer:
    """They fly from the middle of the stage to their owner."""
    words, (x, y) = signed(scored.points), home.centre
    area = Area.around(x, home.y - 40, tag_width(words, 76), 76)
    start = Pose((BODY.centre[0] - x) * 0.6, BODY.y + 260 - home.y, 0.4, 0.4, opacity=0)
    lands = Pose(y=y - home.y + 40, wide=0.4, high=0.4, opacity=0)
    flight = Motion(start, (Step(0.4, pace=springy), Step(0.4), Step(0.2, lands, smooth))).after(wait)
    return Layer(
        key, area, tag(area, words, theme.GREEN if scored.points >= 0 else theme.legible(theme.RED)), flight
    )
