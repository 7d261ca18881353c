"""The frame that a move would lead to, near enough for most of it to be drawn ahead."""

from collections.abc import Callable

from msgspec.structs import replace

from appliance.core.frames import Frame, GamePage, Racer
from appliance.core.moves import FOUR_BUTTONS, Button, Move
from appliance.core.views import ROOM, View
from appliance.match.match import Match
from appliance.scenes.in_play.move_buttons import HOLD_FOR_THE_MENU


def frame_after(move: Move, match: Match, frame: Frame, worded: Callable[[View], View]) -> Frame:
    table = match.foresee(move)
    view = worded(match.game.view(table, ROOM))
    seat = view.prompt.takeover
    race = (Racer(seat, table.name(seat), 0, False),) if seat is not None and move.verb == "buzz" else ()
    offers = [] if table.over else match.game.moves(table)
    labels = {offer.button: offer.label for offer in offers if offer.button}
    footnote = HOLD_FOR_THE_MENU if Button.WRONG in labels else ""
    labels.setdefault(Button.WRONG, "Menu")
    legend = tuple(labels.get(button, "") for button in FOUR_BUTTONS)
    return replace(frame, page=GamePage(view, race=race), legend=legend, footnote=footnote)
