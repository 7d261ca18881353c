"""Pairing questions with answers that are listed apart. Counts that differ are named, and never guessed."""

import re
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from appliance.cards.reading.documents.blocks import Line
from appliance.cards.reading.finding.items import Item, Run
from appliance.cards.reading.finding.key_lists import listed_answers, split_to
from appliance.cards.reading.finding.long_answers import as_one_answer, is_a_list, wrapped_lines
from appliance.cards.reading.finding.marks import Mark
from appliance.cards.reading.finding.own_answers import is_answered, own_answers
from appliance.cards.reading.finding.repeats import answer_beside
from appliance.cards.reading.finding.separators import answer_in
from appliance.cards.reading.finding.wording import ANSWER_LABEL, FAREWELL, asks, in_words
from appliance.cards.reading.found import Heading
from appliance.cards.reading.text import fold, quoted

_OF_ANOTHER_QUIZ = re.compile(
    r"\b(?:(?:last|previous) (?:week|month|time|issue|quiz)|yesterday['’]s)", re.IGNORECASE
)


class Key(Struct, eq=False):
    run: Run
    answers: list[Item]


def pair_keys(runs: list[Run]) -> list[Run]:
    """The runs that aren't keys. A key's answers go to their questions, or else among some run's asides."""
    rounds: list[Run] = []
    waiting: list[Run] = []  # since the last key
    keys: list[Key] = []
    for whole in runs:
        run, rest = _until_questions_resume(whole, waiting)
        if _is_key(run, waiting, rounds):
            keys.append(Key(run, listed_answers(run)))
            if rest is None:
                continue
            run = rest
        elif rest:
            run.items += rest.items
        if keys and (run.items or run.table):
            waiting, keys = _pair_all(keys, waiting, rounds), []
        rounds.append(run)
        waiting += [run] if any(not is_answered(item) for item in run.items) else []
    _pair_all(keys, waiting, rounds)
    return rounds


def _until_questions_resume(run: Run, waiting: list[Run]) -> tuple[Run, Run | None]:
    if not (run.under_key or run.lists_answers):
        return run, None
    known = {item.number for each in waiting for item in each.items} - {None}
    for at, item in enumerate(run.items):
        if (
            at
            and item.text.endswith("?")
            and item.number not in known
            and item.first.kind != "answer"
            and not item.text.istitle()
        ):
            rest = Run(items=run.items[at:])
            run.items = run.items[:at]
            return run, rest
    return run, None


def _is_key(run: Run, waiting: list[Run], rounds: list[Run]) -> bool:
    if run.table or not any(each.items for each in rounds):
        return False
    if run.lists_answers or not run.items:
        return run.lists_answers or run.under_key
    if _mostly_asks(run):  # it is a key only if they are the last round's questions, reworded
        pairs = zip(run.items, waiting[-1].items if waiting else (), strict=False)
        return run.under_key and 2 * sum(answer_beside(*pair) is not None for pair in pairs) > len(run.items)
    if run.under_key:
        return bool(waiting) or run.start is not None
    # With no such heading, only a second numbered list for one round, whose lines plainly are no questions.
    same = _named(run.heading, waiting) if run.start else waiting[-1:]
    is_bare = not any(item.answer or item.choices or item.media or asks(item.head) for item in run.items)
    is_awaited = any(_lacks_answers(each) and _mostly_asks(each) for each in same)
    return is_bare and run.items[0].is_marked and is_awaited and _lacks_answers(run)


def _mostly_asks(run: Run) -> bool:
    return 2 * sum(asks(item.text) for item in run.items) > len(run.items)


def _lacks_answers(run: Run) -> bool:
    return 2 * (sum(map(is_answered, run.items)) + len(own_answers(run.items))) < len(run.items)


def _named(heading: Heading, runs: list[Run]) -> list[Run]:
    if heading.number is not None and (
        found := [run for run in runs if run.heading.number == heading.number]
    ):
        return found[-1:]
    title = fold(heading.title).removesuffix(" round")
    return [run for run in runs if title and fold(run.heading.title).removesuffix(" round") == title][-1:]


def _pair_all(keys: list[Key], waiting: list[Run], rounds: list[Run]) -> list[Run]:
    """Returns the runs that still wait."""
    waiting, unnamed = [*waiting], []
    last = next((run for run in reversed(rounds) if run.items), None)
    for key in keys:
        if last:
            last.asides += [(-1, mark) for _, mark in key.run.asides]
        number = key.run.heading.number
        counted = [run for run in rounds if run.items and run.heading.purpose == "round"]
        by_place = (
            counted[number - 1 : number]
            if number and all(run.heading.number is None for run in counted)
            else []
        )
        if key.answers and (
            target := _named(key.run.heading, [run for run in rounds if run.items]) or by_place
        ):
            _pair(target, key)
            waiting = [run for run in waiting if run is not target[0]]
        elif last and (
            (number and any(run.heading.number for run in counted))
            or _OF_ANOTHER_QUIZ.search(key.run.heading.title)
        ):
            _leave(last, key)
        elif key.answers:
            unnamed.append(key)
    if unnamed and last:
        _pair_unnamed(unnamed, waiting or [last])
        return []
    return waiting


