// Words differ in length between languages. Those that do not fit are given the spare room around
// them, by the class `tight`, are then set smaller and, failing that, get the class `wrapped`.

const STEP = 0.94;
const MOST_STEPS = 7;
const SMALLEST = 10;
// The height of a banner's words that leaves its neighbours alone.
const BANNER_WORDS = 52;
const NOT_WORDS = ".art, .art *, .pip *, .name, .name *, .unseen";

/** @param {Element} box */
const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
/** An ellipsis appears for a single pixel. @param {Element} box */
const isCutShort = (box) => box.scrollWidth > box.clientWidth;
/** Letters reach a little beyond lines that are set close. @param {Element} box */
const tooTall = (box) => box.scrollHeight > box.clientHeight + 4;
/** @param {Element} box */
const spills = (box) => tooWide(box) || tooTall(box);
/** @param {Element} box @param {string} selector */
const within = (box, selector) => [...box.querySelectorAll(selector)];
/** @param {Element} row */
const buttonsSpill = (row) => tooWide(row) || within(row, "button").some(spills);

/** @param {Element} banner */
function bannerSpills(banner) {
  const tallest = getComputedStyle(banner).flexDirection === "column" ? Infinity : BANNER_WORDS;
  const words = within(banner, "#status, #advice");
  return buttonsSpill(banner) || words.some((each) => tooWide(each) || each.clientHeight > tallest);
}

/** A row of figures is centred, so it may spill to either side. @param {Element} board */
const boardSpills = (board) => tooWide(board) || within(board, ".beneath, .standing").some(tooWide);

/** @type {[string, (box: Element) => boolean][]} Each box is scaled as a whole. */
const BOXES = [
  ["#actions, #sheet footer, #sheet .choices, #choices div, #calls > div", buttonsSpill],
  ["#banner", bannerSpills],
  ["#scores", boardSpills],
  ["#title, #marker small", spills],
  ["#marker b, #trumps, #aside, .said > b, .fan small, #sheet h2, #sheet th", tooWide],
  [".words small, .said small, .bet, .heap small > :last-child, #pieces .label", isCutShort],
];

/** @type {HTMLElement[]} */
const changed = [];
let due = false;

/** @param {HTMLElement} box @param {(box: Element) => boolean} isTooBig */
function shrink(box, isTooBig) {
  const parts = /** @type {HTMLElement[]} */ ([box, ...within(box, `:not(${NOT_WORDS})`)]);
  changed.push(...parts);
  box.classList.add("tight");
  const sizes = parts.map((part) => parseFloat(getComputedStyle(part).fontSize));
  for (let steps = 1; steps <= MOST_STEPS && isTooBig(box); steps += 1) {
    parts.forEach((part, order) => {
      const size = sizes[order];
      part.style.fontSize = `${Math.min(size, Math.max(SMALLEST, size * STEP ** steps))}px`;
    });
  }
  box.classList.toggle("wrapped", isTooBig(box));
}

export function fitAll() {
  due = false;
  for (const part of changed.splice(0)) {
    part.style.fontSize = "";
    part.classList.remove("tight", "wrapped");
  }
  // Meanwhile no word may be broken, so that one that is too long shows itself.
  document.body.classList.add("fitting");
  for (const [selector, isTooBig] of BOXES) {
    const boxes = /** @type {HTMLElement[]} */ (within(document.body, selector));
    for (const box of boxes.filter(isTooBig)) shrink(box, isTooBig);
  }
  document.body.classList.remove("fitting");
}

function fitBeforePainting() {
  if (!due) requestAnimationFrame(fitAll);
  due = true;
}

export function keepWordsFitted() {
  const watched = { childList: true, subtree: true, attributeFilter: ["hidden", "open"] };
  new MutationObserver(fitBeforePainting).observe(document.body, watched);
  addEventListener("resize", fitBeforePainting);
  document.fonts.addEventListener("loadingdone", fitBeforePainting);
}
