"""How hosts label and number things."""

import re

from appliance.cards.reading.found import Heading

_I = re.IGNORECASE
NUMBER_WORDS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()  # noqa: SIM905
_VALUE = {word: at for words in (NUMBER_WORDS, _ORDINALS, _ROMAN) for at, word in enumerate(words, 1)}
_COUNT = rf"[0-9]{{1,3}}(?![0-9])|(?:{'|'.join(NUMBER_WORDS)})\b"
_END = (
    r"(?P<end>\s{0,3}(?:[:：=]-?|[.)\]]{1,2}:?(?![0-9])|[-–—]{1,2}>?(?=\s|$)|[–—→]"
    r"|;(?:(?<=answer;)|(?<=\bans;))))?\s*"
)
_MISTYPED = r"(?:anwser|asnwer|awnser|aswer|anwer|answr|answe|answere|answ)(?= ?[:=–-])|anser(?=:| [–-] )"
_MISTYPED_QUESTION = (
    r"qestion|qustion|quetion|quesion|queston|questin|questio|quesiton|questoin|qeustion|quetsion"
)
_ANSWER = (
    rf"answer ?\(s\)(?= ?[:=–-])|answer|ans|{_MISTYPED}"
    r"|antwort|lösung|r[ée]ponse|respuesta|resposta|risposta|antwoord|solution|svar|ответ"
)
_ANSWERS = (
    r"answers|answer ?(?:key|sheet|list)|solutions|antworten|lösungen|r[ée]ponses|respuestas|respostas"
    r"|risposte|antwoorden|ответы"
)
_ROUND = r"round|runde|ronde|manche|ronda|rodada|rnd|rd\.?|раунд"
_NOTE = (
    r"(?:(?:host|quizmaster|qm|mc)(?:['’]?s)? )?notes?|(?:fun |bonus )?fact|did you know|explanation"
    r"|source|feedback|n\.?b"
)
_TIE = r"(?:the )?tie[ -]?break(?:er)?s?(?: questions?| round)?(?: [0-9])?"

_PART = r"(?:\(?[a-h](?=[.):]\s+(?![0-9]+[a-h]\b)\S))?"  # of "2a. Who", and not of a key's "1b. 2c."

QUESTION_LABEL = re.compile(
    r"(?:[(\[](?=(?:q|question) ?[0-9]{0,3}[)\]]))?"
    r"(?:(?:(?:bonus|final|extra|jackpot) )?(?:question|frage|pregunta|pergunta|vraag|domanda|вопрос|ques"
    rf"|qn|qu|q|{_MISTYPED_QUESTION})"
    r"|bonus(?=:)|(?:picture|image|photo|clip|track|song|no\.)(?= ?[0-9]))"
    rf"(?:\.? ?(?:no\.? ?|number |#)?(?:[0-9]{{1,2}}\.(?=[0-9]))?(?P<number>{_COUNT}){_PART}"
    r"(?: ?(?:of"
    rf"|/) ?[0-9]{{1,3}}\b)?)?(?![\w'’]){_END}",
    _I,
)
ANSWER_LABEL = re.compile(
    rf"[(\[]?(?P<word>(?:(?:the )?(?:correct|right) |the |show |and the )?(?:{_ANSWER})(?: is)?|correct"
    rf"(?: option| choice)?|key|a|r)"
    rf"(?:(?:\.(?= ?[0-9]+[.:)] ))? ?(?:to )?(?:question |q|no\.? ?"
    rf"|#)?(?P<number>[0-9]{{1,3}})(?=\s*[.:)=–—-](?:\D|$)|\s|$))?"
    rf"(?![\w'’]){_END}",
    _I,
)
ARROW = re.compile(r"(?:-{1,2}>|={1,2}>?|>+|[→⇒➔➜➡►▶👉✅✔✓↳]\ufe0f?)\s*")
NOTE_LABEL = re.compile(rf"[(\[]?(?:{_NOTE})\s?(?:[:：?]|[-–—]\s|(?<=b)\.)\s*", _I)
ACCEPTED_LABEL = re.compile(
    r"[(\[]?(?:also |we(?:'ll| will)? )?(?:accept(?:ed|able)?|allow)(?: also)?\b:?\s+", _I
)
TIE_LABEL = re.compile(rf"{_TIE}(?: ?\([^()]{{1,40}}\))?(?:\s?[:.–—-]+\s*|\t\s*|$)", _I)
NUMBER = re.compile(
    r"(?P<start>[(\[#]?)(?:(?P<major>[0-9]{1,2})\.(?=[0-9]{1,2}[.):]?\s))?(?P<number>[0-9]{1,3}"
    rf"|[ivx]{{1,5}}(?=[.)]\s)|[IVX]{{1,5}}(?=[.)]\s)){_PART}"
    r"(?:(?P<end> ?(?:\.?[)\]]\.?|[.:]-?(?![0-9])|[.:](?=[0-9]{3,4}\b)|[-–—/=](?![0-9])"
    r"|、|\ufe0f?\u20e3(?= )))\s*|\s+|$)"
)
LETTER = re.compile(r"(?:[(\[](?=.\.?[)\]]))?(?P<letter>[A-Ha-h])(?:\.?[)\]]|[.:]| [-–—](?= ))\s*(?=\S)")
INITIALS = re.compile(r"A\. [A-Z]\. (?![A-Z]\. )")  # "A. J. K. Rowling" has a label
BULLET = re.compile(r"(?:[•◦▪‣·●○■□§\uf0b7\uf0a7]|[-–—*+](?=\s)|o(?=\t))\s*")
FAREWELL = re.compile(
    r"thanks? (?:you )?for|thank you\W*$|good ?night\W*$|see you next"
    r"|the end\W*$|end of (?:the )?(?:quiz|round)",
    _I,
)
FIELD_LABEL = re.compile(r"(category|difficulty|level|points) ?: ?(.{1,60})", _I)
POINTS = re.compile(r"\s?[(\[]([0-9]{1,4}) ?(?:points?|pts?\.?|marks?)[)\]]", _I)

