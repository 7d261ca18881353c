"""What a party adds to a night's pages: its lobby, each player's button and marker, and the high scores."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from appliance.core.choice_colours import colours_of
from appliance.core.frames import Frame, GamePage, PartyExtras, Player
from appliance.core.moves import CHOICE_BUTTONS, FOUR_BUTTONS, Button
from appliance.core.views import View
from appliance.screen import theme
from appliance.screen.area import GAP, SAFE, Area
from appliance.screen.entrances import FADE, POP, RISE, SLAM
from appliance.screen.layers import Layer, alone, saying
from appliance.screen.marks import SMALLEST_TEXT, Fill, Mark, Outline, Words, disc
from appliance.screen.pages import race
from appliance.screen.pages.clock import MINUTES
from appliance.screen.pages.confetti import confetti
from appliance.screen.pages.legend import button_cap
from appliance.screen.pages.message import codes
from appliance.screen.pages.night import STARTS_IN
from appliance.screen.pages.parts import heading, stage, tile, width_of

_CAP, _MARKER = 38, 46


def lobby_page(body: Area, view: View, party: PartyExtras, frame: Frame) -> Iterator[Layer]:
    yield stage(theme.VIOLET, rays=True)
    top, area = (body if frame.notice else body._replace(y=SAFE.y, h=body.bottom - SAFE.y)).cut_top(84, 10)
    title, side = (top.cut_right(MINUTES.w, GAP)[0] if view.prompt.countdown else top).cut_left(240)
    yield heading(title, view.prompt.headline.upper())
    who = view.prompt.detail + STARTS_IN * bool(view.prompt.countdown)
    yield saying("who", Words(side, who, 36, theme.YELLOW, align="right"), FADE)
    area, foot = area.cut_bottom(34, 8)
    yield alone("menu", Words(foot, frame.footnote, SMALLEST_TEXT, theme.MUTED, "SemiBold"), FADE)
    if frame.invites:
        area, join = area.cut_right(40 + 220 * len(frame.invites), 20)
        call, code = join.inset(18, 14).middle(join.w, 380).cut_top(60, 4)
        text = "Joining is locked" if frame.joining_locked else "Or scan to join"
        words = Words(call, text, 40, theme.YELLOW, "ExtraBoldItalic")
        yield Layer("join", join, (Fill(join, theme.SHADE, 22), words, *codes(code, frame.invites)), RISE)
    call, area = area.cut_top(130, 10)
    yield alone("call", Words(call, "Press a button each!", 110, weight="ExtraBoldItalic"), SLAM)
    names, by_pad = {each.seat: each.name for each in view.tiles}, {each.pad: each for each in party.players}
    others = [each for each in party.players if each.pad not in FOUR_BUTTONS]
    area, below = area.cut_bottom(136 if others[4:] else 80, GAP)
    for button, cell in zip(FOUR_BUTTONS, area.columns(4, GAP), strict=True):
        yield _button_place(cell, button, by_pad.get(button), names, frame.keys)
    if not others:
        words = Words(below, "A buzzer or a handset joins too", 36, theme.MUTED, "SemiBold")
        yield alone("others", words, FADE)
    for player, cell in zip(others, below.grid(4, 1 + bool(others[4:]), 8), strict=False):
        name, pad = cell.inset(10, 2 if others[4:] else 6).cut_bottom(28)
        marks = (
            Fill(cell, theme.seat_colour(player.seat), 14),
            Words(name, names[player.seat], 40, theme.INK),
            Words(pad, _pad_name(player), SMALLEST_TEXT, theme.INK, "Medium"),
        )
        yield Layer(("player", player.seat), cell, marks, POP)


def _pad_name(player: Player) -> str:
    return " ".join(player.pad.split()[:2]).capitalize() or "Phone"


def _button_place(
    area: Area, button: Button, player: Player | None, names: dict[int, str], keys: bool
) -> Layer:
    above, name = area.inset(12, 16).cut_bottom(70)
    size = min(130, above.w - 20, above.h - 20)
    cap = above.middle(size, size)
    marks: list[Mark] = [Fill(area, theme.SHADE, 22), Words(name, "Free", 44, theme.MUTED, "SemiBold")]
    if player:
        marks = [*tile(area, theme.seat_colour(player.seat), 22)]
        marks.append(Words(name, names[player.seat], 60, theme.INK, "ExtraBoldItalic"))
    marks += [disc(cap.inset(-7), theme.INK), *button_cap(cap, button, keys)]
    return Layer(("button", button, player is None), area, tuple(marks), POP, target=button)


def with_the_players(layers: Iterable[Layer], view: View, party: PartyExtras, keys: bool) -> Iterator[Layer]:
    """A question's page, with each player's button on their podium and their marker on its choice."""
    players, choices = {each.seat: each for each in party.players}, {}
    for layer in layers:
        match layer.key:
            case ("choice", _, int(place), ""):
                choices[place] = layer
            case ("podium", int(seat)):
                # Its verdict mustn't show before the answer does.
                yield replace(layer, key=(layer.key, view.prompt.suspense))
                if (pad := players[seat].pad) in FOUR_BUTTONS and seat != party.has_all_buttons:
                    cap = _cap(layer.area, Button(pad), keys, 0.6 if len(players) <= 4 else 0)
                    yield replace(cap, key=(cap.key, view.prompt.suspense), motion=layer.motion)
                continue
            case (("score", _), _):  # or those that stay would show who missed
                yield replace(layer, key=(layer.key, view.prompt.suspense))
                continue
        yield layer
    colours = colours_of(view.face.choices if view.face else ())
    for place, layer in choices.items():
        if party.has_all_buttons is not None and colours[place] < len(CHOICE_BUTTONS):
            yield _which_button(layer, CHOICE_BUTTONS[colours[place]], keys)
        yield from _markers(layer.area, [each for each in party.players if each.marker == place], view)


def _which_button(choice: Layer, button: Button, keys: bool) -> Layer:
    """Its place in the row of four. A tick or a cross on a choice would pass for a verdict."""
    row = Area(choice.area.right - 132, choice.area.y - 12, 120, 34)
    marks: list[Mark] = [Fill(row, theme.INK, 17)]
    for each, spot in zip(FOUR_BUTTONS, row.inset(4).columns(4), strict=True):
        lit = button_cap(spot.middle(spot.h), each, True) if keys else [disc(spot, theme.BUTTONS[each])]
        marks += lit if each == button else [disc(spot.middle(10, 10), theme.MUTED)]
    return Layer(("button for", choice.key), choice.area, tuple(marks), choice.motion, target=button)


def _cap(area: Area, button: Button, keys: bool, along: float) -> Layer:
    """On the top edge of what a click on it presses."""
    cap = Area(area.x - 8 + area.w * along, area.y - (12 if along else 28), _CAP, _CAP)
    marks = (disc(cap.inset(-3), theme.INK), *button_cap(cap, button, keys))
    return Layer(("cap", button), area, marks, target=button)


def _markers(choice: Area, players: list[Player], view: View) -> Iterator[Layer]:
    """Along a choice's top edge. Too many for their names get their initials."""
    names = {each.seat: each.name for each in view.tiles}
    room, right = (choice.w - 30) / max(1, len(players)), choice.right - 8
    for player in players:
        name = names[player.seat]
        text = name if width_of(name, 28) + 28 <= room else name[0]
        width = min(room - 2, max(_MARKER, width_of(text, 28) + 24))
        chip, right = Area(right - width, choice.y - 22, width, 34), right - width - 4
        marks = (
            Fill(chip, theme.seat_colour(player.seat), 18),
            Outline(chip, theme.INK, 18, 3),
            Words(chip.inset(4, 1), text, 28, theme.INK),
        )
        yield Layer(("marker", player.seat), chip, marks, POP, glides=0.12)


def high_scores_page(body: Area, page: GamePage, party: PartyExtras) -> Iterator[Layer]:
    prompt, ranks, is_best = page.view.prompt, party.high_scores, party.is_a_high_score
    yield stage(theme.VIOLET, rays=True)
    yield from confetti() if is_best else ()
    headline, area = body._replace(y=body.y - 20, h=body.h + 20).cut_top(130)
    detail, area = area.cut_top(46, 16)
    text = f"High score: {prompt.headline}!" if is_best else prompt.headline
    yield saying("result", Words(headline, text, 120, weight="ExtraBoldItalic"), SLAM.after(0.3))
    yield saying("why", Words(detail, prompt.detail, 36, theme.YELLOW, "SemiBold"), FADE.after(0.6))
    yield from race.standings(area, ranks, race.pages(len(ranks))[0], first_time=False)
