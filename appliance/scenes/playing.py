"""A game on the TV. It knows no game in particular: the buttons come from the offers."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from appliance.core.cards import credits_of
from appliance.core.errors import Refusal
from appliance.core.facts import Drew, Identified
from appliance.core.frames import DialPage, Frame, GamePage, MenuPage
from appliance.core.inputs import Buzz, EditKey, Scan
from appliance.core.moves import Button, Move, Offer
from appliance.core.setup import Seat, Setup
from appliance.core.table import Table
from appliance.core.views import View
from appliance.games.night.plan import Plan
from appliance.games.night.switches import runs_itself
from appliance.match.live import Live
from appliance.match.match import Bookmark
from appliance.night.clips import clip_seconds, clips_in
from appliance.scenes.in_play import dealing
from appliance.scenes.in_play.clip_player import ClipPlayer
from appliance.scenes.in_play.cues import cues_for, music_for
from appliance.scenes.in_play.doubts import Settling
from appliance.scenes.in_play.forecast import frame_after
from appliance.scenes.in_play.game_clock import STEP_SECONDS, GameClock
from appliance.scenes.in_play.game_over import closing_actions, offer_poster, setup_now
from appliance.scenes.in_play.kept_answers import KeptAnswers
from appliance.scenes.in_play.move_buttons import MoveButtons
from appliance.scenes.in_play.paging import Pager, in_turn
from appliance.scenes.in_play.racing import Buzzers
from appliance.scenes.in_play.scanning import Scans
from appliance.scenes.in_play.tie_buttons import TieButtons
from appliance.scenes.menu_item import Item
from appliance.scenes.pausing import Pausing
from appliance.scenes.scene import Action, Scene, SceneStack, earliest
from appliance.scenes.services import Services


def playing_on(stack: SceneStack) -> "Playing | None":
    return next((scene for scene in stack.scenes if isinstance(scene, Playing)), None)


class Playing(Scene):
    is_a_game = True

    def __init__(
        self, stack: SceneStack, services: Services, live: Live, rematch: Callable[[Setup], None]
    ) -> None:
        super().__init__(stack)
        self.live = live
        self._services, self._rematch = services, rematch
        self._match = live.match
        self._dealer = dealing.Dealer(services, live.match)
        self._buttons = MoveButtons(self, services, live, self._dealer, self.make)
        self._buzzers = Buzzers(stack, services, live)
        self._scans = Scans(stack, services, live, self.make)
        self._settling = Settling(services, live.match, self.make)
        self._tie = TieButtons(stack, live.match, self.race, self.make)
        self._kept = KeptAnswers(services, live.match.table)
        self._pager = Pager()
        self.clock = GameClock(stack, live.match)
        self._last_press: tuple[Bookmark, Bookmark] | None = None  # the game before it, and after
        self._players = _who(live.match.table)
        self._showing = 0
        night = None if live.match.table.over else live.match.setup.night or live.match.setup.board
        self.clips = ClipPlayer(stack, services.shelf.media, clips_in(night) if night else {})
        self._refresh(resumed=True)

    @property
    def offers(self) -> list[Offer]:
        """The same list, until the game moves on."""
        return self._offers

    @property
    def view(self) -> View:
        """The room's, as of the last move."""
        return self._view

    @property
    def has_a_host(self) -> bool:
        """It is a night, and someone is there to read it out."""
        return self._match.setup.night is not None and not runs_itself(self._match.table)

    def menu(self) -> Scene:
        return Pausing(
            self.stack,
            self._services,
            self._match,
            lambda: self._view,
            self.make,
            self._leave,
            self._own_items,
        )

    def make(self, move: Move, by_host: bool = True) -> None:
        self.live.make(move, self.stack.now, by_host)
        self._announce()

    def replan(self, night: Plan) -> None:
        self.live.replan(night, clip_seconds(night, self._services.shelf.media))
        if self._last_press:  # it may have closed a party's vote, and yet turn out to be a hold
            before, after = self._last_press
            self._last_press = replace(before, table=replace(before.table, setup=self._match.setup)), after
        self._refresh()

    def play(self, move: Move, by_host: bool = True) -> None:
        """Make an offered move, with a card from the deck if it draws one and the box deals."""
        self.make(self._dealer.dealt(move), by_host)

    def forecast(self, frame: Frame) -> Iterator[Frame]:
        page, offers = frame.page, self._offers
        if not isinstance(page, GamePage):
            return
        if self._pager.turning:
            coming = page.showing + 1
            yield replace(frame, page=replace(page, view=in_turn(page.view, coming), showing=coming))
        for move in self._buttons.likely_moves():
            if offers is not self._offers:
                return
            with suppress(Refusal):  # the press itself will say why
                yield frame_after(self._dealer.dealt(move), self._match, frame, self._worded)

    def actions(self) -> dict[Button, Action]:
        menu = Action("Menu", self._open_menu)
        actions = {Button.WRONG: menu, Button.MENU: menu}
        if self._match.table.over:
            actions |= closing_actions(self.stack, self._services, self._match, self._rematch)
            if self._view.season:
                again = Action("Roll the credits", self._show_again)
                poster = partial(offer_poster, self.stack, self._services, self._view.season, again)
                actions[Button.CORRECT] = Action("Get the poster", poster)
        actions |= self._buttons.actions() | self._over_the_offers()
        if actions[Button.WRONG] is not menu and (up := actions.get(Button.ANSWER)) and up.repeats:
            actions[Button.ANSWER] = replace(up, repeats=False, harmless=True)  # so a hold opens the menu
        return self._tie.over(actions | self.clips.actions(actions), self._view.prompt.race_open)

    def press(self, button: Button) -> None:
        before = self._match.mark()
        if self._buttons.dial:
            self._buttons.dial.mark()
        try:
            super().press(button)
        finally:
            self._last_press = before, self._match.mark()

    def goes_on(self) -> bool:
        return any(offer.goes_on for offer in self._offers)

    def onward_button(self) -> Button:
        return Button.PASS if self._settling.is_on else Button.CORRECT

    def hold(self, button: Button, pressed: bool) -> None:
        """Buttons act on the press, so a hold for the menu first takes back what its press did."""
        if button != Button.ANSWER:
            return
        self.stack.back_to(self)
        if pressed and self._buttons.dial:
            self._buttons.dial.rewind()
        if pressed and self._last_press:
            before, after = self._last_press
            if all(entry.by_clock for entry in self._match.entries[after.entries :]):  # a phone's move stays
                self.live.rewind(before)
                self._refresh()
        self._open_menu()

    def buzz(self, buzz: Buzz) -> None:
        self.race(buzz)

    def race(self, buzz: Buzz) -> None:
        """Its seat is the player's, which in a party needn't be the number of their buzzer."""
        self._buzzers.press(buzz)
        self._announce()

    def is_early(self, pressed_at: float) -> bool:
        return self._buzzers.is_early(pressed_at)

    def scan(self, scan: Scan) -> None:
        if self._buttons.notepad.target and self._scans.is_typing(scan):
            self.type(scan.text)
        else:
            self._scans.take(scan.code)

    def scan_again(self, scan: Scan) -> None:
        self._scans.explain_repeat(scan)

    def type(self, text: str) -> None:
        self._buttons.type(text)

    def edit(self, key: EditKey) -> None:
        self._buttons.edit(key)

    def tick(self) -> None:
        self.live.hold_until("clip", self.clips.busy_until())
        self.live.tick(self.stack.now)
        self._buzzers.tick()
        self._announce()
        self.clips.tick()
        self.clock.sound_the_last_seconds(self._view)

    def wakes_at(self) -> float | None:
        times = [self._buzzers.wakes_at(), self.live.wakes_at(), self.clips.wakes_at()]
        if self._pager.turning:  # a break's clock shows only seconds
            times.append(self._pager.wakes_at(self.stack.now))
        elif self.clock.remaining(self._view) is not None and not self.live.paused:
            times.append(self.stack.now + STEP_SECONDS)
        return earliest(times)

    def show(self, on_top: bool) -> None:
        self.clips.cover(not on_top)
        if on_top:
            self.live.resume(self.stack.now)
            self.clock.run_from_now()
        else:
            self.live.pause(self.stack.now)

    def frame(self) -> Frame:
        showing = self._pager.turn(self.stack.now) if self._pager.turning else self._showing
        view = in_turn(self._settling.shown_in(self._worded(self._view)), showing)
        amount = self._buttons.shown_amount()
        needs_the_legend = self._settling.is_on or amount is not None
        hosted = bool(view.room and self._services.connected_phones.hosts) and not needs_the_legend
        page = GamePage(
            view,
            self.clock.remaining(self._view),
            amount,
            self._buttons.notepad.draft(),
            self._buzzers.racers() if view.prompt.takeover is not None else (),
            showing,
            self.clips.playback(),
            self._buttons.cursor.shown(hosted),
        )
        lit = (tile.seat for tile in view.tiles if tile.status.lit or tile.status.tone == "active")
        lamps, (music, start) = frozenset((*lit, *view.winners)), music_for(page)
        in_play = () if self._match.setup.night else self._match.table.face_up  # a title card has a night's
        credit = credits_of(each.card for each in in_play)
        footnote = self._buttons.footnote(Button.WRONG in self._over_the_offers())
        footnote = self._tie.footnote(view.prompt.race_open) or credit or footnote
        frame = Frame(page, footnote=footnote, lamps=lamps, hosted=hosted)
        return self.dress(replace(frame, music=music, music_from=start))

    def dress(self, frame: Frame) -> Frame:
        view, page = self._view, frame.page
        if isinstance(page, MenuPage | DialPage) and not (view.room and view.room.scores_hidden):
            page = replace(page, tiles=view.tiles)
        clock = self.clock.time_left(view)
        return replace(frame, page=page, title=view.title, strap=view.strap, clock=clock)

    def _over_the_offers(self) -> dict[Button, Action]:
        return self._scans.actions(bool(self._buttons.dial)) | self._settling.actions()

    def _own_items(self) -> list[Item]:
        return [*self._tie.items(), *self.clips.items()]

    def _announce(self) -> None:
        entries = self.live.unannounced()
        for entry in entries:
            self.stack.cues += cues_for(entry, self._match.table, self._services)
            for fact in entry.facts:
                if isinstance(fact, Drew | Identified) and fact.card.code:
                    self._services.shelf.mark_asked(fact.card.code)  # written after the frame
        if entries:
            self._refresh(undone=any(entry.undoes or entry.replaces for entry in entries))

    def _refresh(self, undone: bool = False, resumed: bool = False) -> None:
        self._offers, self._view = self._match.offers(), self._match.view()
        self._dealer.forget_picks()
        self._scans.follow(undone)
        self.clips.follow(self._view, going_on=not (undone or resumed))
        self.clock.follow()
        self._buttons.follow(self._offers, self._view.prompt.grid)
        self._buzzers.follow(self._offers, self._view.prompt.early)
        self._settling.follow(self._view)
        if self._kept.follow(self._match.table):
            self.stack.chores.append(self._services.save_preferences)
        self._pager.follow(self._view, self.stack.now)
        if not self._match.setup.night and self._players != (players := _who(self._match.table)):
            self._players = players
            self.stack.chores.append(partial(self._services.remember, setup_now(self._match)))

    def _worded(self, view: View) -> View:
        """With what the box knows, and the rules don't."""
        return self._tie.shown_in(self._scans.shown_in(view))

    def _show_again(self) -> None:
        self.stack.back_to(self)
        self._showing += 1

    def _leave(self) -> None:
        if note := self._buttons.notepad.take():
            self.make(self._match.game.unsent(note))
        self.stack.from_home()

    def _open_menu(self) -> None:
        self.stack.cue("pause")
        self.stack.push(self.menu())


def _who(table: Table) -> list[Seat]:
    return [table.seats[seat] for seat in table.ring]