_ROUND_HEADING = re.compile(
    rf"(?:(?P<sure>{_ROUND})|part|section|category|r(?=[0-9]))\s?(?:#|no\.? ?)?(?P<number>{_COUNT}"
    rf"|[ivx]{{1,5}}\b)"
    r"(?: of [0-9]+)?(?P<end>\s*[:.)|,·•–—-]+(?=\s|$)|:|\s|$)\s*(?P<title>.*)",
    _I,
)
_ORDINAL_ROUND = re.compile(
    rf"(?:the )?(?P<number>{'|'.join(_ORDINALS)}|[0-9]{{1,2}})(?:st|nd|rd|th|\.)? "
    rf"(?:{_ROUND})\b[\s:.–—-]*(?P<title>.*)",
    _I,
)
_NAMED_ROUND = re.compile(
    rf"(?:{_ROUND}|category|theme|topic)\s?[:–—-]\s*(?P<title>.+)|(?:\S+ ){{1,3}}round(?:\s?[:(–—-].*)?", _I
)
_KEY = re.compile(rf"\b(?:{_ANSWERS})\b|^(?:the )?key\b(?=\W*$|:)", _I)
_KEY_FILLER = re.compile(
    r"^(?:\W|(?:and|now|here|are|time|the|to|for|of|all|correct|quiz|on)\b)+|(?:\W(?<![)?])|\b(?:the|quiz"
    r"|only|time))+$",
    _I,
)
_BREAK = re.compile(
    r"(?:(?:a |short |drinks |bar |half[ -]?time |[0-9]+[ -]min\w* )*(?:break|interval|intermission)"
    r"(?: time)?|half[ -]?time)(?:\W.{0,30}(?<!\.))?",
    _I,
)
_ASKING = re.compile(
    r"(?:(?:in|on|at|of|for|from|to|by|with|during|after|under) )?(?:which|what|who|whom|whose|where|when"
    r"|why|how)\b"
    r"|(?:name|give|list|identify|complete|finish|spell|translate|solve|unscramble|fill in|state|put"
    r"|true or false)\b",
    _I,
)
_EMOJI = re.compile(r"^[\u2600-\u27bf\u2b50\U0001f000-\U0001faff\ufe0f\u200d]+ ?")
_MOST_SIDE_BY_SIDE = 20
_DECORATION = "=*#~_–—─ -"


def number_of(word: str | None) -> int | None:
    return None if not word else int(word) if word.isdecimal() else _VALUE.get(word.lower())


def asks(text: str) -> bool:
    """Not a title such as "When Harry Met Sally"."""
    if "?" in text or "？" in text or "___" in text:
        return bool(text.strip("?？ "))  # "???" stands for an answer
    words = text.split()
    return (
        bool(_ASKING.match(text))
        and len(words) > 2
        and (text.isupper() or 3 * sum(word.islower() for word in words) > len(words))
    )


