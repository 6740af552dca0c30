"""A `Message` is an English sentence with slots, and the values for them. `render` makes text."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from cardtable.cards import Card, Rank, Suit
from cardtable.text import names
from cardtable.text.language import ENGLISH, Language, language_in_use
from cardtable.text.names import YOU

# Not `str.format`: a message may come from a save, and must not reach into its values.
_SLOT = re.compile(r"\{([A-Za-z]\w*)(?::([^{}]*))?\}")
_NUMBER_FORM = re.compile(r"\+?0?[0-9]?,?(\.[0-9])?[fg%]?")
# The context of a user's text. No catalogue has it, and its translations are among its values.
OWN = "own"


class Message:
    """`Message("{Who} played {card:the}.", who=names[seat], card=card)`. It is never changed.

    A slot's form follows its colon, and `names.py` lists them. A capital letter in its name
    capitalises its value. A slot whose name begins with `who` holds a seat's name. A list or a
    tuple is joined with "and". With a `plural`, the value `count` chooses between the two texts.
    A `context` tells apart two meanings of the same English. What a translation's slots may ask
    for besides is in `docs/develop/translating.md`.
    """

    __slots__ = ("context", "plural", "text", "values")

    def __init__(self, text: str, plural: str = "", /, *, context: Any = "", **values: Any) -> None:
        self.text, self.plural, self.context = text, plural, context
        self.values: Mapping[str, Any] = {
            key: tuple(value) if type(value) is list else value for key, value in values.items()
        }

    def with_values(self, values: Mapping[str, Any]) -> Message:
        return _unpickled(self.text, self.plural, self.context, dict(values))

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.text, self.plural, self.context, *self.values.items()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.text, self.plural, self.context, self.values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __str__(self) -> str:
        """In English, for a program or the command line."""
        return _rendered(self, ENGLISH)


def _unpickled(text: str, plural: str, context: str, values: dict[str, Any]) -> Message:
    return Message(text, plural, context=context, **values)


# What is shown to a player. A plain string is somebody's own text, or a figure, and stays as it is.
Words = Message | str


def render(words: Words) -> str:
    """The text for a screen. Only the window and the phone server call this."""
    return render_in(language_in_use(), words)


def render_in(language: Language | None, words: Words) -> str:
    return _rendered(words, language) if isinstance(words, Message) else words


def words_of(error: BaseException) -> Words:
    """What an error says, still as a `Message` if it was raised with one."""
    return error.args[0] if error.args and isinstance(error.args[0], Message) else str(error)


def comma_list(items: Sequence[Words], last_joint: Message) -> Words:
    """Commas between the items, except that `last_joint` joins the last two."""
    if len(items) < 2:
        return items[0] if items else ""
    first = chained(items[:-1], Message("{first}, {last}"))
    return Message(last_joint.text, first=first, last=items[-1])


def chained(items: Sequence[Words], joint: Message) -> Words:
    """It joins by halves, so that a long list is not deeply nested."""
    if len(items) < 2:
        return items[0] if items else ""
    half = len(items) // 2
    return Message(
        joint.text, first=chained(items[:half], joint), last=chained(items[half:], joint)
    )


@lru_cache(maxsize=1024)
def slots_in(text: str) -> list[str]:
    """The text before the first slot, then each slot's name, form and following text."""
    return [part or "" for part in _SLOT.split(text)]


def _rendered(message: Message, language: Language | None, case: str = "") -> str:
    """A grammatical `case` reaches each slot that has none of its own."""
    values = message.values
    count = values["count"] if message.plural else 1
    text = message.text if abs(count) == 1 else message.plural
    if language and message.context == OWN:
        if theirs := values.get(f"in_{language.code}"):
            return _filled("", theirs, "", case, language)
    elif language:
        declined = case and language.text(message.text, f"{message.context}@{case}", count)
        text = declined or language.text(message.text, message.context, count) or text
    if not values:
        return text
    parts = slots_in(text)
    pieces = [parts[0]]
    for slot, asked, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        key, (form, _, own_case) = slot.lower(), asked.partition("@")
        value = values.get(key, f"{{{slot}}}")
        filled = _filled(key, value, form, own_case or case, language)
        first = value[0] if isinstance(value, tuple) and value else value
        if key != slot and not (type(first) is str and filled.startswith(first)):
            filled = filled[:1].upper() + filled[1:]
        pieces += filled, after
    return "".join(pieces)


def _filled(slot: str, value: object, form: str, case: str, language: Language | None) -> str:
    if language and is_choice(form):
        chosen = _agreeing(slot, value, form.split("|"), language)
        return chosen.replace("#", _filled(slot, value, "", case, language), 1)
    match value:
        case Message():
            return _rendered(value, language, case)
        case tuple():
            items = [_filled(slot, each, form, case, language) for each in value]
            return _filled("", comma_list(items, Message("{first} and {last}")), "", "", language)
        case Card() if value.face:
            return names.entry(value, form)[2]
        case Card() | Rank() | Suit():
            return names.named(value, form, case, language)
        case int() if form == "words":
            return names.named(value, form, case, language)
        case int() | float():
            return _number(value, form, language)
        case str() if slot.startswith("who"):
            return names.seat(value, form, case, language)
    return str(value)


def is_choice(form: str) -> bool:
    """Whether a translation's slot gives words to choose from, as `{Who:# hat|du hast}` does."""
    return "|" in form or "/" in form


def _agreeing(slot: str, value: object, choices: list[str], language: Language) -> str:
    """The choice that agrees with a value. Those that are left off are the same as the last."""
    items = value if isinstance(value, tuple) else (value,)
    if slot.startswith("who") and not isinstance(value, Message):
        number = 2 * (len(items) > 1) + (YOU in items)
    elif len(items) != 1 or (isinstance(value, Message) and value.text == "{first} and {last}"):
        number = len(choices)
    elif isinstance(one := items[0], Message):
        inner = {"count": one.values["count"]} if one.plural else one.values
        if len(inner) == 1:
            return _agreeing(*next(iter(inner.items())), choices, language)
        number = 0
    else:
        number = language.plural(one) if isinstance(one, int | float) else 0
    genders = choices[min(number, len(choices) - 1)].split("/")
    return genders[min(names.gender(items[0], language) if items else 0, len(genders) - 1)]


def _number(value: float, form: str, language: Language | None) -> str:
    text = format(value, form if is_number_form(form) else "").replace("-", "−")
    if language is None:
        return text
    marks = {",": language.thousands, ".": language.point, "%": language.percent}
    return text.translate(str.maketrans(marks))


def is_number_form(form: str) -> bool:
    return bool(_NUMBER_FORM.fullmatch(form))
