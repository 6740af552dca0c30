"""Works out the view that the window may show, and the `Layout` for it."""

from collections.abc import Callable
from functools import partial

from cardtable.session.session import Session
from cardtable.table.model.views import View
from cardtable.ui import theme
from cardtable.ui.scene import free_spots
from cardtable.ui.scene.camera import HOME, Camera
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.seats.stations import sits_at_the_top
from cardtable.ui.stage import Stage
from cardtable.ui.table.privacy.hand_privacy import HandPrivacy

# Cards are smaller when a row of places has to fit between the play point and the hand.
_CROWDED = 0.8


def lay_out(
    stage: Stage, session: Session, privacy: HandPrivacy, camera: Camera
) -> tuple[View, Layout]:
    view = session.view(() if privacy.open is None else (privacy.open,))
    area = stage.area.copy()
    if not (privacy.flat and sits_at_the_top(len(view.seats))):
        area.y, area.h = theme.TOOLBAR, area.h - theme.TOOLBAR
    area.w -= stage.side_width
    seats, arrangement = tuple(seat.id for seat in view.seats), session.arrangement
    if arrangement.racks:
        from cardtable.ui.scene.layouts.rack_layout import RackLayout  # Few games need it.

        here = tuple(filter(privacy.has_tab, seats))
        return view, RackLayout(
            area,
            seats,
            (here or seats)[0],
            privacy.open,
            privacy.flat,
            card_size=stage.settings.card_size,
            hands=False,
            refereed=True,
            arrangement=arrangement,
            here=here,
        )
    holding = session.uses_hands or any(view.by_id[seat].cards for seat in seats)
    if arrangement.slapping:
        from cardtable.ui.scene.layouts.pad_layout import PadLayout  # Few games need it.

        return view, PadLayout(
            area,
            seats,
            privacy.front,
            None,
            privacy.flat,
            card_size=stage.settings.card_size,
            hands=False,
            refereed=True,
            arrangement=arrangement,
            here=tuple(filter(privacy.has_tab, seats)),
        )
    crowded = holding and not arrangement.beside and any(p.owner is not None for p in view.heaps)
    kind: Callable[..., Layout] = Layout
    if arrangement.blocks:
        from cardtable.ui.scene.layouts.block_layout import BlockLayout  # Few games need it.

        kind, crowded = partial(BlockLayout, here=tuple(filter(privacy.has_tab, seats))), False
    return view, kind(
        area,
        seats,
        privacy.front,
        privacy.open,
        privacy.flat,
        card_size=stage.settings.card_size * (_CROWDED if crowded else 1),
        hands=holding,
        attended=privacy.may_open(privacy.front),
        controls=int(privacy.several) + (len(seats) > 1 and not session.refereed),
        held=privacy.open is not None or privacy.covered(False),
        covers=privacy.several,
        showing_all=frozenset(
            p.shown_by for p in view.piles if p.shown_by and not view.by_id[p.shown_by].cards
        ),
        camera=HOME if session.refereed or arrangement.blocks else camera,
        refereed=session.refereed,
        chips=bool(view.pieces.stacks),
        marked=() if arrangement.blocks else free_spots.marked_in(view),
        arrangement=arrangement,
        groups=own.groups if (own := session.guidance(privacy.open)) else (),
    )
