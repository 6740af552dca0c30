// What one finger on a card means: a tap, a flick up, or a slide along the hand.

const SLOP = 10;
const FLICK = 56;

/** `listener` has tapped(), carried({dx, dy, sliding}), flicked(), slid() and dropped(). */
export function watchCard(card, listener) {
  let press = null;
  let carried = false;

  card.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, sliding: false };
    carried = false;
    card.setPointerCapture(event.pointerId);
  });

  card.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const dx = event.clientX - press.x;
    const dy = event.clientY - press.y;
    if (!carried && Math.hypot(dx, dy) < SLOP) return;
    // The way it sets off decides, so that sliding a card to a higher row never plays it.
    if (!carried) press.sliding = -dy < Math.abs(dx);
    carried = true;
    listener.carried({ dx, dy, sliding: press.sliding });
  });

  const release = (event) => {
    if (event.pointerId !== press?.id) return;
    const { sliding, y } = press;
    press = null;
    if (!carried) return;
    if (event.type !== "pointerup") listener.dropped();
    else if (sliding) listener.slid();
    else if (y - event.clientY >= FLICK) listener.flicked();
    else listener.dropped();
  };
  card.addEventListener("pointerup", release);
  card.addEventListener("pointercancel", release);
  card.addEventListener("lostpointercapture", release);

  // A tap is a click, which is also what a keyboard or a screen reader sends.
  card.addEventListener("click", (event) => {
    if (!carried || event.detail === 0) listener.tapped();
    carried = false;
  });

  // Otherwise a browser takes a flick for a fling, and spends the next tap on stopping it.
  card.addEventListener("touchmove", (event) => carried && event.preventDefault(), {
    passive: false,
  });
}
