"""The host builds, saves, prints and starts a night, and keeps the league."""

import csv
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from appliance.core.cards import Card
from appliance.core.media import Media
from appliance.core.venue import Venue
from appliance.games.night.rounds.registry import KINDS
from appliance.match.tidying import tidy
from appliance.night.drafts.fields import round_fields
from appliance.night.drafts.store import DraftStore
from appliance.night.drafts.to_plan import Reading
from appliance.night.files import read_night
from appliance.night.importing import import_pasted
from appliance.storage.media_store import MediaStore
from tests.phones.writing import Writer
from tests.support.nights import a_round, night
from tests.support.tables import sit_down


@pytest.fixture
def host(box):
    return box.host()


def png(size=(8, 8)):
    file = BytesIO()
    Image.new("RGB", size, "red").save(file, "PNG")
    return file.getvalue()


def words(response):
    return pypdfium2.PdfDocument(response.content)[0].get_textpage().get_text_range()


def test_a_night_is_previewed_swapped_saved_reopened_and_started(box, host):
    assert "Geography" in host.job("night", do="categories", name="general")
    logo = host.job("night-file", png(), do="picture")["file"]
    writer = Writer(host, name="Tuesday")
    writer.sets("venue", name="The Lion", logo=logo)
    writer.sets(writer.round, category="Geography", questions="2")
    assert host.fetch(writer.asks("deal")["links"][logo]).status == 200
    before = writer.questions()
    writer.asks("swap", item=writer.cards()[1])
    after = writer.questions()
    assert (before[0] == after[0], before[1] == after[1]) == (True, False)

    assert writer.asks("save", keep=True)["saved"] == ["Tuesday"]
    assert writer.asks("delete")["drafts"] == []
    host.job("night", do="start", draft=host.job("night", do="open", name="Tuesday")["id"])
    assert [card.question for card in box.hands.match.setup.night.rounds[0].cards] == after
    assert host.fetch(box.phone().state["venue"]["logo"]).status == 200
    for form in ("sheets", "script"):
        assert "The Lion" in words(host.fetch("/host/results", b"", game=1, form=form))
    assert host.job("night", do="forget", name="Tuesday")["saved"] == []


def test_a_swap_a_deal_and_a_start_lose_nothing_that_was_typed(host):
    writer = Writer(host)
    mine = writer.adds_card(question="Mine?", answer="Yes")
    half_written = writer.adds_card(question="And this")
    writer.sets(writer.round, questions="4")
    assert writer.asks("deal")["problems"] == {half_written: "It needs an answer."}
    assert writer.questions()[:2] == ["Mine?", "And this"] and len(writer.questions()) == 4
    undo = writer.asks("swap", item=mine)["undo"]
    assert "Mine?" not in writer.questions() and writer.items()[mine]["question"] == "Mine?"
    writer.asks("edit", undo)
    assert writer.is_refused("start") == "Round 1, question 2: It needs an answer."
    writer.sets(half_written, answer="Too")
    before = writer.items()
    writer.asks("start")
    assert writer.items() == before and writer.questions()[:2] == ["Mine?", "And this"]


def test_a_typo_is_mended_in_the_lobby_and_not_after(switch_on):
    box = switch_on()
    host = box.host()
    writer = Writer(host)
    card = writer.adds_card(question="Captial of Peru?", answer="Lima")
    writer.asks("start")
    owls, _ = box.join("Owls", "Foxes")
    assert host.job("night", do="lobby")["id"] == writer.id
    writer.sets(card, question="Capital of Peru?")
    writer.sets("venue", name="The Lion")
    writer.asks("mend")
    assert owls.looks()["venue"]["name"] == "The Lion"
    host.taps("next")
    writer.sets(card, answer="Cusco")
    assert "has begun" in writer.is_refused("mend")

    store = switch_on().simulation.services.store
    (game,) = store.games()
    match = store.load(game.id)
    assert match.setup.night.rounds[0].cards == (Card(question="Capital of Peru?", answer="Lima"),)
    assert match.table.players == ("Owls", "Foxes")


def test_quick_nights_have_the_hosts_length_and_two_previews_share_no_question(box, host):
    drafts = [
        host.job("night", do="quick", **choice) for choice in ({"length": "short", "crowd": "hard"}, {})
    ]
    first, second = ({item["code"] for item in each["items"].values() if "code" in item} for each in drafts)
    assert 24 <= len(second) <= 30 and not first & second
    quick = host.job("night", do="begin")["quick"]
    assert (
        quick["evening"] == {"length": "short", "crowd": "hard"} and "fresh questions left" in quick["left"]
    )


