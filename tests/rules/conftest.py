from contextlib import closing

import pytest

from appliance.match.export import write_record
from appliance.match.record import play_record, read_record
from appliance.match.result import Result
from appliance.match.store import Store


@pytest.fixture
def survives_storing(tmp_path):
    def check(match):
        with closing(Store(None)) as store:
            reloaded = store.load(store.save(None, match))
        assert (reloaded.table, reloaded.entries) == (match.table, match.entries)

        record = tmp_path / "exported.toml"
        record.write_text(write_record(match), encoding="utf-8")
        replayed = play_record(read_record(record), record)
        assert Result.of(replayed.table) == Result.of(match.table)
        assert [entry.move for entry in replayed.entries] == [entry.move for entry in match.entries]

    return check
