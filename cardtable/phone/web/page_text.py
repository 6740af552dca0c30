"""Puts the page's own text into a language. In English the page is sent as written.

The HTML is translated here. The scripts translate for themselves, in `words.js`, from entries that
are put into the HTML, so the page needs no further request and has them before it joins.
"""

import html
import re
from collections.abc import Iterator
from functools import cache

import msgspec

from cardtable.assets import ASSETS
from cardtable.cards import DECK, JOKERS
from cardtable.text import Language, all_of, looked_up, render_in
from cardtable.text.message import slots_in

PAGE = ASSETS / "phone"
# What a player reads or hears in HTML: the text of an element, or its label.
HTML_TEXT = re.compile(r'(?<=>)[^<>\n]*\w[^<>\n]*(?=<)|(?<=aria-label=")[^"]+')
_CALL = re.compile(r'\bsay\(\s*"([^"]*)"|\bsayCount\(\s*"([^"]*)",\s*"([^"]*)"')


def translated(page: str, language: Language | None) -> str:
    if language is None:
        return page
    page = HTML_TEXT.sub(lambda text: html.escape(render_in(language, looked_up(text[0]))), page)
    page = page.replace('lang="en"', f'lang="{language.code}"')  # verbatim
    # Escaped, so that no translation can close the element.
    entries = msgspec.json.encode(_catalogue(language)).decode().replace("<", "\\u003c")
    block = f'<script type="application/json" id="catalogue">{entries}</script>'  # verbatim
    return page.replace("</head>", f"{block}</head>")


@cache
def script_texts() -> list[tuple[str, str]]:
    """Each English text in the scripts, with its plural or "". Babel is not installed for play."""
    scripts = "".join(path.read_text("utf-8") for path in sorted(PAGE.rglob("*.js")))
    return [(text or one, many) for text, one, many in _CALL.findall(scripts)]


def _catalogue(language: Language) -> dict[str, object]:
    """The page may not run a plural rule as code, so it is told which form each count takes."""
    texts = {one: text for one, _ in script_texts() if (text := language.texts.get(one))}
    every_text = [t for each in texts.values() for t in ([each] if type(each) is str else each)]
    card_forms = {form for text in every_text for form in slots_in(text)[2::3] if form}
    cards = {form: dict(_card_names(form, language)) for form in card_forms}
    return {
        "texts": texts,
        "plurals": language.plurals,
        "cards": cards,
        "mentions": _mentions(language),
        "thousands": language.thousands,
    }


def _card_names(form: str, language: Language) -> Iterator[tuple[str, str]]:
    return ((str(card), render_in(language, all_of([card], form))) for card in DECK + JOKERS)


def _mentions(language: Language) -> dict[str, list[str]]:
    """Each way in which a sentence may name a card. Those with an article come last."""
    names: dict[str, dict[str, None]] = {card.name: {} for card in DECK}
    for key in sorted(key for key in language.texts if key.startswith("card:")):
        context, _, english = key.partition("\x04")
        if english in names and (name := language.text(english, context)):
            names[english][name] = None
    return {str(card): list(names[card.name]) for card in DECK}
