"""The pages of the on-screen keyboard. The smallest window has room for five rows of eleven."""

from cardtable.text import language_in_use

LATIN, GREEK, CYRILLIC = "a b c", "α β γ", "а б в"  # verbatim
ACCENTED = ("á ç é", "ñ ö š")
PAGES = {
    LATIN: ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.!"),
    ACCENTED[0]: ("áàâäãåāăąæ", "çćčċĉďđðəė", "éèêëēęěğģġ", "ĝħĥíìîïīįı", "ĵķĺľļł·   "),
    ACCENTED[1]: ("ñńňņŋóòôöõ", "øőōœŕřśšşș", "ŝßťțţŧþúùû", "üūůűųŭŵẁẃẅ", "ýỳÿŷźżž   "),
    GREEK: ("αβγδεζηθικ", "λμνξοπρσςτ", "υφχψωϊϋΐΰ-", "άέήίόύώ.  "),
    CYRILLIC: ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя", "ґєіїўђјљњћџ", "ѓќѕѐѝ’-.   "),
}
# Turkish has a capital with a dot, where other languages have the plain I.
_CAPITALS = {"ı": "İ", "ς": "ς"}


def rows(page: str, capitals: bool) -> list[str]:
    """A space is a gap between keys."""
    return ["".join(map(_capital, row)) if capitals else row for row in PAGES[page]]


def page_for(text: str) -> str:
    """That of the text's first letter or, with no text, of the language in use."""
    language = language_in_use()
    first = (text or (language.name if language else ""))[:1].lower()
    own = (page for page in (GREEK, CYRILLIC) if first.isalpha() and first in "".join(PAGES[page]))
    return next(own, LATIN)


def _capital(letter: str) -> str:
    return _CAPITALS.get(letter, letter.upper() if len(letter.upper()) == 1 else letter)
