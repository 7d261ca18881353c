"""Writes a folder with every game and kind of round, as the box leaves them after random play.

python -m tests.stored.make_every_kind
"""

import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.clips.cuts import prepare_clips
from appliance.core.cards import Card
from appliance.core.media import Media
from appliance.devices.page_settings import SettingsSources
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.registry import KINDS
from appliance.games.registry import EVERY_GAME
from appliance.match.store import Store
from appliance.night.clips import clips_in
from appliance.night.drafts.from_plan import draft_of
from appliance.night.drafts.store import DraftStore
from appliance.night.saved import save_night
from appliance.scenes.starting import open_match
from appliance.storage.auto_backups import AUTO_BACKUPS
from appliance.storage.backup import back_up
from appliance.storage.media_store import MediaStore
from tests.faults.monkey import Monkey
from tests.faults.running import switched_on
from tests.stored.make import HERE, PRESENT, summary
from tests.support.clips import make_clip, tone
from tests.support.nights import a_round, night

ACTS_A_GAME = 40
NIGHT_NAME = "Every kind"
SETTINGS = {"attract_minutes": 5, "wifi_name": "The Crown", "size": "1280x720"}


def _a_night_with_a_clip(data):
    store = MediaStore(data)
    with TemporaryDirectory() as scratch:
        make_clip(path := Path(scratch, "tone.mp3"), tone(2))
        sound = store.keep(Media(path.name, source=str(path)))
    match = night(
        a_round("everyone", cards=(Card(question="Which note?", answer="A", audio=sound),)), phones=()
    )
    prepare_clips(store, clips_in(match.setup.night))
    return match


def _play(data):
    with switched_on(data, "--phones") as hands:
        box = hands.simulation
        monkey = Monkey(box, 1)
        for start, name in (
            *((monkey.start, game) for game in EVERY_GAME),
            *((monkey.start_round, kind) for kind in KINDS),
        ):
            monkey.restore_phones()
            start(name)
            monkey.hurry()
            for _ in range(ACTS_A_GAME):
                monkey.act()
        open_match(box.stack, box.services, _a_night_with_a_clip(data))
        box.wait(1)


def make(folder):
    shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory() as scratch:
        _play(data := Path(scratch, "box", "data"))
        plan = Plan(name=NIGHT_NAME, rounds=tuple(map(a_round, KINDS)))
        save_night(data, plan, keep_questions=True)
        DraftStore(data).add(draft_of(plan))
        SettingsSources(None, data).choose(SETTINGS)
        with closing(Store(data)) as store, store.file.transaction() as database:
            database.execute("VACUUM")
        left_out = shutil.ignore_patterns(AUTO_BACKUPS, "*lock", "*evening", "*-shm", "*-wal")
        shutil.copytree(data, folder / "data", ignore=left_out)
        back_up(data, folder / "backup.zip")
        (folder / "expected.json").write_text(
            f"{json.dumps(summary(data), ensure_ascii=False)}\n", encoding="utf-8"
        )


if __name__ == "__main__":
    make(HERE / f"{PRESENT}-every-kind")
