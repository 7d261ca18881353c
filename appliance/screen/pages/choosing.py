"""Which layout each frame gets."""

from collections.abc import Iterator

from msgspec.structs import replace

from appliance.core import frames
from appliance.core.frames import Frame, GamePage
from appliance.core.later import imported_later
from appliance.screen import theme
from appliance.screen.area import BODY, LEGEND, SAFE
from appliance.screen.layers import Layer
from appliance.screen.pages.clock import clock
from appliance.screen.pages.header import header, time_left
from appliance.screen.pages.home import home_page
from appliance.screen.pages.legend import legend
from appliance.screen.pages.message import message_page
from appliance.screen.pages.parts import stage

with imported_later():
    from appliance.screen.pages import (
        attract,
        board,
        card,
        check,
        finale,
        menus,
        night,
        own_card,
        party,
        slide,
        spelling,
        storyboard,
        work,
    )


class Layout:
    """A clock changes the frame all the time, so the rest of its page is kept."""

    def __init__(self) -> None:
        self._frame: Frame | None = None
        self._layers: list[Layer] = []

    def of(self, frame: Frame) -> list[Layer]:
        page, clocks = frame.page, [*time_left(frame)]
        if frame.clock:
            frame = replace(frame, clock="0:00")
        if isinstance(page, GamePage) and page.remaining is not None:
            frame = replace(frame, page=replace(page, remaining=0), music_from=0)
            clocks += clock(page)
        if frame != self._frame:
            self._frame, self._layers = frame, [*_layers(frame)]
        return self._layers + clocks


def _layers(frame: Frame) -> Iterator[Layer]:
    page = frame.page
    if isinstance(page, frames.AttractPage):  # a header and a legend would burn in
        yield from attract.attract_page(page)
        return
    yield from _game_page(page, frame) if isinstance(page, GamePage) else _still_page(page, frame)
    # The first screen's choices are its buttons.
    buttons = [] if frame.hosted or isinstance(page, frames.HomePage) else [*legend(frame)]
    yield from header(frame, LEGEND.cut_left(buttons[-1].area.right - LEGEND.x, 30)[1] if buttons else None)
    yield from buttons


def _game_page(page: GamePage, frame: Frame) -> Iterator[Layer]:
    view, room = page.view, page.view.room
    body = BODY._replace(h=SAFE.bottom - BODY.y) if frame.hosted else BODY
    if page.party and page.party.high_scores:
        return party.high_scores_page(body, page, page.party)
    if page.party and room and room.scene == "lobby":
        return party.lobby_page(body, view, page.party, frame)
    if page.party and view.face and not view.winners:
        return party.with_the_players(card.card_page(body, page), view, page.party, frame.keys)
    if view.winners:
        return finale.finale_page(body, page)
    if view.board:
        return storyboard.storyboard_page(body, page, view.board)
    if view.prompt.grid:
        return board.board_page(body, page)
    if room is None or room.scene == "question":
        return card.card_page(body, page)
    if room.scene == "slide" and view.face:
        return slide.slide_page(body, page, view.face)
    return night.night_page(body, page, room, frame)


def _still_page(page: frames.StillPage, frame: Frame) -> Iterator[Layer]:
    yield stage(theme.VIOLET, rays=isinstance(page, frames.HomePage))
    match page:
        case frames.HomePage():
            yield from home_page(page, frame)
        case frames.MenuPage():
            yield from menus.menu_page(page, frame)
        case frames.DialPage():
            yield from menus.dial_page(page)
        case frames.SpellingPage():
            yield from spelling.spelling_page(page)
        case frames.OwnCardPage():
            yield from own_card.own_card_page(page)
        case frames.StepsPage():
            yield from menus.steps_page(page)
        case frames.MessagePage():
            yield from message_page(page)
        case frames.WorkPage():
            yield from work.work_page(page)
        case frames.CheckPage():
            yield from check.check_page(page, frame)
