"""The marker, on model-labelled answers."""

import csv
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from appliance.cards.deck_cards import deck_card, in_its_shape
from appliance.core.cards import Card
from appliance.games.night.marking import guess_in, mark, number_in, verdict_on, which_answer
from appliance.games.night.shapes.registry import shape_of

RIGHT, PROBABLY, PERHAPS, WRONG = (True, False), (True, True), (False, True), (False, False)
HERE = Path(__file__).parent


def pub_answers():
    """A line is a question, its answer, and what teams typed: + if that is right, and - if it is wrong."""
    for line in (HERE / "pub_answers.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            question, answer, *typed = line.split(" | ")
            yield from ((question, answer, each[1:], each[0] == "+") for each in typed)


def fair_host():
    rows = csv.DictReader((HERE / "fair_host.csv").read_text("utf-8").splitlines())
    return ((row["question"], row["answer"], row["typed"], row["right"] == "yes") for row in rows)


@pytest.mark.parametrize(("cases", "most_flagged"), [(fair_host, 0.1), (pub_answers, 0.2)])
def test_it_marks_as_a_fair_host_does(cases, most_flagged):
    marked = [(case, verdict_on(case[2], [case[1]], case[0])) for case in cases()]
    assert [(case, verdict) for case, verdict in marked if verdict.right != case[3]] == []
    assert sum(verdict.doubtful for _, verdict in marked) <= most_flagged * len(marked)


@pytest.mark.parametrize(
    ("answer", "typed", "verdict"),
    [
        ("東京", "東京", RIGHT),
        ("A.I.", "AI", RIGHT),
        ("a-ha", "Aha", RIGHT),
        ("A. A. Milne", "AA Milne", RIGHT),
        ("Mississippi", "missisipi", RIGHT),
        ("Albert Einstein", "Einstein", RIGHT),
        ("Jerome K. Jerome", "Jerome", RIGHT),
        ("Boutros Boutros-Ghali", "Boutros Ghali", PROBABLY),
        ("Paris", "Pairs", PROBABLY),
        ("Franklin D. Roosevelt", "Roosevelt", PROBABLY),
        ("Armstrong", "Louis Armstrong", PROBABLY),
        ("44 BC", "44", PROBABLY),
        ("Die Hard", "Hard", PERHAPS),
        ("King of the Pirates", "Pirate King", RIGHT),
        ("House boat", "boat house", PROBABLY),
        ("A major", "major", PERHAPS),
        ("Blue whale", "whale", PERHAPS),
        ("5", "5k", PERHAPS),
        ("ปี", "ปู", PERHAPS),
        ("パン", "バン", PERHAPS),
        ("3/8", "three eighths", RIGHT),
        ("9/11", "nine eleven", PROBABLY),
        ("Richard III", "Richard 111", PROBABLY),
        ("1,440", "1.440", PROBABLY),
        ("3/4", "6/8", PROBABLY),
        ("Dead or Alive", "Dead", PROBABLY),
        ("20/20", "1", PERHAPS),
        ("X", "ten", PERHAPS),
        ("False", "not false", WRONG),
        ("Iceland", "Ireland", WRONG),
        ("Paris", "Paris or Rome", WRONG),
        ("Vitamin C", "Vitamin D", WRONG),
        ("3.14", "314", WRONG),
        ("Lake Erie", "Lake Huron", WRONG),
        ("Paris", "?", WRONG),
    ],
)
def test_only_what_a_host_might_see_otherwise_is_flagged(answer, typed, verdict):
    box = mark(typed, [answer])
    assert (box.share == 1, box.doubtful) == verdict
    assert bool(box.reason) == box.doubtful


@pytest.mark.parametrize(
    ("question", "answer", "typed", "verdict"),
    [
        ("Which is larger, the Atlantic or the Pacific?", "Pacific Ocean", "Pacific", RIGHT),
        ("Which is larger, North Korea or South Korea?", "North Korea", "Korea", PERHAPS),
        ("Who followed James I?", "Charles I", "Charles", PERHAPS),
        ("Who wrote Jane Eyre?", "Charlotte Brontë", "Bronte", PROBABLY),
        ("Which Brontë wrote Jane Eyre?", "Charlotte Brontë", "Charlotte", RIGHT),
        ("Whose flag is this? North or South matters.", "South Korea", "Korea", PERHAPS),
        ("What was New York called under the Dutch?", "New Amsterdam", "Amsterdam", PERHAPS),
        ("Which note follows F sharp?", "G", "G sharp", PERHAPS),
        ("Which is the red planet?", "Mars", "Mars, the red planet", RIGHT),
        ("Name the artist and the title.", "Abba / Waterloo", "Abba", PERHAPS),
        ("Name the artist and the title.", "Abba / Waterloo", "Waterloo, Abba", RIGHT),
        ("Name the three primary colours.", "Red; yellow; blue", "red and blue", PERHAPS),
        ("Name two Beatles.", "Any two of John, Paul, George or Ringo", "Paul & John", RIGHT),
        ("Name two Beatles.", "John, Paul, George or Ringo", "John and John", PERHAPS),
        ("Name one of the two lands of Hispaniola.", "Haiti / Dominican Republic", "Haiti", RIGHT),
        ("Which two-word name has this rock?", "Ayers Rock / Uluru", "Ayers Rock", RIGHT),
        ("From top to bottom, what are its colours?", "Black, red and gold", "red black gold", PERHAPS),
        ("Which river runs from south to north?", "River Nile", "Nile river", RIGHT),
        ("In which year did it sink?", "1912 (15 April)", "15", PERHAPS),
        ("Which country?", "Paris, France", "France", PERHAPS),
        ("Who kills Duncan?", "Macbeth", "Lady Macbeth", PROBABLY),
        ("Who sleepwalks?", "Lady Macbeth", "Macbeth", PROBABLY),
        ("Who wrote Becoming?", "Michelle Obama", "President Obama", PROBABLY),
        ("Who had a dream?", "Martin Luther King Jr.", "Dr King", PROBABLY),
        ("Who followed Clinton?", "George W. Bush", "Bush Jr", PERHAPS),
        ("Which building is this?", "Sydney Opera House", "House", PROBABLY),
        ("What is Sherlock's address?", "221B Baker Street", "221A Baker Street", PERHAPS),
        ("How old was he?", "18", "18 months", PERHAPS),
        ("How many chromosomes have we?", "46", "46 pairs", PERHAPS),
        ("What is 2024 in Roman numerals?", "MMXXIV", "MMXXVI", WRONG),
    ],
)
def test_the_question_says_what_is_enough(question, answer, typed, verdict):
    assert verdict_on(typed, [answer], question)[:2] == verdict


@pytest.mark.parametrize(
    ("question", "answer", "typed", "verdict"),
    [
        # A last word that only describes
        ("Which character grins?", "Cheshire Cat", "Cat", PERHAPS),
        ("Who grins?", "The Cheshire Cat", "the cat", PERHAPS),
        ("Who jumps in puddles?", "Peppa Pig", "Pig", PERHAPS),
        ("Who is this?", "Catherine the Great", "Great", PERHAPS),
        ("Who was Sutcliffe?", "Yorkshire Ripper", "Ripper", PERHAPS),
        ("Who heard voices?", "Joan of Arc", "Arc", PROBABLY),
        ("Who wears a blue jacket?", "Peter Rabbit", "Rabbit", PROBABLY),
        ("What creature climbs?", "Incy Wincy Spider", "A spider", PROBABLY),
        ("Who starred in Transformers?", "Megan Fox", "Fox", RIGHT),
        ("Who played Ripley?", "Sigourney Weaver", "Weaver", RIGHT),
        ("Who ran 9.58?", "Usain Bolt", "Bolt", RIGHT),
        # Another bearer of the name
        ("Which state has Seattle?", "Washington", "Washington DC", PERHAPS),
        ("Which state has Seattle?", "Washington", "Washington, D.C.", PERHAPS),
        ("Where is Seattle?", "Washington", "Washington DC", PROBABLY),
        ("What is the US capital?", "Washington", "Washington DC", RIGHT),
        ("What is the US capital?", "Washington", "Washington state", PERHAPS),
        ("What is the US capital?", "Washington DC", "Washington", PROBABLY),
        ("Which state's capital is Albany?", "New York", "NYC", PERHAPS),
        ("Which state has the city of Albany?", "New York", "New York City", PERHAPS),
        ("Which city is the Big Apple?", "New York", "NYC", RIGHT),
        ("Which country has Tbilisi?", "Georgia", "Georgia, USA", PERHAPS),
        ("Which country's flag is this?", "Ireland", "Eire", RIGHT),
        ("Which state has Detroit?", "Michigan", "Lake Michigan", PERHAPS),
        ("Which city has Bondi Beach?", "Sydney", "Sydney Airport", PERHAPS),
        ("Which animal roars?", "Lion", "Lion King", PROBABLY),
        ("Where is the Louvre?", "Paris", "Paris, France", RIGHT),
        ("Which island has Palermo?", "Sicily", "Sicily, Italy", RIGHT),
        ("What did Hillary climb?", "Everest", "Mount Everest", RIGHT),
        # What tells two people apart
        ("Who played Killmonger?", "Michael B. Jordan", "Michael Jordan", PROBABLY),
        ("Who hunted the Fugitive?", "Tommy Lee Jones", "Tom Jones", PROBABLY),
        ("Who followed Clinton?", "George W. Bush", "George Bush", PROBABLY),
        ("Who directed Putney Swope?", "Robert Downey", "Robert Downey Jr", PROBABLY),
        ("Who wrote The Raven?", "Edgar Allan Poe", "Edgar Poe", RIGHT),
        # A figure in another unit
        ("How many metres high?", "8,849 (29,032 ft)", "29032", PERHAPS),
        ("How many metres high?", "8,849 m / 29,032 ft", "29032", PERHAPS),
        ("How many feet high?", "8,849 m (29,032 ft)", "29032", RIGHT),
        ("How many feet high?", "8,849 m (29,032 ft)", "8849", PERHAPS),
        ("How high?", "8,849 (29,032 ft)", "29032", PROBABLY),
        ("How high?", "8,849 (29,032 ft)", "29032 feet", RIGHT),
        ("How high?", "8,849 (29,032 ft)", "8849", RIGHT),
        ("How high?", "8,849 (29,032 ft)", "8849 ft", PERHAPS),
        ("How many minutes is it?", "1.5 hours", "90", RIGHT),
        ("Which mission?", "Apollo 11 (1969)", "1969", PERHAPS),
        ("What share is it?", "1/3", "III", WRONG),
        ("How much is left?", "25% (1/4)", "a quarter", RIGHT),
        # A slip between two words
        ("Which is the shin bone?", "Tibia", "fibia", PROBABLY),
        ("Which is the calf bone?", "Fibula", "tibula", PROBABLY),
        ("Which is the calf bone?", "Fibula", "fibia", PERHAPS),
        ("Which is the shin bone?", "Tibia", "tibea", RIGHT),
        ("Where is Ljubljana?", "Slovenia", "Slovania", PROBABLY),
        ("Where is Ljubljana?", "Slovenia", "Slovekia", PROBABLY),
        # One letter off in a very short name
        ("Which footballer won three World Cups?", "Pelé", "Pepe", PROBABLY),
        ("Who sang Believe?", "Cher", "Cjer", PROBABLY),
        ("Which band sang Waterloo?", "ABBA", "Avba", PROBABLY),
        ("What is the capital of Norway?", "Oslo", "Osllo", RIGHT),
        ("What is the capital of Norway?", "Oslo", "Olso", RIGHT),
        ("What does a tadpole become?", "Frog", "frpg", RIGHT),
        ("Which Ontario city lies on a Thames?", "London", "London, England", PROBABLY),
        ("Which city in England has the Shard?", "London", "London, UK", RIGHT),
        ("Who wrote Peter Pan?", "J. M. Barrie", "barrie (sp?)", RIGHT),
        ("Who wrote Peter Pan?", "J. M. Barrie", "Barrie, sorry about the spelling", RIGHT),
        ("Who wrote Peter Pan?", "J. M. Barrie", "barrie or barry (sp?)", PROBABLY),
        ("Who sang Cornflake Girl?", "Tori Amos", "Tori Spelling", WRONG),
        ("Which is the largest US state?", "Alaska", "Alaska or Texas", WRONG),
        ("Which city has the Colosseum?", "Rome", "Rome or Roam", PROBABLY),
    ],
)
def test_what_could_mean_something_else_is_flagged(question, answer, typed, verdict):
    assert verdict_on(typed, [answer], question)[:2] == verdict


def test_any_accepted_answer_will_do_and_like_answers_share_a_key():
    assert verdict_on("fizz", ["Carbon dioxide", "Fizz"])[:2] == RIGHT
    oxygen, again, ozone = (mark(text, ["Neon"]).key for text in ("The Oxygen", "oxygen.", "ozone"))
    assert oxygen == again != ozone
    assert mark("1 2", ["3"]).key != mark("12", ["3"]).key


@pytest.mark.parametrize(
    ("typed", "item"),
    [("USA", "United States"), ("Holland", "Netherlands"), ("i think sweeden", "Sweden"), ("Iraq", "")],
)
def test_an_item_is_found_in_a_long_list(typed, item):
    items = ("Iran", "Peru", "Chad", "Sweden", "Mali", "Netherlands", "United States", "Togo", "Cuba")
    assert which_answer(typed, items) == item


def test_one_box_of_a_list_needs_only_one_item():
    card = in_its_shape(deck_card({"question": "Name both lands.", "any_of": ["Burma / Myanmar", "Laos"]}))
    assert [(box.share, box.doubtful) for box in shape_of(card).judge(card, "Burma | Laos")] == [RIGHT, RIGHT]


def test_a_second_right_choice_is_right():
    card = Card(answer="Red", accepted=("Blue",), choices=("Red", "Green", "Blue"))
    assert [shape_of(card).judge(card, choice)[0].share for choice in card.choices] == [1, 0, 1]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(("1,250", 1250), ("-3.5", -3.5), ("2,5", 2.5), (".5", 0.5), ("-.25", -0.25), ("£250", 250)),
        *(("71%", 71), ("1.5 million", 1_500_000), ("12 or 13", None), ("5m", None), ("Apollo 11", None)),
    ],
)
def test_a_cards_number(text, number):
    assert number_in(text) == number