def is_title_like(text: str) -> bool:
    return 0 < len(text.split()) <= 8 and text[-1] not in ".,;" and not (text[0].islower() or text[0] == "`")


def undecorated(text: str) -> str:
    """ "Music" for "=== Music ===" or "[Music]"."""
    if (len(text) > 4 and text[0] == text[1] in _DECORATION and text[0] != "_") or (
        text[:1] in "=*~-" and text[-1:] == text[:1] and len(text) > 4
    ):
        return text.strip(_DECORATION)
    return text


def round_heading(text: str, stands_out: bool = False) -> Heading | None:
    if len(text) > 200:
        return None
    text = _EMOJI.sub("", text)
    if TIE_LABEL.fullmatch(text):
        return Heading("Tie-breaker", purpose="tie-break")
    if stands_out and _BREAK.fullmatch(text):
        return Heading(purpose="break")
    if (found := _ROUND_HEADING.fullmatch(text)) and (
        found["sure"] or stands_out or (found["end"].strip() and found["title"])
    ):
        is_sentence = (
            not found["end"].strip() and found["title"][:1].islower() and len(found["title"].split()) > 2
        )
        return None if is_sentence else Heading(_title(found["title"]), number_of(found["number"]))
    if stands_out and (found := _ORDINAL_ROUND.fullmatch(text)):
        return Heading(_title(found["title"]), number_of(found["number"]))
    if (
        (found := _NAMED_ROUND.fullmatch(text))
        and not asks(text.partition(":")[0])
        and (stands_out or found["title"])
    ):
        return Heading(_title(found["title"] or text))
    return None


def round_beside_title(cells: list[str]) -> Heading | None:
    """For such as "Round 1 | Films", which is no question and its answer."""
    if len(cells) != 2 or not (found := round_heading(cells[0].strip())) or found.title or not found.number:
        return None
    title = cells[1].strip()
    return Heading(title, found.number) if len(title.split()) <= 8 and not round_heading(title) else None


def columns_of_rounds(cells: list[str]) -> list[int]:
    """Where a table's top row names several rounds, each by its number."""
    columns = [at for at, cell in enumerate(cells) if (found := round_heading(cell.strip())) and found.number]
    return columns if 1 < len(columns) <= _MOST_SIDE_BY_SIDE else []


def key_heading(text: str) -> tuple[Heading, int] | None:
    """For such as "Answers to round 2": the round that it names, and where any answers on its line begin."""
    if not (found := _KEY.search(text, 0, 100)):
        return None
    end = len(text)
    after = re.match(
        rf"(?:\W{{0,4}}(?:to |for )?(?:{_ROUND}) ?\w+\)?)?\s?(?:[:–—-]\s*(?=\S)|\s(?=1\W))",
        text[found.end() :],
        _I,
    )
    if after and (
        NUMBER.match(rest := text[found.end() + after.end() :])
        or re.match("1 ?[-=]?[A-Ha-h]", rest)
        or re.search("[,;|]", rest)
    ):
        end = found.end() + after.end()
    before, behind = (_KEY_FILLER.sub("", side) for side in (text[: found.start()], text[found.end() : end]))
    title = f"{before} {behind}".strip()
    if heading := round_heading(title, stands_out=True):
        return (
            (heading, end)
            if len(heading.title.split()) <= 6 and not (before and behind[:1].islower())
            else None
        )
    is_short = len(title.split()) <= 5 and not asks(title) and not (text[:end].endswith((".", "!")) and title)
    has_sentence = behind[:1].islower() and not re.match(r"\W*(?:to|for)\b", text[found.end() :])
    return (Heading(title), end) if is_short and not has_sentence else None


def _title(text: str) -> str:
    text = re.sub(r"(?:^|\W{1,4})questions\W*$", "", text, flags=_I).strip(_DECORATION + ":")
    return text[1:-1] if text[:1] + text[-1:] in ("()", "[]", '""', "“”") else text


def in_words(count: int, noun: str) -> str:
    """Such as "nine answers"."""
    word = NUMBER_WORDS[count - 1] if 0 < count <= len(NUMBER_WORDS) else count or "no"
    return f"{word} {noun}{'s' * (count != 1)}"
