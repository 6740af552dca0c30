"""The words of a rulebook or lesson, with the translations that its file carries."""

from cardtable.text.message import Message

NOT_A_CODE = Message("{code} is not a language’s code, as de is German’s.")
NOT_IN_THE_FILE = Message("{text} is not a text of this file: copy the original exactly.")
OTHER_FIELDS = Message("{text} must have the same fields in braces as its original.")
