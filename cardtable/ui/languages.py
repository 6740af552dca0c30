"""Which language the window speaks."""

from functools import cache

import pygame

from cardtable.text import Language
from cardtable.text.language import codes, load, with_english_corners


@cache
def chosen_language(code: str, english_corners: bool) -> Language | None:
    """With no `code`, or one that has no catalogue, it is the first that the system prefers."""
    preferred = (locale["language"].lower() for locale in pygame.system.get_pref_locales())
    there = codes()
    language = load(next((each for each in (code, *preferred) if each in there), "en"))
    return with_english_corners(language) if english_corners else language
