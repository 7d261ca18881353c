"""Any question of a night can be looked at again: its answers re-marked, or the whole of it voided."""

from collections import defaultdict
from functools import lru_cache
from itertools import starmap
from typing import TYPE_CHECKING

from msgspec.structs import replace

from appliance.core.facts import AnswerBox, Answered, Marked, Noted, Opened
from appliance.core.moves import Move, Offer
from appliance.core.phone_views import AnswerGroup, Review
from appliance.core.table import Outcome, Table
from appliance.core.views import Face
from appliance.games.night import doubts, keeping, paper_scores, scoring
from appliance.games.night.shapes.registry import face_of, shape_of
from appliance.games.night.step import plan, question_key

if TYPE_CHECKING:
    from appliance.games.night.plan import Plan

_SHARES = {"accept": 1.0, "half": 0.5, "reject": 0.0}
_KEEPS = {"keep": True, "unkeep": False}
_ON_SHEETS = ("strike", "recount")
VERBS = ("review", "void", *_ON_SHEETS, *_SHARES, *_KEEPS)

_REVIEWING = "reviewing"


def current(table: Table) -> str | None:
    """The question on the TV, or else the last one asked. A sheet is marked from its top."""
    key, asked = table.phase.question(), scoring.asked(table)
    if key in asked or not asked:
        return key if asked else None
    place = scoring.place_of(asked[-1])
    together = scoring.asked_in(table, place) if plan(table).rounds[place].asks_all_at_once else ()
    return next((key for key in together if table.responses[key].state in ("open", "closed")), asked[-1])


def in_the_menu(table: Table) -> str | None:
    """The question that the box's menu is about: one picked since the show moved on, or the current one."""
    now = current(table)
    then, _, picked = table.notes.get(_REVIEWING, "").partition(" ")
    return picked if then == now else now


def offers(table: Table, question: str | None) -> list[Offer]:
    """Each names its question, so that no other host's pick can change what it does."""
    if question is None:
        return []
    ways_back = _ways_back(plan(table), is_a_night=bool(table.setup.night))
    found = [ways_back[key] for key in reversed(scoring.asked(table)) if key != question]
    responses, label = table.responses_to(question), scoring.label(table, question)
    if responses.state == "void":
        return found + paper_scores.offers_after_a_void(table, question)
    found.append(Offer(Move("void", word=question), f"Void {label.lower()}", in_menu=True))
    if responses.state == "open":
        return found
    shown, (groups, wholes) = responses.state == "shown", _groups(table, question)
    for group in groups:
        found += _rulings(group, label.lower(), in_menu=shown) + _keeps(group, in_menu=shown)
    return found + [offer for group in wholes for offer in _rulings(group, label.lower(), in_menu=False)]


@lru_cache(maxsize=2)  # or a move would take longer with each question asked
def _ways_back(night: "Plan", is_a_night: bool) -> dict[str, Offer]:
    rounds = enumerate(night.rounds)
    cards = {question_key(place, n): card for place, part in rounds for n, card in enumerate(part.cards)}
    return {
        key: Offer(
            Move("review", word=key),
            f"{scoring.label_in(night, key, is_a_night)}: {card.question[:60]}"
            + "…" * (len(card.question) > 60),
            group="Go back to a question",
            in_menu=True,
        )
        for key, card in cards.items()
    }


def _rulings(group: AnswerGroup, label: str, in_menu: bool) -> list[Offer]:
    """The TV names the team and not its words, which may be anything."""
    whose = f"the {group.label or 'answer'} of {group.teams[0]}"
    return [
        Offer(
            Move(verb, group.seat, word=group.word),
            f"Half marks for {whose}" if 0 < share < 1 else f"{verb.title()} {whose}",
            group=f"Give half marks on {label}" if 0 < share < 1 else f"Re-mark {label}",
            in_menu=in_menu,
            private=not in_menu,
        )
        for verb, share in _SHARES.items()
        if share != group.share or group.doubtful
    ]


def _keeps(group: AnswerGroup, in_menu: bool) -> list[Offer]:
    if group.kept is None:
        return []
    verb, does = ("unkeep", "Don't keep") if group.kept else ("keep", "Keep")
    move, label = (
        Move(verb, group.seat, word=group.word),
        f"{does} the {group.label or 'answer'} of {group.teams[0]}",
    )
    return [Offer(move, label, group="Accept an answer next time too", in_menu=in_menu, private=not in_menu)]


def unlisted(table: Table, move: Move) -> Offer | None:
    """On any question that has been asked. A move that names none is about the menu's."""
    if move.verb not in VERBS or (question := _question(table, move)) not in scoring.asked(table):
        return None
    if move.verb not in _ON_SHEETS:
        return Offer(move, "") if _is_legal(table, move, question) else None
    named = replace(move, word=move.word or question)
    is_void = table.responses_to(question).state == "void"
    offered = paper_scores.offers_after_a_void(table, question) if is_void else ()
    return next((offer for offer in offered if offer.covers(named)), None)