@pytest.mark.parametrize(
    ("question", "answer", "typed", "number"),
    [
        ("How many metres high is it?", "5895", "5900 m", "5900"),
        ("How many metres high is it?", "5895", "5.9km", "5900"),
        ("How many metres high is it?", "5895", "900m", "900"),
        ("How many metres high is it?", "5895", "20 kg", None),
        ("How many steps?", "334", "about 300", "300"),
        ("How many steps?", "334", "I think 300 steps", "300"),
        ("How many steps?", "334", "two thousand", "2000"),
        ("How many steps?", "334", "300 or 400", None),
        ("How many steps?", "334", "over 300", None),
        ("How many steps?", "334", "lots", None),
        ("How many steps?", "1665", "1.500", "1500"),
        ("How many kilometres?", "1.852", "1.500", "1.5"),
        ("How many people?", "1400000", "1.5 million", "1500000"),
        ("How many people?", "1400000", "1.5m", "1500000"),
        ("How many people?", "1400000", "2 milion", "2000000"),
        ("How many people?", "1400000", "2 squillion", None),
        ("How many million people?", "67", "70 million", "70"),
        ("In which year?", "1666", "sixteen fifty", "1650"),
        ("In which year?", "79", "50 BC", "-50"),
        ("How cold?", "-89.2", "minus ninety", "-90"),
    ],
)
def test_a_guess_is_read_in_the_questions_unit(question, answer, typed, number):
    assert guess_in(typed, answer, question) == (number and Decimal(number))


def test_anything_can_be_marked_and_the_answer_itself_is_right():
    pieces = "the|a|or|not|and|/|,|(|)|-|+|.|0|1/0|9|half|million|point|no wait|accept"
    pieces += "|£|%|°|😀|٣|²|Paris|II|m| | | "
    chance = Random(1)
    for _ in range(300):
        typed, answer, question = ("".join(chance.choices(pieces.split("|"), k=size)) for size in (5, 4, 3))
        assert mark(typed, [answer], question).key
        assert not answer.strip() or verdict_on(answer, [answer], question)[:2] == RIGHT
        guess_in(typed, answer, question)
