"""The seats' faces, as pictures for a phone's page."""

# verbatim: the strings here are addresses.

import re

import msgspec

from cardtable.art.portraits import portrait_svg
from cardtable.portraits import HAIRS, HEADS, SKINS, Mood, Portrait

_ADDRESS = re.compile(rf"face/([\w-]+)/([1-8])/([01])/({'|'.join(Mood)})\.svg")


def face_at(address: str) -> bytes | None:
    """The picture that is named `face/FACE/NUMBER/COMPUTER/MOOD.svg`, if there is one."""
    if not (found := _ADDRESS.fullmatch(address)):
        return None
    face, number, computer, mood = found.groups()
    portrait = Portrait.of(face, int(number), computer=computer == "1")
    return portrait_svg(portrait, Mood(mood)).encode() if portrait.face == face else None


def features_json() -> bytes:
    """What a person's face is chosen from."""
    return msgspec.json.encode({"heads": HEADS, "skins": SKINS, "hairs": HAIRS})
