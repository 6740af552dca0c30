// Looking for the better move at a mistake in the review. The table judges each try.

import { nameCards } from "../cards/art.js";
import { button, element, labelled, withAttributes } from "../dom.js";
import { isolated } from "../table/seats/names.js";
import { say } from "../words.js";

export class Search {
  /** Whether the better move is still being kept back. */
  open;
  /** The places in the hand of the cards chosen so far, in order. @type {number[]} */
  #chosen = [];
  /** @type {Pick<Tried, "right" | "title" | "words" | "ways"> | null} */
  #heard = null;
  #moment;
  #send;
  #redraw;

  /** @param {Moment} moment @param {(tried: object) => void} send @param {() => void} redraw */
  constructor(moment, send, redraw) {
    this.open = Boolean(moment.at_stake);
    this.#moment = moment;
    this.#send = send;
    this.#redraw = redraw;
  }

  /** @param {Tried} tried */
  hear(tried) {
    if (!this.open) return;
    this.#heard = tried;
    this.open = !tried.right;
    if (tried.right !== null) this.#chosen = [];
    this.#redraw();
  }

  /** @param {Face[]} cards @param {Node[]} pictures */
  hand(cards, pictures) {
    const buttons = pictures.map((picture, place) => {
      const chosen = this.#chosen.includes(place);
      const press = () => {
        this.#chosen = chosen ? this.#chosen.filter((each) => each !== place) : [...this.#chosen, place];
        this.#try(this.#chosen.length ? { cards: this.#chosen.map((each) => cards[each].card) } : null);
      };
      const made = labelled(button("", press, picture), nameCards([cards[place]]));
      return withAttributes(made, { "aria-pressed": String(chosen) });
    });
    return element("div", "to-try", ...buttons);
  }

  /** With no hand, a tap on a pile asks for its moves. @param {Node} picture @param {Face[]} cards */
  pile(picture, cards) {
    return button("", () => this.#try({ cards: cards.flatMap(({ card }) => card ?? []) }), picture);
  }

  /** What is said of the search and, while it is open, its buttons. */
  parts() {
    const heard = this.#heard;
    if (!this.open) return heard?.right ? [element("p", "right", element("b", "", heard.title))] : [];
    const task = say("{stake} Tap a move to try it.", { stake: this.#moment.at_stake });
    const title = heard?.title ? [element("b", "", heard.title), element("br", "")] : [];
    const ways = (heard?.right === null ? heard.ways : this.#moment.ways).map(({ move, label }) =>
      button("", () => this.#try({ move }), isolated(label)),
    );
    const show = () => {
      this.open = false;
      this.#redraw();
    };
    return [
      element("p", "wrong", ...title, isolated(heard?.words ?? task)),
      element("div", "ways", ...ways, button("", show, say("Show me"))),
    ];
  }

  /** @param {object | null} tried */
  #try(tried) {
    this.#heard = tried && { right: null, title: "", words: say("Weighing that move…"), ways: [] };
    if (tried) this.#send(tried);
    this.#redraw();
  }
}
