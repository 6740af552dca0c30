// Numbers each act and keeps it until it is answered, so that it can safely be sent again.

const STILL_MEANT = 5000;

export class Acts {
  #seq = 0;
  #unanswered = new Map();
  #line;

  constructor(line) {
    this.#line = line;
  }

  send(act) {
    const numbered = { ...act, seq: ++this.#seq };
    this.#unanswered.set(numbered.seq, { act: numbered, at: Date.now() });
    this.#line.send(numbered);
  }

  /** The act that a reply is to. */
  answered(seq) {
    const sent = this.#unanswered.get(seq);
    this.#unanswered.delete(seq);
    return sent?.act;
  }

  /** Carries on from the last act that the table heard. Returns whether any was given up. */
  resume(heard) {
    const missed = [...this.#unanswered.values()].filter(({ act }) => act.seq > heard);
    const fresh = missed.filter(({ at }) => Date.now() - at < STILL_MEANT);
    this.#unanswered = new Map(fresh.map((sent) => [sent.act.seq, sent]));
    this.#seq = Math.max(heard, ...this.#unanswered.keys());
    for (const { act } of fresh) this.#line.send(act);
    return fresh.length < missed.length;
  }

  forget() {
    this.#unanswered.clear();
  }
}
