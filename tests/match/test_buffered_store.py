from contextlib import closing
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from appliance.core.errors import Refusal
from appliance.core.evening import Evening
from appliance.match.buffered_store import BufferedStore, merge_preferences
from appliance.match.store import KnownPhone, Preferences
from tests.support.tables import duel, scores


def test_a_game_listed_while_the_disk_failed_opens_by_that_number_once_it_is_saved(data):
    claim, match = Mock(side_effect=Refusal("No room.")), duel("draw; correct")
    with closing(BufferedStore(data, claim)) as store:
        listed = store.save(None, match)
        claim.side_effect = None
        store.catch_up()
        assert [game.id for game in store.games()] == [1] != [listed]
        assert store.setup(listed) == match.setup
        assert scores(store.load(listed)) == [0, 10]


def test_a_game_saved_at_once_has_no_other_number(data):
    with closing(BufferedStore(data, Mock())) as store:
        assert store.save(None, duel()) == 1
        with pytest.raises(Refusal, match="There is no game -1"):
            store.load(-1)


def test_every_choice_that_a_failing_disk_missed_can_be_downloaded_but_no_phone(data):
    chosen = Preferences(read_aloud=False, high_contrast=True, kept_answers={"a card": ["Bombay"]})
    with closing(BufferedStore(data, Mock(side_effect=Refusal("No room.")))) as store:
        store.save_preferences(replace(chosen, phones_on=True, phones={"a key": KnownPhone("Owls")}))
        assert store.unsaved_preferences() == chosen


def test_a_default_never_undoes_a_choice_when_preferences_are_merged():
    chosen = Preferences(muted=True, read_aloud=False, evening=Evening("long"))
    for recent, stored in (Preferences(), chosen), (replace(chosen), Preferences()):
        merge_preferences(recent, stored)
        assert recent == chosen
