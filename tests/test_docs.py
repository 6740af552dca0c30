"""The manual's examples run, its links lead somewhere, and its tables of options are current."""

import doctest
import re
from pathlib import Path

import pytest

from cardtable import games
from tests import option_tables

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
WITH_EXAMPLES = [page for page in PAGES if ">>>" in page.read_text("utf-8")]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def links(page):
    """The file and the anchor of each link within the project."""
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page):
    text = page.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links(ROOT / "README.md")}
    assert [page.name for page in MANUAL if page.resolve() not in listed] == []


@pytest.mark.parametrize("page", option_tables.PAGES, ids=lambda page: page.name)
def test_the_tables_of_options_are_current(page):
    text = page.read_text("utf-8")
    assert text == option_tables.current(text), "Run `python -m tests.option_tables`."


@pytest.mark.parametrize("game", games.names())
def test_every_option_is_explained(game):
    text = "".join(page.read_text("utf-8") for page in option_tables.PAGES)
    meanings = option_tables.meanings(dict(option_tables.TABLE.findall(text)).get(game, ""))
    options = games.game_named(game).rules.options_type.spellings()
    assert [key for key in options if not meanings.get(key)] == []


def test_an_outdated_table_is_mended_and_keeps_its_meanings():
    outdated = (
        "<!-- options: cribbage -->\n| `show` | `x` | `y` | How |\n| `gone` | 1 | 2 | Old |\n"
    )
    assert option_tables.current(outdated).splitlines()[3:] == [
        "| `show` | `items` | `totals` | How |",
        "| `target` | `121` | `61` |  |",
        "| `counting` | `table` | `by-hand`, `muggins` |  |",
    ]