def test_a_quick_night_keeps_the_last_nights_venue_and_approval(box, host, tmp_path):
    (tmp_path / "logo.png").write_bytes(png())
    venue = Venue(
        name="The Lion", logo=Media(str(tmp_path / "logo.png")), pictures=(Media(str(tmp_path / "gone.png")),)
    )
    sit_down(box.hands, night(a_round("everyone"), venue=venue, approve_names=True))
    draft = host.job("night", do="quick")
    assert (draft["items"]["venue"].keys(), draft["items"]["night"]) == (
        {"name", "logo"},
        {"approve_names": "true"},
    )
    assert draft["problems"] == {} and 45 * 60 < draft["seconds"] < 120 * 60
    assert host.job("night", do="begin")["drafts"] == []  # until it is changed


def test_a_night_with_no_host_leaves_the_hosts_approval_as_it_was(box, host):
    store = box.hands.simulation.services.store
    store.save(None, night(a_round("everyone"), venue=Venue(name="The Lion"), approve_names=True))
    store.save(None, night(a_round("everyone"), venue=Venue(name="The Lamb"), hostless=True))
    items = host.job("night", do="quick")["items"]
    assert (items["venue"], items["night"]) == ({"name": "The Lamb"}, {"approve_names": "true"})


def test_a_large_photo_is_kept_whole_with_copies_for_the_tv_and_phones(host, data):
    file = host.job("night-file", photo := png((2400, 1200)), do="picture")["file"]
    assert MediaStore(data).original(file).read_bytes() == photo
    assert {Image.open(BytesIO(each.read_bytes())).size for each in data.rglob("*.jpg")} == {
        (1920, 960),
        (640, 320),
    }


def test_a_picture_stays_for_as_long_as_a_draft_names_it(host, data):
    logo = host.job("night-file", png(), do="picture")["file"]
    (writer := Writer(host)).sets("venue", logo=logo)
    latest = host.job("night-file", png((9, 9)), do="picture")["file"]
    tidy(data)
    assert MediaStore(data).files() == {logo, latest}
    writer.asks("delete")
    tidy(data)
    assert MediaStore(data).files() == {latest}
    assert writer.asks("edit")["gone"]


def test_a_spreadsheet_comes_with_its_pictures_and_goes_to_another_box_as_one_file(host, data, tmp_path):
    host.job("night-file", png(), do="companion", file="Peru.png", batch="b1")
    sheet = b"Question,Answer,Picture\nWhose flag?,Peru,Peru.png\nWho wrote Emma?,Jane Austen,\n"
    draft = host.job("night-file", sheet, do="quiz", file="Flags.csv", batch="b1")["id"]
    host.job("night", do="deal", draft=draft)
    export = host.job("night", do="export", draft=draft)
    (tmp_path / export["name"]).write_bytes(content := host.fetch(export["link"]).content)

    other_box = MediaStore(tmp_path / "other")
    plan = read_night(tmp_path / "Flags.zip", other_box)
    first, second = plan.rounds[0].cards
    assert (first.answer, second.answer, bool(plan.tie_breakers)) == ("Peru", "Jane Austen", True)
    assert other_box.original(first.picture.file).read_bytes() == png()
    again = host.job("night-file", content, do="quiz", file="Flags (1).zip")
    assert (
        Reading(DraftStore(data).read(again["id"]), MediaStore(data)).playable().rounds[0].cards[1] == second
    )


def test_the_decks_are_searched_by_the_beginnings_of_words(host):
    rows = host.job("night", do="search", find="RIVER cairo", kind="everyone")["rows"]
    assert rows and all("Cairo" in str(row) for row in rows)
    assert host.job("night", do="search", find="iver airo", name="general")["rows"] == []
    rows = host.job("night", do="search", find="which", kind="clues")["rows"]
    assert rows and all(row["item"].keys() & {"clues", "picture"} for row in rows)


