"""Random presses, scans, typing and phone messages, with enough sense in them to get deep into games."""

import json
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from appliance.cards.built_in import built_in_deck, built_in_names
from appliance.core import inputs
from appliance.core.errors import Refusal
from appliance.core.moves import FOUR_BUTTONS, Button
from appliance.core.setup import Seat, Setup
from appliance.core.views import Audience
from appliance.devices.settings import Settings
from appliance.games.names import NIGHT
from appliance.games.night.plan import Plan
from appliance.games.night.rounds.registry import KINDS
from appliance.games.registry import EVERY_GAME, GAMES
from appliance.phones.attachment import Phones
from appliance.phones.owner.this_box import ThisBox
from appliance.remote import protocol
from appliance.scenes.director import HOLD_SECONDS
from appliance.scenes.nights import start_night
from appliance.scenes.playing import playing_on
from appliance.scenes.starting import open_match, start_game, start_party
from tests.support.nights import FEWEST_CARDS, a_round, night
from tests.support.tables import filled_in

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")
TEXTS = (
    *NAMES,
    *("", " ", "7", "-3", "1e999", "nan", "²", "٣", "9" * 5000, "A", "W" * 24, "W" * 300, "a, b", '"'),
    *(
        "\0",
        "a\nb",
        "%s{0}",
        "<b>",
        "Zoë",
        "مرحبا",
        "東京",
        "🦉",
        "\u200d",
        "\u202eevil",
        "e" + "\u0301" * 40,
    ),
)
NUMBERS = (0, 1, 2, 5, 10, 50, -1, -20, 1000, 2**31, 2**63, -(2**63) - 1)
MOST_HURRIED_MOVES, BACKWARDS = 300, ("undo", "replace")
ODD_CODES = (
    "BZSC0101",
    "BZSH0151",
    "BZSP0101",
    "BZSL0102",
    "BZSE0103",
    "BZST0101",
    "NEW1",
    "new 2",
    "'" * 80,
)


class Line:
    """A page that keeps its state, with no socket in between."""

    def __init__(self, number):
        self.key, self.ahead, self.state = f"{number:032x}", None, {}

    def send(self, sections, replies=()):
        self.state |= {name: json.loads(section) for name, section in sections.items()}

    def controls(self):
        return list(_controls_in(self.state))


def _controls_in(value):
    if isinstance(value, dict) and "ticket" in value:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _controls_in(part)


