"""Every game and kind of round that a format could store opens whole. Never edit a released folder."""

import json
import shutil
from contextlib import closing

import pytest

from appliance.cli.main import main
from appliance.clips.cuts import cut_of, prepare_clips
from appliance.devices.page_settings import SettingsSources
from appliance.match.store import Store
from appliance.night.clips import clips_in
from appliance.night.drafts.store import DraftStore
from appliance.night.drafts.to_plan import Reading
from appliance.night.saved import open_night
from appliance.storage.media_store import MediaStore
from tests.stored.make import HERE, PRESENT, summary
from tests.stored.make_every_kind import NIGHT_NAME, SETTINGS

FOLDERS = sorted(HERE.glob("*-every-kind"))


def _questions(plan):
    return [(part.kind, [(card.question, card.answer) for card in part.cards]) for part in plan.rounds]


def test_the_present_format_has_such_a_folder():
    assert HERE / f"{PRESENT}-every-kind" in FOLDERS


@pytest.mark.parametrize("restored", [False, True])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_games_clips_nights_drafts_and_settings_open_as_they_were_left(folder, restored, data):
    if restored:
        assert main(["restore", str(folder / "backup.zip")]) == 0
    else:
        shutil.copytree(folder / "data", data)
    assert summary(data) == json.loads((folder / "expected.json").read_text(encoding="utf-8"))

    with closing(Store(data)) as store:
        latest = store.setup(store.games(1)[0].id)
    prepare_clips(media := MediaStore(data), clips := clips_in(latest.night))
    assert [round(cut_of(media, clip).seconds) for clip in clips] == [2]
    assert list(map(round, latest.clip_seconds.values())) == [2]

    (draft,) = DraftStore(data).all().values()
    saved = open_night(data, NIGHT_NAME)
    assert len(saved.rounds) >= 11
    assert _questions(Reading(draft, media).playable()) == _questions(saved)
    backed_up = {key: value for key, value in SETTINGS.items() if key != "size"}
    assert SettingsSources(None, data).chosen() == (backed_up if restored else SETTINGS)
