// Buttons for what may be called out, in turn or not. A game that has calls keeps room for them.

import { button, byId, element, sameAs, spokenAs } from "../../dom.js";
import { commaList, say } from "../../words.js";
import { announce } from "../announcer.js";
import { keepingFocus } from "../focus.js";
import { disc } from "../seats/seats.js";

// Nobody reacts faster than this, so an earlier tap was meant for the felt.
const REACTION = 200;
// A call that has gone leaves its button for a finger that was on its way, and answers it.
const LINGER = 1200;

export class Calls {
  /** @type {Map<string, {made: HTMLButtonElement, pressed: boolean, leaving: number}>} */
  #shown = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {View} view */
  show(view) {
    const calls = new Map(view.calls?.map((call) => [JSON.stringify(call), call]));
    byId("calls").hidden = !view.calls;
    byId("table").classList.toggle("calling", Boolean(view.calls));
    for (const key of this.#shown.keys()) if (!calls.has(key)) this.#withdraw(key);
    for (const [key, call] of calls) {
      if (this.#shown.get(key)?.leaving !== 0) this.#offer(key, call, view);
    }
  }

  /** @param {string} key @param {Offer} call @param {View} view */
  #offer(key, { id, label, target }, view) {
    const place = byId(target === null ? "own-calls" : "catches");
    const aimedAt = view.seats.find((seat) => seat.id === target);
    const name = commaList([label, aimedAt?.name ?? ""]);
    const appeared = performance.now();
    const made = button("call", () => {}, aimedAt ? disc(aimedAt) : "", element("span", "", label));
    const shown = { made, pressed: false, leaving: 0 };
    made.addEventListener("click", ({ detail, timeStamp }) => {
      if (detail && timeStamp - appeared < REACTION) return;
      shown.pressed = true;
      this.#send({ type: "callout", id });
    });
    for (const [old, each] of this.#shown) {
      if (each.leaving && place.contains(each.made)) this.#remove(old);
    }
    this.#shown.set(key, shown);
    place.append(sameAs(spokenAs(made, name), `call ${id}`));
    announce(say("You can call: {call}", { call: name }));
  }

  /** @param {string} key */
  #withdraw(key) {
    const shown = this.#shown.get(key);
    if (!shown || shown.leaving) return;
    if (shown.pressed) return this.#remove(key);
    shown.made.classList.add("gone");
    shown.leaving = setTimeout(() => keepingFocus(() => this.#remove(key)), LINGER);
  }

  /** @param {string} key */
  #remove(key) {
    clearTimeout(this.#shown.get(key)?.leaving);
    this.#shown.get(key)?.made.remove();
    this.#shown.delete(key);
  }
}
