"""Writes house rules as a rulebook to share."""

from cardtable.referee.referee import Referee
from cardtable.rulebooks.names import one_line
from cardtable.rulebooks.parser import FORMAT


def house_rules(name: str, referee: Referee) -> str:
    """The TOML for this referee's game, with only the options that differ from the standard."""
    rules = [f"{key} = {_value(text)}" for key, text in referee.changed_options.items()]
    lines = [f"format = {FORMAT}", f"name = {_quoted(name)}", f"referee = {_quoted(referee.game)}"]
    if rules:
        lines += ["", "[rules]", *rules]
    return "\n".join(lines) + "\n"


def _value(text: str) -> str:
    return text if text.isdecimal() or text in ("true", "false") else _quoted(text)


def _quoted(text: str) -> str:
    escaped = one_line(text).replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'
