"""Joining the venue's Wi-Fi, and forgetting one."""

from concurrent.futures import Future
from contextlib import suppress

from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.frames import Code, Frame, MessagePage, WorkPage
from appliance.core.moves import Button
from appliance.devices.venue_wifi import (
    Known,
    Wanted,
    check_wanted,
    forget_network,
    join_network,
    known_networks,
    nearby_networks,
)
from appliance.match.toml_file import within
from appliance.phones.menus import joining_codes
from appliance.phones.owner.approvals import Approvals, Outcome, Step
from appliance.phones.owner.this_box import ThisBox
from appliance.remote.addresses import wireless_hosts
from appliance.scenes.scene import Action, Scene

HOTSPOT_STOP_SECONDS = 90.0  # it may be in the middle of starting
_WAY_BACK = "Can't reach the box? Choose “Set up by phone” in Options."


def networks(box: ThisBox) -> dict[str, object]:
    """Slow, and not for the main thread."""
    known, own, nearby = known_networks(), box.wifi.network.name if box.wifi.on else None, []
    if own is None:
        nearby = nearby_networks()
    else:
        with suppress(Refusal):  # only a second adapter can look
            nearby = [each for each in nearby_networks() if each.name != own]
        nearby = nearby or (box.wifi.keeper.seen if box.wifi.keeper else [])
    return {"own": own, "known": known, "nearby": nearby}


def join_step(approvals: Approvals, phone: str, wanted: Wanted) -> Step:
    box, name, was_own = approvals.box, f"“{wanted.name}”", approvals.box.wifi.on
    check_wanted(wanted)
    progress = _Progress(box, name)

    def join() -> None:
        if was_own:
            box.wifi.want(False)
        box.stack.push(progress)
        approvals.work(phone, f"Joining {name}", try_it, finish)

    def try_it() -> None:
        if box.wifi.keeper:
            box.wifi.keeper.stopped.wait(HOTSPOT_STOP_SECONDS)
        join_network(wanted, go_back=not was_own)

    def finish(result: "Future[None]") -> Outcome:
        try:
            result.result()
        except Refusal as refusal:
            if was_own:
                box.wifi.want(True)
            cause = f"{refusal} The box is going back to its own Wi-Fi." if was_own else str(refusal)
            progress.end(f"The box couldn't join {name}", cause)
            return Outcome(f"The box couldn't join {name}. {cause}", failed=True)
        steps = f"1. Put your phone on {name}.", "2. Scan the code, and tap “I'm the host” again."
        progress.hosts = wireless_hosts()
        progress.end(f"The box is on {name}", *steps, _WAY_BACK)
        with within(f"The box is on {name}"):
            box.want_own_wifi(False)
        return Outcome(f"The box is on {name}.")

    effects = (
        "The box's own Wi-Fi stops, and its phones drop off."
        if was_own
        else "The box leaves any other Wi-Fi.",
        "Then put your phone on that network, and scan the TV's new code.",
        *(["It has no password, so anyone near can read what phones send."] * (wanted.security == "open")),
        "If it can't join, the box goes back to how it is now.",
    )
    return Step(wanted, f"Join the Wi-Fi {name}?", effects, "Join", join)


def forget_step(approvals: Approvals, phone: str, known: Known) -> Step:
    name = f"“{known.name}”"

    def finish(result: "Future[None]") -> Outcome:
        result.result()
        return Outcome(f"The box has forgotten {name}.")

    def forget() -> None:
        approvals.work(phone, f"Forgetting {name}", lambda: forget_network(known), finish)

    effects = ["The box deletes its password, and no longer joins it."]
    if known.joined:
        effects += ["The box is on it now, so phones that come that way lose the page.", _WAY_BACK]
    return Step(known, f"Forget the Wi-Fi {name}?", tuple(effects), "Forget it", forget)


class _Progress(Scene):
    """The phone that asked may be cut off, so the TV says how it went."""

    gives_way = True  # at a new address, the owner's phone has to ask to be host again

    def __init__(self, box: ThisBox, name: str) -> None:
        super().__init__(box.stack)
        self._box, self._name = box, name
        self.hosts: set[str] = set()  # on the Wi-Fi that it has joined
        self._outcome: MessagePage | None = None

    def end(self, heading: str, *lines: str) -> None:
        self._outcome = MessagePage(heading, lines)
        if self not in self.stack.scenes:
            self.stack.tell(f"{heading}.")

    def actions(self) -> dict[Button, Action]:
        back = Action("Back" if self._outcome else "Hide this", self.stack.pop)
        return {Button.WRONG: back, Button.MENU: back}

    def frame(self) -> Frame:
        if self._outcome:
            return Frame(replace(self._outcome, codes=self._codes()))
        return Frame(WorkPage(f"Joining {self._name}", "It can take a minute", None))

    def _codes(self) -> tuple[Code, ...]:
        """The usual code is for a cable, if there is one, which that Wi-Fi may not reach."""
        joined = [each for each in self._box.phones.addresses if each.partition(":")[0] in self.hosts]
        return (Code(f"http://{joined[0]}/", joined[0]),) if joined else joining_codes(self.stack)
