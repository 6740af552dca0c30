"""A layer's outline: its controls and words, read off its sheet."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from msgspec import Struct
from pygame import FRect

from cardtable.text import Words, render
from cardtable.ui.access_tree import Deed, Role
from cardtable.ui.sheet import Control, Phrase, Sheet

_PRESSED = (Deed.FOCUS, Deed.CLICK)
_OVERHANG = 24


class Item(Struct):
    """Something that is read. One that has `deeds` has the `key` by which its layer focuses it.

    It is a different item, though in the same place, once it `shows` something else.
    """

    key: Hashable
    role: Role
    name: Words
    rect: FRect | None = None
    description: Words = ""
    value: Words = ""
    on: bool | None = None
    deeds: tuple[Deed, ...] = ()
    children: Sequence["Item"] = ()
    shows: Hashable = None


def items_on(sheet: Sheet) -> list[Item]:
    """Its controls and its other words, in the order in which they were placed."""
    items: list[Item] = []
    controls: dict[Hashable, Item] = {}
    placed = 0
    for number, phrase in enumerate([*sheet.phrases, None]):
        for control in sheet.controls[placed : phrase.after if phrase else None]:
            if (same := controls.get(control.key)) and same.rect:
                same.rect = same.rect.union(control.rect)
            else:
                controls[control.key] = _control(control, items[-1] if items else None)
                items.append(controls[control.key])
        if phrase is None:
            break
        placed = phrase.after
        latest = controls[sheet.controls[placed - 1].key] if placed else None
        typed = bool(sheet.field and sheet.field.collidepoint(phrase.rect.center))
        if latest and lies_on(phrase.rect, latest.rect):
            _add_to(latest, phrase, typed=typed)
        elif typed:
            items.append(
                Item(("field", number), Role.TEXT_INPUT, "", phrase.rect, value=phrase.text)
            )
        else:
            items.append(Item(("phrase", number), phrase.role, phrase.text, phrase.rect))
    return items


def lies_on(words: FRect | None, thing: FRect | None) -> bool:
    """Words may be given far more room than they take, so where they start counts too."""
    if words is None or thing is None:
        return False
    return thing.collidepoint(words.center) and words.left >= thing.left - _OVERHANG


def _control(control: Control, before: Item | None) -> Item:
    """Words just to its left are what it is about, as are those before a picker."""
    item = Item(
        control.key, control.role, control.label, control.rect, on=control.on, deeds=_PRESSED
    )
    if before and before.role is Role.LABEL and before.rect:
        level = control.rect.top < before.rect.centery < control.rect.bottom
        beside = level and 0 <= control.rect.left - before.rect.right < control.rect.h
        if beside or control.role is Role.COMBO_BOX:
            item.description = before.name
    return item


def _add_to(control: Item, phrase: Phrase, *, typed: bool) -> None:
    """What is drawn on a control describes it, unless it is its label again or a picture."""
    if typed:
        control.role, control.value = Role.TEXT_INPUT, phrase.text
    elif phrase.role is Role.LABEL and phrase.text not in render(control.name):
        control.description = read_out([control.description, phrase.text])


def every(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from every(item.children)


def prose(items: Iterable[Item]) -> list[str]:
    """What the focus never comes to, and so has to be read out."""
    passed_over = (each for each in items if each.role in (Role.LABEL, Role.IMAGE, Role.TEXT_INPUT))
    return [text for each in passed_over if (text := render(each.value or each.name))]


def read_out(parts: Iterable[Words]) -> str:
    """One after another, with a stop after each so that a voice pauses there."""
    texts = [text for part in parts if (text := render(part).strip())]
    stopped = (text if text[-1] in ".!?:,…" else f"{text}." for text in texts[:-1])
    return " ".join([*stopped, *texts[-1:]])
