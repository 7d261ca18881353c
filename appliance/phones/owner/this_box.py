"""What setting up needs of the real box, and its row in Options. Nothing of the server is imported here."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from appliance.core.errors import Refusal
from appliance.core.frames import Frame, MessagePage
from appliance.core.inputs import Post
from appliance.core.moves import Button
from appliance.devices.hotspot import Network
from appliance.devices.hotspot_keeper import HotspotKeeper
from appliance.devices.page_settings import SettingsSources
from appliance.match.toml_file import within
from appliance.phones.attachment import Phones
from appliance.phones.menus import joining_codes
from appliance.scenes.menu import confirm
from appliance.scenes.menu_item import Item
from appliance.scenes.scene import Action, Attachment, Scene, SceneStack
from appliance.storage.exchanging import finish_exchange
from appliance.storage.kept_file import keep, recall
from appliance.storage.whole_file import THIS_BOX_ONLY

SET_UP = "Set up by phone"
RESTART_SECONDS = 0.7  # in which the TV and the pages say that it is coming
_NEWS, _SCRATCH = f"{THIS_BOX_ONLY}restart-news", f"{THIS_BOX_ONLY}setting-up"


class OwnWifi(Protocol):
    on: bool
    keeper: HotspotKeeper | None

    @property
    def network(self) -> Network: ...

    @property
    def problem(self) -> str: ...

    def want(self, wanted: bool) -> None: ...


class News(Struct, frozen=True):
    """Why the box restarted, for the TV and for the phone that asked."""

    text: str
    key: str = ""
    failed: bool = False


def finish_restart(folder: Path) -> News | None:
    """Before anything stored is read, since a restore takes its place now."""
    news = recall(folder / _NEWS, News)
    try:
        finish_exchange(folder)
    except Refusal as refusal:
        news = News(str(refusal), news.key if news else "", failed=True)
    with suppress(OSError):
        (folder / _NEWS).unlink()
    return news


class ThisBox(Attachment):
    def __init__(
        self, stack: SceneStack, post: Post, sources: SettingsSources, wifi: OwnWifi, news: News | None = None
    ) -> None:
        self.stack, self.post, self.sources, self.wifi, self.news = stack, post, sources, wifi, news
        self.folder = sources.folder
        self.scratch = self.folder / _SCRATCH  # for backups on their way in or out
        self.restarts_at: float | None = None
        self.last_port = ""  # at which the pages will look for it
        stack.chores.append(lambda: shutil.rmtree(self.scratch, ignore_errors=True))
        if news:
            (stack.refuse if news.failed else stack.tell)(news.text)
        if news and news.key and not self.phones.on:  # a backup may have had them off
            self.phones.switch()

    @property
    def phones(self) -> Phones:
        return next(part for part in self.stack.attachments if isinstance(part, Phones))

    def items(self) -> list[Item]:
        hint = "Turns phones on, to change the settings, join a Wi-Fi, back up or restore."
        return [] if self.stack.in_a_game else [Item(SET_UP, self._show_the_way, hint=hint, verb="Show")]

    def require_all_saved(self) -> None:
        if words := self.stack.unsaved().words:
            raise Refusal(f"That restarts the box, which would lose what isn't saved: {words}.")

    def restart(self, news: News) -> None:
        with suppress(Refusal):  # the change itself is stored
            keep(self.folder / _NEWS, news)
        if hub := self.phones.hub:
            hub.roster.evening.outlast_a_restart()
        self.last_port = next((address.rpartition(":")[2] for address in self.phones.addresses), "")
        self.restarts_at = self.stack.now + RESTART_SECONDS
        self.stack.from_home(_Restarting(self.stack))

    def want_own_wifi(self, wanted: bool) -> None:
        """A full disk doesn't stop it, since the page is where room is freed."""
        is_a_change = self.sources.settings().wifi != wanted
        if is_a_change:
            self.sources.require_open("wifi")
        self.wifi.want(wanted)
        if is_a_change:
            with within("That lasts only until the box restarts"):
                self.sources.choose(self.sources.chosen() | {"wifi": wanted})

    def tick(self) -> None:
        if self.restarts_at is not None and self.stack.now >= self.restarts_at:
            self.stack.quit()

    def wakes_at(self) -> float | None:
        return self.restarts_at

    def _show_the_way(self) -> None:
        if not self.phones.on:
            self.phones.switch()
        self.stack.push(WayIn(self))


class WayIn(Scene):
    """How to reach the host's page, and the buttons' cures for when no phone can."""

    gives_way = True

    def __init__(self, box: ThisBox) -> None:
        super().__init__(box.stack)
        self._box, self._has_choices = box, False

    def show(self, on_top: bool) -> None:
        self._has_choices = bool(self._box.sources.chosen())

    def actions(self) -> dict[Button, Action]:
        back = Action("Back", self.stack.pop)
        actions = {Button.WRONG: back, Button.MENU: back}
        if self._box.wifi.on:
            actions[Button.PASS] = Action("Stop own Wi-Fi", lambda: self._want_own_wifi(False))
        else:
            actions[Button.PASS] = Action("Start own Wi-Fi", lambda: self._want_own_wifi(True))
        if self._has_choices:
            actions[Button.ANSWER] = Action("Reset settings", self._ask_to_reset)
        return actions

    def frame(self) -> Frame:
        wifi, codes = self._box.wifi, joining_codes(self.stack)
        last = "Tap “I'm the host”, then Box."
        lines: tuple[str, ...]
        if wifi.on and wifi.problem:
            lines = "The box's own Wi-Fi isn't working.", wifi.problem
        elif wifi.on and len(codes) < 2:
            lines, codes = ("The box's own Wi-Fi is starting. It takes a few seconds.",), ()
        elif wifi.on:
            lines = "1. Scan the first code, to join the Wi-Fi.", "2. Scan the second.", f"3. {last}"
        elif codes:
            first = "1. Be on the same network as the box, or press PASS for its own Wi-Fi."
            lines = first, "2. Scan the code.", f"3. {last}"
        else:
            lines = (
                "The box isn't on a network.",
                "Press PASS to start its own Wi-Fi, or cable it to a router.",
            )
        return Frame(MessagePage(SET_UP, lines, codes=codes))

    def _want_own_wifi(self, wanted: bool) -> None:
        self._box.want_own_wifi(wanted)
        self._has_choices = bool(self._box.sources.chosen())

    def _ask_to_reset(self) -> None:
        hint = "Each setting that was changed from a phone goes back. Games, decks and nights stay."
        confirm(self.stack, "Reset the settings?", "Yes, reset and restart", hint, self._reset)

    def _reset(self) -> None:
        self._box.require_all_saved()
        self._box.sources.choose({})
        self._box.restart(News("The settings are reset."))


class _Restarting(Scene):
    def actions(self) -> dict[Button, Action]:
        return {}

    def frame(self) -> Frame:
        return Frame(MessagePage("One moment", ("The picture comes back by itself.",), "Restarting"))
