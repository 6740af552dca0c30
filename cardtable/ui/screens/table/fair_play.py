"""Notices whatever the others at the table have a right to be told."""

from cardtable.session.round_marks import Mark
from cardtable.session.session import Session
from cardtable.ui.screens.table.privacy import HandPrivacy


class FairPlay:
    """`untold` stays for the cover of the next person to play, who was looking away."""

    def __init__(self, session: Session, privacy: HandPrivacy) -> None:
        self._session, self._privacy = session, privacy
        self._refereed, self._options, self._open = session.refereed, session.options, privacy.open
        self._looks = set(session.snapshot.table.looks)
        self.untold = ""

    def follow(self) -> str:
        """Log what has been done since the last call, and return it to be announced."""
        session, privacy = self._session, self._privacy
        was_refereed, options, was_open = self._refereed, self._options, self._open
        self._refereed, self._options, self._open = session.refereed, session.options, privacy.open
        words = ""
        if options.locked != session.options.locked:
            words = f"The table was {'unlocked' if options.locked else 'locked'}."
        elif options.open_hands != session.options.open_hands:
            words = "The covers are back on." if options.open_hands else "All hands were opened."
        elif privacy.open not in (None, was_open):
            words = self._opening()
            if words:
                session.mark(Mark.OPEN_HANDS)
            looking = any(look.seat == privacy.open for look in self._looks)
            self.untold = words or (self.untold if looking else "")
        if words:
            session.record(words)
        elif was_refereed and not session.refereed:
            words = self.untold = "The referee was switched off."  # The session has logged it.
        looks, self._looks = self._looks, set(session.snapshot.table.looks)
        if self._looks - looks:
            words = self.untold = session.log[-1]
        return words

    def _opening(self) -> str:
        session, privacy = self._session, self._privacy
        seat, guidance = session.view().seat(privacy.open), session.guidance(None)
        assert seat, "an open hand has a seat"
        opened = f"{seat.possessive[0].upper()}{seat.possessive[1:]} hand was opened"
        if not seat.person:
            return f"{opened}."
        if not privacy.several or session.options.open_hands:
            return ""
        if guidance:
            in_turn = seat.id in guidance.actors or guidance.result
            return "" if in_turn else f"{opened} out of turn."
        return f"{opened}." if privacy.called_for else ""
