// Points at what a hint means on the felt. The hand points at its own cards.

import { byId } from "../dom.js";

/** Blocks point at their own. @param {View} view @param {Hint | null} hint */
export function pointAt(view, hint) {
  if (view.felt.blocks) return;
  const meant = hint && hint.pile !== view.you ? onTheFelt(view, hint) : null;
  for (const each of byId("felt").querySelectorAll(".pointed")) each.classList.toggle("pointed", each === meant);
  meant?.classList.add("pointed");
}

/** @param {View} view @param {Hint} hint */
function onTheFelt({ felt: { deck, discard, layout } }, { pile, positions }) {
  const laid = layout?.piles.find(({ id }) => id === pile);
  if (laid) {
    const cards = [...byId("layout").querySelectorAll(`[data-pile="${pile}"] .laid`)];
    return cards.at(positions.length ? positions[0] - laid.count : -1);
  }
  if (pile === deck?.id) return byId("deck");
  if (pile === discard?.id) return byId("discard");
  return byId("row").querySelector(`[data-same="pile ${pile}"]`);
}