def test_a_request_that_cannot_be_used_is_explained(box, host, tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    for item, texts, why in [
        ("round", {"deck": "gone"}, "There is no deck"),
        ("round", {"seconds": "2"}, "Round 1: “Seconds” must be at least 5."),
        ("round", {"in": ""}, "at least one round"),
        ("night", {"teams": "A\na"}, "is taken"),
        ("venue", {"logo": "../private.png"}, "isn't on the box"),
        ("venue", {"logo": "0" * 20 + ".png"}, "no longer on the box"),
    ]:
        writer = Writer(host)
        writer.sets(writer.round if item == "round" else item, **texts)
        assert why in writer.is_refused("start")
    for job, do, body, why in [
        ("night", "edit", b"[", "can't read that edit"),
        ("night", "edit", b'[{"item": "../x", "key": "a", "value": ""}]', "can't use that edit"),
        ("night", "new", b'{"round": [{"kind": "karaoke"}]}', "karaoke"),
        ("night", "swap", b"", "no longer in the night"),
        ("night", "open", b"", "no saved night"),
        ("night", "dance", b"", "dance"),
        ("night-file", "picture", b"%PDF", "is not a PNG"),
        ("night-file", "picture", png()[:30], "is damaged"),
    ]:
        response = host.fetch(f"/host/{job}", body, do=do, draft=writer.id)
        assert (response.status, why in response.content.decode()) == (400, True), response.content
    assert "Night tab" in host.ask(
        "start", setup={"game": "night", "seats": [], "night": {"name": "Tuesday"}}
    )
    (guest,) = box.join("Owls")
    jobs = ("night", "night-file", "league", "reasons")
    assert [guest.fetch(f"/host/{job}", b"", do="quick").status for job in jobs] == [403] * 4


def test_the_league_merges_splits_and_downloads(box, host):
    for first in ("Owls", "=Owlz"):
        ending = f"adjust {first} 5; next; end; next; next"
        sit_down(box.hands, night(a_round("everyone"), phones=(first, "Foxes"), moves=ending))
    assert (
        "no team called"
        in host.fetch("/host/league", b"", do="merge", name="Bats", into="Owls").content.decode()
    )
    merged = host.job("league", do="merge", name="=Owlz", into="Owls")
    assert [(team["name"], team["points"]) for team in merged["teams"]] == [("Owls", 20), ("Foxes", 16)]
    assert host.job("league", do="split", name="=Owlz")["merged"] == []
    rows = csv.reader(host.fetch("/host/league", b"", do="csv").content.decode("utf-8-sig").splitlines())
    assert [row[1] for row in rows] == ["Team", "Foxes", "'=Owlz", "Owls"]


def test_a_rewritten_card_is_no_longer_the_decks_but_a_mended_one_is(box, host):
    writer = Writer(host)
    writer.sets(writer.round, category="Geography", questions="3")
    writer.asks("deal")
    rewritten, mended, corrected = writer.cards()
    writer.sets(rewritten, shape="answer", question="Who runs this pub?", answer="Pat")
    writer.sets(mended, question="Now: " + writer.questions()[1])
    writer.sets(corrected, shape="answer", answer="Something else")
    writer.asks("start")
    assert [bool(card.code) for card in box.hands.match.setup.night.rounds[0].cards] == [False, True, True]


def test_a_round_added_in_the_lobby_is_dealt_once(box, host):
    def on_the_tv():
        writer.asks("mend")
        return [card.question for card in box.hands.match.setup.night.rounds[1].cards]

    writer = Writer(host)
    writer.adds_card(question="Capital of Peru?", answer="Lima")
    writer.asks("start")
    writer.round = "radded"
    writer.sets(writer.round, kind="everyone", at="9", **{"in": "night"})
    first = on_the_tv()
    writer.sets(writer.round, title="Late addition", seconds="20")
    assert on_the_tv() == first and writer.questions() == []
    writer.asks("deal")
    assert writer.questions() == first


def test_a_swap_in_a_round_with_a_hidden_link_swaps_it_whole(host):
    writer = Writer(host)
    writer.sets(writer.round, deck="connections")
    writer.asks("deal")
    before, changed = writer.questions(), writer.cards()[0]
    writer.sets(changed, note="Mine", dealt="")
    writer.asks("swap", item=writer.cards()[2])
    assert len(writer.questions()) == len(before) and writer.questions()[:-1] != before[:-1]
    assert writer.items()[changed]["note"] == "Mine" and changed not in writer.cards()


def test_every_key_of_a_round_has_an_input():
    for kind in KINDS.values():
        assert {each.key for each in round_fields(kind)} == set(kind.file_keys()) - {"kind", "card"}
    assert "catch_up" in [each.key for each in KINDS["everyone"].settings()]
    assert [
        name for name, kind in KINDS.items() if "costly_misses" in [each.key for each in kind.settings()]
    ] == ["buzzer"]


@pytest.mark.parametrize(
    "rest", ["1. Who wrote Emma? Austen\n2. Who wrote Kim? Kipling", "Question\tAnswer\nWhy?\tSo"]
)
def test_a_pasted_first_line_that_asks_is_left_over_and_names_nothing(rest):
    imported = import_pasted(f"Capital of Peru?\n{rest}", MediaStore(None))
    assert (imported.plan.name, [each.text for each in imported.leftovers]) == (
        "Trivia night",
        ["Capital of Peru?"],
    )