def _pair_unnamed(keys: list[Key], waiting: list[Run]) -> None:
    lacking = [run for run in waiting if _lacks_answers(run)] or waiting
    asked = [run for run in lacking if any(asks(item.text) or item.media for item in run.items)] or lacking
    for runs in (lacking, asked, waiting, [run for run in asked if run.heading.purpose == "round"]):
        if len(keys) == len(runs) > 1:
            for run, key in zip(runs, keys, strict=True):
                _pair([run], key)
            return None
        if len(keys) == 1 and runs and _pairs([item for run in runs for item in run.items], keys[0].answers):
            return _pair(runs, keys[0])
    if len(keys) == 1:
        return _pair(asked, keys[0])
    for run in asked:
        lists, rounds = in_words(len(keys), "list"), in_words(len(asked), "round")
        run.problem = f"has no answers that are plainly its own: the file has {lists} of them for {rounds}"
    for key in keys:
        _leave(asked[-1], key)
    return None


def _pair(runs: list[Run], key: Key) -> None:
    questions = [item for run in runs for item in run.items]
    open_questions = [item for item in questions if not is_answered(item)]
    if len(key.answers) == 1 and key.answers[0].number is None and _only_the_last_lacks_one(questions):
        _give(questions[-1], key.answers[0])  # "Answers: red, yellow, blue"
        return
    answers = split_to(key.answers, len(questions))
    if len(answers) == len(questions) + 1 and not answers[-1].is_marked and FAREWELL.match(answers[-1].text):
        _leave(runs[-1], Key(key.run, answers[-1:]))
        answers = answers[:-1]
    pairs = _pairs(questions, answers) or _pairs(open_questions, answers)
    for question, answer in pairs:
        _give(question, answer)
    if len(pairs) == len(answers) and all(map(is_answered, questions)):
        return
    counts = f"{in_words(len(questions), 'question')} and {in_words(len(answers), 'answer')}"
    if len(questions) == len(answers):
        counts += ", but their numbers differ" if not pairs else ", but one is blank"
    for run in runs:
        if not all(map(is_answered, run.items)) or run is runs[-1]:
            run.problem = (
                f"has {counts}"
                if len(runs) == 1
                else f"is one of {in_words(len(runs), 'round')} that have {counts} between them"
            )
    given = {id(answer) for _, answer in pairs}
    _leave(runs[-1], Key(key.run, [each for each in answers if id(each) not in given]))


def _only_the_last_lacks_one(questions: list[Item]) -> bool:
    own = own_answers(questions)
    return [item for item in questions if not (is_answered(item) or item in own)] == questions[-1:]


def _pairs(questions: list[Item], answers: list[Item]) -> list[tuple[Item, Item]]:
    asked, given = [item.number for item in questions], [item.number for item in answers]
    if None not in (*asked, *given) and len({*asked}) == len(asked) and len({*given}) == len(given):
        # A number that is left out shows which answer is missing. A list that is merely short doesn't.
        has_holes = asked[-1:] == given[-1:] and not _counts_up(sorted(filter(None, given)))
        if {*given} == {*asked} or ({*given} < {*asked} and has_holes):
            by_number = dict(zip(asked, questions, strict=True))
            return [(by_number[answer.number], answer) for answer in answers]
    # Word's numbers may run on from the questions into the key, and a key's from one round into the next.
    are_whole = None in asked or all(later in (1, (number or 0) + 1) for number, later in pairwise(asked))
    is_in_step = asked == given or (are_whole and (None in given or _counts_up(given)))
    return list(zip(questions, answers, strict=True)) if is_in_step and len(asked) == len(given) else []


def _counts_up(numbers: list[int | None] | list[int]) -> bool:
    return all(a is not None and b == a + 1 for a, b in pairwise(numbers))


def _give(question: Item, given: Item) -> None:
    lines = [mark.line for mark in given.lines]
    answer = answer_beside(given, question) or given.answer
    texts = [line.text for line in lines]
    if (end := len(texts) if is_a_list(question.text, texts) else 1 + wrapped_lines(texts)) > 1:
        lines[:end] = [replace(lines[0], text=as_one_answer(question.text, texts[:end]), looks="")]
    rest = [] if answer else lines[1:]
    answer = answer or (lines[0] if lines else given.spoken[0] if given.spoken else None)
    if len(given.choices) > 1 or (
        answer and answer.text.endswith("?") and not answer.text.istitle() and len(answer.text.split()) > 5
    ):
        return
    if (
        answer
        and is_answered(question)
        and question.answer
        and fold(question.answer.text) != fold(answer.text)
    ):
        question.fault = f"it has two answers, {quoted(question.answer.text)} and {quoted(answer.text)}"
    elif answer:
        label = ANSWER_LABEL.match(answer.text)
        if label and label["end"] and not label["number"] and (len(label["word"]) > 1 or ":" in label["end"]):
            answer = answer.part(label.end())
        question.answer = answer_in(answer) if answer.text[:1] in "-–—=:" else answer
    question.notes += [*(line.text for line in rest), *given.notes]
    question.accepted += given.accepted
    question.answer_media += [
        each for each in (*given.media, *given.answer_media) if each not in question.media
    ]


def _leave(run: Run, key: Key) -> None:
    for item in key.answers:
        words = (f"{item.number}." if item.number else "", item.text, item.answer.text if item.answer else "")
        line = Line(" ".join(filter(None, words)), item.first.line.place)
        run.asides.append((-1, Mark("answer", line, line)))
