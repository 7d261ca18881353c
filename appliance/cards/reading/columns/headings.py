"""What a column's heading says it holds, in the languages that hosts' files come in."""

import re
from collections.abc import Sequence
from functools import lru_cache

from appliance.cards.reading.options import Field
from appliance.cards.reading.table import Row
from appliance.cards.reading.text import clean, fold, is_question

ROWS_SEARCHED = 50

# Folded, and without spaces or punctuation. A final "s" is optional.
_PLAIN_ANSWER = """
    answer response reponse antwort respuesta resposta risposta antwoord svar odpowiedz ответ 答え 答案 정답
"""
_ALTERNATIVE = "alternative alternativa alternativ alternativen alternatief alternatieven alternatywa alt"
_OPTION = f"{_ALTERNATIVE} option opt choice opcao opcion opzione optie choix proposition auswahl ans"
_NAMES: dict[Field, str] = {
    "question": """question q questiontext clue prompt frage fragen pregunta pergunta questao domanda domande
        vraag vragen fraga pytanie enonce enunciado вопрос 問題 质问 问题 質問 문제""",
    "answer": f"""{_PLAIN_ANSWER} ans answertext correct correctanswer correctans correctoption correctopt
        correctchoice correctresponse correctletter correctindex correctanswerindex answerindex answerkey
        answercorrect rightanswer solution bonnereponse reponsecorrecte losung loesung antworten richtig
        richtigeantwort korrekt respuestacorrecta correcta solucion respostacorreta respostacerta correta
        alternativacorreta opcaocorreta opcioncorrecta gabarito rispostacorretta rispostaesatta soluzione
        juisteantwoord правильныиответ 正解""",
    "accepted": """accepted accept acceptedanswer otheracceptedanswer otheranswer alsoaccept alsoaccepted
        acceptableanswer alternativeanswer alternateanswer altanswer alias aliases synonym autresreponse
        alternate aka also alsoknownas alsocorrect alsoright alsook alsoallow allow allowed allowedanswer
        acceptable acceptalso variant variation answervariant answeralternative alternativespelling
        alternatespelling altspelling otherspelling alternativename alternatename altname othername
        alternativeaccepted acceptedalternative acceptablealternative acceptedspelling acceptedvariant
        alternativecorrectanswer alternativesolution alternativeresponse othercorrectanswer
        otheracceptableanswer variante synonyme sinonimo reponsealternative reponseacceptee autrereponse
        alternativeantwort alternativeantworten auchrichtig respuestaalternativa respostaalternativa
        rispostaalternativa""",
    "choice": f"{_OPTION} answeroption answerchoice possibleanswer optionen opciones opcoes",
    "wrong": """wrong wronganswer incorrect incorrectanswer incorrectoption wrongoption falseanswer distractor
        answerwrong answerincorrect mauvaisereponse mauvaisesreponse falsch falscheantwort falscheantworten
        incorrecta respuestaincorrecta incorreta errada respostaerrada respostaincorreta""",
    "points": "point pt value score mark pointvalue cluevalue punkte punto ponto punti punten valeur valor",
    "level": """level difficulty difficultylevel difficulte niveau schwierigkeit schwierigkeitsgrad dificultad
        dificuldade difficolta nivel livello""",
    "category": """category categories cat categoryname theme topic subject kategorie categoria categorie
        thema tema""",
    "note": """note hostnote hostsnote noteforthehost notiz nota funfact fact interestingfact didyouknow
        explanation answerexplanation extrainfo moreinfo quizmasternote quizmastersnote""",
    "pronounce": "pronounce pronounced pronunciation",
    "round": "round roundno roundnumber roundname roundtitle rd runde ronde manche ronda rodada",
    "parts": "parts",
    "any_of": "anyof",
    "wanted": "wanted",
    "order": "order rightorder correctorder",
    "nearest": "nearest closest",
    "bonus": "bonus isbonus bonuscard",
    "code": "code barcode cardcode codebarre strichcode codigo codigodebarra",
    "picture": """picture image img photo pic imagefile imagepath imagelink imageurl picturefile bild imagen
        imagem immagine foto""",
    "audio": "audio audiofile audioclip soundfile soundclip mp3",
    "video": "video videofile videoclip",
    "start": "start startat clipstart",
    "length": "length cliplength",
    "answer_picture": "answerpicture answerimage answerphoto",
    "answer_audio": "answeraudio answersound",
    "answer_video": "answervideo",
    "skip": """id no nr n num number numero index questionno questionnumber questionid qno qid type
        questiontype time timelimit timeinsecond tag region isniche comment source hint""",
}
_FIELD_OF = {fold(name): field for field, names in _NAMES.items() for name in names.split()}
_HOSTS_OWN = {"comment", "source", "hint"}  # no card has a place for these words
_WEAK = {"q", "clue", "prompt", "a", "ans", "response", "solution", "subject", "topic", "theme"}
_ANSWERING = {"answer", "choice", "wrong", "any_of", "order", "parts", "part"}
_SONG_PARTS = {"artist", "band", "singer", "performer"}, {"title", "song", "songtitle", "track", "tracktitle"}
_NAMED_PART = re.compile(r"\s*(?:part|answer)\s*:\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_CHOICE_STEMS = {"", "a", "r", *map(fold, f"{_PLAIN_ANSWER} {_OPTION}".split())}
_LABELLED = re.compile(r"(.*?)([0-9]{1,2}|[a-h])")
_ALTERNATIVE_HEADING = re.compile(f"({_ALTERNATIVE.replace(' ', '|')})s?([0-9]{{1,2}}|[a-h])?")
_KAHOOT_REMARK = re.compile(r"max\d+characters$|chooseatleastone$|(?<=timelimit).*")
_REMARK = re.compile(r"\s[-–—]\s|[(\[\n]")


def find_headings(rows: Sequence[Row]) -> int | None:
    """The index of the first row that names a question and some kind of answer."""
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        fields = heading_fields(row.cells)
        if "question" in fields and _ANSWERING & set(fields):
            return index
    return None


def heading_fields(cells: Sequence[str]) -> list[Field | None]:
    """What each heading names, read in the light of the others. None: a heading we don't know."""
    keys = [heading_key(cell) for cell in cells]
    fields = [_field(key) for key in keys]
    if "b" not in keys:  # a lone "A" is short for Answer
        fields = ["answer" if key == "a" else field for key, field in zip(keys, fields, strict=True)]
    if "answer" not in fields:  # beside an answer, they may only say where a clip is from
        is_song = all(names.intersection(keys) for names in _SONG_PARTS)
        fields = [
            "part"
            if _NAMED_PART.match(cell) or (is_song and any(key in each for each in _SONG_PARTS))
            else field
            for cell, key, field in zip(cells, keys, fields, strict=True)
        ]
    # Beside "Question", a "Clue" is a hint and a "Q" is a number.
    firm = {field for key, field in zip(keys, fields, strict=True) if key not in _WEAK} - {"choice"}
    return [
        None if key in _WEAK and field in firm else field for key, field in zip(keys, fields, strict=True)
    ]


@lru_cache(maxsize=1024)
def heading_key(cell: str) -> str:
    """A heading's letters and digits, without a remark such as "(optional)"."""
    if len(cell) > 200 or (is_question(cell) and " " in cell.strip()):
        return ""
    whole = _KAHOOT_REMARK.sub("", _compact(cell))
    return whole if _field(whole) else _compact(_REMARK.split(fold(cell.strip().split("\n")[0]))[0])


def choice_label(cell: str) -> str | None:
    """The "b" of "Option B", or the "2" of "Answer 2"."""
    found = _LABELLED.fullmatch(key := heading_key(cell))
    return found[2] if found and found[1] in _CHOICE_STEMS and key not in _FIELD_OF else None


def part_label(cell: str) -> str:
    """The "Year" of "Answer: Year", or else the whole heading."""
    return clean(found[1] if (found := _NAMED_PART.match(cell)) else cell)


def is_alternative(cell: str) -> bool:
    """Another right answer to most hosts, but a choice to some: only the cells can tell."""
    return bool(_ALTERNATIVE_HEADING.fullmatch(heading_key(cell)))


def is_of_no_use(cell: str) -> bool:
    """Such as an id, so that leaving it out needs no warning."""
    return _field(key := heading_key(cell)) == "skip" and key.removesuffix("s") not in _HOSTS_OWN


def is_kahoot(cells: Sequence[str]) -> bool:
    return any(
        "chooseatleastone" in _compact(cell) or "onlyincludeanswer" in _compact(cell) for cell in cells
    )


def _compact(cell: str) -> str:
    return re.sub(r"[\W_]", "", fold(cell).replace("#", "no"))


def _field(key: str) -> Field | None:
    if field := _FIELD_OF.get(key) or _FIELD_OF.get(key.removesuffix("s")):
        return field
    if not (found := _LABELLED.fullmatch(key)):
        return None
    if found[1] in _CHOICE_STEMS:
        return "choice"
    if found[1] in ("clue", "part") and found[2].isdigit():
        return "clue" if found[1] == "clue" else "part"
    field = _FIELD_OF.get(found[1]) or _FIELD_OF.get(found[1].removesuffix("s"))
    return field if field in ("choice", "wrong", "accepted") else None