class Monkey:
    """`made` counts its inputs. Time passing isn't one."""

    def __init__(self, running, seed):
        self.running, self.chance, self.made = running, Random(seed), Counter()
        self._phones, self._hub = running.attached(Phones), None
        self._lines = [Line(number) for number in range(6)]
        self._codes = [card.code for name in built_in_names() for card in built_in_deck(name).cards[::9]]
        self._tickets = ["", "nonsense"]

    def start(self, game):
        chance, running = self.chance, self.running
        if game == NIGHT:
            rounds = tuple(
                kind(questions=FEWEST_CARDS.get(kind().kind, 1), deck="pictures" * (kind().kind == "clues"))
                for kind in chance.sample(list(KINDS.values()), 4)
            )
            plan = Plan(rounds=rounds, teams=("Owls", "Foxes"), approve_names=chance.random() < 0.3)
            begin = partial(start_night, running.stack, running.services, plan)
        elif game == "party":
            begin = partial(start_party, running.stack, running.services)
        else:
            begin = partial(start_game, running.stack, running.services, self._setup(game))
        self._post(inputs.MainThreadCall(running.now, begin))

    def start_round(self, kind):
        """A night of two such rounds, with its teams on the monkey's phones, and sometimes one on paper."""
        running, paper = self.running, ("Owls",) * (self.chance.random() < 0.3)
        match = night(*[a_round(kind, 3)] * 2, phones=(), paper=paper, jokers=1)
        self._post(
            inputs.MainThreadCall(running.now, partial(open_match, running.stack, running.services, match))
        )
        for line, name in zip(self._lines[1:], NAMES, strict=False):
            self._send(line, {"type": "leave", "seat": True})
            self._send(line, {"type": "join", "name": name})

    def hurry(self):
        """Plays on until someone has points, which chance alone takes long to do."""
        self.running.wait(0)
        for serial in range(MOST_HURRIED_MOVES):
            match = (playing := playing_on(self.running.stack)) and playing.live.match
            if not match or match.table.over or any(match.table.scores):
                break
            offers = [each for each in playing.offers if not each.in_menu and each.move.verb not in BACKWARDS]
            move = filled_in(self.chance.choice(offers), self.chance, serial) if offers else None
            if move and move.verb == "submit" and (face := match.view(Audience(host=True)).face):
                move = replace(move, text=face.answer)
            self.running.inbox.put(inputs.MainThreadCall(self.running.now, lambda: None))  # for a new frame
            with suppress(Refusal):
                playing.play(move) if move else self.running.wait(3)
        self.running.wait(0.1)

    def act(self):
        acts = self._acts()
        self.chance.choices(list(acts), acts.values())[0]()
        self.running.stack.quitting = False
        if (this_box := self.running.attached(ThisBox)).restarts_at is not None:  # nor does it restart
            this_box.restarts_at = None
            self.running.stack.from_home()

    def _acts(self):
        acts = {self.press: 30, self._buzz: 6, self._scan: 7, self._type: 5, self._dawdle: 5}
        if self._phones.hub:
            acts |= {self._tap: 30, self._ask: 8, self._talk_nonsense: 6, self._reconnect: 1}
        return acts

    def press(self):
        button = self.chance.choices([*FOUR_BUTTONS, Button.MENU, Button.UNDO], (6, 6, 9, 4, 0.5, 0.5))[0]
        if self.chance.random() < 0.8:  # otherwise it may come too soon to count
            self.running.wait(max(0, self.running.director.guard.ready_at(button) - self.running.now))
        self.made["presses"] += 1
        self._post(inputs.Press(self.running.now, button), HOLD_SECONDS * (self.chance.random() < 0.04))
        self._post(inputs.Contact(self.running.now, button, False), self.chance.choice((0, 0.05, 0.4)))

    def _post(self, event, then=0.0):
        self.running.inbox.put(event)
        if then or self.chance.random() < 0.9:  # otherwise it shares a frame with the next
            self.running.wait(then)
            for _ in range(self.chance.choice((0, 0, 3, 300))):  # an input can cut the work short
                self.running.display.work_ahead()

    def _setup(self, game):
        chance, listing = self.chance, EVERY_GAME[game].listing
        count = chance.choice([seats for seats in listing.seats if seats <= 4])
        seats = [
            Seat(f"Team {n}", NAMES[2 * n : 2 * n + 2]) if listing.members else Seat(NAMES[n])
            for n in range(count)
        ]
        deck = chance.choice(["general" if listing.questions else "tv-show", ""])
        terms = {
            "target": chance.choice([None, 30]),
            "minutes": chance.choice([None, None, 2]),
            "cards": chance.choice([6, 54]),
            "reshuffle": chance.random() < 0.3,
            "mixed": not deck and chance.random() < 0.3,
        }
        return Setup(game=game, seats=tuple(seats), deck=deck, **(terms if listing.questions else {}))

    def _buzz(self):
        self.made["presses"] += 1
        at = self.running.now - self.chance.choice((0, 0, 0.02))
        self._post(
            inputs.Buzz(at, self.chance.choice((0, 0, 1, 1, 2, 3, 11)), self.chance.random() < 0.1), 0.02
        )

    def _scan(self):
        self.made["scans"] += 1
        code = self.chance.choice(self.chance.choice((self._codes, ODD_CODES)))
        self._post(inputs.Scan(self.running.now, code, keyed=self.chance.random() < 0.3))

    def _type(self):
        self.made["keys"] += 1
        now, key = self.running.now, self.chance.choice(("enter", "enter", "backspace", "tab", "", "", ""))
        self._post(inputs.Edit(now, key) if key else inputs.Typed(now, self.chance.choice(TEXTS)), 0.3)

    def _dawdle(self):
        self.running.wait(self.chance.choices((0.2, 3, 31, 700), (8, 8, 3, 0.3))[0])

    def _tap(self):
        """One of the controls that a phone shows, or once showed."""
        chance, line = self.chance, self.chance.choice([*self._lines, *self._lines[:1] * 5])
        controls = line.controls() or [{"ticket": chance.choice(self._tickets)}]
        weights = [0.03 if each.get("menu") or each.get("verb") == "undo" else 1 for each in controls]
        control = chance.choices(controls, weights)[0]
        self._tickets = [*self._tickets[-20:], control["ticket"]]
        if control.get("buzz"):
            self._send(line, {"type": "buzz", "clock": 1})
            return
        low, high = control.get("amounts") or (0, 0)
        amount = chance.choice((low, high, chance.randint(low, high), chance.choice(NUMBERS)))
        text = chance.choice((control.get("blank") or {}).get("choices") or TEXTS)
        self._send(line, {"type": "make", "ticket": control["ticket"], "amount": amount, "text": text})

    def _ask(self):
        """What a page really sends, which keeps phones seated and games unpaused."""
        number = self.chance.randrange(len(self._lines))
        if number == 0:
            self._send(self._lines[0], {"type": "pause", "on": False})
        else:
            self._send(self._lines[number], {"type": "join", "name": NAMES[number - 1]})

    def _talk_nonsense(self):
        self._send(self.chance.choice(self._lines), self._any_request())

    def _any_request(self):
        """Any request that the protocol has, with odd values in its fields."""
        kinds = msgspec.inspect.type_info(protocol._decoder.type).types
        kind = self.chance.choice([kind for kind in kinds if issubclass(kind.cls, protocol.Request)])
        return self._any(kind)

    def _any(self, kind):
        chance, inspect = self.chance, msgspec.inspect
        if isinstance(kind, inspect.StructType) and kind.cls is Setup:
            setup = msgspec.to_builtins(self._setup(chance.choice(list(GAMES))))
            field = chance.choice(kind.fields)
            return setup | {field.encode_name: self._any(field.type)}
        if isinstance(kind, inspect.StructType):
            fields = [field for field in kind.fields if field.required or chance.random() < 0.2]
            tag = {kind.tag_field: kind.tag} if kind.tag else {}
            return tag | {field.encode_name: self._any(field.type) for field in fields}
        if isinstance(kind, inspect.UnionType):
            return self._any(chance.choice(kind.types))
        if isinstance(kind, inspect.DictType):
            return {chance.choice(Settings.__struct_fields__): self._any(kind.value_type)}
        if isinstance(kind, inspect.CollectionType):
            return [self._any(kind.item_type) for _ in range(chance.randrange(4))]
        values = {
            inspect.StrType: (*TEXTS, *EVERY_GAME, *built_in_names(), *(line.key for line in self._lines)),
            inspect.IntType: NUMBERS,
            inspect.FloatType: (*NUMBERS, 1e-9),
            inspect.BoolType: (True, False),
        }
        return chance.choice(getattr(kind, "values", None) or values.get(type(kind), (None,)))

    def _reconnect(self):
        line = self.chance.choice(self._lines)
        self._through_the_hub(lambda hub: (hub.closed(line), hub.opened(line)))

    def _send(self, line, message):
        try:
            request = protocol.read_message(json.dumps(message))
        except protocol.Unreadable:
            return
        self.made["phone messages"] += 1
        self._through_the_hub(lambda hub: hub.received(line, request, self.running.now))

    def _through_the_hub(self, do):
        def call():
            hub = self._phones.hub
            if hub and hub is not self._hub:  # phones have been turned on
                self._hub = hub
                hub.roster.set_host(self._lines[0].key, True)
                self._connect(hub)
            if hub:
                do(hub)

        self._post(inputs.MainThreadCall(self.running.now, call), self.chance.choice((0, 0.05)))

    def _connect(self, hub):
        for line in self._lines:
            hub.opened(line)

    def restore_phones(self):
        """Random presses turn phones off, and take the host's rights away."""
        self._phones.on = True
        self._through_the_hub(lambda hub: hub.roster.set_host(self._lines[0].key, True))

    def where(self):
        """The game on the TV and its phase, if any."""
        playing = playing_on(self.running.stack)
        match = playing and playing.live.match
        return (match.setup.game, type(match.table.phase).__name__, match.table.over) if match else None
