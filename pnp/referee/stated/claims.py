"""Finds the phrases of a text that may state how many of something a game has."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.model.source import Source, slug
from pnp.referee.stated.numbers import in_digits
from pnp.referee.stated.subjects import Subject, Subjects
from pnp.regexes import regex


class Voice(IntEnum):
    """How plainly a phrase says that its number is all there are."""

    LOOSE = -1  # "13 large fruit cards with green backs", which only a list of contents makes a count
    BARE = 0  # "13 fruit cards" or "Prune × 4", which the list round it must explain
    DEFINITE = 1  # "shuffle the 13 fruit cards", "there are 13 fruit cards"
    STATED = 2  # "the box holds 13 fruit cards"


class Claim(NamedTuple):
    number: int
    subjects: Sequence[Subject]  # all that it may be a count of
    voice: Voice
    text: str
    place: Place

    @property
    def holds(self) -> bool:
        return any(subject.total == self.number for subject in self.subjects)

    @property
    def nearest(self) -> Subject:
        return min(self.subjects, key=lambda subject: abs(subject.total - self.number))


def _any(phrases: str) -> str:
    """Matched against words in lower case, with no accents, and with a space between each two."""
    return "(?:" + "|".join(phrase.strip() for phrase in phrases.split(",")) + ")"


_HOLDS = _any("""
    contains, holds, has, includes, consists of, comes with, is made (?:up )?of, contient, comprend,
    compte, comporte, (?:se |est )(?:compose|constitue)e? de, se joue avec, is played with(?: a)?
""")
_BOX = rf"(?:box|game|kit|boite|jeu) {_HOLDS}"
_CONTENTS = _any("""
    contents?, components?, materials?, inventory, in the box, what you need, card list, materiel,
    contenu, composition, composants?, inventaire, dans la boite, liste des cartes, inhalt,
    spielmaterial, contenido, componentes, contenuto, componenti, materiale
""")
_SHARING = _any(r"""
    each, every, per, your, deals?, draws?, takes?, receives?, gets?, gives?, starts?, starting, costs?,
    pays?, values?, valeurs?, ranks?, scores?, scoring, worth, points?, gains?, examples?, hand, remove,
    chaque, chacun, par, votre, vos, distribue\w*, pioche[zr], pren\w+, recoi\w+, recev\w+, donne\w*,
    depart, coute?\w*, pay\w+, paie, rapporte\w*, gagne\w*, exemples?, main, retire\w*, jede\w*, cada,
    ogni
""")
_VARIANT = _any(r"""
    variants?, variantes?, solo, expansions?, extensions?, only, seulement, uniquement, short game,
    (?:two|three|four|five|\d) player, a (?:deux|trois|quatre|cinq|\d) joueurs, adds?, ajoute\w*, make,
    build, form, forme[zr], constitue[zr]
""")
_IF = _any("if, when, whenever, unless, until, once, si, s ils?, quand, lorsque?, tant, jusqu, wenn, cuando")
_THE = _any("the, all, there are, les, des, ces, il y a, il existe, die, los, las, le, i, gli, os, as")
CONTENTS, SHARING = regex(rf"\b(?:{_CONTENTS}|{_BOX})\b"), regex(rf"\b{_SHARING}\b")
VARIANT, _CONDITION = regex(rf"\b{_VARIANT}\b"), regex(rf"\b{_IF}\b")
_STATED = regex(rf"\b{_BOX}(?: in all| en tout| only| exactly)?$")
_DEFINITE = regex(rf"\b(?:{_THE}|(?:deck|paquet|pioche) (?:of|de|{_HOLDS})|played with a)$")
_BARE = regex(r"|plus|with|avec|namely|soit")
_NARROWING = regex(
    _any(r"""
    that, which, who, you, they, of, from, with, without, left, remaining, not, per, each, at, or,
    \w+ed, drawn, in (?:your|their|play|hand), on (?:the|your), que?, qui, dont, de, du, des, d, avec,
    sans, non, par, en (?:main|jeu), restant\w*, \w+ee?s, les plus, au plus, ou
