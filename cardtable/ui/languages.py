"""Which language the window speaks."""

from cardtable.text import Message

LANGUAGE = Message("Language")
THE_SYSTEMS = Message("Automatic", context="language")
ENGLISH_CORNERS = Message("English corner letters (J, Q, K, A)")
