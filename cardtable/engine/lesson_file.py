"""A lesson, as its file has it, and the same lesson in a family's own cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cardtable.cards import RANKS, Card, Rank, Suit
from cardtable.engine import stand_ins
from cardtable.engine.game import Game
from cardtable.engine.kit.card_names import all_named, any_named, whole_rank
from cardtable.engine.stand_ins import Cast, Script
from cardtable.refusal import Refusal
from cardtable.text import Message, Words
from cardtable.text.message import OWN
from cardtable.text.own_words import MAX_LANGUAGES, not_a_code, not_in_the_file, own_words

_RANK = "10|[2-9JQKA]"
_CARD = re.compile(rf"\b({_RANK})([CDHS])\b")
_NAMED_SUIT = re.compile(r"(?<==)[CDHS]\b")
_FIELD = re.compile(r"\{([^{}]*)\}")
_RANK_FIELD = re.compile(rf"(a |any )?({_RANK})([CDHS+=]?)")  # verbatim
_SUIT_FIELD = re.compile(r"(a )?([CDHS])(\+?)")
# It parts a text from the wording for a stand-in that is a single card.
_OR_FOR_ONE = " | "
_WORDS = {"title", "summary", "moral", "text", "advice", "otherwise", "taster", "translations"}
_Conditions = dict[str, str | tuple[str, ...]]
# In a file these are both `str`. Once a lesson is adapted, they are `Words` and a `Refusal`.
Said = TypeVar("Said")
Reason = TypeVar("Reason")


class LessonError(ValueError):
    """One sentence on what is wrong with a lesson."""


class _Step(Struct, Generic[Said, Reason], frozen=True, forbid_unknown_fields=True):
    """One move of the learner's. With no `moves` and no `hint`, any legal one will do."""

    title: Said
    text: Said
    moves: tuple[str, ...] = ()
    hint: bool = False
    advice: Said | None = None
    wrong: dict[str, Reason] = {}
    otherwise: Reason | None = None


class _Taster(Struct, frozen=True, forbid_unknown_fields=True):
    """How a lesson is listed for those who do not play by its rule, as long as `when` holds."""

    summary: str
    when: _Conditions = {}


class _Lesson(
    Struct, Generic[Said, Reason], frozen=True, forbid_unknown_fields=True, rename={"steps": "step"}
):
    """A round for seat 0 to learn on. The manual's page on lessons describes each field."""

    format: Literal[1]
    game: str
    title: Said
    summary: Said
    players: Annotated[int, Meta(ge=1, le=8)]
    moral: Said
    steps: Annotated[tuple[_Step[Said, Reason], ...], Meta(min_length=1)]
    goal: Literal["steps", "round", "win"] | int = "steps"
    when: _Conditions = {}
    taster: _Taster | None = None
    follows: tuple[str, ...] = ()
    ranks: dict[str, str | tuple[str, ...]] = {}
    joker: str = ""
    run: tuple[str, ...] = ()
    rules: dict[str, str | int | bool] = {}
    position: dict[str, str | tuple[str, ...]] = {}
    rest: str = "deck"
    dealer: int = -1
    stacks: tuple[int, ...] = ()
    played: tuple[str, ...] = ()
    scripts: tuple[tuple[str, ...], ...] = ()
    # By language, and then by the original. One of ours has None, as the catalogues translate it.
    translations: Annotated[dict[str, dict[str, str]], Meta(max_length=MAX_LANGUAGES)] | None = None

    def suits(self, house: Game) -> bool:
        """Whether it has anything to teach those who play by these house rules."""
        return self.teaches(house) or bool(self.taster and _hold(self.taster.when, house))

    def teaches(self, house: Game) -> bool:
        """Whether its rule is one of the house's, and the house has the cards to show it with."""
        return _hold(self.when, house) and self._cast(house, borrow=False) is not None

    def options(self, house: Game) -> dict[str, object]:
        """How its rules differ from its rulebook's. A list keeps only the cards that it shows."""
        in_force, spellings = stand_ins.in_force(house.options), house.options.spellings()
        listed = [key for keys in self.ranks.values() for key in _each(keys)]
        if unknown := [key for key in (*self.when, *self.follows, *listed) if key not in spellings]:
            raise LessonError(Message("The game has no option {key}.", key=repr(unknown[0])))
        found = {key: in_force[key] for key in (*self.when, *self.follows) if key in in_force}
        if self.taster and not self.teaches(house):
            found |= {key: _each(values)[0] for key, values in self.when.items()}
        parts = self.cast(house).parts.values()
        for key in listed:
            shown = (part.written for part in parts if part.option == key)
            found[key] = " ".join(shown) or spellings[key].unset
        return {**found, **self.rules}

    def cast(self, house: Game) -> Cast:
        if (found := self._cast(house, borrow=self.taster is not None)) is None:
            raise LessonError(Message("The house rules have no cards to teach it with."))
        return found

    def _cast(self, house: Game, *, borrow: bool) -> Cast | None:
        if not self.ranks:
            return Cast()
        if not {*self.ranks, *self.run, self.joker or Rank.ACE} <= {*RANKS}:
            fault = Message("Each of its [ranks] must pair a rank with an option that names one.")
            raise LessonError(fault)
        script = Script(
            tuple(Card(card[0]) for card in _CARD.finditer(repr(self.position))),
            {Rank(rank): _each(keys) for rank, keys in self.ranks.items()},
            Rank(self.joker) if self.joker else None,
            tuple(map(Rank, self.run)),
        )
        return stand_ins.cast(script, house, borrow=borrow)


