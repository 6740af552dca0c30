"""Which button a hint means, so that no other invites a different move."""

from cardtable.referee.guidance import Guidance, Offer
from cardtable.ui.table.display import TableDisplay


def advised_button(display: TableDisplay, guidance: Guidance) -> Offer | None:
    """The button that makes the hinted move, unless the hint was given privately, in a strip."""
    if (hinted := display.selection.hinted) is None or display.in_strips:
        return None
    buttons = {offer.id: offer for offer in guidance.buttons}
    staked = hinted.staking(int(hinted.answer)).word if hinted.amounts and hinted.answer else ""
    return buttons.get(staked) or buttons.get(hinted.id)


def is_gold(display: TableDisplay, guidance: Guidance, offer: Offer, *, unhinted: bool) -> bool:
    """While a hint shows, only its own button is gold."""
    if display.selection.hinted is None or not guidance.offers:
        return unhinted
    advised = advised_button(display, guidance)
    return advised is not None and advised.id == offer.id and (unhinted or not offer.chooses)
