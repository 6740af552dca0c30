"""Finds English in the source that is not a `Message`, and messages that cannot be translated.

    python -m tests.text.english [PATH...]

A string that no player reads, such as a file's keyword, has `# verbatim` at the end of a line of
its statement. A module of such strings has a line that starts `# verbatim:` and gives the reason.
"""

import ast
import re
import sys
from pathlib import Path

from bundle.catalogue import ROOT, called, texts_of
from cardtable.text.message import slots_in

# The command line stays in English, and these modules are where messages are made from plain text.
EXEMPT = ("cardtable/cli/", "cardtable/text/", "cardtable/cards.py", "cardtable/refusal.py")
PROSE = re.compile(r"\b[A-Z]?[a-z’]+,? [A-Za-z]*[a-z]|^[A-Z][a-z’]+([ .!?…:]|$)")
FRAGMENT = re.compile(r" [A-Za-z][a-z]+\b|\b[A-Za-z][a-z]+ |’s")
NOT_SHOWN = {
    "TypeVar",
    "TypeError",
    "RuntimeError",
    "AttributeError",
    "NotImplementedError",
    "cast",
}
# These give English, for programs and the command line.
ENGLISH_ONLY = {"in_words", "with_article", "plural", "singular"}


def faults(path):
    name, source = path.resolve().relative_to(ROOT).as_posix(), path.read_text("utf-8")
    if name.startswith(EXEMPT) or re.search("^# verbatim:", source, re.M):
        return []
    lines, found = source.splitlines(), []

    def visit(node, in_f_string=False):
        simple = isinstance(node, ast.stmt) and not hasattr(node, "body")
        if simple and any(
            "# verbatim" in line for line in lines[node.lineno - 1 : node.end_lineno]
        ):
            return
        children = list(ast.iter_child_nodes(node))
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assert():
                return
            case ast.Call() if called(node) in NOT_SHOWN:
                return
            case ast.Call() if texts := texts_of(node):
                found.extend((node.lineno, fault) for fault in _message_faults(node, texts))
                marked = [text for text in texts if isinstance(text, ast.Constant)]
                keys = [each.value for each in node.keywords if each.arg == "context"]
                for each in marked + keys:
                    each.value = None
            case ast.Attribute(attr=attr) if attr in ENGLISH_ONLY:
                found.append((node.lineno, f".{attr} is English: pass the value to a slot"))
            case ast.Constant(value=str(text)):
                if (FRAGMENT if in_f_string else PROSE).search(text) and "# verbatim" not in lines[
                    node.lineno - 1
                ]:
                    found.append((node.lineno, repr(text[:60])))
        hints = [getattr(node, field, None) for field in ("annotation", "returns")]
        for child in children:
            if child not in hints:
                visit(child, isinstance(node, ast.JoinedStr))

    visit(ast.parse(source))
    return [f"{name}:{line}: {fault}" for line, fault in found]


def _message_faults(call, texts):
    literal = [text.value for text in texts if isinstance(text, ast.Constant)]
    if called(call) == "Message" and len(literal) < len(texts):
        yield "a message's text must be written out in the call"
    if any(isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp) for text in texts):
        yield "give whole sentences, or a Message for each"
    given = {each.arg for each in call.keywords}
    slots = {slot.lower() for text in literal for slot in slots_in(text)[1::3]}
    if called(call) == "Message" and len(literal) == 2:
        slots.add("count")
    if any(re.search(r"\{\w+[.\[]", text) for text in literal):
        yield "a slot is a plain name"
    if None not in given and (missing := slots - given):
        yield f"no value for {sorted(missing)}"


def sources(*paths):
    return sorted(f for p in map(Path, paths) for f in ([p] if p.is_file() else p.rglob("*.py")))


if __name__ == "__main__":
    for path in sources(*sys.argv[1:] or [ROOT / "cardtable"]):
        for fault in faults(path):
            print(fault)
