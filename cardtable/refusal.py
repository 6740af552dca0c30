"""Why a request changed nothing."""

from typing import Any

from cardtable.text import Language, Message, Words, render_in

MOVED = Message("Those cards have just been moved.")


class Refusal:
    """One whole sentence, or a `problem` and the `remedy` that follows it.

    Each is a `Message`, or the text of one whose slots are filled from `values`.
    """

    __slots__ = ("problem", "remedy")
    problem: Words
    remedy: Words

    def __init__(self, problem: Words, remedy: Words = "", /, **values: Any) -> None:
        self.problem, self.remedy = (
            part if isinstance(part, Message) or not part else Message(part, **values)
            for part in (problem, remedy)
        )

    @property
    def words(self) -> Words:
        if not self.remedy:
            return self.problem
        return Message("{problem}: {remedy}.", problem=self.problem, remedy=self.remedy)

    @property
    def reason(self) -> str:
        """The words in English, for a program."""
        return str(self.words)

    def said_in(self, language: Language | None) -> "Refusal":
        """One whose `reason` is in that language."""
        return _Said(self, language) if language else self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and self.words == other.words

    def __hash__(self) -> int:
        return hash(self.words)

    def __repr__(self) -> str:
        return f"Refusal({self.reason!r})"

    def __str__(self) -> str:
        return self.reason


class _Said(Refusal):
    __slots__ = ("_words",)

    def __init__(self, refusal: Refusal, language: Language) -> None:
        parts = refusal.problem, refusal.remedy, refusal.words
        self.problem, self.remedy, self._words = (render_in(language, part) for part in parts)

    @property
    def words(self) -> Words:
        return self._words


class Refused(ValueError):
    """Abandons an action or a move. It takes a `Refusal`, or the arguments for one."""

    def __init__(self, problem: Words | Refusal, remedy: Words = "", /, **values: Any) -> None:
        self.refusal = (
            problem if isinstance(problem, Refusal) else Refusal(problem, remedy, **values)
        )
        super().__init__(self.refusal.words)

    @property
    def reason(self) -> str:
        return self.refusal.reason


def cause_of(error: Exception) -> Words:
    """Why a file could not be written, as the end of a sentence.

    Only the system's own words are passed on, as another error's may name a card.
    """
    if isinstance(error, FileExistsError | NotADirectoryError):
        return Message("a file is in the way of the folder that it belongs in")
    if isinstance(error, OSError) and error.strerror:
        return error.strerror[:1].lower() + error.strerror[1:]
    if hasattr(error, "sqlite_errorcode"):
        return str(error).lower()
    if isinstance(error, TimeoutError):
        return Message("another window is using the file")
    if isinstance(error, UnicodeEncodeError):
        return Message("this system cannot spell the file’s name")
    return Message("an unexpected error ({kind})", kind=type(error).__name__)
