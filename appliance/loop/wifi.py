"""Shows how to join the box's own Wi-Fi, and warns when it is down or filling."""

from collections.abc import Callable
from functools import cached_property, partial

from msgspec.structs import replace

from appliance.core.frames import Code, Frame, MessagePage
from appliance.core.inputs import MainThreadCall, Post
from appliance.core.words import counted
from appliance.devices.hotspot import Network, join_code
from appliance.devices.hotspot_keeper import HotspotKeeper, HotspotState
from appliance.scenes.menu import Menu
from appliance.scenes.menu_item import Item
from appliance.scenes.message import Message
from appliance.scenes.scene import Attachment, Caution, SceneStack

WARN_WITH_ROOM_FOR = 3  # more phones
_STAY = "“No internet” is fine: stay connected, or turn mobile data off."
_OFF = "Until the box restarts, it is back on its usual Wi-Fi, where SSH can reach it."


class Wifi(Attachment):
    """`describe` gives the network, once it is wanted."""

    def __init__(
        self, stack: SceneStack, post: Post, describe: Callable[[], Network], wanted: bool = True
    ) -> None:
        self._stack, self._post, self._describe = stack, post, describe
        self._code: Code | None = None
        self._state = HotspotState()
        self.on = self._wanted = self._has_run = False
        self.keeper: HotspotKeeper | None = None
        self.want(wanted)

    @cached_property
    def network(self) -> Network:
        return self._describe()

    @property
    def problem(self) -> str:
        return "" if self._code else self._state.problem

    def want(self, wanted: bool) -> None:
        self._wanted = wanted
        self._switch(wanted)

    def items(self) -> list[Item]:
        if not self._wanted:
            return []
        stack = self._stack
        show = partial(stack.push, Menu(stack, "Wi-Fi", self._items))
        return [Item("Wi-Fi", show, self._summary(), "The box's own network.")]

    def dress(self, frame: Frame) -> Frame:
        return replace(frame, invites=(*frame.invites, self._code)) if self._code else frame

    def warning(self) -> Caution | None:
        adapter, phones = self._state.adapter, self._state.phones
        if self.on and self._has_run and not adapter:
            return Caution("wifi-dropped", "The box's Wi-Fi has dropped", "It is being started again.")
        if adapter and adapter.holds and phones >= adapter.holds - WARN_WITH_ROOM_FOR:
            how_full = "full" if phones >= adapter.holds else "nearly full"
            return Caution(
                "wifi-full" if phones >= adapter.holds else "wifi-filling",
                f"The box's Wi-Fi is {how_full}: {phones} phones of about {adapter.holds}",
                "Use paper, a router or a USB Wi-Fi adapter.",
            )
        return None

    def close(self) -> None:
        if self.keeper:
            self.keeper.close()

    def _summary(self) -> str:
        if not self.on:
            return "Off"
        return self.network.name if self._code else "Not working" if self._state.problem else "Starting"

    def _items(self) -> list[Item]:
        show = partial(self._stack.push, Message(self._stack, self._page))
        join = Item("How to join", show, self._summary(), self._use(), "Show")
        if self.on:
            return [
                join,
                Item("Turn it off for now", partial(self._switch, False), hint=_OFF, verb="Turn off"),
            ]
        return [join, Item("Turn it on again", partial(self._switch, True), hint=_OFF, verb="Turn on")]

    def _use(self) -> str:
        if not (adapter := self._state.adapter):
            return self._state.problem
        which = "the USB adapter" if adapter.is_usb else "the built-in Wi-Fi"
        holds = f", which holds about {adapter.holds}" if adapter.holds else ""
        return f"{counted(self._state.phones, 'phone')} on {which}{holds}. {self._state.problem}".strip()

    def _switch(self, on: bool) -> None:
        self.on, self._has_run = on, False
        if self.keeper:
            self.keeper.switch(on)
        elif on:
            self.keeper = HotspotKeeper(self.network, self._report)

    def _page(self) -> MessagePage:
        if self._code:
            lines = f"Network: {self.network.name}", f"Password: {self.network.password}", _STAY
            return MessagePage("Join the box's Wi-Fi", lines, codes=(self._code,))
        if not self.on:
            return MessagePage("The box's Wi-Fi is off", (_OFF,))
        if self._state.problem:
            return MessagePage(
                "The box's Wi-Fi isn't working", (self._state.problem, "The box keeps trying.")
            )
        return MessagePage("The box's Wi-Fi is starting", ("It takes a few seconds.",))

    def _report(self, state: HotspotState) -> None:
        caption = f"Wi-Fi: {self.network.name}"
        code = Code(join_code(self.network), caption, "(mobile data off)") if state.adapter else None

        def settle() -> None:
            before = self.warning()
            self._state, self._code = state, code
            self._has_run |= bool(code)
            # A game's screen has no standing warning, so each kind is said once as it comes.
            if (warning := self.warning()) and not (before and before.kind == warning.kind):
                self._stack.tell(warning.text)

        self._post(MainThreadCall(self._stack.now, settle))
