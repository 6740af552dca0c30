import re

from msgspec import Struct

from cardtable.phone import to_phone
from cardtable.phone.web.page_text import PAGE
from cardtable.referee.guidance import Amounts


def test_the_page_is_type_checked_against_the_fields_that_are_sent():
    declared = re.findall(r"interface (\w+) \{(.*?)\}", (PAGE / "protocol.d.ts").read_text(), re.S)
    fields = {name: set(re.findall(r"(\w+):", body)) - {"type"} for name, body in declared}
    sent = {
        name: set(kind.__struct_fields__)
        for name, kind in (vars(to_phone) | {"Amounts": Amounts}).items()
        if isinstance(kind, type) and kind not in (Struct, to_phone.Packet, to_phone.Reply)
        if issubclass(kind, Struct) and kind is not to_phone.Language
    }
    assert fields == sent
