// Times the player's reactions: from the frame that painted a pile's card, to the touch.

export class Stopwatch {
  /** @type {Map<number, {chance: number, at: number}>} By pile. */
  #painted = new Map();
  /** @type {number | null} */
  #stoppedAt = null;
  /** @type {number | null} */
  #told = null;
  #frame = 0;
  #tell;

  /** @param {Send} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /**
   * A page that is out of sight gets no frame, and so does not say that it has seen the card.
   * @param {Race} race @param {() => void} then
   */
  follow({ prizes, ready }, then) {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      const now = performance.now();
      // Like the table's clock, it stands still while everybody gets ready.
      for (const each of this.#painted.values()) each.at += now - (this.#stoppedAt ?? now);
      this.#stoppedAt = ready ? null : now;
      for (const { pile, chance } of prizes) {
        if (this.#painted.get(pile)?.chance !== chance) this.#painted.set(pile, { chance, at: now });
      }
      const latest = Math.max(...prizes.map(({ chance }) => chance));
      if (latest !== this.#told) this.#tell({ type: "painted", chance: latest });
      this.#told = latest;
      then();
    });
  }

  /**
   * In milliseconds. It is null for a touch that came before the card did.
   * @param {Prize} prize @param {number} touchedAt
   */
  reaction({ pile, chance }, touchedAt) {
    const painted = this.#painted.get(pile);
    return painted?.chance === chance && touchedAt >= painted.at ? Math.round(touchedAt - painted.at) : null;
  }

  /** The table times each new link afresh. */
  relinked() {
    this.#told = null;
  }
}
