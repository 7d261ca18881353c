"""SIGKILL, at a random moment, loses no score that was shown."""

import shutil
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random
from unittest.mock import patch

from appliance.core.frames import GamePage
from appliance.games.names import NIGHT
from appliance.games.night.prizes import Finale
from appliance.games.night.rounds.registry import KINDS
from appliance.games.registry import EVERY_GAME
from appliance.match.live import Live
from appliance.match.match import Match
from appliance.match.store import Store
from appliance.scenes.playing import playing_on
from appliance.storage.auto_backups import auto_backups_of, latest_sound_backup
from tests.faults.children import receive, start
from tests.faults.monkey import Monkey
from tests.faults.running import FULL, switched_on

# Each game, and a night of each kind of round.
TARGETS = [*((game, "") for game in EVERY_GAME), *((NIGHT, kind) for kind in KINDS)]
KILLS = 12 * len(TARGETS) if FULL else len(EVERY_GAME) + 1
KILLS_A_FOLDER = 42


def _play_for_ever(send, folder, game, kind, seed):
    """Reports each game as it is about to be shown, and each rewind, which may take a shown move back."""
    rewind, drawn = Live.rewind, {}

    def report_rewind(live, mark):
        send((live.game_id, live.match.entries[: mark.entries], None, False))
        drawn[live.match] = mark.entries
        rewind(live, mark)

    with switched_on(folder, *["--phones"] * bool(kind or seed % 3 == 0), seed=seed) as hands:
        running, show = hands.simulation, hands.simulation.display.draw

        def report_frame(frame, *rest):
            assert not running.services.store.failure, running.services.store.failure
            if playing := playing_on(running.stack):
                tiles = frame.page.view.tiles if isinstance(frame.page, GamePage) else None
                match = playing.live.match
                entries = list(match.entries)
                while entries and entries[-1].move.verb == "buzz" and len(entries) > drawn.get(match, 0):
                    entries.pop()  # a new buzz is stored straight after its frame
                drawn[match] = len(match.entries)
                send((playing.live.game_id, entries, tiles and _scores(tiles), _is_in(kind, match)))
            show(frame, *rest)

        running.display.draw, monkey = report_frame, Monkey(running, seed)
        hurry = monkey.hurry if seed % 2 and (not kind or KINDS[kind].asks) else lambda: None
        unfinished = [found for found in running.services.store.games(1, game) if not found.result.over]
        with patch.object(Live, "rewind", report_rewind):
            if unfinished and seed % 5:
                hands.press("WRONG")
                hands.choose("Past games")
                rows = [row.label for row in running.frame.page.rows]
                hands.choose(next(row for row in rows if row.startswith(f"{unfinished[0].id}. ")), "Resume")
            while True:
                playing = playing_on(running.stack)
                if kind and not (playing and _is_in(kind, playing.live.match, or_before=True)):
                    monkey.restore_phones()
                    monkey.start_round(kind)
                    hurry()
                elif monkey.where() is None or monkey.where()[::2] != (game, False):
                    monkey.start(game)
                    hurry()
                elif len(running.stack.scenes) > 2 and monkey.chance.random() < 0.5:
                    hands.press("WRONG")
                monkey.act()


def _is_in(kind, match, or_before=False):
    """Past the title card of such a round, and before its standings."""
    step, night = match.table.phase, match.setup.night
    if not night or match.setup.game != NIGHT or isinstance(step, Finale) or night.rounds[0].kind != kind:
        return False
    return or_before or isinstance(step, night.rounds[0].steps)


def _scores(tiles):
    return {tile.seat: tile.score for tile in tiles}


def _reports_until_killed(folder, game, kind, seed):
    chance, reports = Random(seed), []
    child, pipe = start(_play_for_ever, folder, game, kind, seed)
    try:
        if starting := not kind and chance.random() < 0.2:
            time.sleep(chance.uniform(0, 0.05))
        while not starting and len(reports) < chance.randrange(1, 1500):
            reports.append(receive(pipe))
        while kind and not reports[-1][-1]:
            reports.append(receive(pipe))
        time.sleep(chance.uniform(0, 0.01))
    finally:
        child.kill()
        child.join()
    with suppress(EOFError, OSError):  # the last may have been cut short
        while True:
            reports.append(receive(pipe))
    assert child.exitcode == -9
    return reports


def test_no_score_that_was_shown_is_lost(tmp_path):
    latest, with_points, in_rounds = {}, Counter(), Counter()
    for kill in range(KILLS):
        folder, (game, kind) = tmp_path / str(kill // KILLS_A_FOLDER), TARGETS[kill % len(TARGETS)]
        shown = latest.setdefault(folder, {})
        reports = _reports_until_killed(folder, game, kind, kill)
        in_rounds[kind] += bool(reports and reports[-1][-1])
        shown |= {game_id: rest for game_id, *rest in reports}
        # On a copy, so that the next start meets the files just as the kill left them.
        copy = shutil.copytree(folder, tmp_path / "copy") if folder.exists() else tmp_path / "copy"
        with closing(Store(copy)) as store:
            for game_id, (entries, scores, _) in shown.items():
                stored = store.load(game_id)
                assert stored.entries[: len(entries)] == entries, f"kill {kill} lost moves of game {game_id}"
                assert stored.view() and (stored.offers() or stored.table.over)
                then = Match(stored.setup, stored.entries[: len(entries)])
                assert scores in (None, (), _scores(then.view().tiles))
                with_points[stored.setup.game] += (
                    game_id == reports[-1][0] and any(then.table.scores) if reports else 0
                )
            with store.file.transaction() as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert [latest_sound_backup(copy / "games.db")] == (auto_backups_of(copy / "games.db")[:1] or [None])
        shutil.rmtree(copy)
    assert len(+with_points) >= (len(EVERY_GAME) if FULL else 1)
    assert not FULL or set(+in_rounds) == set(KINDS)
    print(f"\n{KILLS} kills, {sum(map(len, latest.values()))} games; with points shown: {dict(with_points)}")
    print(f"In the middle of a round: {dict(+in_rounds)}")