def _is_legal(table: Table, move: Move, question: str) -> bool:
    state = table.responses_to(question).state
    if move.verb in _SHARES:
        return state in ("closed", "shown") and bool(_key(table, move))
    if move.verb in _KEEPS:
        kept = keeping.is_kept(table, question, _box(table, move))
        return state in ("closed", "shown") and kept not in (None, _KEEPS[move.verb])
    if move.verb == "review":
        return move == Move("review", word=question)
    return state != "void" and move == Move("void", word=question)


def play(out: Outcome, move: Move) -> None:
    table, question = out.table, _question(out.table, move)
    label, place = scoring.label(table, question), scoring.place_of(question)
    if move.verb == "review":
        out.add(Noted(_REVIEWING, f"{current(table)} {question}"))
        out.say("note", f"{label} can now be re-marked or voided.")
    elif move.verb == "void":
        out.add(Opened(question, "void"))
        paper_scores.void(out, question)
        scoring.rescore(out, place, "voided")
        is_owed = paper_scores.offers_after_a_void(out.table, question)
        out.say("replace", f"{label} is void.{' Next, put the paper scores right.' if is_owed else ''}")
    elif move.verb == "recount":
        paper_scores.Collecting(place).play(out, move)
    elif move.verb == "strike":
        paper_scores.strike(out, question, move.seat or 0, int(move.word.partition("/")[2] or 1))
    elif move.verb in _KEEPS:
        out.add(keeping.noted(question, _box(table, move), _KEEPS[move.verb]))
        out.say(
            "note",
            f"An answer to {label.lower()} is {'' if _KEEPS[move.verb] else 'not '}kept for next time.",
        )
    else:
        out.add(Marked(question, _key(table, move), _SHARES[move.verb]))
        scoring.rescore(out, place, "re-marked by the host")
        out.say("adjust", f"{label} is re-marked.")


def _question(table: Table, move: Move) -> str:
    return move.word.partition("/")[0] or in_the_menu(table) or ""


def _key(table: Table, move: Move) -> str:
    """Of the whole answer, or of the box that the move names, as in "2.3/1". An empty one has none."""
    given = table.responses_to(_question(table, move)).given
    if (answer := next((each for each in given if each.seat == move.seat), None)) is None:
        return ""
    keys = {"": answer.key} | {str(number): box.key for number, box in enumerate(answer.boxes, 1)}
    return keys.get(move.word.partition("/")[2], "")


def _box(table: Table, move: Move) -> AnswerBox:
    key, answer = _key(table, move), table.responses_to(_question(table, move)).answer(move.seat or 0)
    return next((box for box in (answer.boxes if answer else ()) if box.key == key), AnswerBox())


def in_doubt(table: Table, question: str) -> list[AnswerGroup]:
    """Those that nobody has ruled on, once the answer is shown."""
    if question not in scoring.asked(table) or table.responses_to(question).state != "shown":
        return []
    return [group for group in _groups(table, question)[0] if group.doubtful]


def review(table: Table, question: str) -> Review:
    face = face_of(scoring.card_of(table, question), True) or Face("")
    void, (groups, wholes) = table.responses_to(question).state == "void", _groups(table, question)
    code = scoring.card_of(table, question).code
    return Review(question, scoring.label(table, question), face, groups, void, wholes, code)


def _groups(table: Table, question: str) -> tuple[tuple[AnswerGroup, ...], tuple[AnswerGroup, ...]]:
    """Box by box, and then whole answers if they have several boxes."""
    responses, card = scoring.judged(table, question), scoring.card_of(table, question)
    labels = shape_of(card).labels(card)
    doubted = doubts.reasons(card, responses)
    # Teams with the same key and the same mark are one group, which the first of them stands for.
    boxes: dict[tuple[str, float], list[tuple[Answered, int]]] = defaultdict(list)
    wholes: dict[tuple[str, float], list[Answered]] = defaultdict(list)
    for answer in responses.given:
        shares = responses.shares(answer)
        for place, (box, share) in enumerate(zip(answer.boxes, shares, strict=True)):
            if box.key:
                boxes[box.key, share].append((answer, place))
        if len(labels) > 1:
            wholes[answer.key, sum(shares) / len(shares)].append(answer)

    def of_a_box(key: str, share: float) -> AnswerGroup:
        first, place = boxes[key, share][0]
        return AnswerGroup(
            seat=first.seat,
            word=f"{question}/{place + 1}" if len(labels) > 1 else question,
            label=labels[place],
            text=first.boxes[place].text or "Said aloud",
            teams=table.names(answer.seat for answer, _ in boxes[key, share]),
            share=share,
            doubtful=key in doubted and responses.marks.keys().isdisjoint((key, first.key)),
            reason=doubted.get(key, ""),
            kept=keeping.is_kept(table, question, first.boxes[place]) if share == 1 else None,
            right=share == 1,
        )

    def of_a_whole(key: str, share: float) -> AnswerGroup:
        alike = wholes[key, share]
        text = " · ".join(box.text or "–" for box in alike[0].boxes)
        teams = table.names(answer.seat for answer in alike)
        return AnswerGroup(alike[0].seat, question, "", text, teams, share, False, right=share == 1)

    # In an order that marking doesn't change, so that no row moves from under the host's thumb.
    rows = sorted(
        starmap(of_a_box, boxes), key=lambda row: (not row.reason, labels.index(row.label), -len(row.teams))
    )
    return tuple(rows), tuple(starmap(of_a_whole, wholes))
