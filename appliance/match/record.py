"""A record: a game's set-up and moves in a TOML file, and the outcome to expect."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated

from msgspec import Meta, Struct, field

from appliance.core.cards import Card
from appliance.core.errors import Refusal
from appliance.core.halves import Score
from appliance.core.setup import Marks, Seat, Setup, Terms
from appliance.core.words import listed, plain, spelling_key
from appliance.games.registry import game_named
from appliance.match import notation
from appliance.match.going_to import go_to
from appliance.match.match import Match
from appliance.match.result import Result
from appliance.match.toml_file import explaining_types, read_toml

MAX_MOVES = 50_000


class Expectation(Struct, frozen=True, forbid_unknown_fields=True):
    places: dict[str, int] | None = None
    scores: dict[str, Score] = {}
    over: bool | None = None
    winners: list[str] | None = None

    def unmet(self, result: Result) -> list[str]:
        scores = _by_key(result.scores)
        problems = [
            f"expected {name} to have {score}, but "
            + (
                f"the score is {scores[spelling_key(name)]}"
                if spelling_key(name) in scores
                else "nobody has that name"
            )
            for name, score in self.scores.items()
            if scores.get(spelling_key(name)) != score
        ]
        if self.places is not None and _by_key(self.places) != _by_key(result.places):
            problems.append(f"expected other places than {result.places}")
        if self.over is not None and self.over != result.over:
            problems.append(f"expected the game {'to' if self.over else 'not to'} be over")
        if self.winners is not None and set(map(spelling_key, self.winners)) != set(
            map(spelling_key, result.winners)
        ):
            wanted, found = (listed(names) or "nobody" for names in (self.winners, result.winners))
            problems.append(f"expected {wanted} to win, not {found}")
        return problems


def _by_key(numbers: Mapping[str, Score]) -> dict[str, Score]:
    return {spelling_key(name): number for name, number in numbers.items()}


class Record(Terms, frozen=True, kw_only=True):
    players: tuple[str, ...] = ()
    teams: dict[str, tuple[str, ...]] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    card: tuple[Card, ...] = ()
    marks: Marks = field(default_factory=dict)
    clip_seconds: dict[str, Annotated[float, Meta(ge=0, le=3600)]] = field(default_factory=dict)
    expect: Expectation = Expectation()

    def setup(self) -> Setup:
        game = game_named(self.game.strip().lower()).listing
        if game.members and (self.players or not self.teams):
            raise Refusal(f"{game.name} takes a [teams] table, and no `players`.")
        if not game.members and (self.teams or not (self.players or self.night is not None)):
            raise Refusal(f"{game.name} takes a list of `players`, and no [teams].")
        seats = [Seat(plain(name)) for name in self.players]
        seats += [Seat(plain(name), tuple(map(plain, members))) for name, members in self.teams.items()]
        terms = {term: getattr(self, term) for term in Terms.__struct_fields__}
        return Setup(
            **{**terms, "game": game.name},
            seats=tuple(seats),
            marks=self.marks,
            clip_seconds=self.clip_seconds,
        )


def read_record(path: Traversable) -> Record:
    return read_toml(path, Record)


def play_record(record: Record, path: Traversable) -> Match:
    """The game after its moves. `path` is for the message, if one can't be played."""
    try:
        if len(record.moves) > MAX_MOVES:
            raise Refusal(f"A record has at most {MAX_MOVES:,} moves.")
        with explaining_types():
            match = Match(record.setup())
        for number, text in enumerate(record.moves, 1):
            _play(match, number, text, record.card)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
    return match


def play_line(match: Match, text: str, faces: tuple[Card, ...] = ()) -> None:
    verb, rest = notation.split_verb(text)
    if verb == "wait":
        match.wait(notation.read_wait(rest))
    elif verb == "to":
        go_to(match, rest)
    else:
        match.make(notation.read_move(text, match, faces))


def _play(match: Match, number: int, text: str, faces: tuple[Card, ...]) -> None:
    try:
        play_line(match, text, faces)
    except Refusal as refusal:
        legal = notation.legal_moves(match.offers(), match.table)
        raise Refusal(f"Move {number}, “{plain(text)[:100]}”: {refusal} Legal here: {legal}.") from refusal
