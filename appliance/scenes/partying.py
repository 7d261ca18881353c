"""A party on the TV. The buttons belong to the players, and holding ANSWER opens the menu."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from appliance.core.frames import Frame, GamePage, PartyExtras, Player
from appliance.core.inputs import Buzz, Handset, buzzer_pad
from appliance.core.moves import CHOICE_BUTTONS, FOUR_BUTTONS, Button, Move
from appliance.core.setup import Setup
from appliance.core.views import Rank, View
from appliance.games.night.finale import Guessed, Guessing
from appliance.games.night.step import plan
from appliance.games.night.written import Closed
from appliance.games.party import pads, solo
from appliance.games.party.game import has_room
from appliance.games.party.opening import MOST_PLAYERS, Gathering, Voted
from appliance.games.tiles import LOCKED_OUT
from appliance.match.live import Live
from appliance.night.quick.party import party_plan
from appliance.scenes.in_play.high_scores import high_scores
from appliance.scenes.in_play.move_buttons import HOLD_FOR_THE_MENU
from appliance.scenes.in_play.tapping import Tapping
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.playing import Playing
from appliance.scenes.scene import Action, SceneStack, earliest
from appliance.scenes.services import Services

LAST_MOMENT = 150  # milliseconds before time is up, when every marker is locked in where it stands
HURRY_AFTER = 1500  # milliseconds on a screen, before a lone player's press moves it on
MOST_BUZZERS = 12


class Partying(Playing):
    def __init__(
        self, stack: SceneStack, services: Services, live: Live, rematch: Callable[[Setup], None]
    ) -> None:
        self._tapping, self._ticked_at = Tapping(), stack.now
        self._high_scores: tuple[Rank, ...] = ()
        super().__init__(stack, services, live, rematch)

    def actions(self) -> dict[Button, Action]:
        usual = super().actions()
        if self._match.table.over:
            return usual | {Button.ANSWER: Action("Play again", partial(self._rematch, self._match.setup))}
        return usual | {each: Action("Play", partial(self._button, each)) for each in FOUR_BUTTONS}

    def legend(self) -> tuple[str, ...]:
        return super().legend() if self._match.table.over else ("",) * len(FOUR_BUTTONS)

    def lit_buttons(self, legend: tuple[str, ...]) -> Iterable[Button]:
        """With no legend, the page shows the buttons: the lobby's free ones, and then each player's."""
        table = self._match.table
        if table.over:
            return super().lit_buttons(legend)
        held = pads.pads(table)
        if isinstance(table.phase, Gathering):
            return (button for button in FOUR_BUTTONS if button not in held.values() and has_room(table))
        racing = [offer.buzzer for offer in self._offers if offer.buzzer is not None]
        has_all = pads.with_all_four_buttons(table)
        if has_all is not None and has_all in self._tapping.seats:
            colours = self._tapping.by_colour(has_all)
            return (button for colour, button in enumerate(CHOICE_BUTTONS) if colour in colours)
        if has_all in racing:
            return FOUR_BUTTONS
        in_use = {held.get(seat) for seat in (*racing, *self._tapping.seats)}
        return (button for button in FOUR_BUTTONS if button in in_use)

    def goes_on(self) -> bool:
        return False

    def buzz(self, buzz: Buzz) -> None:
        self._pad(buzzer_pad(buzz.seat), buzz.at, by_lot=buzz.by_lot)

    def handset(self, press: Handset) -> None:
        self._pad(press.pad, press.at, press.choice)

    def hold(self, button: Button, pressed: bool) -> None:
        if button == Button.ANSWER:  # it was for the menu, and no answer
            self._tapping.drop(pads.seat_on(self._match.table, button))
        is_out = bool(self._view.face and self._view.face.answer and not self._view.prompt.suspense)
        super().hold(button, pressed and not is_out)  # a pick that has shown the answer stands

    def tick(self) -> None:
        self._lock_in()
        super().tick()
        table = self._match.table
        if isinstance(table.phase, Voted) and (show := table.phase.wanted(table)) != plan(table).show:
            self.replan(party_plan(self._services.shelf, self._services.chance, show))

    def wakes_at(self) -> float | None:
        return earliest([super().wakes_at(), self._locks_in_at()])

    def show(self, on_top: bool) -> None:
        self._tapping.rest_afresh(self.stack.now)
        super().show(on_top)

    def frame(self) -> Frame:
        frame, table = super().frame(), self._match.table
        assert isinstance(frame.page, GamePage)
        held, has_all = pads.pads(table), pads.with_all_four_buttons(table)
        players = tuple(Player(seat, held.get(seat, ""), self._tapping.marker(seat)) for seat in table.ring)
        extras = PartyExtras(players, has_all, self._high_scores)
        wired = {buzzer_pad(number): number for number in range(MOST_BUZZERS)}
        return replace(
            frame,
            page=replace(frame.page, party=extras),
            lamps=frozenset(wired[pad] for seat, pad in held.items() if seat in frame.lamps and pad in wired),
            hosted=not table.over,
            footnote="" if self._view.face or table.over else HOLD_FOR_THE_MENU,
        )

    def _button(self, button: Button) -> None:
        table = self._match.table
        seat = None if isinstance(table.phase, Gathering) else pads.with_all_four_buttons(table)
        if seat is None:
            self._pad(button, self.stack.now)
        else:
            self._pad(pads.pads(table)[seat], self.stack.now, CHOICE_BUTTONS.index(button))

    def _pad(self, pad: str, at: float, colour: int | None = None, by_lot: bool = False) -> None:
        table = self._match.table
        if table.over:
            return
        if (seat := pads.seat_on(table, pad)) is None:
            self._sit(pad)
        elif self._tapping.is_listening(seat, at) and colour is None:
            self._tapping.tap(seat, at)
            self.stack.cue("step")
        elif self._tapping.is_listening(seat, at) and colour is not None:
            if move := self._tapping.by_colour(seat).get(colour):
                self.make(move, by_host=False)
        elif not solo.is_a_run(table):
            self.race(Buzz(at, seat, by_lot))
        elif not self._tapping.seats and table.clock - table.since >= HURRY_AFTER:
            self.make(Move("next"))

    def _sit(self, pad: str) -> None:
        table = self._match.table
        if not has_room(table):
            why = f"{MOST_PLAYERS} is the most." if len(table.ring) == MOST_PLAYERS else "Join the next one."
            self.stack.tell("This is a solo run." if solo.is_a_run(table) else why)
            return
        if self._view.face and pad in FOUR_BUTTONS:  # most likely a player, who took it for a choice
            self.stack.tell("That button is nobody's: tap your own. To join, press it between rounds.")
            return
        self.make(Move(pads.SIT, text=str(pad)), by_host=False)
        if not isinstance(table.phase, Gathering):
            self.stack.tell(self._match.table.news)

    def _own_items(self) -> list[Item]:
        """While one player has all four buttons, no press of them can mean a newcomer."""
        table = self._match.table
        if pads.with_all_four_buttons(table) is None or table.over or not has_room(table):
            return super()._own_items()
        free = (button for button in FOUR_BUTTONS if pads.seat_on(table, button) is None)
        items = [Item(f"On {button}", partial(self._add_a_player, button)) for button in free]
        adding = Menu(self.stack, "Add a player", items)
        hint = "Each of you then taps one button."
        return [Item(adding.heading, partial(self.stack.push, adding), hint=hint), *super()._own_items()]

    def _add_a_player(self, button: Button) -> None:
        self.stack.back_to(self)
        self.make(Move(pads.SIT, text=str(button)), by_host=False)
        self.stack.tell(self._match.table.news)

    def _locks_in_at(self) -> float | None:
        """When the next marker does: after its rest, or as time runs out."""
        rested, deadline = self._tapping.rested_at(), self._match.table.deadline
        if rested is None or self.live.paused:
            return None
        if deadline is None or self._match.allows(Move("clue")):
            return rested
        return min(rested, self.clock.moment_of(deadline - LAST_MOMENT) / 1000)

    def _lock_in(self) -> None:
        """Each at its own moment, before the clock catches up, so that a slow frame costs no answer."""
        while (at := self._locks_in_at()) is not None and at <= self.stack.now:
            self._ticked_at = max(at, self._ticked_at)
            self.live.tick(self._ticked_at)
            if self._match.allows(move := self._tapping.take_first()):
                self.live.make(move, self._ticked_at)
        self._ticked_at = self.stack.now

    def _refresh(self, undone: bool = False, resumed: bool = False) -> None:
        super()._refresh(undone, resumed)
        table = self._match.table
        self._tapping.follow(self._offers, self.stack.now)
        is_a_result = table.over and solo.is_a_run(table)
        self._high_scores = high_scores(self._services.store, self.live) if is_a_result else ()

    def _worded(self, view: View) -> View:
        """The line under a question says who presses what."""
        prompt = view.prompt
        if view.face is None or view.face.answer:
            return view
        if prompt.early:
            line = "Fingers on buzzers… wait for it!"
        elif prompt.race_open:
            is_reopened = any(status == LOCKED_OUT for status in prompt.statuses.values())
            line = prompt.detail if is_reopened else "Press your button to buzz in!"
        elif isinstance(self._match.table.phase, Guessing):
            line = f"{prompt.detail}: the first right answer wins"
        elif isinstance(self._match.table.phase, Closed | Guessed):
            line = prompt.headline
        elif prompt.takeover is None:
            line = self._how_to_answer(list(self._match.table.ring))
        else:
            how = self._how_to_answer([prompt.takeover])
            line = f"{self._match.table.name(prompt.takeover)}, {how[0].lower()}{how[1:]}"
        return replace(view, prompt=replace(prompt, headline=line, detail=""))

    def _how_to_answer(self, seats: list[int]) -> str:
        table = self._match.table
        held = {seat: pad for seat, pad in pads.pads(table).items() if seat in seats}
        by_colour = [seat for seat in held if not pads.taps(table, seat)]
        if not held:
            return "Answer on your phone"
        if len(by_colour) == len(held):
            return "Press your answer's colour"
        return (
            "Press a colour, or tap once for A, twice for B…" if by_colour else "Tap once for A, twice for B…"
        )
