// Runs before the page's own scripts, so that a test can wait for the page and not for the clock.

const LONGEST_RETRY = 4000;
const line = { socket: null, shown: null, unanswered: new Set() };
const later = window.setTimeout.bind(window);
const nextFrame = () => new Promise(requestAnimationFrame);
let clicks = 0;

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    Object.assign(line, { socket: this, shown: null, unanswered: new Set() });
    this.addEventListener("message", ({ data }) => {
      const { type, seq } = JSON.parse(data);
      if (type === "view" || type === "lobby") line.shown = data;
      if (type === "lobby") line.unanswered.clear();
      line.unanswered.delete(seq);
    });
  }

  send(text) {
    const { seq } = JSON.parse(text);
    if (seq) line.unanswered.add(seq);
    super.send(text);
  }
};

// A patient page never gives up on a silent table, and never takes a notice away.
window.setTimeout = (then, delay) => {
  if (delay <= LONGEST_RETRY) return later(then, delay);
  const timer = setInterval(() => {
    if (window.watch.patient) return;
    clearInterval(timer);
    then();
  }, delay);
  return timer;
};

addEventListener("click", () => (clicks += 1), true);

window.watch = {
  patient: true,

  /** Whether every act has its answer, and one of these views is drawn. */
  async shows(views) {
    const open = line.socket?.readyState === WebSocket.OPEN;
    if (open && (line.unanswered.size || !views.includes(line.shown))) return false;
    await nextFrame();
    await document.fonts.ready;
    return true;
  },

  /** Whether there has been a click since it was last asked, or is one within this long. */
  async clicked(wait) {
    const until = performance.now() + wait;
    while (!clicks && performance.now() < until) await nextFrame();
    const any = clicks > 0;
    clicks = 0;
    return any;
  },
};
