// Where the piles of a layout lie: as the game has them, and as large as its longest column allows.

const TALL = 350 / 250;
const WIDEST = 92;
const MARGIN = 5;
const BETWEEN = 3;
const FEWEST_ACROSS = 7;
// Shares of a card's width: the gap between rows, and what shows of a covered card.
const ROW_GAP = 0.22;
const BACK = { least: 0.08, most: 0.17 };
const FACE = { least: 0.38, most: 0.6 };
const ACROSS = 0.46;
const PYRAMID = { least: 0.62, most: 0.9 };

/** @param {number[]} numbers */
const distinct = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);

/**
 * The width of a card and, for each pile, its {x, y} and a {x, y} within it for each card.
 * @param {Layout} layout @param {number} width @param {number} height
 */
export function grid({ piles: asGiven, longest: [backs, faces] }, width, height) {
  const piles = width < height ? wrapped(asGiven) : asGiven;
  const rows = distinct(piles.map(({ y }) => y));
  const overlapped = (/** @type {number} */ row) =>
    piles.some(({ y, overlaps }) => overlaps && y === rows[row]);
  /** How far down a row starts, in widths of a card. @param {number} row @param {number} shows */
  const top = (row, shows) =>
    rows.slice(0, row).reduce((sum, _, n) => sum + (overlapped(n) ? shows : TALL + ROW_GAP), 0);
  const xs = distinct(piles.map(({ x }) => x));
  const span = xs[xs.length - 1] - xs[0] || 1;
  const room = { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  const across = span / nearest(piles, span);
  const down = top(rows.length - 1, PYRAMID.least) + TALL + depth(backs, faces - 1, "least");
  const fits = Math.min(WIDEST, (room.width - across * BETWEEN) / (across + 1), room.height / down);
  const card = Math.floor(fits);
  const reach = Math.min(room.width - card, across * card * 1.25);
  const shows = Math.min(PYRAMID.most, (room.height / card - TALL) / Math.max(1, rows.length - 1));
  const places = piles.map((pile) => {
    const y = MARGIN + top(rows.indexOf(pile.y), shows) * card;
    const x = (width - card - reach) / 2 + ((pile.x - xs[0]) / span) * reach;
    const below = (height - MARGIN - y) / card - TALL;
    return { x, y, cards: pile.column ? column(pile.cards, card, below) : fanned(pile.cards, card) };
  });
  return { card, places };
}

/** A full row lines up with the columns and goes on in another, so that all can be larger. */
function wrapped(/** @type {Pile[]} */ piles) {
  const slots = distinct(piles.filter(({ column }) => column).map(({ x }) => x));
  return piles.map((pile) => {
    const row = distinct(piles.filter(({ y }) => y === pile.y).map(({ x }) => x));
    if (slots.length < FEWEST_ACROSS || row.length < slots.length) return pile;
    const order = row.indexOf(pile.x);
    const line = Math.floor(order / slots.length);
    const short = Math.max(0, (line + 1) * slots.length - row.length);
    return { ...pile, x: slots[(order % slots.length) + short], y: pile.y + line / 1000 };
  });
}

/** The least distance between piles of one row. @param {Pile[]} piles @param {number} span */
function nearest(piles, span) {
  const gaps = piles.flatMap((one) =>
    piles.filter(({ x, y }) => y === one.y && x > one.x).map(({ x }) => x - one.x),
  );
  return Math.min(span, ...gaps);
}

/** @param {number} backs @param {number} faces @param {"least" | "most"} bound */
const depth = (backs, faces, bound) => backs * BACK[bound] + faces * FACE[bound];

/** @param {Face[]} cards @param {number} width @param {number} room */
function column(cards, width, room) {
  const covered = cards.slice(0, -1);
  const faces = covered.filter(({ card }) => card).length;
  const backs = covered.length - faces;
  const [least, most] = [depth(backs, faces, "least"), depth(backs, faces, "most")];
  const ease = most > room ? (room - least) / (most - least) : 1;
  let y = 0;
  return cards.map(({ card }) => {
    const shows = card ? FACE : BACK;
    const slot = { x: 0, y };
    y += width * (shows.least + ease * (shows.most - shows.least));
    return slot;
  });
}

/** @param {Face[]} cards @param {number} width */
const fanned = (cards, width) => cards.map((_, order) => ({ x: order * ACROSS * width, y: 0 }));