LessonFile = _Lesson[str, str]
Lesson = _Lesson[Words, Refusal]
LessonStep = _Step[Words, Refusal]


def _each(written: str | tuple[str, ...]) -> tuple[str, ...]:
    return (written,) if isinstance(written, str) else written


def _hold(conditions: _Conditions, house: Game) -> bool:
    options = stand_ins.in_force(house.options)
    return all(
        key in options
        and any(
            (options[key] == value.removeprefix("not ")) != value.startswith("not ")
            for value in _each(values)
        )
        for key, values in conditions.items()
    )


def adapted(file: LessonFile, game: Game, house: Game) -> Lesson:
    """The lesson with the house's cards for its stand-ins, and its words as messages."""
    cast = file.cast(house)
    facts: dict[str, Any] = {**game.options.as_text(), "goal": game.rules.goal.sentence}
    if file.taster and not file.teaches(house):
        file = replace(file, summary=file.taster.summary)

    def cards(text: str) -> str:
        text = _CARD.sub(lambda card: cast.card(Card(card[0])), text)
        return _NAMED_SUIT.sub(lambda suit: cast.suit(Suit(suit[0])), text)

    def filled(text: str, opens: bool) -> Words:
        text, context = _wording(text, cast), "" if file.translations is None else OWN
        values = dict(_value(field[1], cast, facts) for field in _FIELD.finditer(text))
        if not text:
            return ""
        return Message(_with_slots(text, opens), context=context, **values)  # verbatim

    def words(text: str, part: Callable[[str], str] = str, opens: bool = True) -> Words:
        """That `part` of a text, and of each of its translations."""
        original, languages = filled(part(text), opens), (file.translations or {}).items()
        given = [(code, filled(part(own[text]), opens)) for code, own in languages if text in own]
        return own_words(original, given) if original and given else original

    def refusal(text: str) -> Refusal:
        if not _halves(text)[1]:
            return Refusal(words(text))
        problem = words(text, lambda whole: _halves(whole)[0].rstrip())
        return Refusal(problem, words(text, lambda whole: _halves(whole)[1], opens=False))

    def step(written: _Step[str, str]) -> LessonStep:
        instead = words(written.text, lambda whole: whole.removesuffix("."))
        not_now = Message("Allowed, but not this time"), instead
        return _Step(
            words(written.title),
            words(written.text),
            written.moves,
            written.hint,
            words(written.advice or ""),
            {cards(move): refusal(why) for move, why in written.wrong.items()},
            refusal(written.otherwise) if written.otherwise else Refusal(*not_now),
        )

    lesson: Any = msgspec.convert(_with_cards(msgspec.to_builtins(file), cards), LessonFile)
    said = {name: words(getattr(file, name)) for name in ("title", "summary", "moral")}
    done: Lesson = replace(lesson, steps=tuple(map(step, lesson.steps)), **said)
    return done


def check_translations(file: LessonFile) -> None:
    """Raises `LessonError` for the first mistake."""
    reasons = {why for step in file.steps for why in (*step.wrong.values(), step.otherwise) if why}
    originals = {*_said(file), *reasons}
    for code, given in (file.translations or {}).items():
        if mistake := not_a_code(code):
            raise LessonError(mistake)
        for original, text in given.items():
            if original not in originals:
                raise LessonError(not_in_the_file(_quoted(original)))
            if _subjects(text) != _subjects(original):
                fault = Message(
                    "{text} must have the same fields in braces as its original.",
                    text=_quoted(text),
                )
                raise LessonError(fault)
            if original in reasons and _halves(original)[1] and not all(_halves(text)):
                fault = Message(
                    "{text} must have a colon, as its original has.", text=_quoted(text)
                )
                raise LessonError(fault)


