"""Watching a new version until it has shown its first frame, and going back if it doesn't."""

from dataclasses import replace

from installer.service import GAME, Look, System
from installer.state import Box, State, version_of
from installer.switching import finish, plan_rollback, tidy

# The unit's status, as the game words it.
ON_THE_TV, WAITING_FOR_A_TV = "On the TV", "Waiting for a TV"
LOOK_SECONDS = 2
STEADY_SECONDS = 10  # sound and USB start just after the first frame
PATIENCE_SECONDS = 300
MOST_RESTARTS = MOST_BOOTS = 3


def settle(box: Box, system: System) -> None:
    """Starts the game, and returns once its version is no longer on trial. That waits for a TV."""
    finish(box, system)
    tidy(box, system)
    if (state := box.load()).fallback:
        box.save(replace(state, boots=state.boots + 1))
        if state.boots >= MOST_BOOTS:
            fault = f"the box was switched off {MOST_BOOTS} times before its first frame."
        else:
            system.start(GAME)
            fault = _find_fault(box, system)
        if fault:
            plan_rollback(box, fault)
            finish(box, system)
        else:
            box.save(State(back=_way_back(box, state)))
        tidy(box, system)
    system.start(GAME)
    print(box.load().news or f"{version_of(box.link)} is in use.")


def waits_for_a_tv(look: Look) -> bool:
    """With a TV that is on, the same status means that this version can't draw."""
    return look.status.startswith(WAITING_FOR_A_TV) and not look.has_tv


def _way_back(box: Box, state: State) -> str:
    """Once a trial is passed. Installing a version again doesn't cost the way back to a different one."""
    in_use, earlier = version_of(box.link), box.program_of(state.back)
    is_a_repeat = version_of(box.program_of(state.fallback)) == in_use
    has_another = state.back and (box.kept / state.back / "data").is_dir() and version_of(earlier) != in_use
    return state.back if is_a_repeat and has_another else state.fallback


def _find_fault(box: Box, system: System) -> str:
    last = system.look()
    restarts = steady = waited = 0
    has_run = False
    while steady < STEADY_SECONDS:
        system.wait(LOOK_SECONDS)
        look = system.look()
        restarts += max(0, look.restarts - last.restarts)
        is_up = look.state == "active" and look.process == last.process
        steady = steady + LOOK_SECONDS if is_up and look.status == ON_THE_TV else 0
        waited += LOOK_SECONDS
        last = look
        has_run = has_run or bool(look.process)
        if look.state == "unreadable":
            return "systemd can't read its unit."
        if restarts >= MOST_RESTARTS:
            return f"it stopped {restarts} times as it started. It said: {system.last_words() or 'nothing'}"
        # Neither a TV that is off nor an owner who stops the game says anything about the version.
        if (has_run and look.state == "inactive") or (is_up and waits_for_a_tv(look)):
            waited = 0
            if (state := box.load()).boots:
                box.save(replace(state, boots=0))
        if waited >= PATIENCE_SECONDS and not steady:
            return f"after {PATIENCE_SECONDS // 60} minutes, its status was “{look.status or 'Starting'}”."
    return ""