""")
    + r"\b"
)
_GOING_ON = regex(
    _any("in, into, to, face, together, then, are, form, beside, en, pour, dans, puis, sont, forment, sur")
    + r"\b"
)
_IN_ALL = regex("in all|in total|total|en tout|au total")
_AFTER_A_COUNT = regex(rf"|{_IN_ALL.pattern}|copies|exemplaires|(?:numbered|numerote)\w* .*")
_A_SHARE = regex(
    r"\b(?:per|each|every|par|chaque|chacune?|of one|de chaque|blank|vierges?|spare|extra|other|autres?)\b"
)
_COPIES = (["copies"], ["exemplaires"])
_LABELLED = regex(  # "Fruit: 18 cards" is "Fruit × 18"
    r"(?<=[^\W\d])\s*(?::|\s[-–—])\s*[×x]?\s*(\d+)"
    r"(?:\s*(?:cards?|cartes?|copies|exemplaires?|ex\b\.?))?(?=\s*(?:$|[,;.(\n]))"
)
_SENTENCE = regex(r"(?<=[.!?。])\s+")
_CLAUSE = regex(
    r"[,;:.!?()\[\]\n•·、。]|\s[-–—+&]\s|\s(?:and|et|dont|including|of which)\s(?!un\b|une\b|onze\b)"
)
_IN_BRACKETS = regex(r"\(\s*(?:[×x]\s*)?(\d+)\s*(?:[×x]|copies|exemplaires|ex\.?|cards|cartes|total)?\s*\)")
_TIMES = regex(r"(?<=\d)\s*(?:×|x\b)(?!\s*\d)|(?:×|\bx)\s*(?=\d)")
_NO_NUMBER = regex(r"\d+(?:\s?[-–/]\s?|[.,])\d+|[+−]\d+|\d+\s?[+%]")
_MARKUP = regex(
    r"\{%.*?%\}|\{#.*?#\}|:[a-z][\w-]*:|!\[[^\]]*\]\([^()]*\)|(?<=\])(?:\([^()]*\)|\{[\w-]+\})"
    r"|[*_`\[\]\\]|</?[a-zA-Z][^<>]*>",
    re.DOTALL,
)
_PICTURE, _PLACEHOLDER = regex(r"\{\{\s*picture\(.*?\}\}"), regex(r"\{\{.*?\}\}", re.DOTALL)


@lru_cache(maxsize=4096)  # the workbench reads the same rules again at each save
def plain(text: str) -> str:
    """What an expression prints is not known here, and is the same as the data in any case."""
    text = _PLACEHOLDER.sub(" unknown ", _PICTURE.sub("", re.sub(r"<br\s*/?>|\\n", "\n", text)))
    return _MARKUP.sub("", text).replace("&nbsp;", " ").replace("&times;", "×")


def words_of(text: str) -> str:
    return slug(text).replace("_", " ")


def _words(text: str, language: str) -> list[str]:
    return in_digits(words_of(_TIMES.sub(" times ", text)).split(), language)


class _Clause(NamedTuple):
    text: str
    words: list[str]  # with their numbers in digits
    announces_contents: bool


@lru_cache(maxsize=4096)
def _sentences(text: str, language: str) -> list[tuple[bool, list[_Clause]]]:
    """Those that have a number and state no condition: whether each is about a variant, and its clauses."""
    found = []
    for sentence in _SENTENCE.split(_LABELLED.sub(_as_times, _IN_BRACKETS.sub(r" × \1", plain(text)))):
        if _CONDITION.search(words := words_of(sentence)):
            continue
        clauses = [
            _Clause(one, _words(one, language), bool(CONTENTS.search(words_of(one))) and len(one.split()) < 5)
            for one in _CLAUSE.split(_NO_NUMBER.sub(" some ", sentence))
        ]
        if any(_is_number(word) for clause in clauses for word in clause.words):
            found.append((bool(VARIANT.search(words)), clauses))
    return found


class Reader:
    def __init__(self, subjects: Subjects, language: str) -> None:
        self._subjects, self._language = subjects, language

    def claims(self, source: Source) -> Iterator[Claim]:
        for is_a_variant, clauses in _sentences(source.text, self._language):
            voice = Voice.LOOSE
            for clause in clauses:
                voice = Voice.STATED if clause.announces_contents else voice
                for claim in self._in_clause(clause.text, clause.words, source):
                    voice = Voice.STATED if claim.voice is Voice.STATED else voice
                    if voice is Voice.STATED and claim.voice is not Voice.DEFINITE:
                        yield claim._replace(voice=voice if claim.voice is not Voice.LOOSE else claim.voice)
                    elif not (is_a_variant and claim.voice is Voice.DEFINITE):
                        yield claim

    def named(self, text: str) -> list[Subject]:
        """What a whole cell of a table names."""
        subjects, length = self._subjects.at_start_of(words := words_of(plain(text)).split())
        return subjects if length == len(words) else []

    def number(self, text: str) -> int | None:
        words = _words(_NO_NUMBER.sub(" some ", plain(text)), self._language)
        words = [word for word in words if word != "times"]
        return int(words[0]) if len(words) == 1 and _is_number(words[0]) else None

    def _in_clause(self, clause: str, words: list[str], source: Source) -> Iterator[Claim]:
        for at in (at for at, word in enumerate(words) if _is_number(word)):
            lead, rest = " ".join(words[:at]), words[at + 1 :]
            if at > 1 and words[at - 1] == "times" and _AFTER_A_COUNT.fullmatch(" ".join(rest)):
                subjects, length = self._subjects.at_start_of(words[: at - 1])
                voice = Voice.BARE if length == at - 1 else None
            else:
                subjects, voice = self._after(lead, rest[rest[:1] == ["times"] or rest[:1] in _COPIES :])
            is_an_article = words[at] == "1" and "1" not in clause and voice is not Voice.STATED
            if subjects and voice is not None and not is_an_article:
                yield Claim(
                    int(words[at]), subjects, voice, " ".join(clause.split()), _place(source, words[at])
                )

    def _after(self, lead: str, words: Sequence[str]) -> tuple[list[Subject], Voice | None]:
        """What the words after a number name. An entry of a list may have two others first."""
        for skipped in range(1 if lead else 3):
            subjects, length = self._subjects.at_start_of(own := words[skipped:])
            has_noun = any(map(self._subjects.is_a_noun, own[:length]))
            if (
                subjects
                and not skipped
                and (voice := _voice(lead, " ".join(own[length:]), has_noun)) is not None
            ):
                return subjects, voice
            if subjects and has_noun and not (lead or _A_SHARE.search(" ".join(words))):
                return subjects, Voice.LOOSE if subjects[0].is_named or not skipped else None
        return [], None


def _as_times(found: re.Match[str]) -> str:
    label = words_of(found.string[: found.start()][-30:])
    return found[0] if re.search(rf"(?:{CONTENTS.pattern})$", label) else f" × {found[1]}"


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 7


def _voice(lead: str, rest: str, has_noun: bool) -> Voice | None:
    """None, if the words round it make it some of them, or something else."""
    is_whole = bool(_AFTER_A_COUNT.fullmatch(rest))
    if _STATED.search(lead) and is_whole:
        return Voice.STATED
    if _IN_ALL.fullmatch(rest) and re.search(r"\b(?:should have|devez avoir|devriez avoir)$", lead):
        return Voice.DEFINITE
    if _DEFINITE.search(lead) and (
        is_whole or ((has_noun or _GOING_ON.match(rest)) and not _NARROWING.match(rest))
    ):
        return Voice.DEFINITE
    return Voice.BARE if is_whole and _BARE.fullmatch(lead) else None


def _place(source: Source, number: str) -> Place:
    """The line of a paragraph that has the number. A PO entry and a cell have one line."""
    found = re.search(rf"(?<!\d){number}(?!\d)", source.text) if source.place.file.endswith(".md") else None
    return source.place._replace(
        line=source.place.line + source.text.count("\n", 0, found.start() if found else 0)
    )