def _quoted(text: str) -> str:
    return f'"{text[:40]}{"..." * (len(text) > 40)}"'


def _subjects(text: str) -> set[str]:
    """What its fields name, in whatever form: `{a Q}` and `{Q+}` are both about queens."""
    return {re.sub(r"^(a|any) |[+=]$", "", field) for field in _FIELD.findall(text)}  # verbatim


def _said(file: LessonFile) -> list[str]:
    said = [file.title, file.summary, file.moral, file.taster.summary if file.taster else ""]
    said += (text for step in file.steps for text in (step.title, step.text, step.advice or ""))
    return said


def texts_in(file: LessonFile) -> Iterator[str]:
    """The text of each message that `adapted` makes, for the catalogue."""
    yield from (_with_slots(each) for text in _said(file) for each in text.split(_OR_FOR_ONE))
    for step in file.steps:
        if not step.otherwise:
            yield _with_slots(step.text.removesuffix("."))
        for problem, remedy in map(_halves, (*step.wrong.values(), step.otherwise or "")):
            yield from (_with_slots(problem), _with_slots(remedy, opens=False))


def _wording(text: str, cast: Cast) -> str:
    usual, _, for_one = text.partition(_OR_FOR_ONE)
    single = (rank for rank, part in cast.parts.items() if len(part.cards) == 1)
    return for_one if for_one and any(f"{{{rank}+}}" in usual for rank in single) else usual


def _halves(reason: str) -> tuple[str, str]:
    """In a lesson's file, what comes before a colon is the heading of a refusal."""
    problem, _, remedy = reason.partition(": ")
    return problem, remedy.removesuffix(".")


def _with_slots(text: str, opens: bool = True) -> str:
    """A lesson's fields as a message's slots: `{a Q}` becomes `{one_q:a}`."""

    def slot(field: re.Match[str]) -> str:
        name, form = _slot(field[1])
        before = text[: field.start()].rstrip()[-1:]
        starts_a_sentence = before in ".!?" and (opens or before)
        return f"{{{name.capitalize() if starts_a_sentence else name}{form}}}"

    return _FIELD.sub(slot, text)


def _slot(field: str) -> tuple[str, str]:
    """The slot's name, and its form."""
    if found := _SUIT_FIELD.fullmatch(field):
        article, suit, plural = found.groups()
        return f"suit_{suit}".lower(), "" if plural else ":a" if article else ":singular"
    if not (found := _RANK_FIELD.fullmatch(field)):
        return field, ""
    article, rank, ending = found.groups()
    name, form = {
        "a ": ("one_", ":a"),
        "any ": ("any_", ":a"),
        "+": ("all_", ":plural"),
        "=": ("number_", ""),
        "": ("rank_", ""),
    }.get(article or ending, (f"card_{ending}", ""))
    return f"{name}{rank}".lower(), form


def _about_a_rank(article: str | None, rank: Rank, ending: str, cast: Cast) -> object:
    """A whole rank is given as itself, so that a translation can choose its form."""
    if ending in list(Suit):
        return cast.card(Card(rank + ending))
    if (part := cast.parts.get(rank)) is None:
        return cast.rank(rank)
    if ending == "=":
        return part.number
    cards = cast.alike(rank) if article == "any " else part.cards
    if whole_rank(cards):
        return part.rank
    if article or ending:
        return any_named(cards) if article else all_named(cards)
    return part.rank if cards[1:] else cards[0]


def _value(field: str, cast: Cast, facts: Mapping[str, Words]) -> tuple[str, Any]:
    if found := _SUIT_FIELD.fullmatch(field):
        return _slot(field)[0], cast.suit(Suit(found[2]))
    if found := _RANK_FIELD.fullmatch(field):
        return _slot(field)[0], _about_a_rank(found[1], Rank(found[2]), found[3], cast)
    if field not in facts:
        fault = Message(
            "{field} is not a rank, a suit, a card, an option or the goal.", field=f"{{{field}}}"
        )
        raise LessonError(fault)
    return field, facts[field]


def _with_cards(value: Any, cards: Callable[[str], str]) -> Any:
    """Rewrite the cards in a file's data, leaving its words as they are."""
    if isinstance(value, str):
        return cards(value)
    if isinstance(value, dict):
        kept = (*_WORDS, "wrong")
        return {
            key: each if key in kept else _with_cards(each, cards) for key, each in value.items()
        }
    if isinstance(value, list | tuple):
        return [_with_cards(each, cards) for each in value]
    return value
